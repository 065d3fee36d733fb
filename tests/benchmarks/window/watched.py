"""The app in a process of its own, as seen through the probe and tapped with the real mouse."""

import json
import re
import select
import time
from dataclasses import dataclass, field, replace
from itertools import takewhile

from tests.benchmarks.window import processes
from tests.benchmarks.window.mouse import Mouse

PATIENCE = 30
TAP_LENGTH = 0.08  # from the stylus coming down to its being lifted
REACTION = 0.35  # a tap that comes sooner after a surprise is taken for an accident
ECHO = 0.65  # a tap that follows sooner on the same spot counts as half of a double click


@dataclass(frozen=True)
class Frame:
    """What the probe says of a frame. What it leaves out is as in the frame before."""

    time: float = 0
    cost: float = 0  # the CPU time from waking to having shown it
    lifts: int = 0  # how many taps the app has taken
    layer: str = ""
    at_rest: bool = False
    flights: int = 0
    thinking: bool = False
    pad: bool = False  # a gamepad has moved the focus
    moves: int = 0
    showing_move: bool = False
    texts: list = field(default_factory=list)
    targets: dict = field(default_factory=dict)  # the middle of each, by its label
    place: tuple = ()

    def find(self, pattern):
        """Where to tap for a label that matches, if there is one."""
        return next((at for name, at in self.targets.items() if re.fullmatch(pattern, name)), None)

    def reads(self, words):
        return any(words in text for text in self.texts)


class Watched:
    def __init__(self, desk, *arguments, folder=None):
        self.mouse = Mouse(desk)
        self.frames = [Frame()]
        self._unread, self._lifts, self._last_tap = b"", 0, (0, None)
        data = ("--data-dir", folder or desk.new_folder())
        self.began = self.lifted = time.monotonic()
        self.process = desk.python("-m", "tests.benchmarks.window.probe", *data, *arguments)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.mouse.close()
        processes.end(self.process)

    @property
    def frame(self):
        return self.frames[-1]

    def watch(self, seconds):
        """The frames of the next so many seconds."""
        first, end = len(self.frames), time.monotonic() + seconds
        while self._read(end):
            pass
        return self.frames[first:]

    def until(self, wanted):
        """The frame on show if it is as wanted, or else the first that is."""
        index, end = len(self.frames) - 1, time.monotonic() + PATIENCE
        while not wanted(self.frames[index]):
            index += 1
            if index == len(self.frames) and not self._read(end):
                raise TimeoutError(f"the app stays at {self.frame}")
        return self.frames[index]

    def settle(self):
        """Wait for the screen to come to rest, and then as long as a player takes to see that."""
        while True:
            self.until(lambda frame: frame.at_rest and frame.texts)
            since = takewhile(self._like_now, reversed(self.frames))
            seen = min((it.time for it in since), default=time.monotonic()) + REACTION
            if seen <= time.monotonic():
                return self.frame
            self.watch(seen - time.monotonic())

    def _like_now(self, frame):
        return frame.at_rest and (frame.layer, frame.lifts) == (self.frame.layer, self.frame.lifts)

    def tap(self, where, answer=lambda frame: True, length=TAP_LENGTH):
        """Tap a label or a point. Returns the seconds from the lift to the answer's being shown."""
        if isinstance(where, str):
            where = self.until(lambda frame, text=where: frame.find(text)).find(where)
        if where == self._last_tap[1]:
            self.watch(self._last_tap[0] + ECHO - time.monotonic())
        _, left, top, scale = self.frame.place
        self.mouse.move(left + where[0] * scale, top + where[1] * scale)
        self.mouse.button(True)
        self.watch(length)
        self.lifted = time.monotonic()
        self.mouse.button(False)
        self._lifts += 1
        shown = self.until(lambda frame: frame.lifts == self._lifts and answer(frame))
        self._last_tap = shown.time, where
        return shown.time - self.lifted

    def _read(self, end):
        """Take in one more frame, unless the time is up first."""
        while b"\n" not in self._unread:
            left = end - time.monotonic()
            if left <= 0 or not select.select([self.process.stdout], [], [], left)[0]:
                return False
            if not (more := self.process.stdout.read(65536)):
                raise RuntimeError(f"the app ended, with status {self.process.wait()}")
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        self.frames.append(replace(self.frame, **json.loads(line)))
        return True
