"""The new-game screen's second page: each option that the form allows, with a line about it."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from engine.game import Game
from engine.options import Form, Option, Value
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, FAINT, MIST, NAVY, ORANGE, RED, RULE, SKY, WHITE
from handheld.model import rule_sets
from handheld.screens.keeping_rules import ask_to_forget
from handheld.screens.rule_page import ROW, RulePage, mark_changed
from handheld.screens.settings import draw_game_setting
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, check_box, drop_down_field, field, row_of, step_buttons
from handheld.ui.entry import ask_amount
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

TABS = Rect(0, BODY.top, BODY.w, 25)


class HouseRules(RulePage):
    """It changes `options` in place."""

    def __init__(self, app: App, game: Game, form: Form, options: dict[str, Value]) -> None:
        super().__init__(app, game, form, options)
        self._group = next(iter(self.groups), "")

    def title(self) -> str:
        return "House rules"

    def middle_key(self) -> SoftKey:
        return SoftKey("Save as…", self.keep)

    def menu(self) -> list[Item]:
        app, game = self.app, self.game
        usual = rule_sets.usual(self.form)
        kept = [it.name for it in rule_sets.sets_for(game, self.form, app.settings) if it.kept]
        forget = [Item(name, partial(ask_to_forget, app, game, name)) for name in kept]
        return [
            Item("Back to the usual rules", lambda: self.options.update(usual)),
            Item("Save these rules as…", self.keep),
            Item("Share these rules", self.share),
            Item("Forget a saved set", items=forget),
            Item("All on one page", partial(app.go.rules, game.name, self.form, self.options)),
            self.full_rules(),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        proposal, changed = self.room.proposal(self.form, self.options, self.unit), self.changed
        if proposal and self.game.why_endless(self.form, {**self.options, **proposal.changes}):
            proposal = None
        offer = {proposal.label: partial(self.options.update, proposal.changes)} if proposal else {}
        warning = self.endless or (proposal.why if proposal else "")
        page = draw_foot(canvas, offer, warning, RED if self.endless else NAVY)
        if self._group:
            self._draw_tabs(canvas, {option.group for option in changed})
            page = Rect(0, TABS.bottom, BODY.w, page.h - TABS.h)
        y = self.scroller.begin(canvas, page)
        for setting in self.room.settings:
            if setting.group and setting.group == self._group:
                row, y = self._begin_row(canvas, y, setting.about)
                draw_game_setting(canvas, self.app, row, setting, BOLD)
        for option in self.groups.get(self._group, ()):
            y = self._draw_option(canvas, option, y, option in changed)
        self.scroller.end(canvas, y)

    def _draw_tabs(self, canvas: Canvas, changed: set[str]) -> None:
        canvas.fill(TABS, MIST)
        canvas.fill(Rect(0, TABS.bottom - 1, TABS.w, 1), NAVY)
        tabs = row_of(Rect(1, TABS.y + 2, TABS.w - 2, TABS.h - 2), len(self.groups), 1)
        for group, tab in zip(self.groups, tabs, strict=True):
            label, chosen = group.capitalize(), group == self._group
            canvas.box(tab, WHITE if chosen or canvas.pressed == label else SKY, NAVY)
            if chosen:
                canvas.fill(Rect(tab.x + 1, tab.bottom - 1, tab.w - 2, 1), WHITE)
            if group in changed:
                canvas.fill(Rect(tab.x + 1, tab.y + 1, tab.w - 2, 3), ORANGE)
            canvas.text(label, tab.move(0, 1), NAVY, BOLD if chosen else REGULAR, "centre")
            canvas.add(Target(label, tab, partial(self._turn_to, group), repeats=True))

    def _turn_to(self, group: str) -> None:
        self._group, self.scroller.offset = group, 0

    def _begin_row(self, canvas: Canvas, y: int, about: str, usual: str = "") -> tuple[Rect, int]:
        """Draw all but the control. Returns the box for that, and the y below the row."""
        right = self.scroller.right
        height = ROW + 9 + canvas.height_of(about, right - 12) + LINE * bool(usual)
        if usual:
            mark_changed(canvas, Rect(0, y, right, height))
            canvas.text(usual, Rect(6, y + height - LINE - 4, right - 12, LINE), NAVY)
        canvas.paragraph(about, 6, y + ROW + 5, right - 12, FAINT)
        canvas.fill(Rect(6, y + height, right - 12, 1), RULE)
        return Rect(6, y + 4, self.scroller.reach - 6, ROW), y + height + 1

    def _draw_option(self, canvas: Canvas, option: Option, y: int, changed: bool) -> int:
        value, choose = self.options[option.name], partial(self._choose, option)
        usual = f"Changed. {self.usually(option)}" if changed else ""
        row, below = self._begin_row(canvas, y, option.explanation, usual)
        if isinstance(value, bool):
            check_box(canvas, row, option.label, value, partial(choose, not value), BOLD)
            return below
        box = Rect(row.right - 96, row.y, 96, ROW)
        canvas.text(option.label, Rect(row.x, row.y, row.w - box.w, ROW), font=BOLD)
        if option.name in self.room.own_pages:
            edit = partial(self.room.edit_option, self.app, self.form, self.options)
            button(canvas, box, "Edit…", edit, key=option.name)
        elif isinstance(option.values, range) and isinstance(value, int):
            less, more = Rect(box.x, box.y, 22, ROW), Rect(box.right - 22, box.y, 22, ROW)
            amounts, text = option.values[:: option.step], self.value_text(option)
            step_buttons(canvas, less, more, option.name, amounts, value, choose)
            type_it = partial(self._type, option, option.values, value)
            field(canvas, box.inflate(-48, 0), option.name, text, type_it, drops=False)
        else:
            choices = {self.value_text(option, each): each for each in option.values}
            drop_down_field(canvas, self.app, box, option.name, choices, value, choose)
        return below

    def _choose(self, option: Option, value: Value) -> None:
        self.options[option.name] = value

    def _type(self, option: Option, amounts: range, now: int) -> None:
        unit = self.unit if option.in_points else 1
        choose = partial(self._choose, option)
        ask_amount(self.app, option.label, option.explanation, now, amounts, unit, choose)
