"""Pinochle's table of meld, to look at and to edit."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.options import Form, Value
from engine.pinochle.deck import COPIES
from engine.pinochle.meld_table import MOST, USUAL, MeldTable, parse_melds
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BLUE, BODY, CONTROL, CREAM, FAINT, INK, MIST, NAVY, ORANGE, SKY
from handheld.tables.room import Options
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import field, step_buttons
from handheld.ui.entry import ask_amount
from handheld.ui.menu import Item
from handheld.ui.screen import Screen

TIMES = ("One", "Two", "Three", "Four")
CELL = 37
AMOUNTS = range(0, MOST + 1, 10)
STEPS = (*range(0, 300, 10), *range(300, 1000, 50), *range(1000, MOST + 1, 100))

Cell = tuple[str, int]  # a row's name, and how many times the meld is held


def draw(
    canvas: Canvas,
    area: Rect,
    form: Form,
    options: Options,
    unit: int,
    choose: Callable[[Cell], None] | None = None,
) -> int:
    """From the top of the area, in rows of its height. Returns the y below them."""
    table, columns = parse_melds(str(options["melds"])), COPIES[int(form.defaults["deck"])]
    width = CELL if columns == 4 else CELL + 16
    left = area.right - columns * width
    canvas.fill(head := Rect(area.x, area.y, area.w, LINE + 2), SKY)
    for at, label in enumerate(TIMES[:columns]):
        canvas.text(label, Rect(left + at * width, head.y, width - 4, head.h), NAVY, align="right")
    y = head.bottom
    for number, (name, row, usual) in enumerate(zip(table._fields, table, USUAL, strict=True)):
        if name == "dix" and form.defaults["deck"] == 80:
            continue
        if number % 2:
            canvas.fill(Rect(area.x, y, area.w, area.h), MIST)
        canvas.text(_name_of(name), Rect(area.x + 3, y, left - area.x - 3, area.h))
        for times in range(1, columns + 1):
            box = Rect(left + (times - 1) * width, y, width, area.h)
            if differs := row[times] != usual[times]:
                canvas.box(box.inflate(-2, -2), CREAM, ORANGE)
            words = Rect(box.x, y, width - 4, area.h)
            canvas.text(str(row[times] // unit), words, INK, BOLD if differs else REGULAR, "right")
            if choose:
                canvas.add(Target((name, times), box, partial(choose, (name, times)), repeats=True))
        y += area.h
    return y


def _name_of(row: str) -> str:
    return "Royal K Q" if row == "royal" else row.capitalize()


def with_value(table: MeldTable, cell: Cell, points: int) -> MeldTable:
    """The row's other values follow, so that none falls. One that counts up evenly stays so."""
    name, times = cell
    row = getattr(table, name)
    even = getattr(USUAL, name)[2] == 2 * getattr(USUAL, name)[1]
    if times == 1 and even and all(row[n] == min(MOST, n * row[1]) for n in range(5)):
        row = tuple(min(MOST, n * points) for n in range(5))
    before = [min(it, points) for it in row[:times]]
    after = [max(it, points) for it in row[times + 1 :]]
    return table._replace(**{name: (*before, points, *after)})


class MeldEditor(Screen):
    """It changes the option `melds` in place."""

    def __init__(self, app: App, form: Form, options: dict[str, Value], unit: int) -> None:
        super().__init__(app)
        self._form, self._options, self._unit = form, options, unit
        self._cell: Cell = ("run", 1)
        self._before = self._table  # as it was when the cell was chosen, so that steps can go back

    def title(self) -> str:
        return "Table of meld"

    def menu(self) -> list[Item]:
        return [Item("Back to the usual table", self._reset), *super().menu()]

    @property
    def _table(self) -> MeldTable:
        return parse_melds(str(self._options["melds"]))

    def draw_body(self, canvas: Canvas) -> None:
        unit, (name, times) = self._unit, self._cell
        area = Rect(4, BODY.top + 3, BODY.w - 8, CONTROL)
        y = draw(canvas, area, self._form, self._options, unit, self._choose) + 6
        canvas.outline(next(it.rect for it in canvas.targets if it.key == self._cell), BLUE, 0, 2)
        points, usual = getattr(self._table, name)[times], getattr(USUAL, name)[times]
        label = f"{_name_of(name)}, {TIMES[times - 1].lower()}"
        canvas.text(label, Rect(6, y - 2, 120, LINE), font=BOLD)
        canvas.text(f"Usually {usual // unit}", Rect(6, y + 11, 120, LINE), FAINT)
        less, more = Rect(128, y, 26, 24), Rect(208, y, 26, 24)
        step_buttons(canvas, less, more, "meld", STEPS, points, self._set)
        about = "What this meld is worth. More of a meld is never worth less."
        type_it = partial(ask_amount, self.app, label, about, points, AMOUNTS, unit, self._set)
        field(canvas, Rect(156, y, 50, 24), "value", str(points // unit), type_it, drops=False)
        hint = Rect(0, BODY.bottom - LINE - 6, BODY.w, LINE)
        canvas.text("Tap any figure to change it.", hint, FAINT, align="centre")

    def _choose(self, cell: Cell) -> None:
        self._cell, self._before = cell, self._table

    def _set(self, points: int) -> None:
        self._options["melds"] = with_value(self._before, self._cell, points).text

    def _reset(self) -> None:
        self._options["melds"], self._before = "", USUAL


EDITOR = MeldEditor
