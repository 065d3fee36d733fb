"""The About screen: the version, and the licences of what Pocket Cards is built on."""

from __future__ import annotations

import os
import re
from functools import partial

from pygame import Rect

from engine.options import listed
from handheld import __version__
from handheld.art.font import LARGE, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, NAVY
from handheld.files import asset
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, heading
from handheld.ui.screen import Screen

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
        y, right = self.scroller.begin(canvas), self.scroller.right
        canvas.centred(icon("start"), (right // 2, y + 16))
        y = canvas.paragraph("Pocket Cards", 6, y + 28, right - 12, NAVY, LARGE, "centre")
        y = canvas.paragraph(f"Version {__version__}", 6, y, right - 12, align="centre") + 6
        games = listed((room.title for room in GAMES.values()), "and")
        made = f"{games}, with cards, font and sounds of their own."
        made += " By the Pocket Cards developers, under the MIT licence."
        y = canvas.paragraph(made, 6, y, right - 12, align="centre")
        y = heading(canvas, "Your matches are kept in", y, right)
        y = canvas.paragraph(self.app.store.folder, 6, y, right - 12, FAINT)
        y = heading(canvas, "Built on", y, right)
        parts = "Python (PSF licence), SDL (zlib licence) and pygame-ce (LGPL 2.1), whose source"
        y = canvas.paragraph(f"{parts} is at", 6, y, right - 12)
        y = canvas.paragraph(PYGAME_SOURCE, 6, y, right - 12, FAINT)
        if self._licences:
            y = heading(canvas, "Licences", y, right)
        for name in self._licences:
            box = Rect(6, y, self.scroller.reach - 6, 22)
            button(canvas, box, name.removesuffix(".txt"), partial(self._read, name))
            y = box.bottom + 2
        self.scroller.end(canvas, y + 4)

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
        top = self.scroller.begin(canvas) + 4
        first = max(0, self.scroller.offset // LINE - 1)
        seen = self._lines[first : first + BODY.h // LINE + 3]
        for number, line in enumerate(seen, first):
            canvas.text(line, Rect(6, top + number * LINE, BODY.w - 20, LINE))
        self.scroller.end(canvas, top + len(self._lines) * LINE + 4)
