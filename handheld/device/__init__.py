"""The hardware: window, case, stylus, keys, gamepads and speaker. Import this before pygame."""

import os
import sys
import warnings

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
# pygame imports these if it can, and does without them if it cannot. The app has no use for them,
# and they would add a fifth to its start and several megabytes.
_UNWANTED = (
    *("importlib.resources", "pkg_resources", "numpy", "pygame._debug", "pygame.system"),
    *("pygame.font", "pygame.mixer", "pygame.mixer_music", "pygame.sprite", "pygame.typing"),
    *("pygame.scrap", "pygame.pixelarray"),
)


def _import_pygame() -> None:
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    refused = [name for name in _UNWANTED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(refused))  # type: ignore[arg-type]  # None fails the import
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import pygame  # noqa: F401
    for name in refused:
        del sys.modules[name]


_import_pygame()
