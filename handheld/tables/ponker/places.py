"""Where things lie on Ponker's table: the seats round the pot, and your cards below them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from engine.ponker import Hand
from handheld.art.cards import CARD
from handheld.art.font import BOLD, LINE
from handheld.tables.plates import PLATE, flow
from handheld.theme import BODY, WIDTH, Point

STRIP_TOP = 251
CONTROLS = Rect(3, 270, WIDTH - 6, 23)
POT = Rect(83, BODY.top + PLATE + 3, 74, 2 * PLATE + 1)
CARDS = Rect(2, 112, WIDTH - 4, STRIP_TOP - 112)
PITCH, GAP = 17, 5
CHIPS = (("chip_black", 500), ("chip_blue", 100), ("chip_red", 50), ("chip_white", 10))

# A grid of three by three, as (column, row). The first is the bottom seat, and the rest go left.
_RINGS = {
    2: ((2, 2), (0, 0)),
    3: ((2, 2), (0, 2), (1, 0)),
    4: ((2, 2), (0, 2), (0, 0), (2, 0)),
    5: ((2, 2), (0, 2), (0, 1), (1, 0), (2, 1)),
    6: ((2, 2), (0, 2), (0, 1), (0, 0), (2, 0), (2, 1)),
    7: ((2, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1)),
}


def plate_at(place: int, players: int) -> Rect:
    column, row = _RINGS[players][place]
    return Rect(2 + 79 * column, BODY.top + 2 + (PLATE + 1) * row, 78, PLATE)


class Group(NamedTuple):
    """The cards of one hand, or those left over, with the label that goes under them."""

    label: str
    cards: Sequence[Card | None]
    box: Rect
    spare: bool

    @property
    def places(self) -> list[Point]:
        left = self.box.centerx - _width(len(self.cards)) // 2
        return [(left + PITCH * index, self.box.y) for index in range(len(self.cards))]


def spare_cards(cards: Sequence[Card], layout: Sequence[Hand]) -> list[Card]:
    used = {card for hand in layout for card in hand.cards}
    return sorted((card for card in cards if card not in used), reverse=True)


def groups_of(layout: Sequence[Hand], spare: Sequence[Card | None]) -> list[Group]:
    """The hands in two rows at most. They take their short names if that is the only way."""
    piles: list[Sequence[Card | None]] = [hand.cards for hand in layout]
    piles += [spare] if spare else []
    last = (
        ""
        if None in spare
        else "Spare"
        if layout
        else "No hand yet"
        if len(spare) == 5
        else "No hand"
    )
    for short in (False, True):
        labels = [*(hand.short_name if short else hand.name for hand in layout), last]
        widths = [
            max(_width(len(pile)), BOLD.width(label))
            for pile, label in zip(piles, labels, strict=False)
        ]
        rows = flow(widths, CARDS.w, GAP)
        if len(rows) <= 2:
            break
    height = CARD[1] + LINE
    y = CARDS.y + (CARDS.h - LINE - len(rows) * height) // 2
    groups = []
    for row in rows:
        gap = min(16, (CARDS.w - sum(widths[index] for index in row)) // max(1, len(row) - 1))
        x = CARDS.centerx - (sum(widths[index] + gap for index in row) - gap) // 2
        for index in row:
            box = Rect(x, y, widths[index], height)
            groups.append(Group(labels[index], piles[index], box, index == len(layout)))
            x = box.right + gap
        y += height
    return groups


def _width(count: int) -> int:
    return CARD[0] + PITCH * (count - 1)
