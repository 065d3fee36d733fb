"""From starting Python to the Today screen, with few stored matches and with many."""

import time
from typing import NamedTuple

import engine
from tests.benchmarks.figures import Figure, at_most, duration
from tests.benchmarks.window import floor, processes
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import played, stored
from tests.benchmarks.window.watched import Watched

TURNS, LONGER_TURNS = 10, 4
COPIES = 100
QUIET = 0.2  # seconds in which an app with work left would have done some


class Start(NamedTuple):
    cost: float  # CPU time until it has nothing left to do
    tap: float  # the wait for a tap that is made as the first screen shows


def figures(dice):
    with open_desk() as desk:
        matches = [played(game, dice, lambda match: match.round == 3) for game in engine.GAMES]
        few, many = stored(desk, *matches), stored(desk, *matches * COPIES)
        bare, empty, shelved = quickest(
            (floor.bare_window(desk).start, first_screen(desk), first_screen(desk, few))
            for _ in range(TURNS)
        )
        yield at_most(1.4, "Start to the first screen", empty, floor.NAME, bare)
        yield at_most(1.4, "… with three stored matches", shelved, floor.NAME, bare)
        few, many = (
            Start(*quickest(whole_start(desk, folder) for _ in range(LONGER_TURNS)))
            for folder in (few, many)
        )
    what = f"A whole start with {len(matches) * COPIES} stored matches"
    yield at_most(1.3, what, many.cost, "with three", few.cost)
    beside = f"with three: {duration(few.tap)}"
    yield Figure(
        "… a tap at once", duration(many.tap), beside, "", "within 100 ms", many.tap <= 0.1
    )


def quickest(turns):
    """Whatever else the machine does can only add to a start, so the quickest is the truest."""
    return map(min, zip(*turns, strict=True))


def first_screen(desk, folder=None):
    with Watched(desk, folder=folder) as app:
        shown = app.until(lambda frame: frame.texts)
        app.process.kill()
    return shown.time - app.began


def whole_start(desk, folder):
    with Watched(desk, folder=folder) as app:
        tap = app.tap("Menu", lambda frame: frame.layer == "Menu", length=0)
        before, cost = -1, 0
        while cost - before > QUIET / 100:
            time.sleep(QUIET)
            before, cost = cost, processes.cpu_seconds(app.process.pid)
    return Start(cost, tap)
