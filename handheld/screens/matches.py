"""Lists of stored matches: the last twenty to finish, and a game's unfinished ones."""

import time
from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, INK, RULE, SKY
from handheld.sittings import starting
from handheld.storage import StoredMatch
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen

ROW = 2 * LINE + 6
NONE_YET = (
    "Your last twenty finished matches will be here, for the coach to go through with you.\n\n"
    "You can also tap Review at the end of any round."
)


class _Matches(Screen):
    def draw_list(self, canvas: Canvas, matches: list[StoredMatch], note: str) -> None:
        y, right = self.scroller.begin(canvas), self.scroller.right
        for stored in matches:
            row = Rect(0, y, right, ROW)
            if row.colliderect(BODY.inflate(0, 2 * ROW)):  # the keys reach one row further
                self._draw_match(canvas, stored, row)
            y = row.bottom
        y += 6 if matches else 60
        self.scroller.end(canvas, canvas.paragraph(note, 16, y, right - 32, FAINT, align="centre"))

    def target(self, stored: StoredMatch, row: Rect) -> Target:
        raise NotImplementedError

    def _draw_match(self, canvas: Canvas, stored: StoredMatch, row: Rect) -> None:
        if canvas.pressed == stored.id:
            canvas.fill(row, SKY)
        canvas.blit(icon(stored.game), (6, row.y + 8))
        line = Rect(28, row.y + 3, row.w - 34, LINE)
        room = canvas.text(_when(stored.played), line, FAINT, align="right").x - line.x - 4
        title = stored.occasion.title if stored.occasion else GAMES[stored.game].title
        store = self.app.store
        if stored.people != (store.playing,):
            what = title.lower() if stored.occasion else "match"
            title = f"{store.people.whose(stored.people)} {what}"
        canvas.text(BOLD.shorten(title, room), line, INK, BOLD)
        canvas.text(REGULAR.shorten(stored.summary, line.w), line.move(0, LINE))
        canvas.fill(Rect(0, row.bottom - 1, row.w, 1), RULE)
        canvas.add(self.target(stored, row))


class Finished(_Matches):
    def title(self) -> str:
        return "Review a match"

    def draw_body(self, canvas: Canvas) -> None:
        finished = self.app.store.finished
        self.draw_list(canvas, finished, "" if finished else NONE_YET)

    def target(self, stored: StoredMatch, row: Rect) -> Target:
        return Target(stored.id, row, partial(self._open, stored))

    def _open(self, stored: StoredMatch) -> None:
        self.app.show_wheel()
        if sitting := self.app.store.open(stored.id):
            self.app.go.review(sitting, round_=1)


class Unfinished(_Matches):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game

    def title(self) -> str:
        return f"Unfinished {GAMES[self._game].title}"

    def draw_body(self, canvas: Canvas) -> None:
        store = self.app.store
        waiting = [it for it in store.everybodys() if it.game == self._game]
        waiting.sort(key=lambda it: store.playing not in it.people)
        note = "Tap and hold a match of yours to give it up." if waiting else "None is left."
        self.draw_list(canvas, waiting, note)

    def target(self, stored: StoredMatch, row: Rect) -> Target:
        if self.app.store.playing not in stored.people:
            return Target(stored.id, row, partial(starting.take_over, self.app, stored))
        resume = partial(starting.resume, self.app, stored.id)
        give_up = partial(starting.give_up, self.app, stored)
        items = [Item("Continue", resume), Item("Give up this match…", give_up)]
        return Target(
            stored.id, row, resume, hold=lambda pos: self.app.open(Menu(self.app, items, pos))
        )


def _when(milliseconds: int) -> str:
    try:
        then = time.localtime(milliseconds // 1000)
    except (OverflowError, OSError):  # an edited file may name any year
        return ""
    return f"{time.strftime('%b', then)} {then.tm_mday}, {then.tm_hour}:{then.tm_min:02}"
