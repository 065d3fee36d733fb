"""A deck laid out as keys, for saying which cards somebody holds."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect

from engine.cards import SUIT_NAMES, Card, Rank, Suit, card_label, card_name, card_of
from handheld.art.cards import ink, pip
from handheld.art.font import BOLD
from handheld.art.theme import DISABLED, GOLD, MIST, NAVY, ORANGE, RULE, SKY, WHITE
from handheld.ui.canvas import Canvas, Target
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
        elsewhere: Collection[Card],
        tap: Callable[[Card], None],
    ) -> int:
        """From the top of the area. Returns the y below."""
        row = Rect(area.x, area.y, area.w, KEY - 1)
        if len(ranks) <= _MOST_ACROSS:
            rows = [(suit, ranks) for suit in suits]
        else:
            for box, suit in zip(row_of(row, len(suits), 1), suits, strict=True):
                turn, sign = partial(setattr, self, "_suit", suit), pip(suit, canvas.inks, "medium")
                button(
                    canvas,
                    box,
                    "",
                    turn,
                    key=SUIT_NAMES[suit],
                    picture=sign,
                    marked=suit == self._suit,
                )
            half = -(-len(ranks) // 2)
            rows, row.y = [(self._suit, ranks[:half]), (self._suit, ranks[half:])], row.y + KEY + 2
        for suit, part in rows:
            canvas.centred(pip(suit, canvas.inks, "medium"), (row.x + 7, row.centery))
            boxes = row_of(Rect(row.x + 16, row.y, row.w - 16, row.h), len(rows[0][1]), 1)
            for box, rank in zip(boxes, part, strict=False):
                card = card_of(rank, suit)
                count, gone = held.count(card), card in elsewhere
                paper = (
                    SKY
                    if canvas.pressed == card_name(card)
                    else GOLD
                    if count
                    else MIST
                    if gone
                    else WHITE
                )
                canvas.box(box, paper, ORANGE if count else RULE if gone else NAVY, 3)
                colour = DISABLED if gone else ink(suit, canvas.inks)
                canvas.label(card_label(card)[:-1], box.move(0, -1), colour, BOLD, "centre")
                for copy in range(count):
                    canvas.fill(
                        Rect(box.centerx - 3 * count + 6 * copy + 1, box.bottom - 5, 4, 3), NAVY
                    )
                name = card_name(card)
                canvas.add(
                    Target(
                        name, box, partial(tap, card), label=name, chosen=count > 0, repeats=True
                    )
                )
            row.y += KEY
        return row.y
