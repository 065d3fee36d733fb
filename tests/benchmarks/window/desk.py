"""A display of our own, and a folder for whatever the programs on it write."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path

from tests.benchmarks.figures import CannotRun
from tests.benchmarks.window.floor import bare_window

ROOT = Path(__file__).resolve().parents[3]
SIZE = "1280x1024"  # room for the whole case at scale 2
NOBODY = 65534


class Desk:
    def __init__(self, display, folder):
        """`display` is the part of the environment that leads a program to it."""
        self.display = display.get("DISPLAY")
        self._folder, self._numbers = folder, count()
        kept = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        # Every program here gets cached bytecode, as it would once installed.
        kept.pop("PYTHONDONTWRITEBYTECODE", None)
        self._environment = kept | {
            "PYTHONPYCACHEPREFIX": _bytecode().name,
            **display,
            "SDL_AUDIODRIVER": "dummy",  # it mixes in real time, and needs no sound card
        }

    def new_folder(self):
        return os.path.join(self._folder, f"data-{next(self._numbers)}")

    def python(self, *arguments):
        """A new process on this display, whose output is a pipe."""
        command = [sys.executable, *map(str, arguments)]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "bufsize": 0}
        return subprocess.Popen(command, cwd=ROOT, env=self._environment, **pipes)


@contextmanager
def xvfb(folder):
    screen = ("-screen", "0", f"{SIZE}x24")
    with _server("Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset") as server:
        if not (number := server.stdout.readline().decode().strip()):
            raise CannotRun("Xvfb did not start")
        yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}


@contextmanager
def sway(folder):
    settings = Path(folder, "sway.conf")
    floating = 'for_window [title=".*"] floating enable'
    settings.write_text(f"output * resolution {SIZE}\nxwayland disable\n{floating}\n")
    runtime = {"XDG_RUNTIME_DIR": folder}
    headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "PATH": os.environ["PATH"]}
    user = {}
    if os.geteuid() == 0:  # sway is for an ordinary user only
        os.chown(folder, NOBODY, NOBODY)
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    with _server("sway", "-c", settings, env=runtime | headless, cwd=folder, **user) as server:
        while not (sockets := list(Path(folder).glob("wayland-?"))):
            if server.poll() is not None:
                raise CannotRun("sway did not start")
            time.sleep(0.05)
        yield runtime | {"WAYLAND_DISPLAY": sockets[0].name, "SDL_VIDEODRIVER": "wayland"}


@contextmanager
def _server(program, *arguments, **details):
    if sys.platform != "linux" or not shutil.which(program):
        raise CannotRun(f"it needs Linux with {program}")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, *arguments], **pipes, **details) as server:
        try:
            yield server
        finally:
            server.terminate()


@contextmanager
def open_desk(server=xvfb):
    with tempfile.TemporaryDirectory(prefix="pocket-cards-") as folder, server(folder) as display:
        desk = Desk(display, folder)
        if not os.listdir(_bytecode().name):
            _compile(desk)
        yield desk


@cache
def _bytecode():
    return tempfile.TemporaryDirectory(prefix="pocket-cards-")


def _compile(desk):
    """Compiling takes time and memory, so nothing that is measured may be left to do it."""
    demo = (
        "--demo",
        "--matches",
        1,
        "--game",
        "ponker",
        "--players",
        2,
        "--data-dir",
        desk.new_folder(),
    )
    for command in (
        ("-m", "compileall", "-q", "engine", "handheld", "tests/benchmarks/window"),
        ("-m", "handheld", *demo),
        ("-c", "import engine.pentagon.player, engine.pinochle.player"),
    ):
        desk.python(*command).communicate()
    bare_window(desk)
