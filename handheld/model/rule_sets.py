"""House rules as a player meets them: named sets, what differs from the usual, and in words."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.game import Game
from engine.options import Form, Option, Preset, Value
from engine.sentences import Points, say, worded
from handheld.model.names import alike, tidied
from handheld.model.settings import KeptRules, Settings

MOST_KEPT, LONGEST_NAME = 7, 16  # with the built-in sets, so many fill a menu
OWN = "Your own rules"
_NOTHING = {"moon": "Off", "rounds": "Off"}  # what 0 is called, if not "None"


class RuleSet(NamedTuple):
    name: str
    about: str
    form: Form
    options: dict[str, Value]  # every one of the form's
    kept: bool  # by the player, and not built in


def usual(form: Form) -> dict[str, Value]:
    """The rules that New game proposes."""
    return form.settle(form.proposed.options if form.proposed else {})


def changed(form: Form, options: Mapping[str, Value]) -> list[Option]:
    proposed = usual(form)
    return [option for option in form.options if options[option.name] != proposed[option.name]]


def usually(form: Form, option: Option, ones: bool) -> str:
    return f"Usually: {value_text(option, usual(form)[option.name], ones).lower()}."


def in_ones(settings: Settings, options: Mapping[str, Value]) -> bool:
    return settings.tenths and options.get("card_points") == "tens"


def points_text(points: int, ones: bool) -> str:
    return worded(say("{}", Points(points)), ones)


def value_text(option: Option, value: Value, ones: bool) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if option.name == "melds":
        return "Your own" if value else "Usual"
    if isinstance(value, str):
        return value.capitalize()
    return (
        points_text(value, ones and option.in_points)
        if value
        else _NOTHING.get(option.name, "None")
    )


def changes_text(form: Form, options: Mapping[str, Value], ones: bool) -> str:
    """What differs from the usual rules, in a line or two."""
    said = []
    for option in changed(form, options):
        value = options[option.name]
        plain = value is True or option.name == "melds"
        said.append(
            option.label + ("" if plain else f": {value_text(option, value, ones).lower()}")
        )
    if len(said) > 3:
        said[2:] = [f"And {len(said) - 2} more"]
    return ". ".join(said) + "." if said else "The usual rules."


def sets_for(game: Game, form: Form, settings: Settings) -> list[RuleSet]:
    """The built-in sets that suit the form, and then the player's own.

    Where forms differ in more than their seats, a set that was kept brings its form with it.
    """

    def built_in(preset: Preset) -> RuleSet:
        return RuleSet(preset.name, preset.explanation, form, form.under(preset.options), False)

    def kept(name: str, rules: KeptRules) -> RuleSet:
        own = next((it for it in game.forms if it.id == rules.form and it.chosen_by), form)
        options = own.under(rules.changes)
        return RuleSet(
            name, changes_text(own, options, in_ones(settings, options)), own, options, True
        )

    own = list(settings.house_rules.get(game.name, {}).items())[:MOST_KEPT]
    return [*map(built_in, filter(form.suits, game.presets)), *(kept(*each) for each in own)]


def set_of(
    game: Game, form: Form, options: Mapping[str, Value], settings: Settings
) -> RuleSet | None:
    """The set that these rules are, if any. A name of the player's own comes first."""
    sets = reversed(sets_for(game, form, settings))
    return next((it for it in sets if it.form == form and it.options == options), None)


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
    changes = {name: value for name, value in options.items() if value != form.defaults[name]}
    settings.house_rules.setdefault(game.name, {})[name] = KeptRules(form.id, changes)
