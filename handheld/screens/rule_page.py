"""What the screens share that show a table's house rules."""

from functools import partial

from pygame import Rect

from engine.game import Game
from engine.options import Form, Option, Value
from engine.sentences import Points, say
from handheld.art.theme import CREAM, ORANGE
from handheld.model import rule_sets
from handheld.model.rule_sets import RuleSet
from handheld.sittings import starting
from handheld.storage.copies import SharedRules
from handheld.tables.games import GAMES
from handheld.tables.room import words
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import Dialog, tell
from handheld.ui.entry import Entry
from handheld.ui.menu import Item
from handheld.ui.screen import Screen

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

    @property
    def known(self) -> RuleSet | None:
        """The named set that these rules are, if any."""
        return rule_sets.set_of(self.game, self.form, self.options, self.app.settings)

    def value_text(self, option: Option, value: Value) -> str:
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if option.name in self.room.own_pages:
            return "Usual" if value == option.default else "Your own"
        if isinstance(value, str):
            return value.capitalize()
        if not value:
            return "Off" if option.name in self.room.switched_off else "None"
        return words(say("{}", Points(value)), self.unit) if option.in_points else str(value)

    def usually(self, option: Option) -> str:
        usual = self.value_text(option, rule_sets.usual(self.form)[option.name])
        return "" if option.name in self.room.own_pages else f"Usually: {usual.lower()}."

    @property
    def endless(self) -> str:
        """Why a match under these rules would never end, if it would not."""
        return words(self.game.why_endless(self.form, self.options) or "", self.unit)

    def can_be_played(self) -> bool:
        """If not, the player is told why."""
        if self.endless:
            tell(self.app, UNPLAYABLE, self.endless)
        return not self.endless

    def keep(self, proposed: str = "") -> None:
        """Ask for a name, and save the rules under it."""
        app, game = self.app, self.game

        def save(name: str) -> None:
            rule_sets.keep(app.settings, game, name, self.form, self.options)
            app.store.save_settings()

        def accept(text: str) -> None:
            app.store.catch_up()
            name = rule_sets.checked_set_name(text, game, app.settings)
            if name not in app.settings.house_rules.get(game.name, {}):
                save(name)
                return
            app.close(entry)
            question = f"You have a set called {name}. Shall these rules take its place?"
            answers = {"Replace": partial(save, name), "Cancel": None}
            app.open(Dialog(app, "Replace this set?", question, answers))

        about = "Give these rules a name, such as Grandma's. New game will offer them under it."
        entry = Entry(app, "Save the rules", about, proposed, rule_sets.LONGEST_NAME, accept)
        if self.can_be_played():
            app.open(entry)

    def share(self) -> None:
        known = self.known
        rules = rule_sets.as_kept(self.form, self.options)
        starting.share(self.app, SharedRules(self.game.name, known.name if known else "", rules))

    def rules_menu(self) -> list[Item]:
        name = self.game.name
        own = [Item("Save these rules as…", self.keep), Item("Share these rules", self.share)]
        full = Item("Full rules", partial(self.app.go.help, f"{name}-rules"), name)
        return [full] if self.app.beamed else [*own, full]


def mark_changed(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, CREAM)
    canvas.fill(Rect(rect.x, rect.y, 3, rect.h), ORANGE)
