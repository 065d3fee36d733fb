"""Peak memory on Wayland, where even a bare window needs OpenGL."""

import time

from engine.shuffle import MAX_GAME_NUMBER
from tests.benchmarks.figures import at_most, mebibytes
from tests.benchmarks.window import floor, processes
from tests.benchmarks.window.desk import open_desk, sway

PLAY = 6  # seconds


def figures(dice):
    demo = (
        "--demo",
        "--game",
        "ponker",
        "--players",
        7,
        "--seed",
        dice.randint(0, MAX_GAME_NUMBER),
    )
    with open_desk(sway) as desk:
        bare = floor.bare_window(desk, frames=10).peak
        app = desk.python("-m", "handheld", *demo, "--scale", 2, "--data-dir", desk.new_folder())
        try:
            time.sleep(PLAY)
            if app.poll() is not None:
                raise RuntimeError(f"the app ended, with status {app.returncode}")
            peak = processes.memory(app, "VmHWM")
        finally:
            processes.end(app)
    yield at_most(1.25, "Peak memory on Wayland", peak, f"{floor.NAME} there", bare, mebibytes)
