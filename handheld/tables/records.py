"""A match on paper: the score sheet, and the log of the round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygame import Rect

from engine import RoundEnd
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, FAINT, GREEN, INK, MIST, NAVY, RED, SKY, WHITE
from handheld.tables.board import Board
from handheld.tables.games import inks_of
from handheld.tables.plates import label_for
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import row_of
from handheld.ui.screen import Screen

MARGIN = 17  # for the round's number


class ScoreSheet(Screen):
    def __init__(self, app: App, board: Board[Any], footnote: str) -> None:
        super().__init__(app)
        self._board, self._footnote = board, footnote
        ends = (event for event in board.scene.view.events if isinstance(event, RoundEnd))
        self._rounds = [(ended.scores, board.round_note(ended)) for ended in ends]
        self._crowded = len(board.sides) > 4
        self._font = REGULAR if self._crowded else BOLD
        self.scroller.start_at_end()

    def title(self) -> str:
        return "Score sheet"

    def draw_body(self, canvas: Canvas) -> None:
        board, right = self._board, self.scroller.right
        margin = max(MARGIN, REGULAR.width(str(len(self._rounds))) + 3)
        columns = row_of(Rect(margin, 0, right - margin - 2, LINE), len(board.sides), 0)
        top = self._draw_names(canvas, columns)
        y = self.scroller.begin(canvas, Rect(0, top, BODY.w, BODY.bottom - top))
        before: Sequence[int] = (board.opening_score,) * len(board.names)
        for number, (scores, note) in enumerate(self._rounds, 1):
            note_lines = len(REGULAR.wrap(note, right - margin)) if note else 0
            row = Rect(0, y, BODY.w, (2 + note_lines) * LINE + 3)
            if row.colliderect(BODY):
                canvas.fill(row, WHITE if number % 2 else MIST)
                canvas.text(str(number), Rect(2, y + 2, margin, LINE), NAVY)
                below = (
                    canvas.paragraph(note, margin, y + 2, right - margin, FAINT) if note else y + 2
                )
                for column, (seat, *_) in zip(columns, board.sides, strict=True):
                    self._draw_score(canvas, column.move(0, below), before[seat], scores[seat])
            before, y = scores, row.bottom
        foot = self._footnote if self._rounds else f"No round has ended yet.\n{self._footnote}"
        y = canvas.paragraph(foot, 6, y + 6, right - 12, FAINT, align="centre")
        self.scroller.end(canvas, y + 4)

    def _draw_names(self, canvas: Canvas, columns: Sequence[Rect]) -> int:
        sides = self._board.sides
        head = Rect(0, BODY.top, BODY.w, len(sides[0]) * LINE + 6)
        canvas.fill(head, SKY)
        for column, side in zip(columns, sides, strict=True):
            for line, seat in enumerate(side):
                name = label_for(self._board.names[seat], column.w - 2, self._font)
                cell = column.move(0, head.y + 3 + line * LINE)
                canvas.text(name, cell, NAVY, self._font, "right")
        return head.bottom

    def _draw_score(self, canvas: Canvas, cell: Rect, before: int, after: int) -> None:
        """The round's gain or loss, over the new score."""
        board, change = self._board, after - before
        gain, score = board.gain(change), board.amount(after)
        if self._crowded:
            gain, score = (text.replace("$", "").replace(",", "") for text in (gain, score))
        ink = GREEN if (change > 0) != board.lowest_wins else RED
        canvas.text(gain, cell, ink if change else FAINT, align="right")
        canvas.text(score, cell.move(0, LINE), INK, self._font, "right")


class Log(Screen):
    def __init__(self, app: App, board: Board[Any]) -> None:
        super().__init__(app)
        self._round = board.scene.view.round
        self._inks = inks_of(board.scene.view.game, app.settings)
        story = board.story(board.scene.view.events.this_round)
        self._lines = [
            (number, line)
            for number, sentence in enumerate(story)
            for line in REGULAR.wrap(sentence, BODY.w - 20)
        ]
        self.scroller.start_at_end()

    def title(self) -> str:
        return f"Log of round {self._round}"

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks = self._inks
        y = self.scroller.begin(canvas)
        for number, line in self._lines:
            row = Rect(0, y, BODY.w, LINE + 2)
            if row.colliderect(BODY):
                if number % 2:
                    canvas.fill(row, MIST)
                canvas.text(line, Rect(6, y, BODY.w - 20, row.h))
            y = row.bottom
        self.scroller.end(canvas, y)
