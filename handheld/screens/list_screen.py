"""A screen that lists things of the games', two lines to each: matches, files, score pads."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, INK, Point
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import list_row
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen

ROW = 2 * LINE + 8


class Line(NamedTuple):
    key: str
    game: str
    title: str
    about: str
    time: int  # milliseconds since 1970
    tap: Action
    items: Sequence[Item] = ()  # of the menu that a hold opens


class ListScreen(Screen):
    def lines(self) -> list[Line]:
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    def buttons(self) -> dict[str, Action]:
        return {}

    def draw_body(self, canvas: Canvas) -> None:
        y = self.scroller.begin(canvas, draw_foot(canvas, self.buttons()))
        right, lines = self.scroller.right, self.lines()
        for line in lines:
            row = Rect(0, y, right, ROW)
            if row.colliderect(BODY.inflate(0, 2 * ROW)):  # the keys reach one row further
                self._draw_line(canvas, line, row)
            y = row.bottom
        y += 6 if lines else 50
        y = canvas.paragraph(self.note(), 12, y, right - 24, FAINT, align="centre")
        self.scroller.end(canvas, y + 4)

    def _draw_line(self, canvas: Canvas, line: Line, row: Rect) -> None:
        def hold(pos: Point) -> None:
            self.app.open(Menu(self.app, line.items, pos))

        list_row(canvas, Target(line.key, row, line.tap, hold=hold if line.items else None))
        canvas.blit(icon(line.game), (6, row.y + 9))
        upper = Rect(28, row.y + 3, row.w - 34, LINE)
        lower = upper.move(0, LINE + 1)
        room = canvas.text(_when(line.time), lower, FAINT, align="right").x - lower.x - 4
        canvas.text(BOLD.shorten(line.title, upper.w), upper, INK, BOLD)
        canvas.text(REGULAR.shorten(line.about, room), lower)


def _when(milliseconds: int) -> str:
    """The time, if it is today's; else the date."""
    try:
        then = time.localtime(milliseconds // 1000)
    except (OverflowError, OSError):  # an edited file may name any year
        return ""
    if then[:3] == time.localtime()[:3]:
        return f"{then.tm_hour}:{then.tm_min:02}"
    return f"{time.strftime('%b', then)} {then.tm_mday}"
