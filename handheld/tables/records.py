"""A match on paper: the score sheet, and the log of the round."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import Rect

from engine import RoundEnd, find_game
from handheld.art.font import BOLD, LINE, REGULAR, Font
from handheld.art.theme import BODY, FAINT, GREEN, INK, MIST, NAVY, RED, SKY, WHITE
from handheld.tables.board import Board
from handheld.tables.games import inks_of
from handheld.tables.plates import label_for
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import row_of
from handheld.ui.screen import Screen

MARGIN = 17  # for the round's number


class SheetRow(NamedTuple):
    note: str
    scores: Sequence[int]  # by side, after that round; none if it does not count
    tap: Action | None = None


class Sheet(Screen):
    """A column for each side, and for each round its gain or loss over the new score."""

    def __init__(self, app: App, game: str, amount: Callable[[int], str], opening: int = 0) -> None:
        super().__init__(app)
        self._amount, self._opening = amount, opening
        self._lowest_wins = find_game(game).lowest_wins
        self.scroller.start_at_end()

    def draw_sheet(
        self,
        canvas: Canvas,
        sides: Sequence[Sequence[str]],
        rows: Sequence[SheetRow],
        foot: str,
        bottom: int = BODY.bottom,
    ) -> None:
        right, crowded = self.scroller.right, len(sides) > 4
        line = LINE if crowded else canvas.font().line
        margin = max(MARGIN, REGULAR.width(str(len(rows))) + 3)
        columns = row_of(Rect(margin, 0, right - margin - 2, line), len(sides), 0)
        font = REGULAR if crowded else BOLD
        head = Rect(0, BODY.top, BODY.w, len(sides[0]) * LINE + 6)
        canvas.fill(head, SKY)
        for column, side in zip(columns, sides, strict=True):
            for place, name in enumerate(side):
                cell = Rect(column.x, head.y + 3 + place * LINE, column.w, LINE)
                canvas.text(label_for(name, column.w - 2, font), cell, NAVY, font, "right")
        y = self.scroller.begin(canvas, Rect(0, head.bottom, BODY.w, bottom - head.bottom))
        before: Sequence[int] = [self._opening] * len(sides)
        for number, (note, scores, tap) in enumerate(rows, 1):
            above = canvas.height_of(note, right - margin) if note else 0
            row = Rect(0, y, right, above + (2 if scores else 1) * line + 3)
            if row.colliderect(BODY.inflate(0, 2 * row.h)):  # the keys reach one row further
                canvas.fill(row, SKY if canvas.pressed == number else WHITE if number % 2 else MIST)
                canvas.text(str(number), Rect(2, y + 2, margin, LINE), NAVY)
                canvas.paragraph(note, margin, y + 2, right - margin, FAINT)
                for column, was, now in zip(columns, before, scores, strict=False):
                    self._draw_score(canvas, column.move(0, y + 2 + above), was, now, font)
                if tap:
                    canvas.add(Target(number, row, tap))
            before, y = scores, row.bottom
        y = canvas.paragraph(foot, 6, y + 6, right - 12, FAINT, align="centre")
        self.scroller.end(canvas, y + 4)

    def _draw_score(self, canvas: Canvas, cell: Rect, before: int, after: int, font: Font) -> None:
        change = after - before
        gain, score = "+" * (change > 0) + self._amount(change), self._amount(after)
        if font is REGULAR:  # it is crowded
            gain, score = (text.replace("$", "").replace(",", "") for text in (gain, score))
        ink = GREEN if (change > 0) != self._lowest_wins else RED
        canvas.label(gain, cell, ink if change else FAINT, align="right")
        canvas.label(score, cell.move(0, cell.h), INK, font, "right")


class ScoreSheet(Sheet):
    def __init__(self, app: App, board: Board[Any], footnote: str) -> None:
        view, sides = board.scene.view, board.sides
        super().__init__(app, view.game, board.amount, board.opening_score)
        self._sides = [[board.names[seat] for seat in side] for side in sides]
        ends = (event for event in view.events if isinstance(event, RoundEnd))
        self._rows = [SheetRow(board.round_note(it), it.scores[: len(sides)]) for it in ends]
        self._foot = footnote if self._rows else f"No round has ended yet.\n{footnote}"

    def title(self) -> str:
        return "Score sheet"

    def draw_body(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, self._sides, self._rows, self._foot)


class Log(Screen):
    def __init__(self, app: App, board: Board[Any]) -> None:
        super().__init__(app)
        self._round = board.scene.view.round
        self._inks = inks_of(board.scene.view.game, app.settings)
        self._story = board.story(board.scene.view.events.this_round)
        self.scroller.start_at_end()

    def title(self) -> str:
        return f"Log of round {self._round}"

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks = self._inks
        y = self.scroller.begin(canvas)
        for number, sentence in enumerate(self._story):
            row = Rect(0, y, BODY.w, canvas.height_of(sentence, BODY.w - 20) + 2)
            if row.colliderect(BODY):
                canvas.fill(row, MIST if number % 2 else WHITE)
                canvas.paragraph(sentence, 6, y + 1, BODY.w - 20)
            y = row.bottom
        self.scroller.end(canvas, y)
