"""A queen asks which suit she orders."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES, Card, of_suit
from engine.pentagon import moves
from handheld.art.cards import pip
from handheld.art.font import LINE
from handheld.canvas import Canvas, Target
from handheld.layer import Layer
from handheld.theme import CONTROL, NAVY, SCREEN, WHITE
from handheld.widgets.controls import button, row_of

if TYPE_CHECKING:
    from handheld.tables.pentagon.board import PentagonBoard


class SuitChoice(Layer):
    def __init__(self, board: PentagonBoard, queen: Card) -> None:
        super().__init__(board.app)
        self._board, self._queen = board, queen

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        box = Rect(6, board.strip_top() - LINE - 92, 228, 90)  # clear of a hint's reason
        canvas.add(Target("outside", SCREEN, self.close, focusable=False))
        canvas.shade(box.move(2, 2))
        canvas.box(box, WHITE, NAVY, 4)
        cancel = Rect(box.right - 24, box.y + 3, CONTROL, CONTROL)
        question = Rect(box.x + 7, cancel.y, cancel.x - box.x - 7, cancel.h)
        canvas.text("Which suit must follow your queen?", question, NAVY)
        others = [card for card in board.shown.hand if card != self._queen]
        held = {suit: len(of_suit(others, suit)) for suit in (SPADES, HEARTS, CLUBS, DIAMONDS)}
        places = row_of(Rect(box.x + 6, cancel.bottom + 3, box.w - 12, 33), len(held), 4)
        hinted = [suit for suit in held if board.advised(moves.play(self._queen, suit))]
        likely = max(hinted or held, key=held.__getitem__)
        for suit, place in zip(held, places, strict=True):
            button(
                canvas,
                place,
                "",
                partial(self._order, moves.play(self._queen, suit)),
                key=SUIT_NAMES[suit],
                first=suit == likely,
                marked=suit in hinted,
                picture=pip(suit, canvas.inks, "large"),
            )
            under = Rect(place.x - 2, place.bottom + 1, place.w + 4, LINE)
            canvas.text(SUIT_NAMES[suit].capitalize(), under, align="centre")
            canvas.text(f"{held[suit]} held", under.move(0, LINE), NAVY, align="centre")
        button(canvas, cancel, "x", self.close, key="Cancel")

    def _order(self, move: str) -> None:
        self.close()
        self._board.play.send(move)
