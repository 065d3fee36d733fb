"""Makes one dependable mouse of what SDL says about the mouse and about fingers."""

from collections.abc import Iterator

import pygame
from pygame.event import Event

from handheld.device import sdl, touch
from handheld.device.layout import Size

_AS_MOUSE = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
LETTING_GO = (*HIDING, pygame.WINDOWFOCUSLOST)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class Pointer:
    """Passes events on, mending two things.

    On a desktop a touch comes both as a finger and as the mouse, and on the console only as a
    finger. Here it is the mouse, once; and only the first finger down counts.

    A hidden window hears no release. SDL then takes the button to be down still, and keeps quiet
    about the next press, though not about its release. Here that press is put back.
    """

    def __init__(self) -> None:
        self._finger: tuple[int, int] | None = None
        self._dragged_to: tuple[float, float] | None = None  # where SDL does not follow it
        self._down: set[int] = set()  # the mouse's buttons, as SDL has them
        self._stuck: set[int] = set()  # of those, the ones that are really up
        self._was_hidden = False  # since the last press

    def as_mouse(self, events: list[Event], window: Size) -> Iterator[Event]:
        doubled = any(getattr(event, "touch", False) for event in events)
        for event in events:
            if event.type in _AS_MOUSE:
                yield from self._touch(event, window, doubled)
            elif event.type not in _AS_MOUSE.values():
                self._was_hidden |= event.type in SHOWING
                if event.type in LETTING_GO:
                    self._finger = None
                yield event
            elif self._finger is None:
                yield from self._click(event)
        if self._finger and (place := touch.unreported_place(self._finger[0])):
            self._dragged_to = place
            yield _mouse(pygame.MOUSEMOTION, place, window)
        if self._was_hidden and self._down and (library := sdl.library()):
            really_down = library.SDL_GetGlobalMouseState(None, None)
            self._stuck |= {button for button in self._down if not really_down >> button - 1 & 1}

    def _click(self, event: Event) -> Iterator[Event]:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._down.add(event.button)
            self._stuck.discard(event.button)
            self._was_hidden = False
        elif event.type == pygame.MOUSEBUTTONUP:
            if event.button in self._stuck:
                yield Event(pygame.MOUSEBUTTONDOWN, pos=event.pos, button=event.button)
            self._down.discard(event.button)
            self._stuck.discard(event.button)
        yield event

    def _touch(self, event: Event, window: Size, doubled: bool) -> Iterator[Event]:
        finger = getattr(event, "touch_id", 0), getattr(event, "finger_id", 0)
        if event.type == pygame.FINGERDOWN and self._finger is None:
            clicking = doubled or pygame.BUTTON_LEFT in self._down - self._stuck
            if not clicking and touch.is_screen(finger[0]):
                self._finger, self._dragged_to = finger, None
        if finger == self._finger:
            yield _mouse(_AS_MOUSE[event.type], self._dragged_to or (event.x, event.y), window)
            if event.type == pygame.FINGERUP:
                self._finger = None


def _mouse(kind: int, shares: tuple[float, float], window: Size) -> Event:
    x, y = (
        max(0, min(length - 1, int(share * length)))
        for share, length in zip(shares, window, strict=True)
    )
    return Event(kind, pos=(x, y), button=pygame.BUTTON_LEFT)
