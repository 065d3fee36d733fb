"""Rules at this table: one page, made from a match's options."""

from functools import partial

from pygame import Rect

from engine.options import Option
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import FAINT, INK
from handheld.model import rule_sets
from handheld.screens.help import Help
from handheld.screens.rule_page import RulePage, mark_changed
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, heading
from handheld.ui.menu import Item


class TableRules(RulePage):
    def title(self) -> str:
        return "Rules at this table"

    def menu(self) -> list[Item]:
        own = [Item("Save these rules as…", self.keep), Item("Share these rules", self.share)]
        return [*([] if self.app.beamed else own), self.full_rules(), *super().menu()]

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas) + 5, self.scroller.right
        known = rule_sets.set_of(self.game, self.form, self.options, self.app.settings)
        name = f"{self.form.name}: {known.name}" if known else self.form.name
        y = canvas.paragraph(name, 6, y, right - 12, font=BOLD)
        y = canvas.paragraph(self.form.summary, 6, y, right - 12, FAINT) + 3
        if not (known or self.app.beamed):
            box = Rect(6, y + 1, self.scroller.reach - 6, 23)
            button(canvas, box, "Keep these rules…", self.keep)
            y = box.bottom + 3
        for group, options in self.groups.items():
            y = heading(canvas, group.capitalize() or "House rules", y, right)
            for option in options:
                y = self._draw_option(canvas, option, y)
            for label, page in self.room.help_on(group, self.form).items():
                box = Rect(6, y + 3, self.scroller.reach - 6, 23)
                button(canvas, box, label, partial(self._read, page))
                y = box.bottom + 2
        self.scroller.end(canvas, y + 6)

    def _draw_option(self, canvas: Canvas, option: Option, y: int) -> int:
        value, width = self.options[option.name], self.scroller.right - 12
        if option.name in self.room.own_pages:
            line = Rect(6, y, width, LINE + 4)
            return self.room.draw_option(canvas, line, self.form, self.options, self.unit) + 3
        differs = option in self.changed
        # A long page explains only what a player would not expect, and no page a rule that is off.
        about = option.explanation if value and (differs or not option.group) else ""
        if differs:
            about = f"{about} {self.usually(option)}".lstrip()
        height = LINE + 3 + (canvas.height_of(about, width) if about else 0)
        if differs:
            mark_changed(canvas, Rect(0, y, self.scroller.right, height))
        line, font = Rect(6, y + 1, width, LINE), BOLD if about or not option.group else REGULAR
        canvas.text(option.label, line, INK, font)
        canvas.text(self.value_text(option), line, INK, font, "right")
        canvas.paragraph(about, 6, line.bottom, width, FAINT)
        return y + height

    def _read(self, page: str) -> None:
        self.app.open_afresh(Help(self.app, page, (self.form, self.options)))
