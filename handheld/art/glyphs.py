"""Glyphs that the font's files do not hold: accented, paired and stretched letters.

A glyph here is as tall as a line, and has no space beside it.
"""

import unicodedata

from handheld.art.grids import CLEAR, INK, Grid, sheet

_CARON, _OGONEK = "\u030c", "\u0328"
_CEDILLA, _COMMA_BELOW, _COMMA_ABOVE = "\u0327", "\u0326", "\u0312"
_SIGNS = ("Sm", "So", "Pd")  # kinds of character that would lose their shape if stretched
BOX = "\ufffd"
ABOVE = 230  # Unicode's combining class for marks over a letter


def placed(grid: Grid, top: int, height: int) -> Grid:
    """The grid with blank rows added, so that it starts at `top` and is `height` tall."""
    blank = (CLEAR * len(grid[0]),)
    return (blank * top + grid + blank * height)[:height]


def beside(left: Grid, right: Grid) -> Grid:
    return tuple(one + CLEAR + other for one, other in zip(left, right, strict=True))


def stretched(glyph: Grid, letter: str, more: int, baseline: int) -> Grid:
    """Up to three rows taller. The thinnest rows are repeated, so that no bar gets thicker."""
    if unicodedata.category(letter) in _SIGNS and letter != BOX:
        return placed(glyph, (more + 1) // 2, len(glyph) + more)
    # In rows above the baseline. A small letter has six, and a capital eight.
    upper = (5, 4) if letter.islower() else (6, 7, 5)
    rows = list(range(len(glyph)))
    for zone in ((3, 2), upper, (7, 6) if letter.islower() else (4, 3, 5))[:more]:
        rows.append(baseline - min(zone, key=lambda up: glyph[baseline - up].count(INK)))
    return tuple(glyph[y] for y in sorted(rows))


def accented(glyph: Grid, letter: str, mark: str, baseline: int) -> Grid | None:
    """The letter's glyph with a combining mark on it, or None if we have no such mark."""
    if mark == _CARON and letter in "dltL":
        # Czech and Slovak set it as an apostrophe beside a tall stem.
        left = len(glyph[0]) + (-1 if letter in "tL" else 1)
        return _stamped(glyph, (INK, INK), left, max(_top(glyph) - (2 if letter == "t" else 0), 0))
    if mark == _CEDILLA and letter in "GgKkLlNnRr":
        mark = _COMMA_ABOVE if letter == "g" else _COMMA_BELOW
    shape = sheet("font", "marks").get(f"U+{ord(mark):04X}")
    if shape is None:
        return None
    spare = len(glyph[0]) - len(shape[0])
    if spare % 2 and len(shape[0]) % 2 and shape == tuple(row[::-1] for row in shape):
        # An even mark sits squarely only on a letter of its own parity.
        middle = len(shape[0]) // 2
        shape = tuple(row[: middle + 1] + row[middle:] for row in shape)
        spare -= 1
    if unicodedata.combining(mark) != ABOVE:
        return _stamped(glyph, shape, max(spare, 0) if mark == _OGONEK else spare // 2, baseline)
    if _top(glyph) <= len(shape):
        glyph = _shortened(glyph, baseline)
    return _stamped(glyph, shape, spare // 2, max(_top(glyph) - len(shape) - 1, 0))


def patterned(box: Grid, number: int) -> Grid:
    """The box with a number's bits inside, so that no two missing letters look the same."""
    rows = list(box)
    for y, row in enumerate(box):
        if INK in row and CLEAR in row:
            inside = "".join(INK if number >> bit & 1 else CLEAR for bit in range(len(row) - 2))
            rows[y], number = INK + inside + INK, number >> len(inside)
    return tuple(rows)


def _top(glyph: Grid) -> int:
    return next((y for y, row in enumerate(glyph) if INK in row), len(glyph))


def _shortened(glyph: Grid, baseline: int) -> Grid:
    """A tall letter less one of its repeated rows, which leaves a gap under its accent."""
    repeats = [y for y in range(_top(glyph) + 1, baseline) if glyph[y] == glyph[y - 1]]
    if not repeats:
        return glyph
    y = repeats[len(repeats) // 2]
    return (CLEAR * len(glyph[0]), *glyph[:y], *glyph[y + 1 :])


def _stamped(glyph: Grid, shape: Grid, left: int, top: int) -> Grid:
    """The glyph with the shape drawn on it, widened if the shape overhangs."""
    margin = max(-left, 0)
    width = margin + max(len(glyph[0]), left + len(shape[0]))
    rows = [list((CLEAR * margin + row).ljust(width, CLEAR)) for row in glyph]
    for row, strokes in zip(rows[top:], shape, strict=False):
        for x, pixel in enumerate(strokes, margin + left):
            if pixel == INK:
                row[x] = INK
    return tuple("".join(row) for row in rows)
