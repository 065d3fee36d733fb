"""The review of a round: luck apart from skill, and the choices that cost most."""

from functools import partial

from pygame import Rect

from engine.reviews import Remark, Summary
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import CONTROL, FAINT, GREEN, INK, NAVY, RED
from handheld.model.review_words import headline, sums
from handheld.model.sitting import Sitting
from handheld.sittings.review.page import COLOURS, PAGE, ReviewPage
from handheld.sittings.review.replay import Replay
from handheld.sittings.review.study import Study
from handheld.tables.games import GAMES, gain_in
from handheld.tables.room import words
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.column import Column
from handheld.ui.controls import button, list_row
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey


class RoundPage(ReviewPage):
    def __init__(self, app: App, sitting: Sitting, seat: int, round_: int | None = None) -> None:
        """By default, the last round that the seat played."""
        self._round = round_ or sitting.match.round
        super().__init__(app, sitting, seat)

    def rounds(self) -> list[int]:
        return [min(self._round, self.last)]

    @property
    def study(self) -> Study:
        return self.studies[0]

    def _show(self, round_: int) -> None:
        self._round = round_
        self.turn_to(self.seat)

    def title(self) -> str:
        return "Review"

    def left_key(self) -> SoftKey:
        return SoftKey("Step through", lambda: self.app.open(Replay(self.app, self.study)))

    def menu(self) -> list[Item]:
        whole = partial(self.app.go.review, self.sitting, seat=self.seat)
        return [Item("The whole match", whole if self.sitting.over else None), *super().menu()]

    def draw_body(self, canvas: Canvas) -> None:
        row, number = self.draw_head(canvas), self.study.round
        for sign, step, name in (("◀", -1, "Earlier round"), ("▶", 1, "Later round")):
            box = Rect(row.x if step < 0 else row.right - 24, row.y, 24, row.h)
            turn = partial(self._show, number + step) if 0 < number + step <= self.last else None
            button(canvas, box, sign, turn, spoken=name, repeats=True)
        which = f"Round {number}" + f" of {self.last}" * (not self.several)
        canvas.label(which, row.inflate(-48, 0), NAVY, BOLD, "centre")
        with Column(canvas, self, PAGE, top=4) as page:
            if summary := self.study.summary:
                self._draw_summary(page, summary)
            else:
                self.draw_progress(page)

    def _draw_summary(self, page: Column, summary: Summary) -> None:
        canvas, remarks, options = page.canvas, self.study.remarks, self.sitting.match.options
        news = f"{headline(remarks)}." + " You were only unlucky." * summary.only_unlucky
        page.paragraph(news, INK, BOLD)
        for name, amount in sums(summary, self.unit).items():
            font = REGULAR
            if name == "Result":
                canvas.fill(page.row(1), NAVY)
                name += "" if GAMES[self.game].money else ", against your rivals"
                font = BOLD
            row, ink = page.row(LINE, gap=1), RED if amount < 0 else GREEN if amount else FAINT
            canvas.text(name, row, INK, font)
            shown = gain_in(self.game, amount, self.app.settings, options)
            canvas.text(shown, row, ink, BOLD, "right")
        page.y += 3
        for remark in (*summary.worst, *filter(None, [summary.good])):
            self.draw_remark(page, remark)
        if remarks:
            page.heading("Every choice")
        for remark in remarks:
            self._draw_row(canvas, remark, page.row(CONTROL, gap=0))

    def _draw_row(self, canvas: Canvas, remark: Remark, row: Rect) -> None:
        look, colour = partial(self.look_at, remark), COLOURS[remark.verdict]
        list_row(canvas, Target(("choice", remark.index), row, look), ruled=False)
        canvas.box(Rect(row.x + 1, row.centery - 4, 8, 8), colour, colour, 4)
        end = canvas.text(remark.verdict, row, FAINT, align="right").left
        line = Rect(20, row.y, end - 24, row.h)
        canvas.text(REGULAR.shorten(words(remark.did, self.unit), line.w), line)
