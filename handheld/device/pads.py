"""Gamepads, whose buttons and sticks stand for the device's keys.

SDL is called directly: pygame's module for pads would load a megabyte that nothing else needs.
"""

import math
from time import perf_counter

import pygame

from handheld.device import sdl

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "action",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "hold",
    pygame.CONTROLLER_BUTTON_Y: "erase",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "soft_left",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "soft_right",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "page_up",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "page_down",
}
# The left stick: the key at each end of each axis.
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# Of 32,767. The gap keeps a trembling thumb from pressing twice.
PUSHED, LET_GO = 20_000, 12_000
# A desktop does not hear a pad, so the screen saver is held off for this many seconds after one.
IN_USE_FOR = 300
_GAME_CONTROLLERS = 0x2000  # SDL_INIT_GAMECONTROLLER


class Pads:
    """Hears pygame's events, and knows which keys the pads hold down."""

    def __init__(self) -> None:
        self._listening = False
        self._open: set[int] = set()  # SDL's numbers for the pads
        # The key that each button or axis holds down: by pad, kind of event and number.
        self._down: dict[tuple[int, int, int], str] = {}
        self._last_used = -math.inf

    @property
    def in_use(self) -> bool:
        return perf_counter() < self._last_used + IN_USE_FOR

    @property
    def attached(self) -> bool:
        return bool(self._open)

    def listen(self) -> None:
        """Look for pads. SDL then tells of each that is there, and of any plugged in later."""
        if not self._listening and (library := sdl.library()):
            self._listening = library.SDL_InitSubSystem(_GAME_CONTROLLERS) == 0

    def close(self) -> None:
        if self._listening and (library := sdl.library()):
            library.SDL_QuitSubSystem(_GAME_CONTROLLERS)
        self._listening = False

    def holds(self, key: str) -> bool:
        return key in self._down.values()

    def hear(self, event: pygame.event.Event) -> str | None:
        """The key that this event presses, if any. Start with Select is the power button."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED if library := sdl.library():
                library.SDL_GameControllerOpen(event.device_index)
                self._open.add(library.SDL_JoystickGetDeviceInstanceID(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.discard(event.instance_id)
                self._down = {
                    at: key for at, key in self._down.items() if at[0] != event.instance_id
                }
            case pygame.CONTROLLERBUTTONDOWN if key := BUTTONS.get(event.button):
                self._down[event.instance_id, pygame.CONTROLLERBUTTONDOWN, event.button] = key
                self._last_used = perf_counter()
                if self.holds("start") and self.holds("select"):
                    return "power"
                return None if key == "select" else key
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop((event.instance_id, pygame.CONTROLLERBUTTONDOWN, event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                return self._push(event.instance_id, event.axis, event.value)
        return None

    def _push(self, pad: int, axis: int, value: int) -> str | None:
        key = STICK[axis][value > 0] if axis in STICK else TRIGGERS.get(axis)
        at = pad, pygame.CONTROLLERAXISMOTION, axis
        if abs(value) < LET_GO or self._down.get(at) != key:
            self._down.pop(at, None)
        # A stick pushed into a corner goes only the way that it went first.
        busy = any(held[:2] == at[:2] for held in self._down)
        if key and abs(value) > PUSHED and not busy:
            self._down[at], self._last_used = key, perf_counter()
            return key
        return None
