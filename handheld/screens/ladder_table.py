"""One table of a ladder: who sits there, and how they play."""

from functools import partial

from pygame import Rect

from handheld.art.faces import face
from handheld.art.font import BOLD, LINE
from handheld.art.theme import FAINT, NAVY
from handheld.screens.lessons import take_lesson
from handheld.sittings import set_tables
from handheld.sittings.lesson_file import read_lesson
from handheld.sittings.set_tables import SetTable
from handheld.tables.reactions import line_about
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.column import Column
from handheld.ui.controls import button, row_of
from handheld.ui.screen import Screen

REGULAR_ROW = 52


def draw_regular(
    canvas: Canvas, row: Rect, name: str, about: str, note: str, pleased: bool = False
) -> None:
    canvas.blit(face(name, "pleased" if pleased else "plain", "large"), (6, row.y + 2))
    line = Rect(52, row.y + 4, row.right - 56, LINE)
    canvas.text(name, line, NAVY, BOLD)
    canvas.text(note, line, FAINT, align="right")
    canvas.paragraph(about, line.x, line.bottom + 2, line.w, room=row.bottom - line.bottom - 2)


class LadderTable(Screen):
    closer = "x"

    def __init__(self, app: App, game: str, rung: int, table: SetTable, climbed: int) -> None:
        super().__init__(app)
        self._game, self._rung, self._table, self._climbed = game, rung, table, climbed

    def title(self) -> str:
        return self._table.name

    def draw_body(self, canvas: Canvas) -> None:
        form, about = self._table.form(self._game), f"{self._table.rules(self._game)}."
        if self._rung > self._climbed:
            about += f" Only a win at table {self._climbed + 1} climbs."
        with Column(canvas, self, top=3) as page:
            page.paragraph(about, FAINT)
            for seat, (name, level) in enumerate(self._table.seats.items(), 1):
                note = f"Your partner, {level}" if seat % form.sides == 0 else level.capitalize()
                about = line_about(name, self._game, form.players)
                draw_regular(canvas, page.row(REGULAR_ROW, gap=0), name, about, note)
            beside, box = row_of(page.row(28).inflate(0, -4), 2, 6)
            table = self.app, self._game, self._rung
            play = partial(set_tables.play, *table)
            if lesson := self._table.lesson:
                label = "Lesson ✓" if lesson in self.app.settings.lessons else "Lesson first"
                learn = partial(take_lesson, self.app, read_lesson(lesson), play)
                button(canvas, beside, label, learn)
            label = "Continue" if set_tables.waiting(*table) else "Sit down"
            button(canvas, box, label, play, key="play", marked=True)
