"""Lists of stored matches: a person's last to finish, and everybody's unfinished ones of a game."""

import time
from functools import partial
from typing import NamedTuple

from pygame import Rect

from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, INK
from handheld.sittings import starting
from handheld.storage import Store, StoredMatch
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import list_row
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen

ROW = 2 * LINE + 8
NONE_YET = (
    "Your last twenty finished matches will be here, for the coach to go through with you.\n\n"
    "You can also tap Review at the end of any round."
)


class Line(NamedTuple):
    key: str
    game: str
    title: str
    about: str
    time: int  # milliseconds since 1970


class ListScreen(Screen):
    def lines(self) -> list[Line]:
        raise NotImplementedError

    def target(self, line: Line, row: Rect) -> Target:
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
        y = canvas.paragraph(
            self.note(), 12, y + (6 if lines else 50), right - 24, FAINT, align="centre"
        )
        self.scroller.end(canvas, y + 4)

    def _draw_line(self, canvas: Canvas, line: Line, row: Rect) -> None:
        list_row(canvas, self.target(line, row))
        canvas.blit(icon(line.game), (6, row.y + 9))
        upper = Rect(28, row.y + 3, row.w - 34, LINE)
        lower = upper.move(0, LINE + 1)
        room = canvas.text(_when(line.time), lower, FAINT, align="right").x - lower.x - 4
        canvas.text(BOLD.shorten(line.title, upper.w), upper, INK, BOLD)
        canvas.text(REGULAR.shorten(line.about, room), lower)


class Finished(ListScreen):
    def title(self) -> str:
        return "Review a match"

    def lines(self) -> list[Line]:
        return [_line(self.app.store, it) for it in self.app.store.finished]

    def note(self) -> str:
        return "" if self.app.store.finished else NONE_YET

    def target(self, line: Line, row: Rect) -> Target:
        return Target(line.key, row, partial(self._open, line.key))

    def _open(self, id_: str) -> None:
        self.app.show_wheel()
        if sitting := self.app.store.open(id_):
            self.app.go.review(sitting)


class Unfinished(ListScreen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game

    def title(self) -> str:
        return f"Unfinished {GAMES[self._game].title}"

    @property
    def _waiting(self) -> dict[str, StoredMatch]:
        store = self.app.store
        every = (*store.unfinished, *store.everybodys())
        return {it.id: it for it in every if it.game == self._game}

    def lines(self) -> list[Line]:
        return [_line(self.app.store, it) for it in self._waiting.values()]

    def note(self) -> str:
        if starting.unfinished(self.app, self._game):
            return "Tap and hold a match of yours to give it up."
        return "You have none of your own."

    def target(self, line: Line, row: Rect) -> Target:
        app, stored = self.app, self._waiting[line.key]
        if app.store.playing not in stored.people:
            return Target(stored.id, row, partial(starting.take_over, app, stored))
        resume = partial(starting.resume, app, stored.id)
        give_up = Item("Give up this match…", partial(starting.give_up, app, stored))
        items = [Item("Continue", resume), give_up]
        return Target(stored.id, row, resume, hold=lambda pos: app.open(Menu(app, items, pos)))


def _line(store: Store, stored: StoredMatch) -> Line:
    title = stored.occasion or GAMES[stored.game].title
    if stored.people != (store.playing,):
        title = (
            f"{store.people.whose(stored.people)} {title.lower() if stored.occasion else 'match'}"
        )
    return Line(stored.id, stored.game, title, stored.summary, stored.played)


def _when(milliseconds: int) -> str:
    """The time, if it is today's; else the date."""
    try:
        then = time.localtime(milliseconds // 1000)
    except (OverflowError, OSError):  # an edited file may name any year
        return ""
    if then[:3] == time.localtime()[:3]:
        return f"{then.tm_hour}:{then.tm_min:02}"
    return f"{time.strftime('%b', then)} {then.tm_mday}"
