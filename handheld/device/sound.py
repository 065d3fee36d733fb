"""The speaker. An open mixer never rests, so it is open only around a sound."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

import pygame

from handheld.files import asset

SOUNDS = (
    *("tap", "card", "deal", "shuffle", "trick", "chips", "knock"),
    *("bid", "turn", "refuse", "round", "win", "lose"),
)
RATE = 22050
# The seconds of silence that close the mixer. Opening it holds up every thread, so a sound card
# that was slow to open is given the longer time.
SHORT_SILENCE, LONG_SILENCE = 3.0, 90.0
_SLOW_OPENING = 0.03


class Speaker:
    def __init__(self) -> None:
        self._dumb = False  # there is no sound card
        self._waiting: str | None = None
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._silence = SHORT_SILENCE
        self._closes_at: float | None = None  # None while the mixer is closed

    def play(self, name: str) -> None:
        """If the mixer is closed, `rest` opens it and plays this, once the frame is on show."""
        if name not in SOUNDS:
            raise ValueError(f"there is no sound called {name!r}")
        if self._closes_at is None:
            self._waiting = name
            return
        with suppress(pygame.error, OSError):
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
            self._loaded[name].play()
            ends_at = monotonic() + self._loaded[name].get_length()
            self._closes_at = max(self._closes_at, ends_at + self._silence)

    def rest(self) -> int | None:
        """Call this before each wait. Gives the milliseconds until it should be called again."""
        name, self._waiting = self._waiting, None
        if name and not self._dumb:
            self._open()
            self.play(name)
        if self._closes_at is None:
            return None
        if (left := self._closes_at - monotonic()) > 0:
            return math.ceil(left * 1000)
        self.close()
        return None

    def close(self) -> None:
        self._waiting = None
        self._loaded.clear()
        if self._closes_at is not None:
            self._closes_at = None
            pygame.mixer.quit()

    def _open(self) -> None:
        if _windows_has_no_speaker():
            self._dumb = True
            return
        began = monotonic()
        try:
            with _hushed():
                pygame.mixer.init(RATE, -16, 1, 512)
        except (pygame.error, NotImplementedError):  # the second is from a pygame with no mixer
            self._dumb = True
            return
        self._silence = LONG_SILENCE if monotonic() - began > _SLOW_OPENING else SHORT_SILENCE
        self._closes_at = monotonic() + self._silence


def _windows_has_no_speaker() -> bool:
    """SDL would wait eight seconds for one to be plugged in, with the window frozen."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA fills the terminal with complaints when it finds no sound card."""
    try:
        errors = os.dup(2)
    except OSError:  # a program with no console
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(errors, 2)
        os.close(errors)
