"""Saving a set of house rules under a name, and forgetting one."""

from collections.abc import Mapping

from engine.game import Game
from engine.options import Form, Value
from handheld.model import rule_sets
from handheld.ui.app import App
from handheld.ui.dialog import Dialog
from handheld.ui.entry import Entry


def ask_to_keep(
    app: App, game: Game, form: Form, options: Mapping[str, Value], proposed: str = ""
) -> None:
    def accept(text: str) -> None:
        def keep() -> None:
            rule_sets.keep(app.settings, game, name, form, options)
            app.store.save_settings()
            app.close(entry)

        app.store.catch_up()
        name = rule_sets.checked_set_name(text, game, app.settings)
        if name not in app.settings.house_rules.get(game.name, {}):
            keep()
            return
        app.close(entry)
        question = f"You have a set called {name}. Shall these rules take its place?"
        app.open(Dialog(app, "Replace this set?", question, {"Replace": keep, "Cancel": None}))

    about = "Give these rules a name, such as Grandma's. New game will offer them under it."
    entry = Entry(app, "Save the rules", about, proposed, rule_sets.LONGEST_NAME, accept)
    app.open(entry)


def ask_to_forget(app: App, game: Game, name: str) -> None:
    def forget() -> None:
        del app.settings.house_rules[game.name][name]
        app.store.save_settings()

    question = f"{name} will no longer be offered. Matches that use it keep their rules."
    app.open(Dialog(app, "Forget this set?", question, {"Forget": forget, "Cancel": None}))
