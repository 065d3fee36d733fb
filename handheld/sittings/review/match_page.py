"""The review of a match: how the chance of winning rose and fell, and the choices that mattered."""

from functools import partial

from pygame import Rect, draw

from engine.reviews import MatchReview, chance_after
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BLUE, CONTROL, FAINT, MIST, NAVY, RULE, WHITE
from handheld.model.review_words import headline
from handheld.sittings.review.page import COLOURS, PAGE, ReviewPage
from handheld.sittings.review.round_page import RoundPage
from handheld.ui.canvas import Canvas, Target
from handheld.ui.column import Column
from handheld.ui.screen import SoftKey

CHART, SCALE = 49, 33  # its height, and the room for its figures


class MatchPage(ReviewPage):
    def rounds(self) -> range:
        return range(1, self.last + 1)

    def turn_to(self, seat: int) -> None:
        super().turn_to(seat)
        match = self.sitting.match
        self.chances = tuple(chance_after(match, seat, it) for it in (0, *self.rounds()))

    def title(self) -> str:
        return "The match"

    def left_key(self) -> SoftKey:
        """They open on the round in which the chance moved most."""
        swings = {it: abs(self.chances[it] - self.chances[it - 1]) for it in self.rounds()}
        return SoftKey("Rounds", partial(self._open_round, max(swings, key=swings.__getitem__)))

    def _open_round(self, number: int) -> None:
        self.app.open(RoundPage(self.app, self.sitting, self.seat, number))

    def draw_body(self, canvas: Canvas) -> None:
        about = "Chance to win" if self.several else "Your chance of winning, by round"
        charted = self.sitting.last_round is None  # the coach's chances are of a full match
        about = about if charted else "What mattered"
        canvas.label(about, self.draw_head(canvas).inflate(-6, 0), NAVY, BOLD)
        review = MatchReview(tuple(it.remarks for it in self.studies), self.chances)
        with Column(canvas, self, PAGE, top=7) as page:
            if charted:
                self._draw_chart(canvas, page.row(CHART, gap=LINE), review)
            if self.thinking:
                self.draw_progress(page)
                return
            page.heading(headline(review.remarks))
            for remark in review.mattered_most:
                self.draw_remark(page, remark, brief=True)
            if not review.mattered_most:
                page.paragraph("None of them clearly changed your chance.")

    def _draw_chart(self, canvas: Canvas, row: Rect, review: MatchReview) -> None:
        """A dot marks each round in which one of the choices below was made."""
        area = Rect(SCALE, row.y, row.right - SCALE - 9, row.h)
        canvas.box(area.inflate(2, 2), MIST, RULE)
        for share in (0, 0.5, 1):
            level = area.bottom - round(share * area.h)
            canvas.fill(Rect(area.x, level, area.w, 1), RULE)
            canvas.text(f"{share:.0%}", Rect(0, level - 7, SCALE - 3, LINE), FAINT, align="right")
        points = [
            (area.x + area.w * number // self.last, area.bottom - round(chance * area.h))
            for number, chance in enumerate(self.chances)
        ]
        draw.lines(canvas.surface, BLUE, False, points, 2)
        for remark in reversed(review.mattered_most):
            draw.circle(canvas.surface, WHITE, points[remark.round], 5)
            draw.circle(canvas.surface, COLOURS[remark.verdict], points[remark.round], 4)
        # Rounds that are too narrow to tap share a number, and a target.
        together = -(-CONTROL * self.last // area.w)
        for number in range(self.last, together - 1, -together):
            x, left = points[number][0], points[number - together][0]
            width = REGULAR.width(str(number))
            canvas.text(str(number), Rect(x - width // 2, area.bottom + 4, width, LINE), FAINT)
            name = f"Round {number}: {self.chances[number]:.0%}"
            column = Rect(left + 8, area.y, x - left, area.h + LINE + 4)
            look = partial(self._open_round, number)
            canvas.add(Target(("round", number), column, look, label=name))
