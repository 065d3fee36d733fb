"""What SDL's events leave out about the thing that a finger is on."""

import struct
import sys

import pygame

from handheld.device import display, sdl

_SCREEN = 0  # SDL_TOUCH_DEVICE_DIRECT; the touchpads come after it
# Linux's EVIOCGABS, which gives an axis's value, least and most, and three figures more.
_READ_AXIS, _AXIS = 0x80184540, struct.Struct("3i12x")
_X, _Y, _SLOT = 0x00, 0x01, 0x2F


def is_screen(touch_id: int) -> bool:
    """A laptop's touchpad has fingers too, on the console and on macOS."""
    from ctypes import c_int64

    library = sdl.library()
    return bool(library and library.SDL_GetTouchDeviceType(c_int64(touch_id)) <= _SCREEN)


def unreported_place(touch_id: int) -> tuple[float, float] | None:
    """Where the finger is, as a share of each side, if it is on the console's single-touch panel.

    SDL says only where such a finger came down. Its `touch_id` is the panel's open file.
    """
    if sys.platform != "linux" or pygame.display.get_driver().lower() != display.CONSOLE:
        return None
    import fcntl

    try:
        (x, left, right), (y, top, bottom), (_, _, more_fingers) = (
            _AXIS.unpack(fcntl.ioctl(touch_id, _READ_AXIS + axis, bytes(_AXIS.size)))
            for axis in (_X, _Y, _SLOT)
        )
        return None if more_fingers else ((x - left) / (right - left), (y - top) / (bottom - top))
    except (OSError, ZeroDivisionError):  # it has been unplugged, or has no size
        return None
