"""What the app does while nobody needs it: waiting for a tap, and minimised."""

import time

from tests.benchmarks.figures import Figure
from tests.benchmarks.window import processes
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import plain_move, played, resume, stored
from tests.benchmarks.window.watched import Watched

WAIT, HIDDEN = 20, 4  # seconds


def figures(dice):
    with open_desk() as desk:
        yield from waiting(desk, dice)
        yield minimised(desk)


def waiting(desk, dice):
    """The wait starts as the table comes to rest, with the mixer still open from the deal."""
    match = played("ponker", dice, lambda match: match.round_over)
    with Watched(desk, folder=stored(desk, match, sound=True)) as app:
        resume(app, match)
        plain_move(app)
        app.settle()
        app.watch(0.1)
        minute, used = time.time() // 60, processes.cpu_seconds(app.process.pid)
        frames = len(app.watch(WAIT))
        share = (processes.cpu_seconds(app.process.pid) - used) / WAIT
        minutes = int(time.time() // 60 - minute)
    what = f"Waiting {WAIT} s for a tap, sound on"
    yield Figure(what, f"{share:.3%} of a core", "", "", "under 0.2%", share < 0.002)
    beside = f"changes of the clock: {minutes}"
    yield Figure("… frames drawn", str(frames), beside, "", "the clock's only", frames <= minutes)


def minimised(desk):
    """The demo moves all the time, so any drawing would show."""
    with Watched(desk, "--demo", "--game", "ponker", "--players", 7) as app:
        window = app.until(lambda frame: frame.flights and frame.place).place[0]
        app.mouse.minimise(window)
        app.watch(0.3)
        hidden = len(app.watch(HIDDEN))
        app.mouse.restore(window)
        shown = len(app.watch(HIDDEN / 2))
    what, beside = f"Frames in {HIDDEN} s of the demo, minimised", f"in the next {HIDDEN // 2} s"
    return Figure(
        what, str(hidden), f"{beside}, restored: {shown}", "", "none", shown > hidden == 0
    )
