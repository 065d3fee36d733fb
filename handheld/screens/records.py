"""A match on paper: the score sheet, and the log of the round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from handheld.art.font import BOLD, LINE, REGULAR
from handheld.canvas import Canvas
from handheld.theme import BODY, FAINT, GREEN, INK, MIST, NAVY, RED, SKY
from handheld.widgets.screen import Screen

if TYPE_CHECKING:
    from handheld.tables.play import Play

MARGIN = 17  # for the round's number


class ScoreSheet(Screen):
    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        self._play, board = play, play.board
        scores = (board.scores_after(event) for event in play.view.events)
        self._rounds = [each for each in scores if each is not None]
        self.scroller.start_at_end()

    def title(self) -> str:
        return "Score sheet"

    def draw_body(self, canvas: Canvas) -> None:
        board, sides = self._play.board, self._play.board.sides
        margin = max(MARGIN, REGULAR.width(str(len(self._rounds))) + 3)
        width = (self.scroller.right - margin - 2) // len(sides)
        columns = [Rect(margin + width * n, 0, width, LINE) for n in range(len(sides))]
        head = Rect(0, BODY.top, BODY.w, len(sides[0]) * LINE + 6)
        canvas.fill(head, SKY)
        font = BOLD if len(sides) < 5 else REGULAR
        for column, side in zip(columns, sides, strict=True):
            for line, seat in enumerate(side):
                name = font.shorten(board.names[seat], width - 2)
                canvas.text(name, column.move(0, head.y + 3 + line * LINE), NAVY, font, "right")

        def figure(text: str) -> str:
            return text if len(sides) < 5 else text.replace("$", "").replace(",", "")

        y = self.scroller.begin(canvas, Rect(0, head.bottom, BODY.w, BODY.bottom - head.bottom))
        before = (board.opening_score,) * len(board.names)
        for number, scores in enumerate(self._rounds, 1):
            row = Rect(0, y, BODY.w, 2 * LINE + 3)
            if row.colliderect(BODY):
                if number % 2 == 0:
                    canvas.fill(row, MIST)
                canvas.text(str(number), Rect(2, y, margin, row.h), FAINT)
                for column, (seat, *_) in zip(columns, sides, strict=True):
                    change = scores[seat] - before[seat]
                    ink = (
                        FAINT if not change else GREEN if (change > 0) != board.lowest_wins else RED
                    )
                    canvas.text(
                        figure(board.gain(change)), column.move(0, y + 2), ink, align="right"
                    )
                    canvas.text(
                        figure(board.amount(scores[seat])),
                        column.move(0, y + 2 + LINE),
                        INK,
                        font,
                        "right",
                    )
            before, y = scores, row.bottom
        if not self._rounds:
            y = canvas.paragraph(
                "No round has ended yet.", 6, y + 20, BODY.w - 12, FAINT, align="centre"
            )
        match = self._play.match
        foot = f"{match.form.name}. Game number {match.seed}."
        y = canvas.paragraph(foot, 6, y + 6, self.scroller.right - 12, FAINT, align="centre")
        self.scroller.end(canvas, y + 4)


class Log(Screen):
    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        self._round = play.view.round
        story = play.board.story(play.view.events.this_round)
        self._lines = [
            (number, line)
            for number, sentence in enumerate(story)
            for line in REGULAR.wrap(sentence, BODY.w - 20)
        ]
        self.scroller.start_at_end()

    def title(self) -> str:
        return f"Log of round {self._round}"

    def draw_body(self, canvas: Canvas) -> None:
        y = self.scroller.begin(canvas)
        for number, line in self._lines:
            row = Rect(0, y, BODY.w, LINE + 2)
            if row.colliderect(BODY):
                if number % 2:
                    canvas.fill(row, MIST)
                canvas.text(line, Rect(6, y, BODY.w - 20, row.h))
            y = row.bottom
        self.scroller.end(canvas, y)
