"""The pictures of the hardware: the case, the glass, and the stylus that is the pointer."""

import math
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from handheld.device.case import BACKDROP, BARE, PAINTED_SCALES
from handheld.device.layout import Layout, turned
from handheld.files import for_sdl

# From its tip: where each part of the stylus starts and ends, its half-width there, and its colour.
_STYLUS = (
    (0, 9, 0.4, 1.9, (244, 244, 240)),
    (9, 12, 1.9, 2.0, (40, 44, 52)),
    (12, 33, 2.0, 2.0, (168, 176, 190)),
    (33, 35, 2.0, 2.0, (70, 160, 255)),
    (35, 41, 2.2, 2.2, (52, 56, 66)),
)
_STYLUS_ANGLE = 52  # degrees below the level, as a right hand holds it
_STYLUS_BOX = (32, 38)


def draw_case(window: Surface, layout: Layout, pressed: str | None) -> None:
    """All but the screen. This is rare, so the pictures are not kept in memory."""
    case = layout.case
    if case is BARE:
        window.fill("black")
        return
    scale = min(int(layout.scale), PAINTED_SCALES[-1])
    picture = pygame.image.load(for_sdl(case.picture(scale)))
    if pressed or scale != layout.scale:
        picture = picture.convert(32)
    if pressed:
        above = list(case.buttons.values())[: list(case.buttons).index(pressed)]
        area = Rect([length * scale for length in case.buttons[pressed]])
        source = (0, sum(button.height for button in above) * scale), area.size
        picture.blit(pygame.image.load(for_sdl(case.picture(scale, pressed=True))), area, source)
    if layout.rotate:
        picture = pygame.transform.rotate(picture, -layout.rotate)
    if scale != layout.scale:
        picture = pygame.transform.smoothscale(picture, layout.body.size)
    if layout.body.size != layout.window:
        window.fill(BACKDROP)
    window.blit(picture, layout.body)


def draw_screen(window: Surface, layout: Layout, screen: Surface) -> None:
    area = layout.screen
    if layout.rotate:
        screen = pygame.transform.rotate(screen, -layout.rotate)
    if layout.scale == 1:
        window.blit(screen, area)
    elif layout.scale % 1:
        # Enlarged past its size and then shrunk, only the seams between pixels are blended.
        larger = pygame.transform.scale_by(screen, math.ceil(layout.scale))
        window.blit(pygame.transform.smoothscale(larger, area.size), area)
    else:
        if (screen.get_bytesize(), screen.get_masks()) != (
            window.get_bytesize(),
            window.get_masks(),
        ):
            screen = screen.convert(window)
        # A subsurface only points at the window's pixels. It is not kept: a resize frees them.
        pygame.transform.scale(screen, area.size, window.subsurface(area))


def point_with_stylus(layout: Layout) -> None:
    size = 1 if layout.scale < 3 else 1.5
    fine = 4  # drawn large and shrunk, for smooth edges
    width, height = (round(length * size) for length in _STYLUS_BOX)
    picture = Surface((width * fine, height * fine), pygame.SRCALPHA, 32)
    tip = pygame.Vector2(1.5, 1.5)

    def band(colour: tuple[int, ...], *corners: tuple[float, float]) -> None:
        slanted = [pygame.Vector2(corner).rotate(_STYLUS_ANGLE) * size for corner in corners]
        pygame.draw.polygon(picture, colour, [(tip + corner) * fine for corner in slanted])

    for start, end, near, far, _ in _STYLUS:
        start, end, near, far = start - 1, end + 1, near + 0.8, far + 0.8
        band((0, 0, 0), (start, -near), (end, -far), (end, far), (start, near))
    for start, end, near, far, colour in _STYLUS:
        band(colour, (start, -near), (end, -far), (end, far), (start, near))
        gleam = tuple(min(255, part + 80) for part in colour)
        band(gleam, (start, -near * 0.7), (end, -far * 0.7), (end, -far * 0.1), (start, 0))
    with suppress(pygame.error):  # some drivers have no pointer
        pointer = pygame.transform.smoothscale(picture, (width, height))
        spot = turned((int(tip.x), int(tip.y)), (width, height), layout.rotate)
        pygame.mouse.set_cursor(spot, pygame.transform.rotate(pointer, -layout.rotate))
