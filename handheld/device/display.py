"""Finds a display, and says what is missing if no window can be opened on it."""

import os
import sys
from contextlib import suppress

import pygame

from handheld.device import sdl

CONSOLE = "kmsdrm"
# These have no desktop: a window there would change the panel's mode.
WITHOUT_DESKTOP = (CONSOLE, "mali")
# SDL falls back on these without a word when there is no display.
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
# These can show a surface without the graphics card, which takes four times the memory.
_PLAIN_DRIVERS = ("x11", "windows", *_UNSEEN_DRIVERS)
_OPENGL_ES = "libGLESv2.so.2"
_OPENGL = {"libEGL.so.1": "libegl1", _OPENGL_ES: "libgles2"}
# What SDL loads for each of Linux's drivers, and Debian's package of each.
LIBRARIES = {
    "x11": {"libX11.so.6": "libx11-6", "libXext.so.6": "libxext6"},
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
        "libwayland-egl.so.1": "libwayland-egl1",
        "libxkbcommon.so.0": "libxkbcommon0",
        **_OPENGL,
    },
    CONSOLE: {"libdrm.so.2": "libdrm2", "libgbm.so.1": "libgbm1", **_OPENGL},
}
_NAMES = {"x11": "X11", "wayland": "Wayland", CONSOLE: "the console"}
_CARDS = "/dev/dri"
_NO_DISPLAY = "there is no display"


class NoDisplay(Exception):
    """No window can be opened. The message says why, in words for the player."""


def start(unseen: bool) -> str:
    """Start SDL's video, and give its driver's name. Raises `pygame.error`."""
    meant = _meant() if sys.platform == "linux" else []
    if unseen:
        _start_with("dummy")
    elif meant[:1] == ["x11"]:
        with suppress(pygame.error):
            _start_with("x11")
    if not pygame.display.get_init():
        # Where Wayland lacks a library, SDL does not fail but crashes.
        if "wayland" in meant and (lack := _lack("wayland")):
            raise pygame.error(lack)
        pygame.display.init()
    driver = pygame.display.get_driver().lower()
    if driver in _UNSEEN_DRIVERS and not (unseen or os.environ.get("SDL_VIDEODRIVER")):
        raise pygame.error(_NO_DISPLAY)
    _choose_renderer(driver)
    # So does opening a window there with no OpenGL. The window then uses what this has loaded.
    if driver == "wayland" and (library := sdl.library()) and library.SDL_GL_LoadLibrary(None):
        raise pygame.error(f"OpenGL did not start ({pygame.get_error()})")
    return driver


def _choose_renderer(driver: str) -> None:
    """A hint that the user has set wins."""
    plain = driver in _PLAIN_DRIVERS
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0" if plain else "1")
    # SDL would ask for a desktop's OpenGL, which most pocket consoles lack.
    if not plain and _loads(_OPENGL_ES):
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        if os.environ["SDL_RENDER_DRIVER"] == "opengles2":
            es = pygame.GL_CONTEXT_PROFILE_ES
            pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, es)
            pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 2)
            pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 0)


def _start_with(driver: str) -> None:
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = driver
    try:
        pygame.display.init()
    finally:
        if asked_for:
            os.environ["SDL_VIDEODRIVER"] = asked_for
        else:
            del os.environ["SDL_VIDEODRIVER"]


def explained(error: pygame.error) -> NoDisplay:
    """SDL's own words seldom name the cause, so look for it."""
    cause = _cause(str(error)) if sys.platform == "linux" else None
    return NoDisplay(f"cannot open a window: {cause or error}")


def _cause(error: str) -> str | None:
    drivers = _meant()
    if lacks := [lack for driver in drivers if (lack := _lack(driver))]:
        return "; ".join(lacks)
    if "EGL" in error or "OpenGL" in error:
        return f"{error}: it needs a driver (on Debian, install libegl-mesa0 libgl1-mesa-dri)"
    if os.environ.get("SDL_VIDEODRIVER") or error != _NO_DISPLAY:
        return None
    if drivers == [CONSOLE]:
        cards = [f"{_CARDS}/{name}" for name in os.listdir(_CARDS) if name.startswith("card")]
        if cards and not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
            return f"{cards[0]} may not be used: join the group that owns it, usually video"
        return f"{error}: no screen is connected to {_CARDS}, or a desktop is using it"
    for variable in ("DISPLAY", "WAYLAND_DISPLAY"):
        if name := os.environ.get(variable):
            return f"{error} at {variable}={name}, or it refused the connection"
    return f"{error}: neither DISPLAY nor WAYLAND_DISPLAY is set, and there is no {_CARDS}"


def _meant() -> list[str]:
    """The drivers that should have worked here."""
    if asked_for := os.environ.get("SDL_VIDEODRIVER"):
        return [driver for driver in asked_for.lower().split(",") if driver in LIBRARIES]
    signs = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
    desktops = [driver for driver, variable in signs.items() if os.environ.get(variable)]
    return desktops or [CONSOLE] * os.path.isdir(_CARDS)


def _lack(driver: str) -> str | None:
    missing = {name: package for name, package in LIBRARIES[driver].items() if not _loads(name)}
    if _OPENGL_ES in missing and _loads("libGL.so.1"):  # either will do
        del missing[_OPENGL_ES]
    if missing:
        packages = " ".join(missing.values())
        return f"{_NAMES[driver]} needs {', '.join(missing)} (on Debian, install {packages})"
    return None


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
