"""Choosing a game's form and house rules: for a new match, a score pad, or a question."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from pygame import Rect

import engine
from engine.options import Form, Value, choose_form
from handheld.art.font import REGULAR
from handheld.art.theme import FAINT, RED
from handheld.model import rule_sets
from handheld.model.rule_sets import RuleSet
from handheld.screens.house_rules import HouseRules
from handheld.screens.rule_page import ROW, UNPLAYABLE, RulePage
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, drop_down_field, field
from handheld.ui.dialog import tell
from handheld.ui.menu import Item, Menu


class RuleChooser(RulePage):
    """It begins with the rules of the last match."""

    def __init__(self, app: App, game: str) -> None:
        declared = engine.find_game(game)
        form = choose_form(declared.forms, declared.default_players, {})
        super().__init__(app, declared, form, rule_sets.usual(form))
        last = app.settings.last_choices.get(game)
        self.remembered = bool(last and self.take(last.players, last.options))

    def take(self, players: int, options: Mapping[str, Value]) -> bool:
        """Stored rules. A file may have been edited: returns whether the game accepts them."""
        with suppress(ValueError):
            form = choose_form(self.game.forms, players, options)
            self.form, self.options = form, form.settle(options)
            return True
        return False

    def title(self) -> str:
        return f"Which {self.game.title}?"

    def draw_body(self, canvas: Canvas) -> None:
        self.scroller.end(canvas, self.draw_rules(canvas, self.scroller.begin(canvas) + 6))

    def draw_rules(self, canvas: Canvas, y: int) -> int:
        app, form, options = self.app, self.form, self.options
        right, width = self.scroller.reach, self.scroller.right - 8
        forms = {it.name: it for it in self.game.forms}
        drop_down_field(
            canvas, app, Rect(6, y, right - 6, ROW), "form", forms, form, self.choose_form
        )
        y = canvas.paragraph(form.summary, 6, y + ROW + 2, width, FAINT) + 4
        edit = Rect(right - 92, y, 92, ROW)
        beside = Rect(6, y, edit.x - 10, ROW)
        chosen = rule_sets.set_of(self.game, form, options, app.settings)
        sets = [
            Item(it.name, partial(self._choose_set, it), ticked=it == chosen)
            for it in rule_sets.sets_for(self.game, form, app.settings)
        ]
        if sets:
            name = REGULAR.shorten(chosen.name if chosen else rule_sets.OWN, beside.w - 20)
            field(
                canvas, beside, "preset", name, lambda: app.open(Menu(app, sets, beside.bottomleft))
            )
        button(
            canvas,
            edit,
            "House rules…",
            lambda: app.open(HouseRules(app, self.game, form, options)),
        )
        about, ink = (self.endless, RED) if self.endless else (self.about(chosen), FAINT)
        return canvas.paragraph(about, 6, edit.bottom + 2, width, ink)

    def about(self, chosen: RuleSet | None) -> str:
        return (chosen and chosen.about) or self.changes_text()

    def choose_form(self, form: Form) -> None:
        """House rules that the player has set stay, where the new form allows them.

        An amount does not, if the new form is on another scale.
        """
        usual = rule_sets.usual(self.form)
        kept = {
            option.name: value
            for option in form.options
            if (value := self.options[option.name]) != usual[option.name]
            and option.allows(value)
            and not (option.in_points and option.default != usual[option.name])
        }
        alike = form.proposed and not form.chosen_by  # the forms differ only in their seats
        self.options = self.options if kept and alike else rule_sets.usual(form) | kept
        self.form = form
        self.form_chosen()

    def form_chosen(self) -> None:
        """For whatever goes by the number of players."""

    def _choose_set(self, chosen: RuleSet) -> None:
        if chosen.fault:
            tell(self.app, UNPLAYABLE, f"{chosen.name}: {chosen.fault}.")
            return
        self.form, self.options = chosen.form, dict(chosen.options)
        self.form_chosen()
