"""Rules at this table: one page, made from a match's options."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

import engine
from engine.options import Form, Option, Value
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import FAINT, INK
from handheld.model import rule_sets
from handheld.screens.help import Help
from handheld.screens.house_rules import grouped, mark_changed
from handheld.screens.keeping_rules import ask_to_keep
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, heading
from handheld.ui.menu import Item
from handheld.ui.screen import Screen


class TableRules(Screen):
    def __init__(self, app: App, game: str, form: Form, options: Mapping[str, Value]) -> None:
        super().__init__(app)
        self._game, self._form, self._options = engine.find_game(game), form, dict(options)
        self._groups, self._changed = grouped(form), rule_sets.changed(form, options)
        self._keep = partial(ask_to_keep, app, self._game, form, self._options)

    def title(self) -> str:
        return "Rules at this table"

    def menu(self) -> list[Item]:
        name = self._game.name
        return [
            Item("Save these rules as…", self._keep),
            Item("Full rules", partial(self.app.go.help, f"{name}-rules"), name),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas) + 5, self.scroller.right
        ones = rule_sets.in_ones(self.app.settings, self._options)
        known = rule_sets.set_of(self._game, self._form, self._options, self.app.settings)
        name = f"{self._form.name}: {known.name}" if known else self._form.name
        y = canvas.paragraph(name, 6, y, right - 12, font=BOLD)
        y = canvas.paragraph(self._form.summary, 6, y, right - 12, FAINT) + 3
        if not known:
            box = Rect(6, y + 1, self.scroller.reach - 6, 23)
            button(canvas, box, "Keep these rules…", self._keep)
            y = box.bottom + 3
        for group, options in self._groups.items():
            y = heading(canvas, group.capitalize() or "House rules", y, right)
            for option in options:
                y = self._draw_option(canvas, option, y, ones)
            if group == "bidding" and self._form.sides < self._form.players:
                box = Rect(6, y + 3, self.scroller.reach - 6, 23)
                button(canvas, box, "What the bids mean", self._show_system)
                y = box.bottom + 2
        self.scroller.end(canvas, y + 6)

    def _draw_option(self, canvas: Canvas, option: Option, y: int, ones: bool) -> int:
        value, width = self._options[option.name], self.scroller.right - 12
        if option.name == "melds":
            from handheld.screens.meld_table import draw_melds

            return (
                draw_melds(canvas, Rect(6, y, width, LINE + 4), self._form, self._options, ones) + 3
            )
        differs = option in self._changed
        # A long page explains only what a player would not expect, and no page a rule that is off.
        about = option.explanation if value and (differs or not option.group) else ""
        if differs:
            about = f"{about} {rule_sets.usually(self._form, option, ones)}".lstrip()
        height = LINE * (1 + (len(REGULAR.wrap(about, width)) if about else 0)) + 3
        if differs:
            mark_changed(canvas, Rect(0, y, self.scroller.right, height))
        line, font = Rect(6, y + 1, width, LINE), BOLD if about or not option.group else REGULAR
        canvas.text(option.label, line, INK, font)
        canvas.text(rule_sets.value_text(option, value, ones), line, INK, font, "right")
        canvas.paragraph(about, 6, line.bottom, width, FAINT)
        return y + height

    def _show_system(self) -> None:
        from handheld.screens.bidding_page import NAME, page_for

        ones = rule_sets.in_ones(self.app.settings, self._options)
        self.app.open_afresh(Help(self.app, NAME, page_for([(self._form, self._options)], ones)))
