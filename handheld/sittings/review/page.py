"""What the two pages of a review share: whose it is, the coach's progress, and a remark's card."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from engine.reviews import DOUBTFUL, FINE, MISTAKE, Remark
from engine.sentences import say
from handheld.art.font import BOLD, REGULAR
from handheld.art.theme import BODY, CONTROL, FAINT, GREEN, INK, MIST, NAVY, ORANGE, RED, RULE, SKY
from handheld.model.review_words import better_line, chance_line, title_of
from handheld.model.sitting import Sitting
from handheld.sittings.review.replay import Replay
from handheld.sittings.review.study import Study, rounds_played
from handheld.tables.games import GAMES, inks_of
from handheld.tables.room import words
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.column import Column
from handheld.ui.controls import drop_down_field
from handheld.ui.screen import HelpPage, Screen

COLOURS = {FINE: GREEN, DOUBTFUL: ORANGE, MISTAKE: RED}
PROGRESS_MS = 200
HEAD = Rect(0, BODY.top, BODY.w, CONTROL + 6)
PAGE = Rect(0, HEAD.bottom, BODY.w, BODY.bottom - HEAD.bottom)


class ReviewPage(Screen):
    help_page = HelpPage("About the coach", "coach", "hint")

    def __init__(self, app: App, sitting: Sitting, seat: int) -> None:
        super().__init__(app)
        self.sitting, self.game = sitting, sitting.match.game
        self.unit = GAMES[self.game].unit(app.settings, sitting.match.options)
        self.turn_to(seat)

    def turn_to(self, seat: int) -> None:
        self.seat, self.last = seat, rounds_played(self.sitting.match, seat)
        self.studies = [Study(self.app, self.sitting, seat, number) for number in self.rounds()]
        self.scroller.scroll_to(0)
        self._study_on()

    def rounds(self) -> Sequence[int]:
        """Those that the page is about."""
        raise NotImplementedError

    def _study_on(self) -> None:
        if study := next((it for it in self.studies if it.summary is None), None):
            study.begin(self.background, self._study_on)

    @property
    def several(self) -> bool:
        """Whether people share this screen. A guest's phone has its own seat alone."""
        return len(self.sitting.people) > 1 and not self.app.beamed

    def tick(self) -> int | None:
        if not self.thinking:
            return None
        self.app.redraw()
        return self.app.now + PROGRESS_MS

    def look_at(self, remark: Remark) -> None:
        study = next(it for it in self.studies if it.round == remark.round)
        self.app.open(Replay(self.app, study, remark.index))

    def draw_head(self, canvas: Canvas) -> Rect:
        """With several people, whose review it is. Returns the rest of the row."""
        sitting, row = self.sitting, HEAD.inflate(-6, -6)
        canvas.inks = inks_of(self.game, self.app.settings)
        canvas.fill(HEAD, SKY)
        if self.several:
            box, row.w = Rect(row.right - 118, row.y, 118, row.h), 112
            people = {REGULAR.shorten(sitting.names[at], box.w - 20): at for at in sitting.people}
            drop_down_field(canvas, self.app, box, "whose", people, self.seat, self.turn_to)
        return row

    def draw_progress(self, page: Column) -> None:
        page.y += 8
        page.paragraph("The coach is thinking", INK, BOLD, "centre")
        bar = page.row(20).inflate(-28, -8)
        page.canvas.box(bar, MIST, NAVY)
        bar.w = int(bar.w * sum(it.share_done for it in self.studies) / len(self.studies))
        page.canvas.fill(bar, NAVY)
        about = "Each choice is judged by what you could see, and not by how the cards fell."
        page.paragraph(about, FAINT, align="centre")

    def draw_remark(self, page: Column, remark: Remark, brief: bool = False) -> None:
        """A `brief` one says which round it is of, and leaves the reason to the table."""
        title = title_of(remark)
        if brief:
            title = say("Round {}{}: {}", remark.round, ", good" * remark.praised, remark.did)
        lines = [
            (title, INK, BOLD),
            (better_line(remark), INK, REGULAR),
            (remark.reason if remark.praised or not brief else "", NAVY, REGULAR),
            ("" if self.sitting.last_round else chance_line(remark), FAINT, REGULAR),
        ]
        lines = [(words(text, self.unit), ink, font) for text, ink, font in lines if text]
        canvas, box = page.canvas, Rect(4, page.y, page.right - 8, 5)
        width, key = box.w - 21, ("remark", remark.index)
        box.h += sum(canvas.height_of(text, width, font) for text, _, font in lines)
        canvas.box(box, SKY if canvas.pressed == key else MIST, RULE)
        canvas.fill(Rect(box.x, box.y, 4, box.h), COLOURS[remark.verdict])
        canvas.centred(REGULAR.render("▶", NAVY), (box.right - 7, box.centery))
        canvas.add(Target(key, box, partial(self.look_at, remark)))
        y, page.y = box.y + 2, box.bottom + 3
        for text, ink, font in lines:
            y = canvas.paragraph(text, box.x + 8, y, width, ink, font)
