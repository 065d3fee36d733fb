"""A queen asks which suit she orders."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES, Card, of_suit
from engine.pentagon import PentagonView, moves
from handheld.art.cards import pip
from handheld.art.font import LINE
from handheld.art.theme import BODY, CONTROL, NAVY, WHITE
from handheld.tables.board import Board
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import button, row_of


def draw_suit_choice(
    canvas: Canvas, board: Board[PentagonView], queen: Card, bottom: int, cancel_choice: Action
) -> None:
    box = Rect(6, bottom - LINE - 92, 228, 90)  # clear of a hint's reason
    canvas.add(Target("outside", BODY, cancel_choice, label="Cancel", focusable=False))
    canvas.cover(box)
    canvas.shade(box.move(2, 2))
    canvas.box(box, WHITE, NAVY, 4)
    cancel = Rect(box.right - 24, box.y + 3, CONTROL, CONTROL)
    question = Rect(box.x + 7, cancel.y, cancel.x - box.x - 7, cancel.h)
    canvas.text("Which suit must follow your queen?", question, NAVY)
    others = [card for card in board.shown.hand if card != queen]
    held = {suit: len(of_suit(others, suit)) for suit in (SPADES, HEARTS, CLUBS, DIAMONDS)}
    places = row_of(Rect(box.x + 6, cancel.bottom + 3, box.w - 12, 33), len(held), 4)
    hinted = [suit for suit in held if board.advised(moves.play(queen, suit))]
    likely = max(hinted or held, key=held.__getitem__)
    for suit, place in zip(held, places, strict=True):
        button(
            canvas,
            place,
            "",
            partial(board.send, moves.play(queen, suit)),
            key=SUIT_NAMES[suit],
            first=suit == likely,
            marked=suit in hinted,
            picture=pip(suit, canvas.inks, "large"),
        )
        under = Rect(place.x - 2, place.bottom + 1, place.w + 4, LINE)
        canvas.text(SUIT_NAMES[suit].capitalize(), under, align="centre")
        canvas.text(f"{held[suit]} held", under.move(0, LINE), NAVY, align="centre")
    button(canvas, cancel, "x", cancel_choice, key="Cancel", spoken="Cancel")
