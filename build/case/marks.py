"""The lettering and symbols printed on the case. Each is centred on the point given."""

import math

from shapes import Point, Shape, disc, stroke, triangle, union

# Strokes through x,y points, with the capitals' top at 0 and the baseline at 8.
# A star rounds the corner at that point.
_LETTERS = {
    "C": "6,0 0,0* 0,8* 6,8",
    "P": "0,8 0,0 6,0* 6,4.6* 0,4.6",
    "S": "5.6,0 0,0* 0,4* 6,4* 6,8* 0.2,8",
    "a": "0.6,2 5,2* 5,8 0,8* 0,4.8* 5,4.8",
    "c": "4.6,2 0,2* 0,8* 4.6,8",
    "d": "5,0 5,8 0,8* 0,2* 5,2",
    "e": "4.6,8 0,8* 0,2* 5,2* 5,5 0,5",
    "k": "0,0 0,8 / 4.4,2 1.2,4.9 4.6,8 / 0,4.9 1.2,4.9",
    "o": "2.6,2 5.2,2* 5.2,8* 0,8* 0,2* 2.6,2",
    "r": "0,8 0,2* 3.2,2",
    "s": "4.6,2 0,2* 0,5* 5,5* 5,8* 0.2,8",
    "t": "1,0.2 1,8* 3.6,8 / 0,2 3.6,2",
}
_LETTER_GAP, _SPACE, _CORNER = 2.5, 3.0, 2.3


def lettering(text: str, x: float, y: float, height: float, weight: float) -> Shape:
    lines: list[list[Point]] = []
    pen = 0.0
    for letter in text:
        if letter == " ":
            pen += _SPACE
            continue
        strokes = [_trace(words) for words in _LETTERS[letter].split("/")]
        lines += [[(pen + across, down) for across, down in line] for line in strokes]
        pen += max(across for line in strokes for across, _ in line) + _LETTER_GAP
    middle, size = (pen - _LETTER_GAP) / 2, height / 8
    placed = [[(x + (u - middle) * size, y + (v - 4) * size) for u, v in line] for line in lines]
    return union(*(stroke(line, weight) for line in placed))


def spade(x: float, y: float, size: float) -> Shape:
    def at(across: float, down: float) -> Point:
        return x + across * size, y + down * size

    return union(
        triangle(at(0, -0.55), at(0.39, -0.07), at(-0.39, -0.07)),
        disc(*at(-0.22, 0.09), 0.24 * size),
        disc(*at(0.22, 0.09), 0.24 * size),
        disc(*at(0, -0.03), 0.15 * size),
        triangle(at(0, 0.05), at(0.17, 0.52), at(-0.17, 0.52)),
    )


def power_sign(x: float, y: float, radius: float) -> Shape:
    angles = [math.radians(degrees) for degrees in range(40, 321, 20)]
    ring = [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]
    return union(stroke(ring, 1.2), stroke([(x, y - radius - 0.6), (x, y - 0.4)], 1.2))


def arrowhead(x: float, y: float, way: Point, size: float) -> Shape:
    across, down = way[0] * size, way[1] * size
    back_x, back_y = x - across * 0.5, y - down * 0.5
    tip = x + across * 0.6, y + down * 0.6
    return triangle(tip, (back_x + down, back_y - across), (back_x - down, back_y + across))


def _trace(words: str) -> list[Point]:
    corners = [complex(*map(float, word.rstrip("*").split(","))) for word in words.split()]
    line = []
    for number, (corner, word) in enumerate(zip(corners, words.split(), strict=True)):
        if not word.endswith("*"):
            line.append(corner)
            continue
        before, after = (
            (other - corner) * min(0.5, _CORNER / abs(other - corner))
            for other in (corners[number - 1], corners[number + 1])
        )
        line += [corner + before * (1 - t / 5) ** 2 + after * (t / 5) ** 2 for t in range(6)]
    return [(point.real, point.imag) for point in line]
