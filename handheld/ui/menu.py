"""Menus: from the soft key, from Start, under a field, or at the stylus after a hold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from handheld.art.font import REGULAR, in_print
from handheld.art.icons import icon
from handheld.art.theme import BLUE, BODY, DISABLED, INK, MIST, NAVY, RULE, SCREEN, WHITE, Point
from handheld.ui.app import App, Layer
from handheld.ui.canvas import Action, Canvas, Target

ROW = 22
GUTTER = 22


class Item(NamedTuple):
    label: str
    action: Action | None = None  # greyed without one, unless it has items of its own
    icon: str | None = None
    ticked: bool = False
    items: Sequence[Item] = ()
    ruled: bool = False  # a line above it begins a new group
    letter: str = ""  # on a real keyboard, at a table


class Menu(Layer):
    """It opens with its top left at `corner`, or as near to that as fits.

    One that is too long for the screen has two columns.
    """

    def __init__(self, app: App, items: Sequence[Item], corner: Point = BODY.bottomright) -> None:
        super().__init__(app)
        self._items = items
        self._corner = corner
        font = in_print(REGULAR, app.settings.large_print)
        width = max(font.width(item.label) for item in items) + GUTTER + 22
        self._columns = 1 if len(items) * ROW + 2 <= BODY.h else 2
        self._rows = -(-len(items) // self._columns)
        size = min(BODY.w, width * self._columns), self._rows * ROW + 2
        self._rect = Rect(corner, size).clamp(BODY)

    def draw(self, canvas: Canvas) -> None:
        rect = self._rect
        canvas.add(Target("outside", SCREEN, self.close, label="Close the menu", focusable=False))
        canvas.shade(rect.move(2, 2).clip(BODY), 170)
        canvas.box(rect, WHITE, NAVY)
        width = (rect.w - 2) // self._columns
        for index, item in enumerate(self._items):
            column, place = divmod(index, self._rows)
            row = Rect(rect.x + 1 + column * width, rect.y + 1 + place * ROW, width, ROW)
            if not place:
                canvas.fill(Rect(row.topleft, (GUTTER - 1, rect.h - 2)), MIST)
            self._draw_item(canvas, item, row)

    def _draw_item(self, canvas: Canvas, item: Item, row: Rect) -> None:
        live = bool(item.action or item.items)
        ink = INK if live else DISABLED
        if item.ruled:
            canvas.fill(Rect(row.x, row.y, row.w, 1), RULE)
        if live and canvas.pressed == item.label:
            canvas.fill(row, BLUE)
            ink = WHITE
        if item.icon or item.ticked:
            mark = icon(item.icon) if item.icon else REGULAR.render("✓", ink)
            canvas.centred(mark, (row.x + GUTTER // 2, row.centery))
        canvas.label(item.label, Rect(row.x + GUTTER + 4, row.y, row.w - GUTTER - 6, ROW), ink)
        if item.letter:
            canvas.text(item.letter.upper(), row.inflate(-12, 0), DISABLED, align="right")
        if item.items:
            canvas.centred(REGULAR.render("▶", ink), (row.right - 8, row.centery))
        choose = partial(self._choose, item) if live else None
        canvas.add(Target(item.label, row, choose, chosen=item.ticked or None, first=item.ticked))

    def _choose(self, item: Item) -> None:
        self.close()
        self.app.sound("tap")
        if item.action:
            item.action()
        else:
            self.app.open(Menu(self.app, item.items, self._corner))

    def key(self, name: str) -> bool:
        return super().key("back" if name in ("soft_left", "soft_right", "start") else name)
