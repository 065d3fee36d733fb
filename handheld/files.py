"""Where the art, font, sounds and help are."""

import os

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
# A wheel or an executable has them inside the package; a checkout has them beside it.
_INSIDE = os.path.join(_PACKAGE, "assets")
_ASSETS = _INSIDE if os.path.isdir(_INSIDE) else os.path.join(os.path.dirname(_PACKAGE), "assets")


def asset(*parts: str) -> str:
    return os.path.join(_ASSETS, *parts)


def for_sdl(path: str) -> bytes:
    """A path for pygame to open. It takes a text to be UTF-8, which a file's name need not be."""
    return os.fsencode(path)
