"""Rules at this table: one page, made from a match's options."""

from functools import partial

from pygame import Rect

from engine.options import Option
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import FAINT, INK
from handheld.screens.help import Help
from handheld.screens.rule_page import RulePage, mark_changed
from handheld.tables.games import part_of
from handheld.ui.canvas import Canvas
from handheld.ui.column import Column
from handheld.ui.menu import Item


class TableRules(RulePage):
    def title(self) -> str:
        return "Rules at this table"

    def menu(self) -> list[Item]:
        return [*self.rules_menu(), *super().menu()]

    def draw_body(self, canvas: Canvas) -> None:
        form, known = self.form, self.known
        with Column(canvas, self, top=5) as page:
            page.paragraph(f"{form.name}: {known.name}" if known else form.name, font=BOLD)
            page.paragraph(form.summary, FAINT)
            page.y += 3
            if not (known or self.app.beamed):
                page.button("Keep these rules…", self.keep)
            for group, options in self.groups.items():
                page.heading(group.capitalize() or "House rules")
                for option in options:
                    self._draw_option(page, option)
                for label, name in self.room.help_on(group, form).items():
                    page.button(label, partial(self._read, name))

    def _draw_option(self, page: Column, option: Option) -> None:
        canvas, value = page.canvas, self.options[option.name]
        line = Rect(6, page.y, page.width, LINE + 3)
        if option.name in self.room.own_pages:
            own = part_of(self.game.name, option.name)
            page.y = own.draw(canvas, line, self.form, self.options, self.unit) + 3
            return
        differs = option in self.changed
        # A long page explains only what a player would not expect, and no page a rule that is off.
        about = option.explanation if value and (differs or not option.group) else ""
        if differs:
            about = f"{about} {self.usually(option)}".lstrip()
        height = line.h + (canvas.height_of(about, line.w) if about else 0)
        if differs:
            mark_changed(canvas, Rect(0, line.y, page.right, height))
        font = BOLD if about or not option.group else REGULAR
        canvas.text(option.label, line, INK, font)
        canvas.text(self.value_text(option, value), line, INK, font, "right")
        canvas.paragraph(about, 6, line.bottom - 1, line.w, FAINT)
        page.y += height

    def _read(self, page: str) -> None:
        self.app.open_afresh(Help(self.app, page, (self.form, self.options)))
