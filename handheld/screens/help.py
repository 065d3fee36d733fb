"""The Help screen, which shows the pages of the rule book and follows their links."""

from functools import partial

from pygame import Rect

from engine.options import Form
from handheld.art.theme import BLUE, BODY, NAVY
from handheld.files import asset
from handheld.screens.help_page import LEFT, WIDTH, Page
from handheld.tables.games import GAMES, inks_of
from handheld.tables.room import Options
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.screen import Screen, SoftKey

CONTENTS = "index"


class Help(Screen):
    def __init__(self, app: App, name: str, table: tuple[Form, Options] | None = None) -> None:
        """`table` has the rules that a page should go by, in place of the usual ones."""
        super().__init__(app)
        self._table = table
        self._trail: list[tuple[str, int]] = []  # the pages to go back to, and how far down
        self._turn_to(name, 0)

    def title(self) -> str:
        return self._page.title

    def left_key(self) -> SoftKey:
        if self._trail:
            return SoftKey("Back", self._back)
        if self._name != CONTENTS and not self._table:
            return SoftKey("Contents", partial(self._follow, CONTENTS))
        return super().left_key()

    def _follow(self, name: str) -> None:
        self._trail.append((self._name, self.scroller.offset))
        self._turn_to(name, 0)

    def _back(self) -> None:
        self._turn_to(*self._trail.pop())

    def _turn_to(self, name: str, offset: int) -> None:
        with open(asset("help", f"{name}.md"), encoding="utf-8") as file:
            text, self._game = file.read(), name.partition("-")[0]
        if self._game in GAMES:
            text = GAMES[self._game].fill_help(text, self.app.settings, self._table)
        self._name, self.focus = name, None
        self._page = Page(text, self.app.settings.large_print)
        self.scroller.offset = offset

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks = inks_of(self._game, self.app.settings)
        top = self.scroller.begin(canvas)
        for box, draw in self._page.parts:
            if BODY.colliderect(box.move(0, top)):
                draw(canvas, box.move(0, top))
        for index, (box, label, page) in enumerate(self._page.links):
            row, key = box.move(0, top), (label, index)
            ink = NAVY if canvas.pressed == key else BLUE
            canvas.centred(canvas.font().render("▶", ink), (LEFT + 4, row.centery))
            words = canvas.label(label, Rect(LEFT + 12, row.y, WIDTH - 12, row.h), ink)
            canvas.fill(Rect(words.x, words.bottom - 2, words.w, 1), ink)
            canvas.add(Target(key, row, partial(self._follow, page)))
        self.scroller.end(canvas, top + self._page.height)
