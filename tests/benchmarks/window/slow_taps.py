"""How soon a tap is answered when the app has a tenth of one core."""

import time
from statistics import median

import engine
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.window import processes
from tests.benchmarks.window.desk import open_desk
from tests.benchmarks.window.seating import at_a_card, plain_move, played, stored
from tests.benchmarks.window.throttle import throttled
from tests.benchmarks.window.watched import Watched

ANSWER, SCREEN = 0.1, 0.25
READING = 0.7  # what a quick player takes over a new screen
PLAY = 6  # seconds at each table


def figures(dice):
    with open_desk() as desk:
        yield share_of_a_core(desk)
        wheels, screens, deals, moves = [], [], [], []
        for game in engine.GAMES:
            with Watched(desk) as app, slowed(app):
                wheels.append(app.tap(game.capitalize()))
                screens.append(arrival(app, "NewGame"))
                app.watch(READING)
                deals.append(app.tap("Deal", lambda frame: frame.layer == "LiveTable"))
            match = played(game, dice, at_a_card)
            with Watched(desk, folder=stored(desk, match, speed="fast")) as app, slowed(app):
                wheels.append(app.tap(game.capitalize()))
                screens.append(arrival(app, "LiveTable"))
                end = time.monotonic() + PLAY
                while time.monotonic() < end and not app.settle().find("Result"):
                    moves.append(plain_move(app))
        yield answers("Tap to open or continue a game: the wheel", wheels)
        yield answers("Tap to open or continue a game: its screen", screens, SCREEN)
        yield answers("Tap to deal: the table", deals)
        yield answers("Tap to move: the move under way", moves)
        yield answers("Tap for any other screen", other_screens(desk))


def share_of_a_core(desk):
    process = desk.python("-c", "while True: pass")
    try:
        with throttled(process):
            used = processes.cpu_seconds(process.pid)
            time.sleep(2)
            share = (processes.cpu_seconds(process.pid) - used) / 2
    finally:
        processes.end(process)
    return Figure("The slow machine: what a busy loop gets", f"{share:.1%} of a core")


def slowed(app):
    app.settle()
    app.watch(READING / 2)
    return throttled(app.process)


def arrival(app, layer):
    return app.until(lambda frame: frame.layer == layer).time - app.lifted


def other_screens(desk):
    """Each is opened for the first time, which is the slowest."""
    with Watched(desk) as app, slowed(app):
        labels = ("Statistics", "ok", "Settings", "ok", "Help", "ok", "Menu", "About", "ok")
        return [app.tap(label) for label in labels]


def answers(what, waits, limit=ANSWER):
    if not waits:
        return Figure(what, "no such tap could be made", met=False)
    measured = f"{len(waits)} taps, median {duration(median(waits))}"
    result = f"slowest {duration(max(waits))}"
    return Figure(what, measured, "", result, f"within {duration(limit)}", max(waits) <= limit)
