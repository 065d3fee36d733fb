"""A display of our own, and a folder for whatever the programs on it write."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import count
from pathlib import Path

from tests.benchmarks.figures import CannotRun
from tests.benchmarks.window.floor import bare_window

ROOT = Path(__file__).resolve().parents[3]
SIZE = "1280x1024x24"  # room for the whole case at scale 2


class Desk:
    def __init__(self, display, folder):
        self.display = display
        self._folder, self._numbers = folder, count()
        kept = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        # Every program here gets cached bytecode, as it would once installed.
        kept.pop("PYTHONDONTWRITEBYTECODE", None)
        self._environment = kept | {
            "PYTHONPYCACHEPREFIX": _bytecode().name,
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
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
def open_desk():
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        raise CannotRun("it needs Linux with Xvfb")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="pocket-cards-"))
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", SIZE, "-nolisten", "tcp", "-noreset"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = stack.enter_context(subprocess.Popen(command, **pipes))
        stack.callback(server.terminate)
        number = server.stdout.readline().decode().strip()
        if not number:
            raise CannotRun("Xvfb did not start")
        desk = Desk(f":{number}", folder)
        if not os.listdir(_bytecode().name):
            _compile(desk)
        yield desk


@cache
def _bytecode():
    return tempfile.TemporaryDirectory(prefix="pocket-cards-")


def _compile(desk):
    """Compiling takes time and memory, so nothing that is measured may be left to do it."""
    demo = ("--demo", "--matches", 1, "--game", "ponker", "--data-dir", desk.new_folder())
    for command in (
        ("-m", "compileall", "-q", "engine", "handheld", "tests/benchmarks/window"),
        ("-m", "handheld", *demo),
        ("-c", "import engine.pentagon.player, engine.pinochle.player"),
    ):
        desk.python(*command).communicate()
    bare_window(desk)
