"""A finished deal of the day, round by round, beside what expert makes of the same cards."""

from functools import partial
from itertools import zip_longest

from pygame import Rect

from engine import RoundEnd
from handheld.art.faces import face
from handheld.art.font import BOLD, LARGE
from handheld.art.icons import icon
from handheld.art.theme import FAINT, GREEN, NAVY, RED, Colour
from handheld.model.days import margin
from handheld.model.people import DayDeal
from handheld.model.sitting import Sitting
from handheld.sittings import set_tables
from handheld.tables.games import GAMES, amount_in, gain_in
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.column import Column
from handheld.ui.controls import button, row_of
from handheld.ui.screen import Screen

ROW = 22


class BesideExpert(Screen):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self._yours, self._game = sitting, sitting.match.game
        self._experts: Sitting | None = None
        self.background.start(partial(set_tables.played_by_expert, sitting), self._compare)

    def title(self) -> str:
        return f"{GAMES[self._game].title} of the day"

    def _compare(self, experts: Sitting) -> None:
        self._experts, yours = experts, self._yours
        if not yours.guest and yours.day is not None and (person := yours.counts_for.get(0)):
            known = DayDeal(self._game, yours.day, "", experts_margin=_margins(experts)[-1])
            self.app.store.change_person(person, lambda it: it.with_deal(known))

    def draw_body(self, canvas: Canvas) -> None:
        with Column(canvas, self, top=6) as page:
            page.paragraph(*self._verdict(), LARGE, "centre")
            page.paragraph("Your seat, your cards, the same regulars.", FAINT, align="centre")
            you = self._yours.seats[0].face
            heads = {"You": face(you) if you else icon("person"), "Expert": icon("computer")}
            for cell, name in zip(_cells(page.row(ROW + 8)), heads, strict=True):
                canvas.centred(heads[name], (cell.x + 20, cell.centery))
                canvas.text(name, Rect(cell.x + 34, cell.y, cell.w - 34, cell.h), NAVY, BOLD)
            sittings = self._yours, self._experts
            for number, scores in enumerate(zip_longest(*map(_margins, sittings)), 1):
                row = page.row(ROW)
                canvas.text(f"Round {number}", row)
                for cell, sitting, score in zip(_cells(row), sittings, scores, strict=True):
                    self._draw_score(canvas, cell, sitting, number, score)
            about = "The lead over the best rival after each round."
            about += " Tap one of yours to review that round, or one of expert's to watch it."
            about += " You had help, so this one is not kept." * self._yours.helped
            page.paragraph(about, FAINT)

    def _draw_score(
        self, canvas: Canvas, cell: Rect, sitting: Sitting | None, round_: int, score: int | None
    ) -> None:
        if sitting is None or score is None:
            canvas.text("–" if sitting else "…", cell, FAINT, BOLD, "centre")
            return
        yours = sitting is self._yours
        look = partial(self.app.go.review if yours else self._watch, sitting, round_)
        key = "yours" if yours else "expert's", round_
        button(canvas, cell, gain_in(self._game, score, self.app.settings), look, key=key)

    def _watch(self, experts: Sitting, round_: int) -> None:
        self.app.show_wheel()
        from handheld.sittings.review.replay import Replay
        from handheld.sittings.review.study import Study

        study = Study(self.app, experts, 0, round_)  # never begun: the coach would judge itself
        self.app.open(Replay(self.app, study))

    def _verdict(self) -> tuple[str, Colour]:
        if self._experts is None:
            return "Expert is playing…", FAINT
        lead = _margins(self._yours)[-1] - _margins(self._experts)[-1]
        by = amount_in(self._game, abs(lead), self.app.settings)
        if lead == 0:
            return "A draw with expert", NAVY
        return (f"You beat expert by {by}", GREEN) if lead > 0 else (f"Expert won by {by}", RED)


def _cells(row: Rect) -> list[Rect]:
    return row_of(Rect(62, row.y, row.right - 62, row.h), 2, 4)


def _margins(sitting: Sitting | None) -> list[int]:
    if sitting is None:
        return []
    ends = (it for it in sitting.match.view(None).events if isinstance(it, RoundEnd))
    return [margin(sitting.match, end.scores) for end in ends]
