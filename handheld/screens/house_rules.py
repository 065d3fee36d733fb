"""The new-game screen's second page: each option that the form allows, with a line about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pygame import Rect

from engine.options import Option
from handheld.art.font import BOLD, LINE
from handheld.art.theme import BODY, FAINT, NAVY, RED, RULE
from handheld.model import rule_sets
from handheld.screens.rule_page import RulePage, mark_changed
from handheld.screens.settings import draw_game_setting
from handheld.screens.tabs import page_tabs
from handheld.tables.games import part_of
from handheld.ui.canvas import Canvas
from handheld.ui.column import ROW, Column
from handheld.ui.controls import button, field, step_buttons
from handheld.ui.dialog import Dialog
from handheld.ui.entry import ask_amount
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

TABS = Rect(0, BODY.top, BODY.w, 24)


class HouseRules(RulePage):
    """It changes `options` in place."""

    _group = ""  # until a tab is tapped, the first

    def title(self) -> str:
        return "House rules"

    def middle_key(self) -> SoftKey:
        return SoftKey("Save as…", self.keep)

    def menu(self) -> list[Item]:
        app, game = self.app, self.game
        usual = rule_sets.usual(self.form)
        kept = [it.name for it in rule_sets.sets_for(game, self.form, app.settings) if it.kept]
        forget = [Item(name, partial(self._ask_to_forget, name)) for name in kept]
        return [
            Item("Back to the usual rules", lambda: self.options.update(usual)),
            Item("Forget a saved set", items=forget),
            Item("All on one page", partial(app.go.rules, game.name, self.form, self.options)),
            *self.rules_menu(),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        proposal, changed = self.room.proposal(self.form, self.options, self.unit), self.changed
        if proposal and self.game.why_endless(self.form, {**self.options, **proposal.changes}):
            proposal = None
        offer = {proposal.label: partial(self.options.update, proposal.changes)} if proposal else {}
        warning = self.endless or (proposal.why if proposal else "")
        area = draw_foot(canvas, offer, warning, RED if self.endless else NAVY)
        groups = self.groups
        if group := self._group or next(iter(groups), ""):
            page_tabs(canvas, [*groups], group, self._turn_to, TABS, {it.group for it in changed})
            area = Rect(0, TABS.bottom, BODY.w, area.h - TABS.h)
        with Column(canvas, self, area) as page:
            for setting in self.room.settings:
                if group and setting.group == group:
                    with _explained(page, setting.about):
                        draw_game_setting(page, setting, BOLD)
            for option in groups.get(group, ()):
                usual = f"Changed. {self.usually(option)}" if option in changed else ""
                with _explained(page, option.explanation, usual):
                    self._draw_control(page, option)

    def _turn_to(self, group: str) -> None:
        self._group, self.scroller.offset = group, 0

    def _draw_control(self, page: Column, option: Option) -> None:
        canvas, name, label, values = page.canvas, option.name, option.label, option.values
        value, choose = self.options[name], partial(self.options.__setitem__, name)
        if name in self.room.own_pages:
            box = page.beside(page.row(), label, BOLD)
            button(canvas, box, "Edit…", partial(self._edit, name), key=name)
        elif isinstance(values, range) and isinstance(value, int):
            box, text = page.beside(page.row(), label, BOLD), self.value_text(option, value)
            less, more = Rect(box.x, box.y, ROW, ROW), Rect(box.right - ROW, box.y, ROW, ROW)
            step_buttons(canvas, less, more, name, values[:: option.step], value, choose)
            about, unit = option.explanation, self.unit if option.in_points else 1
            type_it = partial(ask_amount, self.app, label, about, value, values, unit, choose)
            field(canvas, box.inflate(-48, 0), name, text, type_it, drops=False)
        else:
            choices = {self.value_text(option, it): it for it in values if type(it) is not bool}
            page.choice(name, label, choices, value, choose, BOLD)

    def _edit(self, option: str) -> None:
        editor = part_of(self.game.name, option).EDITOR
        self.app.open(editor(self.app, self.form, self.options, self.unit))

    def _ask_to_forget(self, name: str) -> None:
        def forget() -> None:
            del app.settings.house_rules[self.game.name][name]
            app.store.save_settings()

        app = self.app
        question = f"{name} will no longer be offered. Matches that use it keep their rules."
        app.open(Dialog(app, "Forget this set?", question, {"Forget": forget, "Cancel": None}))


@contextmanager
def _explained(page: Column, about: str, usual: str = "") -> Iterator[None]:
    """The row of controls that is drawn inside gets these words under it."""
    canvas, top = page.canvas, page.y
    bottom = top + ROW + 9 + canvas.height_of(about, page.width) + LINE * bool(usual)
    if usual:
        mark_changed(canvas, Rect(0, top, page.right, bottom - top))
        canvas.text(usual, Rect(6, bottom - LINE - 4, page.width, LINE), NAVY)
    canvas.paragraph(about, 6, top + ROW + 5, page.width, FAINT)
    canvas.fill(Rect(6, bottom, page.width, 1), RULE)
    page.y += 4
    yield
    page.y = bottom + 1
