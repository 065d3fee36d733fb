"""The hardware: window, case, stylus, keys and speaker. Import this before pygame."""

import os
import sys

_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Otherwise even a plain window loads OpenGL, at four times the memory.
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "SDL_APP_NAME": "Pocket Cards",
    "SDL_VIDEO_X11_WMCLASS": "pocket-cards",
    "SDL_VIDEO_WAYLAND_WMCLASS": "pocket-cards",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The tap that brings the window forward is still a tap.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # A finger is heard once, as the mouse.
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
}
# pygame imports these if it can, and does without them if it cannot. They are slow to load.
_UNWANTED = ("importlib.resources", "pkg_resources", "numpy", "pygame._debug", "pygame.system")


def _load_pygame() -> None:
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    hidden = [name for name in _UNWANTED if name not in sys.modules]
    # None in sys.modules makes an import fail at once.
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


_load_pygame()
