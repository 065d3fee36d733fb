"""The copy of SDL that pygame has loaded, for what pygame does not pass on, or at a cost."""

import sys
from functools import cache
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from ctypes import CDLL


@cache
def library() -> "CDLL | None":
    """None where it cannot be reached. The app then does without pads and sound."""
    import ctypes  # the first screen has no need of it

    try:
        # Outside Windows, a library also answers for the libraries that it links to.
        found = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except OSError:
        return None
    return found if hasattr(found, "SDL_WaitEventTimeout") else None
