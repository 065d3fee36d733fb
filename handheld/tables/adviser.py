"""What a game gives Ask about a hand, and the `hand` command: answers as plain rows and words."""

from __future__ import annotations

import argparse
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from engine import Match, find_game
from engine.cards import Card, Rank, Suit
from engine.computer import Pulse
from engine.options import Form
from handheld.tables.games import part_of
from handheld.tables.room import Options

Cards = Sequence[Card]
Hands = Sequence[Cards]


class Row(NamedTuple):
    name: str
    cards: Cards = ()
    points: str = ""
    remark: str = ""  # for the screen


class Part(NamedTuple):
    heading: str
    rows: Sequence[Row] = ()
    note: str = ""


class Adviser(ABC):
    """An answer that hangs on more than the cards, such as on trump, has several cases."""

    by_rules = ""  # if house rules change the answer: some that do, as the command takes them
    most_hands = 1
    ranks: Sequence[Rank]
    suits: Sequence[Suit]
    copies = 1  # of each card

    def __init__(self, form: Form, options: Options, unit: int = 1) -> None:
        self.form, self.options, self.unit = form, options, unit

    @staticmethod  # noqa: B027
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        """The command's flags for this game."""

    @classmethod
    def from_flags(cls, flags: argparse.Namespace, options: Options) -> tuple[Adviser, int | None]:
        """And the one case that is asked about, if any."""
        return cls(find_game(flags.game).forms[0], options), None

    @abstractmethod
    def check(self, hands: Hands) -> None:
        """Cards that nobody could hold are a ValueError."""

    @abstractmethod
    def glance(self, hand: Cards) -> str:
        """A line on the cards that have been picked so far."""

    def cases(self, hands: Hands) -> list[tuple[str, int]]:
        """Each one's label, and how good it is."""
        return [("", 0)]

    @abstractmethod
    def facts(self, hands: Hands, case: int) -> list[Part]:
        """What can be said at once."""

    def advice(self, hands: Hands, case: int, pulse: Pulse) -> list[Part]:
        """What follows them, and may take a search."""
        return []

    @abstractmethod
    def deal(self, hands: Hands, seed: int) -> Match:
        """With the first hand in seat 0, and the other cards left to the seed."""


def adviser_of(game: str) -> type[Adviser]:
    kind: type[Adviser] = part_of(game, "adviser").ADVISER
    return kind
