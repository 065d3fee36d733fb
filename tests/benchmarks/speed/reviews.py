"""How long the coach takes over a round, for the seat with the most to judge."""

import engine
from engine.reviews import choices_in
from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.speed.timing import clock

ROUNDS, LIMIT = 20, 2


def figures(dice):
    for game in engine.GAMES:
        times = [review_time(game, dice.randint(0, MAX_GAME_NUMBER)) for _ in range(ROUNDS)]
        yield Figure(
            f"{game.capitalize()}, a review of a round",
            f"{ROUNDS} rounds, mean {duration(sum(times) / ROUNDS)}",
            "",
            f"slowest {duration(max(times))}",
            f"within {LIMIT} s",
            max(times) <= LIMIT,
        )


def review_time(game, seed):
    match = engine.new_match(game, seed)
    while not match.round_over:
        match.play(engine.computer_move(match.view(match.to_move)))
    every = range(match.move_count)
    busiest = max(range(match.players), key=lambda seat: len([*choices_in(match, seat, every)]))
    began = clock()
    engine.review(match, busiest)
    return clock() - began
