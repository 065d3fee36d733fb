"""What a player taps at Ponker: fold, check or call, and the size of a raise."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.ponker import moves
from handheld.canvas import Canvas
from handheld.tables.ponker.places import CONTROLS, STRIP_TOP
from handheld.theme import CONTROL
from handheld.widgets.controls import button, row_of, step_buttons

if TYPE_CHECKING:
    from handheld.tables.ponker.board import PonkerBoard


class Controls:
    def __init__(self, board: PonkerBoard) -> None:
        self._board = board
        self.raising: int | None = None  # the amount on the raise controls, while they are up

    def draw(self, canvas: Canvas) -> None:
        (self._draw_choices if self.raising is None else self._draw_raise)(canvas)

    def _draw_choices(self, canvas: Canvas) -> None:
        view, advice = self._board.shown, self._board.play.advice
        fold, stay, more = row_of(CONTROLS, 3)
        self._board.offer(canvas, fold, "Fold", moves.FOLD)
        if view.can_call:
            self._board.offer(
                canvas, stay, f"Call {self._board.amount(view.call_cost)}", moves.CALL, first=True
            )
        else:
            self._board.offer(canvas, stay, "Check", moves.CHECK, first=True)
        start = None
        if view.can_raise:
            start = partial(self._choose, (advice and advice.amount) or view.raise_by_pot(0.5))
        label = "Raise…" if view.highest_bet else "Bet…"
        button(canvas, more, label, start, marked=bool(advice and advice.amount))

    def _choose(self, amount: int | None) -> None:
        self.raising = amount

    def _draw_raise(self, canvas: Canvas) -> None:
        view, amount = self._board.shown, self.raising
        assert amount is not None
        amounts, me = view.raise_range, view.seats[self._board.play.bottom]
        top = Rect(CONTROLS.x, STRIP_TOP, CONTROLS.w, CONTROL)
        sizes = {
            "Least": amounts[0],
            "Half pot": view.raise_by_pot(0.5),
            "All in" if amounts[-1] == me.cash + me.bet else "Whole pot": amounts[-1],
        }
        for box, (label, size) in zip(row_of(top, 3), sizes.items(), strict=True):
            button(canvas, box, label, partial(self._choose, size), repeats=True)
        y = top.bottom + 1
        button(canvas, Rect(top.x, y, 52, CONTROL), "Cancel", partial(self._choose, None))
        less, more = Rect(top.x + 55, y, 28, CONTROL), Rect(top.x + 86, y, 28, CONTROL)
        step_buttons(canvas, less, more, "raise", amounts, amount, self._choose)
        label = f"{'Raise to' if view.highest_bet else 'Bet'} {self._board.amount(amount)}"
        move = moves.raise_to(amount)
        send = partial(self._board.play.send, move)
        confirm = Rect(more.right + 3, y, top.right - more.right - 3, CONTROL)
        button(
            canvas,
            confirm,
            label,
            send,
            key="confirm",
            first=True,
            marked=self._board.advised(move),
        )
