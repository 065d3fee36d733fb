"""The table's surface: a colour with a grain, lit from above the middle."""

import math
from functools import lru_cache
from random import Random

import pygame

from handheld.art.theme import Colour, mixed

_SIZE = _WIDTH, _HEIGHT = (240, 268)
_COLOURS = {
    "green": (22, 116, 62),
    "blue": (28, 84, 150),
    "wine": (124, 30, 52),
    "slate": (72, 84, 100),
    "walnut": (112, 68, 38),
}
_PLANK = 67


def swatch(name: str) -> Colour:
    return _COLOURS[name]


@lru_cache(maxsize=2)
def felt(name: str) -> pygame.Surface:
    """The picture is shared: copy it before changing it."""
    picture = _wood(swatch(name)) if name == "walnut" else _cloth(swatch(name))
    picture.blit(_light(), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _cloth(colour: Colour) -> pygame.Surface:
    return _noise(_SIZE, colour, 0.09)


def _wood(colour: Colour) -> pygame.Surface:
    # Noise drawn out sideways makes the grain: broad bands, and fine lines over them.
    picture = pygame.transform.smoothscale(_noise((4, _HEIGHT // 5), colour, 0.2), _SIZE)
    lines = pygame.transform.smoothscale(_noise((9, _HEIGHT), (255, 255, 255), 0.17), _SIZE)
    picture.blit(lines, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    for y in range(_PLANK, _HEIGHT, _PLANK):
        picture.fill(mixed(colour, (0, 0, 0), 0.42), (0, y, _WIDTH, 1))
        picture.fill(colour, (0, y + 1, _WIDTH, 1))
    return picture


def _noise(size: tuple[int, int], colour: Colour, depth: float) -> pygame.Surface:
    """Pixels of the colour, each darkened by up to `depth`, the same every time."""
    grains = pygame.image.frombytes(Random(1).randbytes(size[0] * size[1]), size, "P")
    grains.set_palette([mixed(colour, (0, 0, 0), depth * step / 7) for step in range(8)] * 32)
    picture = pygame.Surface(size, depth=32)
    picture.blit(grains, (0, 0))
    return picture


def _light() -> pygame.Surface:
    reach = 6
    light = pygame.Surface((2 * reach + 1, 2 * reach + 1), depth=32)
    for y in range(-reach, reach + 1):
        for x in range(-reach, reach + 1):
            level = round(255 - 42 * (math.hypot(x, y) / reach) ** 2.2)
            light.set_at((x + reach, y + reach), (level, level, level))
    return pygame.transform.smoothscale(light, _SIZE)
