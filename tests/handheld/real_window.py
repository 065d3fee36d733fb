"""The app as a process of its own, in a window under Xvfb, played with xdotool.

A `Mirror` is a `User` with an app in this process too. They look at that one to decide what to
tap, do the same in the window, and then wait until the window shows the very same pixels.
"""

import json
import os
import shutil
import struct
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.handheld.user import User

# isort: split
import pygame

import engine
from handheld.art.theme import BODY, HEIGHT, WIDTH
from handheld.model.sitting import Sitting, usual_seats
from handheld.ui.guard import FINGER, PAUSE, REACTION

SEED = 1
PATIENCE = 60  # seconds; only a failure takes so long
# The title bar is left out for its clock.
COMPARED = pygame.Rect(0, BODY.top, WIDTH, HEIGHT - BODY.top)
# Under Wine, Python cannot start with pytest's files as its streams.
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
X_KEYS = {"enter": "Return", "esc": "Escape", "f1": "F1", "f2": "F2", "down": "Down"}


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"not installed: {', '.join(missing)}")


def wait_for(condition):
    """Its first true value, or else its last."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return value


class Display:
    def __init__(self, name, folder):
        self.name, self.folder = name, folder

    def xdotool(self, *words):
        command = [shutil.which("xdotool"), *map(str, words)]
        return subprocess.run(
            command, env={"DISPLAY": self.name}, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    def photograph(self):
        """Xvfb keeps its screen in a file: an XWD header, a colour map, and the pixels."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        width, height = struct.unpack_from(">2I", dump, 16)
        if struct.unpack_from(">I", dump, 44) == (16,):  # bits to a pixel
            picture = pygame.Surface((width, height), 0, 16, (0xF800, 0x07E0, 0x001F, 0))
            picture.get_buffer().write(dump[-2 * width * height :])
            return picture
        pixels = bytearray(dump[-4 * width * height :])
        pixels[3::4] = b"\xff" * (width * height)  # X leaves this byte unused
        return pygame.image.frombuffer(pixels, (width, height), "BGRA")


@contextmanager
def virtual_display(folder, size="480x480x24"):
    need("Xvfb", "xdotool")
    screen = ["-screen", "0", size, "-fbdir", str(folder), "-nocursor", "-noreset"]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield Display(f":{number}", folder)
        finally:
            server.terminate()


class Mirror(User):
    def __init__(self, display, process, folder):
        self.display, self.process, self._folder = display, process, folder
        self._window, self._corner = self._find_window()
        self._last_pos, self._last_click = (0, 0), 0.0
        super().__init__(folder / "mirror")

    def click(self, pos, button=1):
        near = all(abs(new - old) <= FINGER for new, old in zip(pos, self._last_pos, strict=True))
        self._look_for(PAUSE if near else REACTION)
        x, y = pos[0] + self._corner[0], pos[1] + self._corner[1]
        self.display.xdotool("mousemove", x, y, "click", "--delay", 0, button)
        self._last_pos = pos
        super().click(pos, button)

    def _look_for(self, ms):
        """Or the app would take the next press for one of a run."""
        time.sleep(max(0, self._last_click + (ms + 10) / 1000 - time.monotonic()))

    def key(self, name, settle=True):
        self._look_for(PAUSE)
        self.display.xdotool("windowfocus", "--sync", self._window, "key", X_KEYS[name])
        super().key(name, settle)

    def settle(self):
        super().settle()
        if not self.app.running:
            assert self.process.wait(PATIENCE) == 0, self.process.stdout.read()
        elif not wait_for(self._in_step):
            pygame.image.save(self._seen(), self._folder / "seen.png")
            self.screenshot(self._folder / "expected.png")
            pytest.fail(f"the window differs: compare the pictures in {self._folder}")
        # The app may have heard the click at any time up to now.
        self._last_click = time.monotonic()

    def stored_moves(self):
        """Of the window's one match."""
        folder = self._folder / "data"
        paths = [*folder.glob("match-*.json"), *folder.glob("finished-*.json")]
        return json.loads(paths[0].read_bytes())["moves"] if paths else None

    def _in_step(self):
        assert self.process.poll() is None, self.process.stdout.read()
        self.step()  # the minute may have changed
        seen, expected = (
            pygame.image.tobytes(screen.subsurface(COMPARED), "RGB")
            for screen in (self._seen(), self.device.screen)
        )
        return seen == expected and (not self.table or self.stored_moves() == [*self.match.moves])

    def _seen(self):
        screen = self.display.photograph()
        area = pygame.Rect(self._corner, (WIDTH, HEIGHT))
        return screen.subsurface(area.clamp(screen.get_rect()))

    def _find_window(self):
        def search():
            assert self.process.poll() is None, self.process.stdout.read()
            search = ("search", "--onlyvisible", "--class", "pocket-cards")
            return self.display.xdotool(*search, "getwindowgeometry", "--shell")

        found = dict(line.split("=") for line in wait_for(search).split())
        assert found, "no window opened"
        return found["WINDOW"], (int(found["X"]), int(found["Y"]))


@contextmanager
def opened(command, display, folder, game=None, environment=None):
    """Start the app at Today, or at a new match, and leave by Exit. The folder keeps its data."""
    for copy in ("data", "mirror"):
        (folder / copy).mkdir(exist_ok=True)
        (folder / copy / "settings.json").write_text('{"format": 1, "speed": "none"}')
    flags = ["--bare", "--scale", "1", "--data-dir", "data"]
    flags += ["--game", game, "--seed", str(SEED)] if game else []
    environment = {"DISPLAY": display.name, "SDL_AUDIODRIVER": "dummy", **(environment or {})}
    with (
        pytest.MonkeyPatch.context() as patch,
        subprocess.Popen([*command, *flags], cwd=folder, env=environment, **PIPES) as process,
    ):
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        user = None
        try:
            user = Mirror(display, process, folder)
            if game:
                match = engine.new_match(game, SEED)
                user.app.go.table(Sitting(match, usual_seats(match.players), helped=True))
            user.settle()
            yield user
            user.tap("Start menu", "Exit")
        finally:
            process.terminate()
            if user:
                user.switch_off()
