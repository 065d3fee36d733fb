"""The page that a review opens on: the choices that cost most, and luck apart from skill."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from engine.reviews import DOUBTFUL, FINE, MISTAKE, Remark, Summary, rounds_finished
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import (
    BLUE,
    BODY,
    CONTROL,
    FAINT,
    GREEN,
    INK,
    MIST,
    NAVY,
    ORANGE,
    RED,
    RULE,
    SKY,
    WHITE,
    gloss,
)
from handheld.model.sitting import Sitting
from handheld.model.verdict import better_line, headline, luck_line, title_of
from handheld.sittings.review.replay import Replay
from handheld.sittings.review.study import Study
from handheld.tables.games import inks_of
from handheld.tables.scene import Host, Scene
from handheld.tables.table import board_for
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, drop_down_field, heading
from handheld.ui.screen import Screen, SoftKey

COLOURS = {FINE: GREEN, DOUBTFUL: ORANGE, MISTAKE: RED}
HEAD = Rect(0, BODY.top, BODY.w, CONTROL + 6)


class Verdict(Screen):
    def __init__(self, app: App, sitting: Sitting, seat: int, round_: int) -> None:
        super().__init__(app)
        self._sitting = sitting
        self._studies: dict[tuple[int, int], Study] = {}
        scene = Scene(sitting.match.view(None), sitting.match.form, sitting.seats)
        self._words = board_for(scene, Host(app.settings)).words
        self._turn_to(seat, round_)

    def _turn_to(self, seat: int, round_: int) -> None:
        self.closed()
        if (seat, round_) not in self._studies:
            self._studies[seat, round_] = Study(self.app, self._sitting, seat, round_)
        self.study = self._studies[seat, round_]
        self.study.go_on()
        self.scroller.scroll_to(0)

    def closed(self) -> None:
        for study in self._studies.values():
            study.stop()

    def title(self) -> str:
        return "Review"

    def left_key(self) -> SoftKey:
        return SoftKey("Step through", partial(self._replay, self.study.moves.start))

    def tick(self) -> int | None:
        return self.study.tick()

    @property
    def thinking(self) -> bool:
        return self.study.thinking

    @property
    def at_rest(self) -> bool:
        return not self.study.working

    def _replay(self, index: int) -> None:
        self.app.open(Replay(self.app, self.study, index))

    def draw_body(self, canvas: Canvas) -> None:
        study = self.study
        canvas.inks = inks_of(self._sitting.match.game, self.app.settings)
        self._draw_head(canvas)
        y = self.scroller.begin(canvas, Rect(0, HEAD.bottom, BODY.w, BODY.bottom - HEAD.bottom))
        if study.summary:
            y = self._draw_summary(canvas, study.summary, y)
        else:
            y = self._draw_progress(canvas, y)
        if study.remarks and not study.working:
            y = heading(canvas, "Every choice", y, self.scroller.right)
            for remark in study.remarks:
                y = self._draw_row(canvas, remark, y)
        self.scroller.end(canvas, y + 4)

    def _draw_head(self, canvas: Canvas) -> None:
        """Which round, and with several people, whose."""
        sitting, seat, number = self._sitting, self.study.seat, self.study.round
        last, several = rounds_finished(sitting.match), len(sitting.people) > 1
        canvas.fill(HEAD, SKY)
        row = Rect(3, HEAD.y + 3, 112 if several else BODY.w - 6, CONTROL)
        for sign, other, x in (("◀", number - 1, row.x), ("▶", number + 1, row.right - 24)):
            turn = partial(self._turn_to, seat, other) if 1 <= other <= last else None
            name = "Earlier round" if other < number else "Later round"
            button(canvas, Rect(x, row.y, 24, row.h), sign, turn, spoken=name, repeats=True)
        words = f"Round {number}" if several else f"Round {number} of {last}"
        canvas.text(words, row.inflate(-48, 0), NAVY, BOLD, "centre")
        if several:
            box = Rect(row.right + 4, row.y, BODY.w - row.right - 7, row.h)
            people = {REGULAR.shorten(sitting.names[at], box.w - 20): at for at in sitting.people}
            choose = partial(self._turn_to, round_=number)
            drop_down_field(canvas, self.app, box, "whose", people, seat, choose)

    def _draw_progress(self, canvas: Canvas, y: int) -> int:
        study, right = self.study, self.scroller.right
        done, total = len(study.remarks), len(study.choices or ())
        words = f"Judging choice {done + 1} of {total}" if total else "Setting the round up"
        if study.stopped:
            words = f"Stopped after {done} of {total} choices" if total else "Stopped"
        canvas.text(words, Rect(6, y + 10, right - 12, LINE), INK, BOLD, "centre")
        bar = Rect(20, y + 30, right - 40, 12)
        canvas.box(bar, WHITE, NAVY)
        if done:
            filled = (bar.w - 2) * done // total, bar.h - 2
            canvas.blit(gloss(filled, SKY, BLUE), (bar.x + 1, bar.y + 1))
        label, action = ("Go on", study.go_on) if study.stopped else ("Stop", study.stop)
        button(canvas, Rect(right // 2 - 40, y + 50, 80, 23), label, action, first=True)
        about = "Each choice is judged by what you could see, and not by how the cards fell."
        return canvas.paragraph(about, 12, y + 82, right - 24, FAINT, align="centre") + 4

    def _draw_summary(self, canvas: Canvas, summary: Summary, y: int) -> int:
        game, width = self._sitting.match.game, self.scroller.right - 12
        y = canvas.paragraph(headline(summary, len(self.study.remarks)), 6, y + 5, width, INK, BOLD)
        y = canvas.paragraph(self._words(luck_line(game, summary)), 6, y, width) + 5
        for remark in (*summary.worst, *filter(None, [summary.good])):
            y = self._draw_remark(canvas, remark, y)
        return y

    def _draw_remark(self, canvas: Canvas, remark: Remark, y: int) -> int:
        game, colour = self._sitting.match.game, COLOURS[remark.verdict]
        parts = [
            (self._words(title_of(remark)), INK, BOLD),
            (self._words(better_line(game, remark)), INK, REGULAR),
            (self._words(remark.reason), FAINT, REGULAR),
        ]
        box = Rect(4, y, self.scroller.right - 8, 5)
        width = box.w - 21
        box.h += sum(canvas.height_of(text, width, font) for text, _, font in parts)
        key = "remark", remark.index
        canvas.box(box, SKY if canvas.pressed == key else MIST, RULE)
        canvas.fill(Rect(box.x, box.y, 4, box.h), colour)
        canvas.centred(REGULAR.render("▶", NAVY), (box.right - 7, box.centery))
        canvas.add(Target(key, box, partial(self._replay, remark.index)))
        y += 2
        for text, ink, font in parts:
            y = canvas.paragraph(text, box.x + 8, y, width, ink, font)
        return box.bottom + 3

    def _draw_row(self, canvas: Canvas, remark: Remark, y: int) -> int:
        row, key = Rect(0, y, self.scroller.right, CONTROL), ("choice", remark.index)
        if canvas.pressed == key:
            canvas.fill(row, SKY)
        colour = COLOURS[remark.verdict]
        canvas.box(Rect(7, row.centery - 4, 8, 8), colour, colour, 4)
        end = canvas.text(remark.verdict, row.inflate(-12, 0), FAINT, align="right").left
        words = Rect(20, y, end - 24, row.h)
        canvas.text(REGULAR.shorten(self._words(remark.did), words.w), words)
        canvas.add(Target(key, row, partial(self._replay, remark.index)))
        return row.bottom
