"""What a match is played for: its rounds, their antes and the size of a raise."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.options import Option, Preset, Value

STARTING_CASH = 1000
UNIT = 10
ANTE = 10  # the first round's
MAX_RAISES = 4
_ANTE_LEVELS = 5


class Stakes(NamedTuple):
    rounds: int = 15
    doubling: bool = False  # or else the ante stays as it began
    pot_limit: bool = True  # or else every raise is by the ante

    def ante(self, number: int) -> int:
        """In the round of that number."""
        return ANTE << _ANTE_LEVELS * (number - 1) // self.rounds if self.doubling else ANTE

    @lru_cache(maxsize=32)  # noqa: B019 (stakes are three small values)
    def antes_after(self, number: int) -> tuple[int, ...]:
        return tuple(map(self.ante, range(number + 1, self.rounds + 1)))

    def safe_cash(self, number: int, all_cash: int) -> int:
        """The least that wins by checking and folding after that round, whatever the others do."""
        return (all_cash // 2 + sum(self.antes_after(number))) // UNIT * UNIT + UNIT


def stakes_of(options: Mapping[str, Value]) -> Stakes:
    return Stakes(int(options["rounds"]), options["antes"] == "doubling", options["limit"] == "pot")


OPTIONS = (
    Option(
        name="rounds",
        label="Rounds",
        explanation="The most cash after this many rounds wins the match.",
        default=15,
        values=range(1, 100),
    ),
    Option(
        name="antes",
        label="Antes",
        explanation="Flat antes stay at $10. Doubling ones rise to $160 as the match goes on.",
        default="flat",
        values=("flat", "doubling"),
    ),
    Option(
        name="limit",
        label="Limit",
        explanation="Bet or raise by any amount up to the pot, or always by exactly the ante.",
        default="pot",
        values=("pot", "ante"),
    ),
)

KITCHEN_TABLE = Preset(
    name="Kitchen table",
    explanation="Every bet is one ante, and the ante keeps doubling. Many showdowns.",
    options={"rounds": 15, "antes": "doubling", "limit": "ante"},
)
POT_LIMIT = Preset(
    name="Pot limit",
    explanation="Bet up to the whole pot, on a $10 ante. More bluffs, and more folding.",
    options={"rounds": 15, "antes": "flat", "limit": "pot"},
)
