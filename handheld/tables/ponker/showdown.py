"""The end of a round of Ponker: every hand that was shown, and where the cash went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from engine.ponker import RoundEnded, Shown
from handheld.art.cards import SMALL
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.canvas import Canvas
from handheld.tables import plates
from handheld.tables.moments import Moment, headline, remark
from handheld.tables.ponker.places import spare_cards
from handheld.theme import GOLD, PALE, ROSE, WHITE

if TYPE_CHECKING:
    from handheld.tables.ponker.board import PonkerBoard

NAMES = 58  # the width of the column of names


class Settlement(Moment):
    def __init__(self, board: PonkerBoard, ended: RoundEnded) -> None:
        super().__init__()
        self._board, self._ended = board, ended
        self.title = "Showdown" if ended.shown else f"End of round {ended.round}"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, ended = self._board, self._ended
        pots = "\n".join(board.story(ended.pots))
        if ended.shown:
            y += 2
            for shown in sorted(ended.shown, key=lambda shown: shown.place):
                y = self._draw_shown(canvas, shown, y, right)
            y = remark(canvas, pots, y + 3, right)
        else:
            y = remark(canvas, pots, headline(canvas, "All the others folded", y, right), right)
        return self._draw_cash(canvas, y, right)

    def _draw_shown(self, canvas: Canvas, shown: Shown, y: int, right: int) -> int:
        board, layout = self._board, shown.layout
        won, gain = self._ended.won[shown.seat], self._ended.gains[shown.seat]
        room = right - NAMES - 8
        words = ", ".join(hand.name for hand in layout) or "No hand"
        if REGULAR.width(words) > room:
            words = ", ".join(hand.short_name for hand in layout)
        lines = len(REGULAR.wrap(words, room))
        box = Rect(2, y, right - 4, lines * LINE + SMALL[1] + 2)
        plates.panel(canvas, box, GOLD if won else plates.EDGE)
        name = Rect(box.x + 4, box.centery - LINE, NAMES - 6, LINE)
        canvas.text(
            plates.label_for(board.names[shown.seat], name.w), name, GOLD if won else WHITE, BOLD
        )
        canvas.text(
            board.gain(gain), name.move(0, LINE), GOLD if gain > 0 else ROSE if gain else PALE
        )
        x = box.x + NAMES
        top = canvas.paragraph(words, x, y, room, GOLD if won else WHITE)
        for hand in layout:
            x = plates.small_cards(canvas, hand.cards, (x, top), room) + 4
        plates.small_cards(canvas, spare_cards(shown.cards, layout), (x, top), room, dim=True)
        return box.bottom

    def _draw_cash(self, canvas: Canvas, y: int, right: int) -> int:
        board, ended = self._board, self._ended
        box = Rect(2, y, right - 4, (len(ended.scores) + 1) * LINE + 5)
        plates.panel(canvas, box)
        rows = [("", "Put in", "Won", "Cash")] + [
            (name, *(board.amount(sums[seat]) for sums in (ended.put_in, ended.won, ended.scores)))
            for seat, name in enumerate(board.names)
        ]
        for line, (name, *figures) in enumerate(rows):
            ink = PALE if not line else GOLD if ended.won[line - 1] else WHITE
            cell = Rect(box.x + 4, y + 2 + line * LINE, box.w - 8 - 3 * 46, LINE)
            canvas.text(plates.label_for(name, cell.w), cell, ink, BOLD)
            for column, figure in enumerate(figures):
                canvas.text(
                    figure, Rect(cell.right + 46 * column, cell.y, 46, LINE), ink, align="right"
                )
        return box.bottom + 2
