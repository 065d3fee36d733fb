"""Loading and undo in a match of ten times the usual length, beside the usual."""

import json
from functools import partial
from statistics import mean
from unittest.mock import patch

import engine
from engine.game import DEAL
from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import at_most
from tests.benchmarks.speed.timing import in_turns, seconds

TURNS, UNDOS = 7, 150
# Time in proportion to the moves gives 1, and time in proportion to their square gives 10.
LIMIT = 1.5
# The players and options with which a match can go on longest.
LONGEST = {
    "pentagon": (2, {}),
    "pinochle": (4, {"target": 10_000}),
    "ponker": (7, {"rounds": 99}),
}
HASTY = ("fold", "concede", "bid")


def figures(dice):
    for game in engine.GAMES:
        usual = round(mean(usual_length(game, dice) for _ in range(10)))
        # No option makes Pentagon last so long.
        with patch("engine.pentagon.rules.LOSING_SCORE", 100_000):
            saved = json.loads(drawn_out(game, 10 * usual, dice).save())
            saves = [json.dumps(saved | {"moves": saved["moves"][: n * usual]}) for n in (10, 1)]
            loads = in_turns(TURNS, *(partial(load, text) for text in saves))
            undos = in_turns(TURNS, *(partial(undo, text) for text in saves))
        what, peer = f"{game.capitalize()} at {10 * usual:,} moves", f"at {usual}"
        yield at_most(LIMIT, f"{what}: loading, for each move", loads[0], peer, loads[1])
        yield at_most(LIMIT, "… undo, for each move that it replays", undos[0], peer, undos[1])


def load(text):
    return seconds(engine.load_match, text) / len(json.loads(text)["moves"])


def undo(text):
    """Undo replays the round so far, and rounds differ. So this is the time for each such move."""
    match = engine.load_match(text)
    spent = replayed = 0
    for _ in range(min(UNDOS, match.move_count)):
        replayed += (*match.moves[::-1], DEAL).index(DEAL)
        spent += seconds(match.undo)
    return spent / replayed


def usual_length(game, dice):
    match = engine.new_match(game, dice.randint(0, MAX_GAME_NUMBER))
    while match.to_move is not None:
        match.play(engine.computer_move(match.view(match.to_move)))
    return match.move_count


def drawn_out(game, length, dice):
    """A match of that many moves, played with no bids, small bets and random cards."""
    for _ in range(100):
        match = engine.new_match(game, dice.randint(0, MAX_GAME_NUMBER), *LONGEST[game])
        while legal := match.legal_moves():
            patient = [move for move in legal if not move.startswith(HASTY)]
            match.play(dice.choice(patient[:2] or legal))
            if match.move_count == length:
                return match
    raise RuntimeError(f"no match of {game} lasted {length:,} moves")
