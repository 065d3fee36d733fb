"""What a game brings to the device besides its board: its line on Today, settings and screens.

Every room is loaded before Today is drawn, and by commands that have no display. So whatever needs
pygame, or the game's rules, is in a module beside it, or is imported inside a method.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.sentences import worded
from handheld.model.settings import GameSetting, Settings, Value

if TYPE_CHECKING:
    from engine.options import Form, Preset

Options = Mapping[str, Value]


class Proposal(NamedTuple):
    """A change that would suit the house rules chosen so far."""

    why: str
    label: str
    changes: Options


@dataclass(frozen=True)
class Room:
    """A game with nothing of its own to add needs no subclass."""

    title: str
    about: str
    cards: str  # its emblem
    inks: str = ""  # its own, of `art.cards.Inks`, where colour is a part of the game
    money: bool = False  # its scores are dollars
    bluffs: bool = False  # people who share the device may not see old hands until the end
    # How long a match takes: by preset, players, and how many of them share the device.
    minutes: Mapping[tuple[str, int, int], int] = field(default_factory=dict)
    first_lesson: str = ""  # how long it takes, if the game has lessons
    settings: tuple[GameSetting[Any], ...] = ()
    has_pad: bool = False  # a score pad, in its module `pad`
    answers: str = ""  # what its module `adviser` can say of a hand, if it has one
    own_pages: tuple[str, ...] = ()  # options, each with `draw` and `EDITOR` in a module so named
    switched_off: tuple[str, ...] = ()  # the options for which 0 is "Off", and not "None"

    def passed_round(self) -> Preset | None:
        """The rules to propose where several people share the device."""
        return None

    def unit(self, settings: Settings, options: Options) -> int:
        """How many of the engine's points the player counts as one."""
        return 1

    def amount(self, score: int, unit: int = 1) -> str:
        size = abs(score) if score % unit else abs(score) // unit
        return "−" * (score < 0) + (f"${size:,}" if self.money else str(size))

    def proposal(self, form: Form, options: Options, unit: int) -> Proposal | None:
        return None

    def help_on(self, group: str, form: Form) -> Mapping[str, str]:
        """The pages of help to offer under that group of a table's rules, by their labels."""
        return {}

    def fill_help(self, text: str, settings: Settings, table: tuple[Form, Options] | None) -> str:
        """One of the game's pages of help, with whatever depends on the table's rules put in."""
        return text


def words(sentence: str, unit: int) -> str:
    """One of the engine's sentences, with its points as the player counts them."""
    return worded(sentence, unit > 1)
