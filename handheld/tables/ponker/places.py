"""Where things lie on Ponker's table: a ring of seats while cards are hidden, or else rows."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from handheld.art.cards import CARD, SMALL
from handheld.art.font import LINE
from handheld.art.theme import BODY, WIDTH, Point
from handheld.tables.plates import PLATE

SEAT = 78  # a plate's width
WIDE_SEAT = 104  # … where it has to name the best hand too
STRIP_TOP = 251
CONTROLS = Rect(3, 270, WIDTH - 6, 23)
POT_LINE = Rect(3, 108, WIDTH - 6, LINE)
OWN_PLATE = Rect(2, 122, 122, PLATE)
METER = Rect(126, 122, 112, PLATE)
OWN_CARDS = Rect(2, 151, WIDTH - 4, CARD[1])
OWN_HANDS = Rect(2, 202, WIDTH - 4, STRIP_TOP - 202)
HEAD = Rect(3, BODY.top, WIDTH - 6, 22)  # over the rows
ROWS = Rect(2, HEAD.bottom, WIDTH - 4, 205)
ROOMY = 4  # with up to this many players, a rival's cards lie whole under the plate

_TOP, _HALF, _LOW = BODY.top + 2, BODY.top + 16, BODY.top + 42
# The rivals from the left, as (column, y).
_RINGS = {
    2: ((1, _TOP),),
    3: ((0, _HALF), (2, _HALF)),
    4: ((0, _HALF), (1, _TOP), (2, _HALF)),
    5: ((0, _LOW), (0, _TOP), (2, _TOP), (2, _LOW)),
    6: ((0, _LOW), (0, _TOP), (1, _TOP), (2, _TOP), (2, _LOW)),
    7: ((0, _LOW), (0, _TOP), (1, _TOP), (2, _TOP), (2, _LOW), (1, _LOW)),
}


def plate_in(column: int, y: int) -> Rect:
    return Rect(2 + (SEAT + 1) * column, y, SEAT, PLATE)


def ring_plate(place: int, players: int) -> Rect:
    return plate_in(*_RINGS[players][place - 1]) if place else OWN_PLATE


def backs_at(plate: Rect, count: int, players: int) -> list[Point]:
    """A rival's cards: under the plate, or at a crowded table half tucked behind it."""
    if players > ROOMY:
        return [(plate.x + 2 + (4 if count <= 5 else 3) * n, plate.y + 16) for n in range(count)]
    pitch = 8 if count <= 5 else 6
    left = plate.centerx - (SMALL[0] + pitch * (count - 1)) // 2
    return [(left + pitch * n, plate.bottom + 1) for n in range(count)]


def spread(sizes: Sequence[int], area: Rect, small: bool = False) -> list[list[Point]]:
    """Groups of cards in one row, as far apart as it allows. Large ones are centred."""
    width, apart = (SMALL[0], 5) if small else (CARD[0], 29)
    pitch = 14 if small or len(sizes) > 3 else 17  # four groups need the room to lie apart
    if small:
        pitch = min(pitch, (area.w - width - 9) // max(1, sum(sizes) - 1))
    closed, gaps = width + pitch * (sum(sizes) - 1), max(1, len(sizes) - 1)
    gap = min(apart, (area.w - closed) // gaps)
    x = area.x if small else area.centerx - (closed + gap * (len(sizes) - 1)) // 2
    groups = []
    for size in sizes:
        groups.append([(x + pitch * n, area.y) for n in range(size)])
        x += pitch * size + gap
    return groups


class Row(NamedTuple):
    """One seat with its cards face up."""

    plate: Rect
    cards: Rect
    names: Rect | None  # of its hands; without room for them, the plate names the best

    @property
    def small(self) -> bool:
        return self.cards.h == SMALL[1]

    @property
    def bottom(self) -> int:
        return max(box.bottom for box in self if box)


def rows_of(count: int) -> list[Row]:
    """Up to three seats stand large cards in a rack, and up to five have all hands named."""
    rows = []
    pitch = min(79 if count <= 3 else 44, ROWS.h // count)
    for y in range(ROWS.y, ROWS.y + count * pitch, pitch):
        if count <= 3:
            cards = Rect(ROWS.x, y + 2, ROWS.w, min(CARD[1] - 2, pitch - PLATE - 4))
            plate = plate_in(0, cards.bottom)
            names = Rect(plate.right + 4, plate.y + 1, ROWS.w - SEAT - 6, 2 * LINE - 1)
            rows.append(Row(plate, cards, names))
        else:
            plate = Rect(ROWS.x, y, SEAT if count <= 5 else WIDE_SEAT, PLATE)
            cards = Rect(plate.right + 3, y + 2, ROWS.w - plate.w - 3, SMALL[1])
            under = Rect(ROWS.x, plate.bottom, ROWS.w, LINE)
            rows.append(Row(plate, cards, under if count <= 5 else None))
    return rows
