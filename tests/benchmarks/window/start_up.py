"""From starting Python to the Today screen."""

import engine
from tests.benchmarks.figures import at_most
from tests.benchmarks.window import floor
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import played, stored
from tests.benchmarks.window.watched import Watched

TURNS = 20


def figures(dice):
    with open_desk() as desk:
        matches = [played(game, dice, lambda match: match.round == 3) for game in engine.GAMES]
        folder = stored(desk, *matches)
        turns = [
            (floor.bare_window(desk).start, first_screen(desk), first_screen(desk, folder))
            for _ in range(TURNS)
        ]
    # Whatever else the machine does can only add to a start, so the quickest is the truest.
    bare, empty, shelved = map(min, zip(*turns, strict=True))
    yield at_most(1.6, "Start to the first screen", empty, floor.NAME, bare)
    yield at_most(1.6, "… with three stored matches", shelved, floor.NAME, bare)


def first_screen(desk, folder=None):
    with Watched(desk, folder=folder) as app:
        shown = app.until(lambda frame: frame.reads("Pinochle"))
        app.process.kill()
    return shown.time - app.began
