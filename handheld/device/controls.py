"""Turns the mouse, a finger, the keyboard, gamepads and the case's buttons into inputs."""

import os
from collections.abc import Callable
from time import perf_counter

import pygame

from handheld.device.case import ARROWS
from handheld.device.inputs import (
    Dropped,
    Hold,
    Input,
    Key,
    Point,
    Quit,
    StylusDown,
    StylusLost,
    StylusMove,
    StylusUp,
    Typed,
    Wheel,
)
from handheld.device.layout import Layout
from handheld.device.pads import Pads
from handheld.device.pointer import LETTING_GO, Pointer

KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "action",
    pygame.K_KP_ENTER: "action",
    pygame.K_F1: "soft_left",
    pygame.K_F2: "soft_right",
    pygame.K_F3: "hold",
    pygame.K_MENU: "hold",
    0x40000065: "hold",  # SDLK_APPLICATION, which is the menu key of a PC's keyboard
    pygame.K_ESCAPE: "back",
    pygame.K_HOME: "start",
    pygame.K_BACKSPACE: "erase",
    pygame.K_TAB: "tab",
    pygame.K_PAGEUP: "page_up",
    pygame.K_PAGEDOWN: "page_down",
}
REPEATING = (*ARROWS, "erase", "page_up", "page_down")
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.07  # seconds
# Alt+Tab and the like are meant for the desktop.
_DESKTOP_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_GUI


class Controls:
    """Hears pygame's events, and gathers inputs until they are taken."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.pressed: str | None = None  # the case's button that is held down
        self.next_repeat: float | None = None
        self._repeating = ""
        self._still_held: Callable[[], bool] = bool
        self._repeated = False  # the pressed button has acted already
        self._held_key: int | None = None
        self._pointer = Pointer()
        self._stylus: Point | None = None  # where it is, while it is down
        self._inputs: list[Input] = []

    def take(self) -> list[Input]:
        self._repeat()
        inputs, self._inputs = self._inputs, []
        return inputs

    def hear(self, events: list[pygame.event.Event], layout: Layout) -> None:
        for event in self._pointer.as_mouse(events, layout.window):
            self._hear(event, layout)

    def lift(self) -> None:
        """Let go of everything without acting, for when the release may never come."""
        if self._stylus is not None:
            self._inputs.append(StylusLost())
        self._stylus = self.pressed = self.next_repeat = None

    def _hear(self, event: pygame.event.Event, layout: Layout) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event.pos, layout)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(event.pos, layout)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(event.pos, layout)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                if layout.screen.collidepoint(event.pos):
                    self.lift()
                    self._inputs.append(Hold(layout.to_screen(event.pos)))
            case pygame.MOUSEWHEEL if event.y:
                self._inputs.append(Wheel(-event.y))
            case pygame.KEYDOWN:
                self._held_key, self.next_repeat = event.key, None
                if event.key in KEYS and not getattr(event, "mod", 0) & _DESKTOP_MODIFIERS:
                    self._press_key(layout.meaning(KEYS[event.key]), self._key_is_held)
            case pygame.KEYUP if event.key == self._held_key:
                self._held_key = self.next_repeat = None
            case pygame.TEXTINPUT if event.text:
                self._inputs.append(Typed(event.text))
            case pygame.DROPFILE:
                name = event.file.encode(errors="surrogateescape")  # the locale's may not be UTF-8
                self._inputs.append(Dropped(os.fsdecode(name)))
            case pygame.QUIT:
                self._inputs.append(Quit())
            case kind if kind in LETTING_GO:
                self.lift()
            case _ if key := self.pads.hear(event):
                self._press_key(layout.meaning(key), lambda: self.pads.holds(key))

    def _press(self, pos: Point, layout: Layout) -> None:
        self.lift()
        if layout.screen.collidepoint(pos):
            self._stylus = layout.to_screen(pos)
            self._inputs.append(StylusDown(self._stylus))
            return
        self.pressed, self._repeated = layout.button_at(pos), False
        if self.pressed:
            self._start_repeating(self.pressed, lambda: self.pressed is not None)

    def _move(self, pos: Point, layout: Layout) -> None:
        if self.pressed and layout.button_at(pos) != self.pressed:
            self.lift()
        elif self._stylus is not None and (moved_to := layout.to_screen(pos)) != self._stylus:
            self._stylus = moved_to
            if self._inputs and isinstance(self._inputs[-1], StylusMove):
                self._inputs.pop()
            self._inputs.append(StylusMove(moved_to))

    def _release(self, pos: Point, layout: Layout) -> None:
        if self._stylus is not None:
            self._inputs.append(StylusUp(layout.to_screen(pos)))
            self._stylus = None
        elif self.pressed:
            if layout.button_at(pos) == self.pressed and not self._repeated:
                self._press_key(self.pressed, bool)
            self.lift()

    def _press_key(self, name: str, still_held: Callable[[], bool]) -> None:
        self._inputs.append(Quit() if name == "power" else Key(name))
        self._start_repeating(name, still_held)

    def _key_is_held(self) -> bool:
        return self._held_key is not None and pygame.key.get_pressed()[self._held_key]

    def _start_repeating(self, name: str, still_held: Callable[[], bool]) -> None:
        self._repeating, self._still_held = name, still_held
        self.next_repeat = perf_counter() + REPEAT_DELAY if name in REPEATING else None

    def _repeat(self) -> None:
        """Repeat at most once, so that a slow machine builds up no backlog."""
        if self.next_repeat is None or perf_counter() < self.next_repeat:
            return
        self.next_repeat = None
        if self._still_held():
            self._inputs.append(Key(self._repeating))
            self.next_repeat, self._repeated = perf_counter() + REPEAT_INTERVAL, True
