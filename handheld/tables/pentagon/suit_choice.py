"""A queen asks which suit she orders."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES, Card, of_suit
from engine.pentagon import (
    moves,
)
from handheld.art.cards import pip
from handheld.art.font import BOLD, LINE
from handheld.canvas import Canvas, Target
from handheld.layer import Layer
from handheld.theme import NAVY, SCREEN, WHITE
from handheld.widgets.controls import button, row_of

if TYPE_CHECKING:
    from handheld.tables.pentagon.board import PentagonBoard


class SuitChoice(Layer):
    def __init__(self, board: PentagonBoard, queen: Card) -> None:
        super().__init__(board.app)
        self._board, self._queen = board, queen

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        box = Rect(6, board.strip_top() - 68, 228, 84)
        canvas.add(Target("outside", SCREEN, self.close, focusable=False))
        canvas.shade(box.move(2, 2))
        canvas.box(box, WHITE, NAVY, 4)
        canvas.text(
            "Which suit must follow your queen?",
            Rect(box.x, box.y + 4, box.w, LINE),
            NAVY,
            BOLD,
            "centre",
        )
        others = [card for card in board.shown.hand if card != self._queen]
        places = row_of(Rect(box.x + 6, box.y + 21, box.w - 12, 33), 4, 4)
        for suit, place in zip((SPADES, HEARTS, CLUBS, DIAMONDS), places, strict=True):
            move = moves.play(self._queen, suit)
            picture = pip(suit, canvas.inks, "large")
            order = partial(self._order, move)
            button(
                canvas,
                place,
                "",
                order,
                key=SUIT_NAMES[suit],
                marked=board.advised(move),
                picture=picture,
            )
            under = Rect(place.x - 2, place.bottom + 1, place.w + 4, LINE)
            canvas.text(SUIT_NAMES[suit].capitalize(), under, align="centre")
            canvas.text(
                f"{len(of_suit(others, suit))} held", under.move(0, LINE), NAVY, align="centre"
            )

    def _order(self, move: str) -> None:
        self.close()
        self._board.play.send(move)
