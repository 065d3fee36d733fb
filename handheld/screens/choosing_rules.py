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
from handheld.screens.rule_page import UNPLAYABLE, RulePage
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.column import ROW, Column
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
        with Column(canvas, self, top=6) as page:
            self.draw_rules(page)

    def draw_rules(self, page: Column) -> None:
        canvas, app, form, known = page.canvas, self.app, self.form, self.known
        forms = {it.name: it for it in self.game.forms}
        drop_down_field(canvas, app, page.row(), "form", forms, form, self.choose_form)
        page.paragraph(form.summary, FAINT)
        page.y += 4
        row = page.row()
        row.w -= 96
        if sets := rule_sets.sets_for(self.game, form, app.settings):
            items = [Item(it.name, partial(self._choose, it), ticked=it == known) for it in sets]
            name = REGULAR.shorten(known.name if known else rule_sets.OWN, row.w - 20)
            field(canvas, row, "preset", name, partial(app.open, Menu(app, items, row.bottomleft)))
        edit = partial(app.open, HouseRules(app, self.game, form, self.options))
        button(canvas, Rect(row.right + 4, row.y, 92, ROW), "House rules…", edit)
        page.paragraph(self.endless or self.about(known), RED if self.endless else FAINT)

    def draw_side(self, canvas: Canvas, box: Rect, seat: int) -> None:
        """Where there are partners, the seat's side takes the right end of its box."""
        if self.form.sides < self.form.players:
            box.w -= 38
            side = f"Side {seat % self.form.sides + 1}"
            canvas.text(side, Rect(box.right + 4, box.y, 34, box.h), FAINT)

    def about(self, known: RuleSet | None) -> str:
        """The set's own line, or else what differs from the usual rules."""
        if known and known.about:
            return known.about
        said = []
        for option in self.changed:
            value = self.options[option.name]
            plain = value is True or option.name in self.room.own_pages
            said.append(option.label + f": {self.value_text(option, value).lower()}" * (not plain))
        if len(said) > 3:
            said[2:] = [f"And {len(said) - 2} more"]
        return ". ".join(said) + "." if said else "The usual rules."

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
        self.set_rules(form, self.options if kept and alike else rule_sets.usual(form) | kept)

    def set_rules(self, form: Form, options: dict[str, Value]) -> None:
        self.form, self.options = form, options

    def _choose(self, chosen: RuleSet) -> None:
        if chosen.fault:
            tell(self.app, UNPLAYABLE, f"{chosen.name}: {chosen.fault}.")
        else:
            self.set_rules(chosen.form, dict(chosen.options))
