"""Where things lie on Pentagon's table, for the board to draw and the script to move."""

from __future__ import annotations

from pygame import Rect

from engine.cards import Card
from engine.pentagon import PentagonView
from handheld.art.cards import CARD
from handheld.art.font import LINE
from handheld.art.theme import BODY, Point
from handheld.tables import plates
from handheld.tables.hand import HandBoard, strip_top_for
from handheld.tables.suit_rows import rows_for

PILE_SHOWN, PILE_PITCH = 3, 17


class PentagonLayout(HandBoard[PentagonView]):
    def strip_top(self) -> int:
        return strip_top_for(rows_for(len(self.cards)))

    @property
    def cards(self) -> list[Card | None]:
        return self.hand.arranged(self.shown.hand, self.shown.hand_sizes[self.scene.bottom])

    @property
    def deck(self) -> Rect:
        return Rect((85, 104 if rows_for(len(self.cards)) < 3 else 88), CARD)

    def pile_place(self, index: int) -> Point:
        return self.deck.right + 12 + index * PILE_PITCH, self.deck.y

    def plate(self, seat: int) -> Rect:
        if not (place := self.place_of(seat)):
            return Rect(3, self.strip_top() - LINE - plates.PLATE - 6, 74, plates.PLATE)
        left = (
            (BODY.w - 80 * (self.shown.players - 1))
            * (2 * place - 1)
            // (2 * self.shown.players - 2)
        )
        return Rect(left + 80 * (place - 1) + 3, BODY.top + 3, 74, plates.PLATE)

    def seat_place(self, seat: int) -> Point:
        box = self.plate(seat)
        return box.centerx - CARD[0] // 2, box.bottom - 10
