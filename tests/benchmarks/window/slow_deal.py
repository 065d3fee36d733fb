"""On a slow machine an animation has fewer frames, and takes no longer."""

from contextlib import nullcontext

from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.frames import next_deal
from tests.benchmarks.window.seating import played, resume, stored
from tests.benchmarks.window.throttle import throttled
from tests.benchmarks.window.watched import Watched

# A tenth of a fast core may still draw every frame; a fiftieth has to drop some.
SHARES = {"The deal of 96 cards keeps its length": 0.1, "… with a fiftieth of a core": 0.02}


def figures(dice):
    match = played("pinochle", dice, lambda match: match.round_over, 4, {"deck": 96})
    with open_desk() as desk:
        usual, usual_frames = deal(desk, match, None)
        for what, share in SHARES.items():
            length, frames = deal(desk, match, share)
            yield Figure(
                what,
                f"{duration(length)}, {frames} frames",
                f"a whole core: {duration(usual)}, {usual_frames} frames",
                f"{length / usual - 1:+.1%}",
                "within 10%",
                abs(length / usual - 1) <= 0.1,
            )


def deal(desk, match, share):
    """Its length, and how many frames it had."""
    with Watched(desk, folder=stored(desk, match)) as app:
        resume(app, match)
        with throttled(app.process, share) if share else nullcontext():
            frames = next_deal(app)
    return frames[-1].time - frames[0].time, len(frames) - 1
