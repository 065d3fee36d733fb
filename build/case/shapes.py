"""A shape tells how far a point is from its outline: less than zero inside, more outside."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Shape(NamedTuple):
    distance: Callable[[float, float], float]
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, by: float) -> "Shape":
        distance, left, top, right, bottom = self
        return Shape(lambda x, y: distance(x, y) - by, left - by, top - by, right + by, bottom + by)

    def lowered(self, by: float) -> "Shape":
        distance, left, top, right, bottom = self
        return Shape(lambda x, y: distance(x, y - by), left, top + by, right, bottom + by)

    def outline(self, width: float) -> "Shape":
        return self._replace(distance=lambda x, y: abs(self.distance(x, y))).grown(width / 2)


def slab(left: float, top: float, width: float, height: float, radii: Sequence[float]) -> Shape:
    """A rectangle with round corners, whose radii go clockwise from the top left."""
    middle_x, middle_y = left + width / 2, top + height / 2

    def distance(x: float, y: float) -> float:
        corner = (1 if x > middle_x else 0) if y < middle_y else (2 if x > middle_x else 3)
        radius = radii[corner]
        across = abs(x - middle_x) - width / 2 + radius
        down = abs(y - middle_y) - height / 2 + radius
        return (math.hypot(across, down) if across > 0 < down else max(across, down)) - radius

    return Shape(distance, left, top, left + width, top + height)


def pill(x: float, y: float, width: float, height: float) -> Shape:
    return slab(x - width / 2, y - height / 2, width, height, [min(width, height) / 2] * 4)


def disc(x: float, y: float, radius: float) -> Shape:
    return pill(x, y, 2 * radius, 2 * radius)


def union(*shapes: Shape) -> Shape:
    distances, lefts, tops, rights, bottoms = zip(*shapes, strict=True)
    return Shape(
        lambda x, y: min(distance(x, y) for distance in distances),
        *(min(lefts), min(tops), max(rights), max(bottoms)),
    )


def stroke(points: Sequence[Point], width: float) -> Shape:
    return union(*(_segment(*ends) for ends in pairwise(points))).grown(width / 2)


def triangle(a: Point, b: Point, c: Point) -> Shape:
    edges = stroke([a, b, c, a], 0)

    def distance(x: float, y: float) -> float:
        sides = {
            (q[0] - p[0]) * (y - p[1]) > (q[1] - p[1]) * (x - p[0])
            for p, q in pairwise([a, b, c, a])
        }
        return -edges.distance(x, y) if len(sides) == 1 else edges.distance(x, y)

    return edges._replace(distance=distance)


def _segment(start: Point, end: Point) -> Shape:
    (x0, y0), (x1, y1) = start, end
    across, down = x1 - x0, y1 - y0
    length_squared = across * across + down * down or 1

    def distance(x: float, y: float) -> float:
        along = min(1, max(0, ((x - x0) * across + (y - y0) * down) / length_squared))
        return math.hypot(x - x0 - along * across, y - y0 - along * down)

    return Shape(distance, min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
