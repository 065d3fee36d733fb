"""With a tenth of one core, an animation has fewer frames and takes no longer."""

from contextlib import nullcontext

from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.frames import next_deal
from tests.benchmarks.window.seating import played, resume, stored
from tests.benchmarks.window.throttle import throttled
from tests.benchmarks.window.watched import Watched


def figures(dice):
    match = played("pinochle", dice, lambda match: match.round_over, 4, {"deck": 96})
    with open_desk() as desk:
        slow, usual = (deal(desk, match, machine) for machine in (throttled, nullcontext))
    ours, theirs = (frames[-1].time - frames[0].time for frames in (slow, usual))
    yield Figure(
        "The deal of 96 cards keeps its length",
        f"{duration(ours)}, {len(slow)} frames",
        f"a whole core: {duration(theirs)}, {len(usual)} frames",
        f"{ours / theirs - 1:+.1%}",
        "within 10%",
        abs(ours / theirs - 1) <= 0.1,
    )


def deal(desk, match, machine):
    with Watched(desk, folder=stored(desk, match)) as app:
        resume(app, match)
        with machine(app.process):
            return next_deal(app)
