"""What the screens share that show a table's house rules."""

from functools import partial

from pygame import Rect

from engine.game import Game
from engine.options import Form, Option, Value
from handheld.art.theme import CREAM, ORANGE
from handheld.model import rule_sets
from handheld.screens.keeping_rules import ask_to_keep
from handheld.sittings import starting
from handheld.storage.copies import SharedRules
from handheld.tables.games import GAMES
from handheld.tables.room import words
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import tell
from handheld.ui.menu import Item
from handheld.ui.screen import Screen

ROW = 22
UNPLAYABLE = "These rules cannot be played"


class RulePage(Screen):
    def __init__(self, app: App, game: Game, form: Form, options: dict[str, Value]) -> None:
        super().__init__(app)
        self.game, self.form, self.options = game, form, options
        self.room = GAMES[game.name]

    @property
    def unit(self) -> int:
        return self.room.unit(self.app.settings, self.options)

    @property
    def groups(self) -> dict[str, list[Option]]:
        """The options that the form allows. A game with few has one group, with no name."""
        groups: dict[str, list[Option]] = {}
        for option in self.form.options:
            if not option.fixed:
                groups.setdefault(option.group, []).append(option)
        return groups

    @property
    def changed(self) -> list[Option]:
        return rule_sets.changed(self.form, self.options)

    def value_text(self, option: Option, value: Value | None = None) -> str:
        """By default, of the value that it has now."""
        value = self.options[option.name] if value is None else value
        return self.room.value_text(option, value, self.unit)

    def usually(self, option: Option) -> str:
        usual = self.value_text(option, rule_sets.usual(self.form)[option.name])
        return "" if option.name in self.room.own_pages else f"Usually: {usual.lower()}."

    def changes_text(self) -> str:
        """What differs from the usual rules, in a line or two."""
        said = []
        for option in self.changed:
            plain = self.options[option.name] is True or option.name in self.room.own_pages
            said.append(option.label + ("" if plain else f": {self.value_text(option).lower()}"))
        if len(said) > 3:
            said[2:] = [f"And {len(said) - 2} more"]
        return ". ".join(said) + "." if said else "The usual rules."

    @property
    def endless(self) -> str:
        """Why a match under these rules would never end, if it would not."""
        return words(self.game.why_endless(self.form, self.options) or "", self.unit)

    def can_be_played(self) -> bool:
        """If not, the player is told why."""
        if self.endless:
            tell(self.app, UNPLAYABLE, self.endless)
        return not self.endless

    def keep(self) -> None:
        if self.can_be_played():
            ask_to_keep(self.app, self.game, self.form, self.options)

    def share(self) -> None:
        known = rule_sets.set_of(self.game, self.form, self.options, self.app.settings)
        rules = rule_sets.as_kept(self.form, self.options)
        starting.share(self.app, SharedRules(self.game.name, known.name if known else "", rules))

    def full_rules(self) -> Item:
        name = self.game.name
        return Item("Full rules", partial(self.app.go.help, f"{name}-rules"), name)


def mark_changed(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, CREAM)
    canvas.fill(Rect(rect.x, rect.y, 3, rect.h), ORANGE)
