"""The About screen: the version, and the licences of what Pocket Cards is built on."""

import os
import re
from functools import partial

from pygame import Rect

from engine.sentences import listed
from handheld import __version__
from handheld.art.font import LARGE, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, NAVY
from handheld.files import asset
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.column import Column
from handheld.ui.screen import Screen

PARTS = "Python (PSF licence), SDL (zlib licence) and pygame-ce (LGPL 2.1), whose source is at"
PYGAME_SOURCE = "github.com/pygame-community/pygame-ce"


class About(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # An executable carries one file for each thing that is bundled in it.
        folder = asset("licences")
        self._licences = sorted(os.listdir(folder), key=str.lower) if os.path.isdir(folder) else []

    def title(self) -> str:
        return "About"

    def draw_body(self, canvas: Canvas) -> None:
        games = listed((room.title for room in GAMES.values()), "and")
        made = f"{games}, with cards, font and sounds of their own."
        made += " By the Pocket Cards developers, under the MIT licence."
        with Column(canvas, self, top=28) as page:
            canvas.centred(icon("start"), (page.right // 2, page.y - 12))
            page.paragraph("Pocket Cards", NAVY, LARGE, "centre")
            page.paragraph(f"Version {__version__}", align="centre")
            page.y += 6
            page.paragraph(made, align="centre")
            page.heading("Your matches are kept in")
            page.paragraph(self.app.store.folder, FAINT)
            page.heading("Built on")
            page.paragraph(PARTS)
            page.paragraph(PYGAME_SOURCE, FAINT)
            if self._licences:
                page.heading("Licences")
            for name in self._licences:
                page.button(name.removesuffix(".txt"), partial(self._read, name))

    def _read(self, name: str) -> None:
        with open(asset("licences", name), encoding="utf-8", errors="replace") as file:
            self.app.open(Licence(self.app, f"{name.removesuffix('.txt')}\n\n{file.read()}"))


class Licence(Screen):
    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        paragraphs = (" ".join(each.split()) for each in re.split(r"\n\s*\n", text))
        self._lines = REGULAR.wrap("\n\n".join(paragraphs), BODY.w - 20)

    def title(self) -> str:
        return "Licence"

    def draw_body(self, canvas: Canvas) -> None:
        with Column(canvas, self, top=4) as page:
            for line in self._lines:
                canvas.text(line, Rect(6, page.y, page.width, LINE))
                page.y += LINE
