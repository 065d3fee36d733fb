"""Forms and options: what a game declares once, for the screen, the command line and the save."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.cards import quoted
from engine.given import Given
from engine.sentences import listed

Value = bool | int | str


@dataclass(frozen=True)
class Option:
    """A house rule, as one form allows it. With a single value, the form does not use it."""

    name: str
    label: str
    explanation: str
    default: Value
    values: tuple[Value, ...] | range = (False, True)
    step: int = 1  # how far a button moves a number that has a range
    group: str = ""  # the heading that it stands under, where a game has many
    in_points: bool = False  # a table that counts in ones shows it as a tenth

    @property
    def fixed(self) -> bool:
        return len(self.values) == 1

    def allows(self, value: object) -> bool:
        # True == 1 and 4.0 == 4, but neither is the other's value.
        return type(value) is type(self.default) and value in self.values

    def fault(self, value: object) -> str:
        """What is wrong with a value, where `allowed` does not make that plain."""
        return ""

    def allowed(self) -> str:
        if isinstance(self.values, range):
            kind = "whole number" if self.values.step == 1 else f"multiple of {self.values.step}"
            return f"a {kind} from {self.values[0]} to {self.values[-1]}"
        return listed(map(repr, self.values))


@dataclass(frozen=True)
class Preset:
    """A named set of house rules."""

    name: str
    explanation: str
    options: Mapping[str, Value]


@dataclass(frozen=True)
class Form:
    """One way to seat a game, with every option of that game."""

    name: str
    summary: str
    players: int
    sides: int  # seat n plays for side n % sides
    options: tuple[Option, ...]
    chosen_by: str | None = None  # the option that tells it from others for as many players
    proposed: Preset | None = None  # what the app suggests; the engine's defaults are the options'

    @property
    def id(self) -> str:
        """What stored data knows the form by, within its game: "3", or "4deck48"."""
        key = self.chosen_by
        return f"{self.players}{key}{self.defaults[key]}" if key else str(self.players)

    @property
    def defaults(self) -> dict[str, Value]:
        return {option.name: option.default for option in self.options}

    def under(self, rules: Mapping[str, Value]) -> dict[str, Value]:
        """Every option's value under a set of house rules, less those that this form refuses."""
        return self.defaults | {
            option.name: rules[option.name]
            for option in self.options
            if option.allows(rules.get(option.name))
        }

    def suits(self, preset: Preset) -> bool:
        """Whether the preset is wholly this form's to play."""
        return preset.options.items() <= self.under(preset.options).items()

    def settle(self, chosen: Mapping[str, object]) -> dict[str, Value]:
        """Every option's value: the chosen one, or else its default."""
        options = {option.name: option for option in self.options}
        settled = self.defaults
        for name, value in chosen.items():
            if name not in options:
                raise ValueError(
                    f"there is no option {quoted(name)}; the options are {listed(options, 'and')}"
                )
            option = options[name]
            if not isinstance(value, bool | int | str) or not option.allows(value):
                fault = option.fault(value)
                raise ValueError(
                    f"option {name!r} cannot be {quoted(value)} in the form {self.name!r}; "
                    f"{fault and f'{fault}; '}it must be {option.allowed()}"
                )
            settled[name] = value
        return settled


@dataclass(frozen=True)
class Setup:
    """All that is decided before the first deal."""

    seed: int
    form: Form
    options: Mapping[str, Value]
    given: Given = field(default_factory=Given)
    rules_version: int = 1  # that the match began under; a round obeys this, and not the latest

    @property
    def players(self) -> int:
        return self.form.players


def choose_form(forms: tuple[Form, ...], players: object, chosen: Mapping[str, object]) -> Form:
    """The first form for that many players that the chosen options do not rule out."""
    seated = [form for form in forms if type(players) is int and form.players == players]
    for form in seated:
        key = form.chosen_by
        if key is None or key not in chosen or chosen[key] == form.defaults[key]:
            return form
    asked = f"{quoted(players)} players"
    if seated and (key := seated[0].chosen_by):
        asked += f" with {key} {quoted(chosen[key])}"
    if all(form.chosen_by is None for form in forms):
        counts = sorted(form.players for form in forms)
        raise ValueError(f"there is no form for {asked}; players may be {listed(map(str, counts))}")
    described = (
        f"{form.name} (players {form.players}, {form.chosen_by} {form.defaults[form.chosen_by]})"
        for form in forms
        if form.chosen_by
    )
    raise ValueError(f"there is no form for {asked}; the forms are {listed(described, 'and')}")
