"""The player's settings. A line here is all that the file needs: its type says what is allowed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Generic, NamedTuple, TypeVar, cast

from engine.cards import quoted
from handheld.model.names import alike
from handheld.model.sitting import OWNER, YOU, Seat

Value = bool | int | str  # of a setting, or of a house rule
V = TypeVar("V", bound=Value)


def one_of(*choices: V, default: V) -> V:
    return field(default=default, metadata={"choices": choices})


@dataclass(frozen=True)
class GameSetting(Generic[V]):
    """One that a game's room brings. It is stored by its name, beside the others."""

    name: str
    default: V
    choices: Mapping[str, V] = field(default_factory=dict)  # by label; a switch needs none
    label: str = ""  # without one, it is not on the Settings screen
    about: str = ""
    group: str = ""  # of the house rules, among which it stands too


@dataclass(frozen=True)
class LastChoice:
    """What the new-game screen was last started with, for one game."""

    players: int
    options: dict[str, Value]
    seats: tuple[Seat, ...]

    def __post_init__(self) -> None:
        if len(self.seats) != self.players or self.players < 2:
            raise ValueError(f"it has {len(self.seats)} seats for {quoted(self.players)} players")


class KeptRules(NamedTuple):
    """A set of house rules that a player has saved under a name."""

    form: str  # its id
    changes: dict[str, Value]  # from that form's defaults


@dataclass
class Settings:
    speed: str = one_of("slow", "normal", "fast", "none", default="normal")
    sound: bool = True
    back: str = one_of("lattice", "sunburst", "waves", "tartan", "night", default="lattice")
    felt: str = one_of("green", "blue", "wine", "slate", "walnut", "picture", default="green")
    four_colours: bool = False
    large_print: bool = False
    print_offered: bool = False  # Today offers large print until somebody sits down
    raise_first: bool = False  # the first tap raises a card, and the second plays it
    table_talk: bool = True  # the regulars say a few words now and then
    play_forced: bool = False
    coach: bool = False  # says so after a clear mistake
    guest: bool = False
    rotate: int = one_of(0, 90, 180, 270, default=0)  # the picture, in degrees clockwise
    learnt: dict[str, tuple[str, ...]] = field(default_factory=dict)  # lessons, by person
    lesson_offered: tuple[str, ...] = ()  # the games whose New game has offered one
    playing: str = OWNER  # the id of the person who has the device
    company: tuple[Seat, ...] = ()  # the people at the last match that was set up, of any game
    last_choices: dict[str, LastChoice] = field(default_factory=dict)
    house_rules: dict[str, dict[str, KeptRules]] = field(default_factory=dict)  # by game, and name
    of_games: dict[str, Value] = field(default_factory=dict)  # and any key that is no setting

    @property
    def lessons(self) -> tuple[str, ...]:
        """Those that have been finished by whoever has the device."""
        return self.learnt.get(self.playing, ())

    @lessons.setter
    def lessons(self, finished: tuple[str, ...]) -> None:
        self.learnt[self.playing] = finished

    def __getitem__(self, setting: GameSetting[V]) -> V:
        return cast(V, self.of_games.get(setting.name, setting.default))

    def __setitem__(self, setting: GameSetting[V], value: V) -> None:
        self.of_games[setting.name] = value

    def forget(self, person: str, name: str) -> None:
        """Take a person who has been removed out of all that is remembered."""

        def theirs(seat: Seat) -> bool:
            return seat.is_person and (seat.person == person or alike(seat.name, name))

        for game, last in self.last_choices.items():
            seats = tuple(Seat(YOU) if theirs(it) else it for it in last.seats)
            self.last_choices[game] = replace(last, seats=seats)
        self.company = tuple(it for it in self.company if not theirs(it)) or (Seat(YOU),)
        self.learnt.pop(person, None)
        self.playing = OWNER if self.playing == person else self.playing


CHOICES: dict[str, tuple[Value, ...]] = {
    setting.name: setting.metadata["choices"] for setting in fields(Settings) if setting.metadata
}
