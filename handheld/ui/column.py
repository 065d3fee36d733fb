"""A page that is drawn from the top down, and scrolls."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from handheld.art.font import REGULAR, Font
from handheld.art.theme import BODY, INK, Colour
from handheld.ui.app import Layer
from handheld.ui.canvas import Action, Align, Canvas
from handheld.ui.controls import button, check_box, drop_down_field, heading

MARGIN, ROW = 6, 22


class Column:
    """Draw it inside a `with`. Each part goes at `y`, and moves that down."""

    def __init__(self, canvas: Canvas, layer: Layer, area: Rect = BODY, top: int = 0) -> None:
        self.canvas, self.app, self._scroller = canvas, layer.app, layer.scroller
        self.y = self._scroller.begin(canvas, area) + top
        self.right = self._scroller.right
        self.width = self.right - 2 * MARGIN  # of its text

    def __enter__(self) -> Column:
        return self

    def __exit__(self, *_: object) -> None:
        self._scroller.end(self.canvas, self.y + 3)

    def row(self, height: int = ROW, gap: int = 2) -> Rect:
        """Room for controls, clear of the scroll bar."""
        row = Rect(MARGIN, self.y, self._scroller.reach - MARGIN, height)
        self.y = row.bottom + gap
        return row

    def heading(self, text: str) -> None:
        self.y = heading(self.canvas, text, self.y, self.right)

    def paragraph(
        self, text: str, ink: Colour = INK, font: Font = REGULAR, align: Align = "left"
    ) -> None:
        self.y = self.canvas.paragraph(text, MARGIN, self.y, self.width, ink, font, align)

    def button(self, label: str, action: Action) -> None:
        button(self.canvas, self.row(), label, action)

    def choice(
        self,
        key: str,
        label: str,
        choices: Mapping[str, object],
        value: object,
        choose: Callable[[Any], None],
        font: Font = REGULAR,
    ) -> None:
        """A list to choose from, or with no choices a switch."""
        row = self.row(gap=bool(choices))
        if not choices:
            check_box(self.canvas, row, label, bool(value), partial(choose, not value), font)
            return
        box = self.beside(row, label, font)
        drop_down_field(self.canvas, self.app, box, key, choices, value, choose)

    def beside(self, row: Rect, label: str, font: Font = REGULAR) -> Rect:
        """Write the label at the left of the row. Returns the box for its control."""
        box = Rect(row.right - 96, row.y, 96, row.h)
        self.canvas.label(label, Rect(row.x, row.y, row.w - box.w, row.h), font=font)
        return box
