"""How long the coach takes over a round of Partnership, for the seat with the most to judge."""

import engine
from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.speed.timing import clock

ROUNDS, LIMIT = 15, 3


def figures(dice):
    times = []
    for _ in range(ROUNDS):
        match = engine.new_match("pinochle", dice.randint(0, MAX_GAME_NUMBER))
        while not match.round_over:
            match.play(engine.computer_move(match.view(match.to_move)))
        began = clock()
        engine.review(match, match.view(None).declarer)
        times.append(clock() - began)
    yield Figure(
        "A review of a round of Partnership, for its declarer",
        f"{ROUNDS} rounds, mean {duration(sum(times) / ROUNDS)}",
        "",
        f"slowest {duration(max(times))}",
        f"within {LIMIT} s",
        max(times) <= LIMIT,
    )
