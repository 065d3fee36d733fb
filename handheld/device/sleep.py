"""Sleeps until there is an event. `pygame.event.wait` would look every millisecond instead."""

import math
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from time import monotonic

import pygame

# With any other driver, SDL too would look every millisecond.
_DRIVERS_THAT_SLEEP = ("x11", "wayland", "windows", "cocoa")
# Python hears of a signal only between sleeps.
_LONGEST_SLEEP = 0.5
# Without SDL's help we look often while somebody is playing, and seldom otherwise.
_BUSY_NAP, _IDLE_NAP, _BUSY_FOR = 0.015, 0.08, 2.0
_WAKE = pygame.event.custom_type()


class Sleeper:
    def __init__(self) -> None:
        self.asleep = threading.Event()
        self._woken = threading.Event()
        self._busy_until = 0.0

    def events(self, seconds: float, lend: bool = True) -> list[pygame.event.Event]:
        """The events in the queue, after sleeping at most this long if there are none."""
        events = pygame.event.get()
        if not events and seconds > 0:
            self._sleep(seconds, lend)
            events = pygame.event.get()
        if events:
            self._busy_until = monotonic() + _BUSY_FOR
        return events

    def wake(self) -> None:
        """End the sleep, from any thread."""
        if not self._woken.is_set():
            self._woken.set()
            with suppress(pygame.error):  # the window has closed
                pygame.event.post(pygame.event.Event(_WAKE))

    def take_wake(self) -> bool:
        """Whether `wake` has been called since this was last asked."""
        woken = self._woken.is_set()
        if woken:
            self._woken.clear()
        return woken

    def _sleep(self, seconds: float, lend: bool) -> None:
        if self._woken.is_set():
            return
        sdl_wait = self._sdl_wait
        if lend:
            self.asleep.set()
        if sdl_wait:
            # With nowhere to put the event, SDL leaves it in the queue for pygame.
            sdl_wait(None, math.ceil(min(seconds, _LONGEST_SLEEP) * 1000))
        else:
            nap = _BUSY_NAP if monotonic() < self._busy_until else _IDLE_NAP
            self._woken.wait(min(seconds, nap))
        self.asleep.clear()

    @cached_property
    def _sdl_wait(self) -> Callable[[None, int], int] | None:
        """SDL_WaitEventTimeout, from the copy of SDL that pygame has loaded."""
        if pygame.display.get_driver() not in _DRIVERS_THAT_SLEEP:
            return None
        try:
            import ctypes

            # Outside Windows, a library also answers for the libraries that it links to.
            library = "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
            return ctypes.CDLL(library).SDL_WaitEventTimeout
        except (ImportError, OSError, AttributeError):
            return None
