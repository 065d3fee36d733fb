"""The faces of the regulars, and those that people choose from. Each is read when first drawn."""

from functools import lru_cache
from typing import Literal

import pygame

from engine.regulars import REGULARS
from handheld.art.grids import paint, palette, sheet

Expression = Literal["plain", "pleased", "glum", "surprised"]
Size = Literal["small", "large"]

PEOPLE = ("quiff", "bob", "curls", "plaits", "cap", "scarf", "beard", "specs")
_REGULARS = tuple(name.lower() for name in REGULARS)
_NOBODY = "nobody"
_FEATURES = {"small": (5, 10), "large": (11, 19)}  # where an expression is laid over the plain face


@lru_cache(maxsize=40)
def face(who: str | None, expression: Expression = "plain", size: Size = "small") -> pygame.Surface:
    """A regular's name or one of PEOPLE; anybody else is a silhouette. The picture is shared."""
    name = (who or "").lower()
    grids = sheet("faces", name if name in PEOPLE + _REGULARS else _NOBODY)
    picture = paint(grids[size], palette())
    if features := grids.get(f"{size}.{expression}"):
        picture.blit(paint(features, palette()), _FEATURES[size])
    return picture
