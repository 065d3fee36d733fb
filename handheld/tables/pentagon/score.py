"""The end of a round of Pentagon: what each was left with, and what it cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from engine.pentagon import (
    RoundEnded,
)
from handheld.art.cards import SMALL
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.canvas import Canvas
from handheld.tables import plates
from handheld.tables.moments import Moment, headline, remark
from handheld.theme import GOLD, PALE, ROSE, WHITE

if TYPE_CHECKING:
    from handheld.tables.pentagon.board import PentagonBoard


class RoundScore(Moment):
    def __init__(self, board: PentagonBoard, ended: RoundEnded, losing_score: int) -> None:
        super().__init__()
        self._board, self._ended, self._losing_score = board, ended, losing_score
        self.title = f"End of round {ended.round}"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        ended, names = self._ended, self._board.names
        news = (
            "Blocked: nobody can play"
            if ended.winner is None
            else f"{names[ended.winner]} went out"
        )
        y = headline(canvas, news, y, right)
        for seat, hand in enumerate(ended.hands):
            rows = plates.flow([SMALL[0]] * len(hand), right - 16, -1)
            box = Rect(4, y, right - 8, 18 + len(rows) * (SMALL[1] + 2))
            plates.panel(canvas, box, GOLD if seat == ended.winner else plates.EDGE)
            top = Rect(box.x + 4, y + 2, box.w - 8, LINE)
            score, points = ended.scores[seat], ended.points[seat]
            ink = ROSE if score >= self._losing_score else WHITE
            total = canvas.text(str(score), top, ink, BOLD, "right")
            top.w -= total.w + 3
            top.w -= (
                canvas.text(f"{score - points} + {points} =", top, PALE, REGULAR, "right").w + 4
            )
            canvas.text(
                plates.label_for(names[seat], top.w),
                top,
                GOLD if seat == ended.winner else WHITE,
                BOLD,
            )
            cards = sorted(hand, key=self._board.shown.points_of, reverse=True)
            for line, row in enumerate(rows):
                for column, index in enumerate(row):
                    pos = top.x + column * (SMALL[0] - 1), y + 16 + line * (SMALL[1] + 2)
                    free = not self._board.shown.points_of(cards[index])
                    canvas.card(cards[index], pos, small=True, dim=free)
            y = box.bottom + 2
        costs = "Queen 20, ace 11, ten 10, king 4, jack 2."
        return remark(
            canvas, f"{costs}\nAt {self._losing_score} the match ends: lowest wins.", y + 2, right
        )
