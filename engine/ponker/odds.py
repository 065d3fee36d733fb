"""How good a hand is among all deals, from tables that `build/ponker_tables.py` counted.

The computer knows a hand that it cannot see by its *band*. Ten cards are banded by the share of
deals that they beat. Five cards are banded by their *promise*: the share that they will beat on
average, once they are ten.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from engine.cards import Card
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS
from engine.ponker.layout import checked
from engine.ponker.tables import read_tables, table_path

# The edges of the bands, as shares of all deals. Big pots are played for at the top.
FIVE_CARD_BANDS = tuple(edge / 100 for edge in (0, 15, 35, 55, 70, 82, 91, 97, 100))
TEN_CARD_BANDS = tuple(
    edge / 100 for edge in (0, 12, 24, 36, 46, 55, 63, 70, 77, 83, 88, 92, 95, 97.5, 99, 100)
)
DEALT = [high - low for low, high in pairwise(FIVE_CARD_BANDS)]

Bands = list[float]  # a weight for each band of hands


class Ranking(NamedTuple):
    """The strengths that deals of one size have, lowest first."""

    strengths: array[int]
    weaker: array[int]  # how many deals are weaker than each; a last entry counts them all

    def beaten(self, strength: int) -> float:
        return self.weaker[bisect_left(self.strengths, strength)] / self.weaker[-1]

    def standing(self, strength: int) -> float:
        """The share beaten, with a tie as half."""
        return (self.beaten(strength) + self.beaten(strength + 1)) / 2


@cache
def rankings() -> dict[int, Ranking]:
    """By the number of cards."""
    _, *tables = read_tables(table_path("odds"))
    return {FIRST_CARDS: Ranking(*tables[:2]), MAX_CARDS: Ranking(*tables[2:4])}


@cache
def band_draws() -> list[list[float]]:
    """For each five-card band, its chance of ending in each ten-card band."""
    counts, width = read_tables(table_path("odds"))[5], len(TEN_CARD_BANDS) - 1
    rows = [counts[start : start + width] for start in range(0, len(counts), width)]
    return [[count / sum(row) for count in row] for row in rows]


@cache
def _drawn_from() -> list[tuple[float, ...]]:
    return list(zip(*band_draws(), strict=True))


def after_draw(bands: Bands) -> Bands:
    """Five-card bands, as the ten-card bands that they will become."""
    return [sum(map(mul, bands, column)) for column in _drawn_from()]


def band_of(share: float, edges: Sequence[float]) -> int:
    return min(bisect_right(edges, share), len(edges) - 1) - 1


def share_beaten(cards: Iterable[Card]) -> float:
    """The share of all deals of as many cards, five or ten, that have a worse layout."""
    held = checked(cards)
    if len(held) not in rankings():
        raise ValueError(f"a deal has five cards or ten, not {len(held)}")
    return rankings()[len(held)].beaten(evaluate(held))
