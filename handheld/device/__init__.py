"""The hardware: window, case, stylus, keys, gamepads and speaker. Import this before pygame."""

import os
import sys
import warnings
from importlib import import_module

from handheld.imports import sparing

_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_APP_NAME": "Pocket Cards",
    "SDL_VIDEO_X11_WMCLASS": "pocket-cards",
    "SDL_VIDEO_WAYLAND_WMCLASS": "pocket-cards",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The tap that brings the window forward is still a tap.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Where SDL can, it makes the mouse of a finger; pointer.py does so elsewhere.
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
}
# pygame imports these if it can, and does without them if it cannot. They are slow to load.
_UNWANTED = ("importlib.resources", "pkg_resources", "numpy", "pygame._debug", "pygame.system")
# The app uses none of these parts of pygame, whose libraries take time and several megabytes.
# For a program that does, each loads at its first use, or that of a name that pygame takes from it.
_PUT_OFF = {
    "font": ("Font",),
    "mask": ("Mask",),
    "mixer": ("Channel", "Sound"),
    "mixer_music": (),
    "pixelarray": ("PixelArray",),
    "scrap": (),
    "sprite": (),
    "typing": (),
}


def _load_pygame() -> None:
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    if "pygame" in sys.modules:
        return
    refused = (*_UNWANTED, *(f"pygame.{part}" for part in _PUT_OFF))
    with sparing(("platform",), refused), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import pygame
    for part, names in _PUT_OFF.items():
        for name in (part, *names):
            vars(pygame).pop(name, None)
    vars(pygame)["__getattr__"] = _load_part


def _load_part(name: str) -> object:
    for part, names in _PUT_OFF.items():
        if name in (part, *names):
            module = import_module(f"pygame.{part}")
            return module if name == part else getattr(module, name)
    raise AttributeError(f"module 'pygame' has no attribute {name!r}")


_load_pygame()
