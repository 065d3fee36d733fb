"""A bid or a bet that is being typed on a real keyboard."""

from bisect import bisect
from functools import partial
from typing import Any

from pygame import Rect

from handheld.art.theme import BODY, FAINT, NAVY, SCREEN, WHITE
from handheld.tables.board import Amounts, Board
from handheld.ui.app import App, Layer
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button

BOX = Rect(24, BODY.top + 40, BODY.w - 48, 56)
MOST_DIGITS = 6


class TypedAmount(Layer):
    """Until it closes, Enter can make no other move: half an amount is never a pass."""

    def __init__(self, app: App, board: Board[Any], amounts: Amounts) -> None:
        super().__init__(app)
        self._board, self._amounts, self._digits = board, amounts, ""

    def typed(self, text: str) -> None:
        self._digits = (self._digits + "".join(filter(str.isdecimal, text)))[:MOST_DIGITS]

    def key(self, name: str) -> bool:
        if name == "action":
            self.app.sound("refuse")
        if name == "erase":
            self._digits = self._digits[:-1]
        return super().key(name if self._digits else "back")

    def draw(self, canvas: Canvas) -> None:
        board, (verb, legal, move) = self._board, self._amounts
        amount = int(self._digits) * board.unit
        canvas.add(Target("outside", SCREEN, self.close, label="Cancel", focusable=False))
        canvas.shade(BOX.move(3, 3), 150)
        canvas.box(BOX, WHITE, NAVY, 4)
        send = partial(self._send, move(amount)) if amount in legal else None
        box = Rect(BOX.x + 6, BOX.y + 6, BOX.w - 12, 25)
        button(canvas, box, f"{verb} {board.amount(amount)}", send, key="amount", marked=True)
        under = Rect(box.x, box.bottom + 3, box.w, 18)
        canvas.label("Press Enter" if send else self._nearest(amount), under, FAINT, align="centre")

    def _nearest(self, amount: int) -> str:
        legal, words = self._amounts.legal, self._board.amount
        if not legal[0] < amount < legal[-1]:
            return f"From {words(legal[0])} to {words(legal[-1])}"
        above = bisect(legal, amount)
        return f"It can be {words(legal[above - 1])} or {words(legal[above])}"

    def _send(self, move: str) -> None:
        self.close()
        self._board.send(move)
