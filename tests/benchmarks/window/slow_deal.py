"""On a slow machine an animation has fewer frames, and takes no longer."""

from contextlib import nullcontext
from typing import NamedTuple

from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.frames import next_deal
from tests.benchmarks.window.seating import played, resume, stored
from tests.benchmarks.window.throttle import throttled
from tests.benchmarks.window.watched import Watched


class Deal(NamedTuple):
    length: float  # from its first frame to the first frame after it
    frames: int

    def __str__(self):
        return f"{duration(self.length)}, {self.frames} frames"


def figures(dice):
    match = played("pinochle", dice, lambda match: match.round_over, 4, {"deck": 96})
    with open_desk() as desk:
        whole, tenth, fiftieth = (deal(desk, match, share) for share in (None, 0.1, 0.02))
    kept = abs(tenth.length / whole.length - 1) <= 0.1
    figure = compared("The deal of 96 cards keeps its length", tenth, whole)
    yield figure._replace(target="within 10%", met=kept)
    # A tenth of a fast core may still draw every frame, and so cannot show that any are dropped.
    yield compared("… with a fiftieth of a core", fiftieth, whole)


def compared(what, slow, whole):
    return Figure(
        what, str(slow), f"a whole core: {whole}", f"{slow.length / whole.length - 1:+.1%}"
    )


def deal(desk, match, share):
    with Watched(desk, folder=stored(desk, match)) as app:
        resume(app, match)
        with throttled(app.process, share) if share else nullcontext():
            frames = next_deal(app)
    return Deal(frames[-1].time - frames[0].time, len(frames) - 1)
