"""House rules as a player meets them: named sets, and what differs from the usual."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.cards import quoted
from engine.game import Game
from engine.options import Form, Option, Preset, Value
from handheld.model.names import alike, tidied
from handheld.model.settings import KeptRules, Settings

MOST_KEPT, LONGEST_NAME = 7, 16  # with the built-in sets, so many fill a menu
OWN = "Your own rules"


class RuleSet(NamedTuple):
    name: str
    about: str  # a built-in set has a line
    form: Form
    options: dict[str, Value]  # every one of the form's
    kept: bool  # by the player, and not built in
    fault: str = ""  # why it cannot be played as it was saved


def usual(form: Form) -> dict[str, Value]:
    """The rules that New game proposes."""
    return form.settle(form.proposed.options if form.proposed else {})


def changed(form: Form, options: Mapping[str, Value]) -> list[Option]:
    proposed = usual(form)
    return [option for option in form.options if options[option.name] != proposed[option.name]]


def sets_for(game: Game, form: Form, settings: Settings) -> list[RuleSet]:
    """The built-in sets that suit the form, and then the player's own.

    Where forms differ in more than their seats, a set that was kept brings its form with it.
    """

    def built_in(preset: Preset) -> RuleSet:
        return RuleSet(preset.name, preset.explanation, form, form.under(preset.options), False)

    def kept(name: str, rules: KeptRules) -> RuleSet:
        own = next((it for it in game.forms if it.id == rules.form and it.chosen_by), form)
        return RuleSet(name, "", own, own.under(rules.changes), True, fault_in(game, rules, own))

    own = list(settings.house_rules.get(game.name, {}).items())[:MOST_KEPT]
    return [*map(built_in, filter(form.suits, game.presets)), *(kept(*each) for each in own)]


def fault_in(game: Game, rules: KeptRules, form: Form) -> str:
    """Why that form cannot be played by all of those rules, or nothing if it can."""
    if rules.form not in (it.id for it in game.forms):
        return f"{game.title} has no form {quoted(rules.form)}"
    try:
        form.settle(rules.changes)
    except ValueError as error:
        return str(error)
    return ""


def set_of(
    game: Game, form: Form, options: Mapping[str, Value], settings: Settings
) -> RuleSet | None:
    """The set that these rules are, if any. A name of the player's own comes first."""
    sets = reversed(sets_for(game, form, settings))
    return next((it for it in sets if (it.form, it.options, it.fault) == (form, options, "")), None)


def checked_set_name(typed: str, game: Game, settings: Settings) -> str:
    """The name to keep a set under, or a ValueError in a player's words."""
    name, kept = tidied(typed), settings.house_rules.get(game.name, {})
    for taken in (OWN, *(preset.name for preset in game.presets)):
        if alike(name, taken):
            raise ValueError(f'"{taken}" is built in. Choose another name.')
    name = next((other for other in kept if alike(name, other)), name)
    if name not in kept and len(kept) >= MOST_KEPT:
        raise ValueError(f"There is room for {MOST_KEPT} sets. Use the name of one to replace it.")
    return name


def keep(
    settings: Settings, game: Game, name: str, form: Form, options: Mapping[str, Value]
) -> None:
    settings.house_rules.setdefault(game.name, {})[name] = as_kept(form, options)


def as_kept(form: Form, options: Mapping[str, Value]) -> KeptRules:
    changes = {name: value for name, value in options.items() if value != form.defaults[name]}
    return KeptRules(form.id, changes)
