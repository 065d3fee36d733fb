"""Icons, chips, Today's wallpaper, and the Pocket PC's wheel for "wait a moment"."""

from functools import cache

import pygame

from handheld.art.grids import paint, palette, sheet
from handheld.files import asset, for_sdl

_RADIUS = 13
_QUARTERS = {
    "draw_top_left": (224, 64, 48),
    "draw_top_right": (64, 168, 72),
    "draw_bottom_left": (48, 112, 224),
    "draw_bottom_right": (255, 204, 48),
}


@cache
def icon(name: str) -> pygame.Surface:
    """The picture of that name in assets/icons. It is shared: copy it before changing it."""
    grid = sheet("icons", "small").get(name) or sheet("icons", "large")[name]
    return paint(grid, palette())


@cache
def wallpaper() -> pygame.Surface:
    stored = pygame.image.load(for_sdl(asset("icons", "wallpaper.png")))
    picture = pygame.Surface(stored.get_size(), depth=32)
    picture.blit(stored, (0, 0))
    return picture


def draw_wheel(screen: pygame.Surface) -> None:
    x, y = centre = screen.get_rect().center
    pygame.draw.circle(screen, (16, 24, 48), centre, _RADIUS + 3)
    pygame.draw.circle(screen, "white", centre, _RADIUS + 2)
    for quarter, colour in _QUARTERS.items():
        pygame.draw.circle(screen, colour, centre, _RADIUS, **{quarter: True})
    screen.fill("white", (x - 1, y - _RADIUS, 2, 2 * _RADIUS))
    screen.fill("white", (x - _RADIUS, y - 1, 2 * _RADIUS, 2))
