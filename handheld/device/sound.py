"""The speaker. An open sound card never rests, so it is open only around a sound."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import TYPE_CHECKING

from handheld.files import asset

if TYPE_CHECKING:
    from handheld.device.sound_card import SoundCard

SOUNDS = (
    *("tap", "card", "deal", "shuffle", "trick", "chips", "knock"),
    *("bid", "turn", "refuse", "round", "win", "lose"),
)
# The seconds of silence that close the sound card. Opening it holds up the loop, so one
# that was slow to open is given the longer time.
SHORT_SILENCE, LONG_SILENCE = 3.0, 90.0
_SLOW_OPENING = 0.03
# The seconds before each new try, when it would not open: it may be busy, or be plugged in later.
RETRIES = (0, 2, 10, 30)


class Speaker:
    def __init__(self) -> None:
        self._card: SoundCard | None = None  # while it is open
        self._waiting: str | None = None
        self._silence = SHORT_SILENCE
        self._closes_at = 0.0
        self._failures = 0  # to open it, in a row
        self._next_try = -math.inf

    def play(self, name: str) -> None:
        """If the sound card is closed, `rest` opens it and plays this, once the frame is shown."""
        if name not in SOUNDS:
            raise ValueError(f"there is no sound called {name!r}")
        if self._card is None:
            self._waiting = name
            return
        with suppress(OSError):
            seconds = self._card.play(asset("sounds", f"{name}.wav"))
            self._closes_at = perf_counter() + seconds + self._silence

    def rest(self) -> int | None:
        """Call this before each wait. Gives the milliseconds until it should be called again."""
        name, self._waiting = self._waiting, None
        if name and perf_counter() >= self._next_try:
            self._open()
            if self._card:
                self.play(name)
        if self._card and (left := self._closes_at - perf_counter()) > 0:
            return math.ceil(left * 1000)
        self.close()
        return None

    def close(self) -> None:
        if self._card:
            self._card.close()
        self._card = self._waiting = None

    def _open(self) -> None:
        from handheld.device.sound_card import SoundCard

        began = perf_counter()
        if not _windows_has_no_speaker():
            with suppress(OSError), _hushed():
                self._card = SoundCard()
        now = perf_counter()
        self._silence = LONG_SILENCE if now - began > _SLOW_OPENING else SHORT_SILENCE
        self._closes_at = now + self._silence
        self._next_try = now + RETRIES[min(self._failures, len(RETRIES) - 1)] * (not self._card)
        self._failures = 0 if self._card else self._failures + 1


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
