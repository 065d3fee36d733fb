"""What the app does while nobody needs it: waiting for a tap, and minimised."""

import time

from tests.benchmarks.figures import Figure
from tests.benchmarks.window import processes
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import plain_move, played, resume, stored
from tests.benchmarks.window.watched import Watched

WAIT, WITH_PAD, HIDDEN = 12, 8, 3  # seconds


def figures(dice):
    with open_desk() as desk:
        yield from waiting(desk, dice)
        yield with_a_pad(desk)
        yield minimised(desk)


def waiting(desk, dice):
    """The wait starts as the table comes to rest, with the sound card still open."""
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


def with_a_pad(desk):
    bare = desk.python("-m", "tests.benchmarks.window.bare", 1, "pad")
    try:
        with Watched(desk, "--pad") as app:
            app.until(lambda frame: frame.pad)
            app.watch(3)  # the pad's arrival is activity, after which the app looks more often
            pids = app.process.pid, bare.pid
            used = list(map(processes.cpu_seconds, pids))
            app.watch(WITH_PAD)
            ours, theirs = (
                (processes.cpu_seconds(pid) - before) / WITH_PAD
                for pid, before in zip(pids, used, strict=True)
            )
    finally:
        processes.end(bare)
    what, beside = "Waiting with a gamepad", f"a bare window with one: {theirs:.2%}"
    return Figure(what, f"{ours:.2%} of a core", beside, "", "under 0.5%", ours < 0.005)


def minimised(desk):
    """The demo moves all the time, so any drawing would show."""
    with Watched(desk, "--demo", "--game", "ponker", "--players", 7) as app:
        window = app.until(lambda frame: frame.flights and frame.place).place[0]
        app.mouse.minimise(window)
        app.watch(0.3)
        hidden = len(app.watch(HIDDEN))
        app.mouse.restore(window)
        shown = len(app.watch(HIDDEN // 2))
    what, beside = f"Frames in {HIDDEN} s of the demo, minimised", f"in the next {HIDDEN // 2} s"
    return Figure(
        what, str(hidden), f"{beside}, restored: {shown}", "", "none", shown > hidden == 0
    )
