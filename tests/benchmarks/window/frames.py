"""What a frame of the busiest animations costs: the deals of the largest tables."""

from statistics import mean, median

from tests.benchmarks.figures import at_most
from tests.benchmarks.window import floor
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import LOOK, played, resume, stored
from tests.benchmarks.window.watched import Watched

TURNS = 3
DEALS = {
    "A frame of Pinochle's deal of 96 cards": ("pinochle", 4, {"deck": 96}),
    "A frame of Ponker's deal to seven": ("ponker", 7, None),
}
SEVERAL = 20  # only a deal has more flights than this in one beat


def figures(dice):
    with open_desk() as desk:
        for what, (game, players, options) in DEALS.items():
            turns = []
            for _ in range(TURNS):
                match = played(game, dice, lambda match: match.round_over, players, options)
                with Watched(desk, "--scale", 2, folder=stored(desk, match)) as app:
                    resume(app, match)
                    ours = mean(frame.cost for frame in next_deal(app)[:-1])
                turns.append((ours, mean(floor.bare_window(desk, frames=60).costs[1:])))
            ours, bare = map(median, zip(*turns, strict=True))
            yield at_most(2.5, what, ours, "an empty frame", bare)


def next_deal(app):
    """Have the next round dealt. Returns the deal's frames, and the first one after it."""
    app.watch(LOOK)
    first = len(app.frames)
    app.tap("Next round", lambda frame: frame.flights > SEVERAL)
    after = app.until(lambda frame: frame.flights <= SEVERAL)
    return [*(frame for frame in app.frames[first:] if frame.flights > SEVERAL), after]
