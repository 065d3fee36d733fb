"""A virtual gamepad inside SDL, from which real controller events follow."""

import ctypes

import pygame

from handheld.device import sdl

# SDL's own order.
BUTTONS = "a b x y select guide start left_stick right_stick l r up down left right".split()  # noqa: SIM905
AXES = ("x", "y", "right_x", "right_y", "left_trigger", "right_trigger")
_GAME_CONTROLLER = 1


class Pad:
    """Plugged in when made. The device has to be listening, and to `wait` after each change."""

    def __init__(self):
        self._sdl = sdl.library()
        # No window has the focus under the dummy driver.
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._index = self._sdl.SDL_JoystickAttachVirtual(
            _GAME_CONTROLLER, len(AXES), len(BUTTONS), 0
        )
        assert self._index >= 0, pygame.get_error()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))

    def set(self, button, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(button), down)

    def push(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, AXES.index(axis), value)

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
