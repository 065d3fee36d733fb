"""What a game brings to the device besides its board: its line on Today, settings and screens.

Every room is loaded before Today is drawn, and by commands that have no display. So a room
imports its game's rules, and pygame, only inside the methods that need them.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.options import Form, Option, Preset, Value
from engine.sentences import Points, say, worded
from handheld.model.settings import GameSetting, Settings

if TYPE_CHECKING:
    from pygame import Rect

    from handheld.ui.app import App
    from handheld.ui.canvas import Canvas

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
    settings: tuple[GameSetting[Any], ...] = ()
    has_pad: bool = False  # a score pad, in its module `pad`
    answers: str = ""  # what its module `adviser` can say of a hand, if it has one
    own_pages: tuple[str, ...] = ()  # the options that need `draw_option` and `edit_option`

    def passed_round(self) -> Preset | None:
        """The rules to propose where several people share the device."""
        return None

    def unit(self, settings: Settings, options: Options) -> int:
        """How many of the engine's points the player counts as one."""
        return 1

    def amount(self, score: int, unit: int = 1) -> str:
        size = abs(score) if score % unit else abs(score) // unit
        return "−" * (score < 0) + (f"${size:,}" if self.money else str(size))

    def value_text(self, option: Option, value: Value, unit: int) -> str:
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if option.name in self.own_pages:
            return "Usual" if value == option.default else "Your own"
        if isinstance(value, str):
            return value.capitalize()
        if not value:
            return "None"
        return words(say("{}", Points(value)), unit) if option.in_points else str(value)

    def draw_option(
        self, canvas: Canvas, line: Rect, form: Form, options: Options, unit: int
    ) -> int:
        """Draw an option that has its own page, from that line down. Returns the y below it."""
        raise NotImplementedError

    def edit_option(self, app: App, form: Form, options: dict[str, Value]) -> None:
        """Open an option's own page, which changes `options` in place."""
        raise NotImplementedError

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
