"""A deck laid out as keys, for saying which cards somebody holds."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect

from engine.cards import SUIT_NAMES, Card, Rank, Suit, card_label, card_name, card_of, suit_of
from handheld.art.cards import ink, pip
from handheld.art.font import BOLD
from handheld.art.theme import DISABLED, GOLD, MIST, NAVY, ORANGE, RULE, SKY, WHITE
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import button, row_of

KEY = 25  # the height of a row
_MOST_ACROSS = 9


class CardGrid:
    """A row for each suit. A deck too large for that shows one suit at a time."""

    _suit: Suit = 0

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        ranks: Sequence[Rank],
        suits: Sequence[Suit],
        held: Sequence[Card],
        taken: Collection[Card],
        tap: Callable[[Card], None],
    ) -> None:
        """From the top of the area. What is `taken` is in other hands."""
        row = Rect(area.x, area.y, area.w, KEY - 1)
        if len(ranks) <= _MOST_ACROSS:
            rows = [(suit, ranks) for suit in suits]
        else:
            for box, suit in zip(row_of(row, len(suits), 1), suits, strict=True):
                lit = suit == self._suit
                turn, sign = partial(setattr, self, "_suit", suit), pip(suit, canvas.inks, "medium")
                button(canvas, box, "", turn, key=SUIT_NAMES[suit], picture=sign, marked=lit)
            half = -(-len(ranks) // 2)
            rows, row.y = [(self._suit, ranks[:half]), (self._suit, ranks[half:])], row.y + KEY + 2
        for suit, part in rows:
            canvas.centred(pip(suit, canvas.inks, "medium"), (row.x + 7, row.centery))
            boxes = row_of(Rect(row.x + 16, row.y, row.w - 16, row.h), len(rows[0][1]), 1)
            for box, rank in zip(boxes, part, strict=False):
                card = card_of(rank, suit)
                _draw_key(canvas, box, card, held.count(card), card in taken, partial(tap, card))
            row.y += KEY


def _draw_key(canvas: Canvas, box: Rect, card: Card, count: int, gone: bool, tap: Action) -> None:
    """With a dot for each that is held."""
    name, colour = card_name(card), DISABLED if gone else ink(suit_of(card), canvas.inks)
    paper, edge = (GOLD, ORANGE) if count else (MIST, RULE) if gone else (WHITE, NAVY)
    canvas.box(box, SKY if canvas.pressed == name else paper, edge, 3)
    canvas.label(card_label(card)[:-1], box.move(0, -1), colour, BOLD, "centre")
    for copy in range(count):
        canvas.fill(Rect(box.centerx - 3 * count + 6 * copy + 1, box.bottom - 5, 4, 3), NAVY)
    canvas.add(Target(name, box, tap, label=name, chosen=count > 0, repeats=True))
