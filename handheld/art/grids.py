"""Pictures kept as text, one character for each pixel. assets/README.md has the format."""

import re
from collections.abc import Mapping
from functools import cache

import pygame

from handheld.art.theme import Colour
from handheld.files import asset

Grid = tuple[str, ...]

CLEAR = "."
INK = "#"


def parse_sheet(text: str, source: str) -> dict[str, Grid]:
    """The grids of a sheet, by name. A band is a line of names over grids set side by side."""
    grids: dict[str, Grid] = {}
    for band in re.sub(r"(?m)^;.*", "", f"\n{text}").split("\n:")[1:]:
        heading, _, rows = band.partition("\n")
        names, parts = heading.split(), rows.split()
        if not parts or len(parts) % len(names):
            raise ValueError(f"{source}: each row under '{' '.join(names)}' needs a part for each")
        for place, name in enumerate(names):
            grids[name] = grid = tuple(parts[place :: len(names)])
            if len(set(map(len, grid))) > 1:
                raise ValueError(f"{source}: the rows of '{name}' are not all one length")
    return grids


@cache
def sheet(folder: str, name: str) -> dict[str, Grid]:
    path = asset(folder, f"{name}.txt")
    with open(path, encoding="utf-8") as file:
        return parse_sheet(file.read(), path)


def paint(grid: Grid, colours: Mapping[str, Colour]) -> pygame.Surface:
    """The grid as a picture, transparent where it has dots."""
    size = len(grid[0]), len(grid)
    picture = pygame.Surface(size, pygame.SRCALPHA, 32)
    pixels = "".join(grid)
    if pixels:
        # The text is already an 8-bit image, in which a character's code is its colour's number.
        indexed = pygame.image.frombytes(pixels.encode("ascii"), size, "P")
        for letter in set(pixels) - {CLEAR}:
            indexed.set_palette_at(ord(letter), colours[letter])
        indexed.set_colorkey(ord(CLEAR))
        picture.blit(indexed, (0, 0))
    return picture


@cache
def palette() -> dict[str, Colour]:
    """The colours that letters stand for in the cards and icons."""
    with open(asset("cards", "palette.txt"), encoding="utf-8") as file:
        entries = [line.split() for line in file if line.strip() and not line.startswith(";")]
    return {letter: _colour(value) for letter, value, *_ in entries}


def _colour(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue
