"""The review of a round: luck apart from skill, and the choices that cost most."""

from functools import partial

from pygame import Rect

from engine.reviews import Remark, Summary
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, CONTROL, FAINT, GREEN, INK, NAVY, RED, SKY
from handheld.model.sitting import Sitting
from handheld.model.verdict import headline, sums
from handheld.sittings.review.page import COLOURS, HEAD, ReviewPage
from handheld.sittings.review.study import Study
from handheld.tables.games import GAMES, gain_in
from handheld.tables.room import words
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, heading
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey


class Verdict(ReviewPage):
    def __init__(self, app: App, sitting: Sitting, seat: int, round_: int | None = None) -> None:
        """By default, the last round that the seat played."""
        self._round = round_ or sitting.match.round
        super().__init__(app, sitting, seat)

    def rounds(self) -> list[int]:
        self._round = min(self._round, self.last)
        return [self._round]

    @property
    def study(self) -> Study:
        return self.studies[0]

    def _show(self, round_: int) -> None:
        self._round = round_
        self.turn_to(self.seat)

    def title(self) -> str:
        return "Review"

    def left_key(self) -> SoftKey:
        return SoftKey("Step through", partial(self.replay, self._round, self.study.moves.start))

    def menu(self) -> list[Item]:
        whole = partial(self.app.go.review, self.sitting, seat=self.seat)
        return [
            Item("The whole match", whole if self.sitting.match.winners else None),
            Item("About the coach", partial(self.app.go.help, "coach"), "hint"),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        row, number = self.draw_head(canvas), self._round
        for sign, step, name in (("◀", -1, "Earlier round"), ("▶", 1, "Later round")):
            box = Rect(row.x if step < 0 else row.right - 24, row.y, 24, row.h)
            turn = partial(self._show, number + step) if 0 < number + step <= self.last else None
            button(canvas, box, sign, turn, spoken=name, repeats=True)
        which = f"Round {number}" + f" of {self.last}" * (not self.several)
        canvas.label(which, row.inflate(-48, 0), NAVY, BOLD, "centre")
        y = self.scroller.begin(canvas, Rect(0, HEAD.bottom, BODY.w, BODY.bottom - HEAD.bottom))
        if summary := self.study.summary:
            y = self._draw_summary(canvas, summary, y)
        else:
            y = self.draw_progress(canvas, y)
        if self.study.remarks:
            y = heading(canvas, "Every choice", y, self.scroller.right)
        for remark in self.study.remarks:
            y = self._draw_row(canvas, remark, y)
        self.scroller.end(canvas, y + 4)

    def _draw_summary(self, canvas: Canvas, summary: Summary, y: int) -> int:
        width, options = self.scroller.right - 12, self.sitting.match.options
        news = headline(summary, len(self.study.remarks))
        news += " You were only unlucky." * summary.only_unlucky
        y = canvas.paragraph(news, 6, y + 4, width, INK, BOLD) + 2
        for name, amount in sums(summary, self.unit).items():
            font = REGULAR
            if name == "Result":
                canvas.fill(Rect(6, y + 1, width, 1), NAVY)
                name += "" if GAMES[self.game].money else ", against your rivals"
                y, font = y + 3, BOLD
            row, ink = Rect(6, y, width, LINE), RED if amount < 0 else GREEN if amount else FAINT
            canvas.text(name, row, INK, font)
            shown = gain_in(self.game, amount, self.app.settings, options)
            y = canvas.text(shown, row, ink, BOLD, "right").bottom
        y += 5
        for remark in (*summary.worst, *filter(None, [summary.good])):
            y = self.draw_remark(canvas, remark, y)
        return y

    def _draw_row(self, canvas: Canvas, remark: Remark, y: int) -> int:
        row, key = Rect(0, y, self.scroller.right, CONTROL), ("choice", remark.index)
        if canvas.pressed == key:
            canvas.fill(row, SKY)
        colour = COLOURS[remark.verdict]
        canvas.box(Rect(7, row.centery - 4, 8, 8), colour, colour, 4)
        end = canvas.text(remark.verdict, row.inflate(-12, 0), FAINT, align="right").left
        line = Rect(20, y, end - 24, row.h)
        canvas.text(REGULAR.shorten(words(remark.did, self.unit), line.w), line)
        canvas.add(Target(key, row, partial(self.replay, remark.round, remark.index)))
        return row.bottom
