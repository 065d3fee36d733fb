"""The tricks of Pinochle as expert plays them to judge a pass, and through `Match.play`."""

import engine
from engine.pinochle import Phase, moves
from engine.pinochle.player.playout import Playout, copied, in_suits
from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import faster
from tests.benchmarks.speed.timing import in_turns, seconds

TURNS, ROUNDS = 11, 25


def figures(dice):
    # Both get the same deals, and so each turn has to make two copies of each.
    batches = [[at_first_lead(dice) for _ in range(ROUNDS)] for _ in range(TURNS)]
    for_search, for_match = iter(batches), iter(batches)
    ours, theirs = in_turns(
        TURNS,
        lambda: time_search(next(for_search)),
        lambda: time_match(next(for_match), dice),
    )
    what = "Pinochle's twelve tricks, played out in search"
    yield faster(5, what, ours, "through `Match.play`", theirs)


def at_first_lead(dice):
    """The save of a partnership match that is bid, passed and melded."""
    while True:
        match = engine.new_match("pinochle", dice.randint(0, MAX_GAME_NUMBER))
        while not match.round_over:
            view = match.view(match.to_move)
            if view.phase is Phase.PLAYING:
                return match.save()
            match.play(engine.computer_move(view))


def time_search(saves):
    """As in a search, each playout copies the hands and chooses its own cards."""
    deals = []
    for match in map(engine.load_match, saves):
        view = match.view(None)
        hands = [in_suits(match.view(seat).hand) for seat in range(match.players)]
        deals.append((view.rules, view.trump, view.declarer, hands))

    def play_out():
        for rules, trump, declarer, hands in deals:
            Playout(rules, trump, declarer, copied(hands)).play_quickly(declarer)

    return seconds(play_out) / len(saves)


def time_match(saves, dice):
    """The match chooses nothing that takes thought: it plays any legal card."""
    matches = list(map(engine.load_match, saves))

    def play_out():
        for match in matches:
            while not match.round_over:
                legal = match.legal_moves()
                match.play(legal[0] if legal[0] != moves.CONCEDE else legal[1])

    return seconds(play_out) / len(saves)
