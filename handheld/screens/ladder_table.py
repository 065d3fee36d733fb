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
        y, right = self.scroller.begin(canvas), self.scroller.right
        form = self._table.form(self._game)
        about = f"{self._table.rules(self._game)}."
        if self._rung > self._climbed:
            about += f" Only a win at table {self._climbed + 1} climbs."
        y = canvas.paragraph(about, 6, y + 3, right - 12, FAINT) + 1
        for seat, (name, level) in enumerate(self._table.seats.items(), 1):
            note = f"Your partner, {level}" if seat % form.sides == 0 else level.capitalize()
            about = line_about(name, self._game, form.players)
            draw_regular(canvas, Rect(0, y, right, REGULAR_ROW), name, about, note)
            y += REGULAR_ROW
        box, table = Rect(60, y + 3, 120, 24), (self.app, self._game, self._rung)
        label = "Continue" if set_tables.waiting(*table) else "Sit down"
        play = partial(set_tables.play, *table)
        if self._table.lesson:
            beside, box = row_of(Rect(6, box.y, right - 12, box.h), 2, 6)
            learn = partial(take_lesson, self.app, read_lesson(self._table.lesson), play)
            taken = self._table.lesson in self.app.settings.lessons
            button(canvas, beside, "Lesson ✓" if taken else "Lesson first", learn)
        button(canvas, box, label, play, key="play", marked=True)
        self.scroller.end(canvas, box.bottom + 2)
