"""Paints shapes with smooth edges, and writes the result as a PNG with a palette."""

import math
import struct
import zlib
from collections.abc import Callable

from pygame import Rect
from shapes import Shape

Colour = tuple[float, float, float]
Finish = Callable[[float, float], Colour]
Pixel = tuple[int, ...]
# The way to the lamp: above, and a little to the left.
_LAMP_X, _LAMP_Y = -0.4, -0.92


def grey(level: float) -> Colour:
    """The cool grey of the whole case."""
    tint = 5 * math.sin(math.pi * min(1, max(0, level / 255))) ** 0.5
    return level - 0.8 * tint, level, level + 1.4 * tint


class Canvas:
    """One area of a case. Nothing is painted in `hole`."""

    def __init__(self, area: Rect, scale: int, backdrop: Colour, hole: Rect) -> None:
        self.scale = scale
        self._area = Rect([length * scale for length in area])
        self._hole = Rect([length * scale for length in hole])
        self.rows = [[backdrop] * self._area.width for _ in range(self._area.height)]

    def paint(
        self,
        shape: Shape,
        finish: Colour | Finish,
        *,
        opacity: float = 1,
        blur: float = 0,
        bevel: float = 0,
        shine: float = 0,
    ) -> None:
        """The edge slopes for the width of `bevel`; a negative `shine` makes it a hollow."""
        scale, area, distance = self.scale, self._area, shape.distance
        softness = max(blur, 1 / scale)
        _, left, top, right, bottom = shape.grown(softness)
        columns = range(max(area.left, int(left * scale)), min(area.right, int(right * scale) + 1))
        for line in range(
            max(area.top, int(top * scale)), min(area.bottom, int(bottom * scale) + 1)
        ):
            row, y = self.rows[line - area.top], (line + 0.5) / scale
            for column in columns:
                if self._hole.collidepoint(column, line):
                    continue
                x = (column + 0.5) / scale
                depth = -distance(x, y)
                cover = min(1, 0.5 + depth / softness)
                if cover <= 0:
                    continue
                if blur:
                    cover *= cover * (3 - 2 * cover)
                colour = finish(x, y) if callable(finish) else finish
                if bevel and depth < bevel:
                    slope = (1 - max(0, depth) / bevel) ** 1.5
                    colour = _lit(colour, shine * slope * _facing_lamp(shape, x, y))
                row[column - area.left] = mix(row[column - area.left], colour, cover * opacity)


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(under, over, strict=True))
    return red, green, blue


def write_png(path: str, rows: list[list[Colour]]) -> None:
    """A picture with a palette loads several times faster than one in full colour."""
    width = max(map(len, rows))
    rows = [row + row[-1:] * (width - len(row)) for row in rows]
    nearest = _reduce({colour for row in rows for colour in row}, keep=rows[0][0])
    palette = {pixel: index for index, pixel in enumerate(sorted(set(nearest.values())))}
    lines = b"".join(bytes([0, *(palette[nearest[colour]] for colour in row)]) for row in rows)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE": b"".join(map(bytes, palette)),
        b"IDAT": zlib.compress(lines, 9),
        b"IEND": b"",
    }
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        for kind, data in chunks.items():
            file.write(struct.pack(">I", len(data)) + kind + data)
            file.write(struct.pack(">I", zlib.crc32(kind + data)))


def _facing_lamp(shape: Shape, x: float, y: float) -> float:
    """From 1 where the nearest edge faces the lamp, to -1 where it faces away."""
    step = 0.05
    return (shape.distance(x + _LAMP_X * step, y + _LAMP_Y * step) - shape.distance(x, y)) / step


def _lit(colour: Colour, light: float) -> Colour:
    level = colour[1] + light * (255 - colour[1] if light > 0 else colour[1])
    change = [new - old for new, old in zip(grey(level), grey(colour[1]), strict=True)]
    return colour[0] + change[0], colour[1] + change[1], colour[2] + change[2]


def _reduce(colours: set[Colour], keep: Colour) -> dict[Colour, Pixel]:
    """Half of the palette is greys. The few other colours are rounded until they fit."""

    def rounded(colour: Colour, step: int) -> Pixel:
        return tuple(min(255, max(0, round(part / step) * step)) for part in colour)

    greys = {
        colour: rounded(grey(round(colour[1] / 2) * 2), 1)
        for colour in colours
        if math.dist(colour, grey(colour[1])) < 7
    } | {keep: rounded(keep, 1)}
    room, rest = 256 - len(set(greys.values())), colours - greys.keys()
    step = next(s for s in range(1, 256) if len({rounded(colour, s) for colour in rest}) <= room)
    return greys | {colour: rounded(colour, step) for colour in rest}
