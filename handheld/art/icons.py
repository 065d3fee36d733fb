"""Icons, chips and the two larger pictures."""

from functools import cache

import pygame

from handheld.art.grids import paint, palette, sheet


@cache
def icon(name: str) -> pygame.Surface:
    """The picture of that name in assets/icons. It is shared: copy it before changing it."""
    grid = sheet("icons", "small").get(name) or sheet("icons", "large")[name]
    return paint(grid, palette())
