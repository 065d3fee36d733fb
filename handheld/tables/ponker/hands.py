"""The nineteen hands, one tap from the table."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from pygame import Rect

from engine.ponker import HANDS, Kind
from handheld.art.cards import SMALL, Inks
from handheld.art.font import BOLD, LINE
from handheld.canvas import Canvas
from handheld.tables.plates import small_cards
from handheld.theme import CREAM, FAINT, NAVY, RULE
from handheld.widgets.screen import Screen

if TYPE_CHECKING:
    from handheld.app import App


class HandsScreen(Screen):
    def __init__(self, app: App, held: Collection[Kind]) -> None:
        super().__init__(app)
        self._held = held

    def title(self) -> str:
        return "Hands, best first"

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks = Inks.PONKER
        y, right = self.scroller.begin(canvas), self.scroller.right
        legend = "On the right: how often each is the best hand in ten cards. Yours are in yellow."
        y = canvas.paragraph(legend, 6, y + 3, right - 12, FAINT) + 3
        for kind in HANDS:
            row = Rect(0, y, right, 2 * LINE + SMALL[1] + 7)
            if kind in self._held:
                canvas.fill(row, CREAM)
            canvas.fill(Rect(0, y, right, 1), RULE)
            line = Rect(6, y + 2, right - 12, LINE)
            canvas.text(kind.name, line, NAVY, BOLD)
            canvas.text(kind.how_often, line, FAINT, align="right")
            canvas.text(kind.description, line.move(0, LINE))
            small_cards(canvas, kind.example, (6, line.y + 2 * LINE + 1), line.w)
            y = row.bottom
        self.scroller.end(canvas, y)
