"""The new-game screen's second page: each option that the form allows, with a line about it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.game import Game
from engine.options import Form, Option, Value
from handheld import start
from handheld.art.font import BOLD
from handheld.canvas import Canvas
from handheld.theme import FAINT, RULE
from handheld.widgets.controls import check_box, drop_down_field, field, step_buttons
from handheld.widgets.entry import Entry
from handheld.widgets.menu import Item
from handheld.widgets.screen import Screen

if TYPE_CHECKING:
    from handheld.app import App

ROW = 22


class HouseRules(Screen):
    """It changes `options` in place."""

    def __init__(self, app: App, game: Game, form: Form, options: dict[str, Value]) -> None:
        super().__init__(app)
        self._game, self._form, self._options = game, form, options

    def title(self) -> str:
        return "House rules"

    def menu(self) -> list[Item]:
        return [
            Item("Back to the usual rules", lambda: self._options.update(self._form.defaults)),
            Item(
                "Full rules",
                partial(start.open_help, self.app, f"{self._game.name}-rules"),
                self._game.name,
            ),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        y = self.scroller.begin(canvas)
        for option in self._form.options:
            if not option.fixed:
                self._draw_option(canvas, option, Rect(6, y + 4, self.scroller.reach - 6, ROW))
                y = (
                    canvas.paragraph(
                        option.explanation, 6, y + ROW + 5, self.scroller.right - 12, FAINT
                    )
                    + 4
                )
                canvas.fill(Rect(6, y, self.scroller.right - 12, 1), RULE)
        self.scroller.end(canvas, y)

    def _draw_option(self, canvas: Canvas, option: Option, row: Rect) -> None:
        value, choose = self._options[option.name], partial(self._choose, option)
        if isinstance(value, bool):
            check_box(canvas, row, option.label, value, partial(choose, not value), BOLD)
            return
        box = Rect(row.right - 100, row.y, 100, ROW)
        canvas.text(option.label, Rect(row.x, row.y, row.w - box.w, ROW), font=BOLD)
        if isinstance(option.values, range) and isinstance(value, int):
            less, more = Rect(box.x, box.y, 24, ROW), Rect(box.right - 24, box.y, 24, ROW)
            step_buttons(
                canvas, less, more, option.name, option.values[:: option.step], value, choose
            )
            field(
                canvas,
                box.inflate(-52, 0),
                option.name,
                str(value),
                partial(self._type, option),
                drops=False,
            )
        else:
            choices = {str(each).capitalize(): each for each in option.values}
            drop_down_field(canvas, self.app, box, option.name, choices, value, choose)

    def _choose(self, option: Option, value: Value) -> None:
        self._options[option.name] = value

    def _type(self, option: Option) -> None:
        def accept(text: str) -> None:
            if not text or not option.allows(int(text)):
                raise ValueError(f"It must be {option.allowed()}.")
            self._choose(option, int(text))

        digits, now = len(str(option.values[-1])), str(self._options[option.name])
        self.app.open(
            Entry(self.app, option.label, option.explanation, now, digits, accept, digits=True)
        )
