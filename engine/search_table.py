"""What a search finds. Expert, the hint and the review all read it, so they cannot disagree.

A table depends on the view alone: its search takes its dice from `dice_for`. Expert plays a sound
row, a hint tells it, and a review calls every sound row fine and prices the others.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Generic, TypeVar

from engine.game import View


@dataclass(frozen=True, kw_only=True)
class Row:
    """One choice, with the rest of the round played well. A game may add facts in a subclass.

    `chance` and `points` are fair guesses. The best of several noisy means is not one: measure it
    again, or pull each mean towards what was expected of it, or every round will seem costly.
    """

    moves: tuple[str, ...]  # a pass of four cards is four, in any order
    chance: float  # of winning the match
    points: float  # what the whole round comes to for the seat, in the game's points or dollars
    error: float = 0  # the standard error of the gap between `chance` and the best row's
    weight: float = 0  # how often expert plays it, beside the other rows
    excused: bool = False  # expert does not play it, and yet it is no fault
    obvious: bool = False  # what a beginner would do; to find better earns praise

    @property
    def sound(self) -> bool:
        return self.weight > 0 or self.excused


RowT = TypeVar("RowT", bound=Row, covariant=True)


@dataclass(frozen=True)
class SearchTable(Generic[RowT]):
    """The choices worth a look, from one view. The first row is the best, and has a weight."""

    rows: tuple[RowT, ...]
    matters: float = 0.02  # the least loss of `chance` that is worth calling a mistake, here
    giving_up: float = -inf  # the points of paying no more, in a game that allows it

    def __post_init__(self) -> None:
        if not self.best.weight:
            raise ValueError(f"expert never plays the best row, {self.best.moves}")

    @property
    def best(self) -> RowT:
        return self.rows[0]

    @property
    def par(self) -> float:
        """The points that the round is worth from here, played as expert plays it."""
        total = sum(row.weight for row in self.rows)
        return sum(row.points * row.weight / total for row in self.rows)

    def pick(self, dice: Random) -> RowT:
        """Expert's choice. This is all that the match's seed decides."""
        return dice.choices(self.rows, [row.weight for row in self.rows])[0]

    def row_of(self, moves: Sequence[str]) -> RowT | None:
        return next((row for row in self.rows if sorted(row.moves) == sorted(moves)), None)


def dice_for(view: View) -> Random:
    return Random(f"search {view.seat} {len(view.events)} {view.hand}")
