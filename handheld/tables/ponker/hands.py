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
from handheld.theme import BODY, CREAM, FAINT, NAVY, RULE
from handheld.widgets.screen import Screen

if TYPE_CHECKING:
    from handheld.app import App

ROW = 2 * LINE + SMALL[1] + 7


class HandsScreen(Screen):
    def __init__(self, app: App, held: Collection[Kind]) -> None:
        super().__init__(app)
        self._held = held
        if held:  # open with the best of them in sight, and those that beat it above
            self.scroller.offset = max(0, min(map(HANDS.index, held)) - 3) * ROW

    def title(self) -> str:
        return "Hands, best first"

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks = Inks.PONKER
        legend = "On the right: how often each is the best hand in ten cards. Yours are in yellow."
        top = canvas.paragraph(legend, 6, BODY.top + 2, BODY.w - 12, FAINT) + 2
        y = self.scroller.begin(canvas, Rect(0, top, BODY.w, BODY.bottom - top))
        right = self.scroller.right
        for kind in HANDS:
            row = Rect(0, y, right, ROW)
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
