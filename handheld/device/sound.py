"""The speaker. An open mixer never rests, so it is open only around a sound."""

import threading
from collections import deque
from contextlib import suppress
from time import monotonic

import pygame

from handheld.files import asset

SOUNDS = (
    *("tap", "card", "deal", "shuffle", "trick", "chips", "knock"),
    *("bid", "turn", "refuse", "round", "win", "lose"),
)
RATE = 22050
SILENCE = 3.0  # seconds of it close the mixer
_TOO_LATE = 0.5  # a sound kept waiting this long no longer goes with the screen
_CLOSING_TIME = 1.0


class Speaker:
    """Plays on a thread of its own, since a sound card can be slow to open and to close."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: deque[tuple[str, float]] = deque(maxlen=8)
        self._thread: threading.Thread | None = None
        self._listening = False  # the thread will see what is added to `_waiting`
        self._dumb = False

    def play(self, name: str) -> None:
        if name not in SOUNDS:
            raise ValueError(f"there is no sound called {name!r}")
        with self._changed:
            if self._dumb:
                return
            self._waiting.append((name, monotonic()))
            self._changed.notify()
            if not self._listening:
                self._listening = True
                self._thread = threading.Thread(
                    target=self._run, args=(self._thread,), name="speaker", daemon=True
                )
                self._thread.start()

    def rest(self) -> int | None:
        """The milliseconds until the loop should call again: never, as the thread keeps time."""
        return None

    def close(self) -> None:
        """Fall silent for good."""
        with self._changed:
            self._dumb = True
            self._changed.notify()
        if self._thread:
            self._thread.join(_CLOSING_TIME)

    def _run(self, previous: threading.Thread | None) -> None:
        if previous:
            previous.join()
        try:
            pygame.mixer.init(RATE, -16, 1, 512)
        except (pygame.error, NotImplementedError):  # no sound card, or a pygame with no mixer
            self._dumb = True
            return
        try:
            self._play_until_silence()
        finally:
            pygame.mixer.quit()

    def _play_until_silence(self) -> None:
        loaded: dict[str, pygame.mixer.Sound] = {}
        quiet_from = monotonic()
        while wanted := self._next(quiet_from + SILENCE):
            name, asked_at = wanted
            if monotonic() - asked_at > _TOO_LATE:
                continue
            with suppress(pygame.error, OSError):
                if name not in loaded:
                    loaded[name] = pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
                loaded[name].play()
                quiet_from = max(quiet_from, monotonic() + loaded[name].get_length())

    def _next(self, deadline: float) -> tuple[str, float] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._dumb, deadline - monotonic())
            self._listening = bool(self._waiting) and not self._dumb
            return self._waiting.popleft() if self._listening else None
