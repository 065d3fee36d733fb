"""Sleeps until there is an event. `pygame.event.wait` would look every millisecond instead."""

import math
import sys
import threading
from contextlib import suppress
from time import perf_counter

import pygame

from handheld.device import sdl

# With any other driver, or with a gamepad, SDL too would look every millisecond.
_DRIVERS_THAT_SLEEP = ("x11", "wayland", "windows", "cocoa")
# Python hears of a signal only between sleeps.
_LONGEST_SLEEP = 0.5
# What cannot end a sleep is looked at often while somebody is playing, and seldom otherwise.
_BUSY_NAP, _IDLE_NAP, _BUSY_FOR = 0.015, 0.07, 2.0
# A worn stick trembles for ever, and is no sign that anybody is there.
_TREMBLING = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
_WATCH_PADS = b"SDL_AUTO_UPDATE_JOYSTICKS"
_WAKE = pygame.event.custom_type()


class Sleeper:
    def __init__(self) -> None:
        self.asleep = threading.Event()
        self._woken = threading.Event()
        self._busy_until = 0.0

    def events(self, seconds: float, lend: bool, pads: bool) -> list[pygame.event.Event]:
        """The events in the queue, after sleeping at most this long if there are none."""
        events = _queued()
        if not events and seconds > 0:
            self._sleep(seconds, lend, pads)
            events = _queued()
        if any(event.type not in _TREMBLING for event in events):
            self.expect_more()
        return events

    def expect_more(self) -> None:
        self._busy_until = perf_counter() + _BUSY_FOR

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

    def _sleep(self, seconds: float, lend: bool, pads: bool) -> None:
        if self._woken.is_set():
            return
        library = sdl.library() if pygame.display.get_driver() in _DRIVERS_THAT_SLEEP else None
        # Only Linux queues a pad's presses. Elsewhere, one between two looks would be lost.
        busy = perf_counter() < self._busy_until or (pads and sys.platform != "linux")
        nap = _BUSY_NAP if busy else _IDLE_NAP
        if lend:
            self.asleep.set()
        if library:
            seconds = min(seconds, nap if pads else _LONGEST_SLEEP)
            library.SDL_SetHint(_WATCH_PADS, b"0")
            # With nowhere to put the event, SDL leaves it in the queue for pygame.
            library.SDL_WaitEventTimeout(None, math.ceil(seconds * 1000))
            library.SDL_SetHint(_WATCH_PADS, b"1")
        else:
            self._woken.wait(min(seconds, nap))
        self.asleep.clear()


def _queued() -> list[pygame.event.Event]:
    try:
        return pygame.event.get()
    except (SystemError, UnicodeDecodeError) as error:
        # pygame fails on a dropped file whose name is not UTF-8, but the error has the name.
        cause = error.__cause__ or error
        if not isinstance(cause, UnicodeDecodeError):
            raise
        name = bytes(cause.object).decode(errors="surrogateescape")
        return [pygame.event.Event(pygame.DROPFILE, file=name)]
