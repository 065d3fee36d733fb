"""How a game prices a choice, for `engine.review`.

A game's package has a module `coach`, with the functions of `Coach`. Like a player, it gets a
view and never the match, so it judges by what the seat could see.
"""

from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from engine.computer import Pulse


@dataclass(frozen=True)
class Price:
    """One choice against the best. Amounts are means, in the game's points or dollars."""

    best: tuple[str, ...]  # the moves of the best choice; those made, if none was better
    cost: float  # what the moves made gave away; never negative
    noise: float  # the standard error of `cost`
    matters: float  # the least cost that is worth calling a mistake, here
    reason: str  # one line, to the chooser: why the best is better, or what was good in theirs
    saved: float = 0  # for a best choice that was not obvious: its clear lead over the obvious one
    expected: float | None = None  # the round's `result` after the moves made, if that is known


class Coach(Protocol):
    def choice_length(self, view: Any) -> int:
        """How many moves make the choice that starts here: four, for a pass of four cards.

        It is 0 where there are several legal moves but nothing to choose between them.
        """

    def price(self, view: Any, made: tuple[str, ...], dice: Random, pulse: Pulse) -> Price:
        """Price the moves made from this view. Call `pulse` between playouts."""

    def result(self, view: Any) -> float:
        """What a finished round was worth to the view's seat. More is better."""

    def describe(self, view: Any, moves: tuple[str, ...]) -> str:
        """A choice in a few words, as an order: "Lay 7♥", "Raise to $60"."""
