"""The screen's measures and colours."""

from functools import lru_cache

from pygame import Rect, Surface, draw, transform

Point = tuple[int, int]
Colour = tuple[int, int, int]

WIDTH, HEIGHT, BAR = 240, 320, 26
SCREEN = Rect(0, 0, WIDTH, HEIGHT)
BODY = Rect(0, BAR, WIDTH, HEIGHT - 2 * BAR)
CONTROL = 21  # the least that a stylus can be asked to hit, each way

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
INK = (16, 24, 48)
FAINT = (98, 108, 130)
DISABLED = (150, 156, 170)
NAVY = (16, 52, 128)
BLUE = (44, 104, 208)
SKY = (196, 220, 252)
MIST = (234, 241, 252)
RULE = (190, 202, 224)
GOLD = (255, 226, 110)
CREAM = (255, 250, 214)
ORANGE = (255, 140, 0)
GREEN = (32, 140, 64)
RED = (196, 32, 40)
PALE = (214, 226, 222)  # quiet text on the felt
MUTED = (140, 158, 154)  # a seat that is out of the round
ROSE = (255, 176, 164)  # a loss, on the felt
# Large print's thinner strokes, and its readers, need more contrast in the quiet colours.
STRONGER = {FAINT: (62, 70, 92), PALE: WHITE, MUTED: (176, 192, 188)}


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@lru_cache(maxsize=48)
def gloss(size: Point, top: Colour, bottom: Colour, edge: Colour | None = None) -> Surface:
    """The glassy fill of bars and buttons: a gradient with a step at the waist."""
    column = Surface((1, size[1]), depth=32)
    for y in range(size[1]):
        share = y / max(1, size[1] - 1)
        column.set_at((0, y), mixed(top, bottom, share if share < 0.48 else 1.25 - share / 2))
    surface = transform.scale(column, size)
    if edge:
        box = surface.get_rect()
        draw.rect(surface, edge, box, 1)
        unused = (255, 0, 255)
        surface.set_colorkey(unused)
        for x, inwards in ((0, 1), (box.right - 1, -1)):
            for y, down in ((0, 1), (box.bottom - 1, -1)):
                for corner in ((x, y), (x + inwards, y), (x, y + down)):
                    surface.set_at(corner, unused)
                surface.set_at((x + inwards, y + down), edge)
    return surface
