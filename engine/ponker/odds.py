"""How good a hand is among all deals, from tables that `build/ponker_tables.py` counted.

Ten cards are put in *bands* by the share of showdowns that they win. Five cards are banded by the
share that they will win on average, once they are ten.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import comb, fsum
from operator import mul
from typing import NamedTuple

from engine.cards import CARD_COUNT, Card
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS, value_of
from engine.ponker.layout import checked
from engine.ponker.tables import read_tables, table_path

# The edges of the bands, as shares of all deals. Big pots are played for at the top.
FIVE_CARD_BANDS = tuple(edge / 100 for edge in (0, 15, 35, 55, 70, 82, 91, 97, 100))
TEN_CARD_BANDS = tuple(
    edge / 100 for edge in (0, 12, 24, 36, 46, 55, 63, 70, 77, 83, 88, 92, 95, 97.5, 99, 100)
)
DEALT = [high - low for low, high in pairwise(FIVE_CARD_BANDS)]
TEN_CARD_SHARES = [(low + high) / 2 for low, high in pairwise(TEN_CARD_BANDS)]
WHOLE = 60_000  # a share of 1, in a table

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
def _tables(name: str) -> list[array[int]]:
    return read_tables(table_path(name))


@cache
def rankings() -> dict[int, Ranking]:
    """By the number of cards."""
    _, *tables = _tables("odds")
    return {FIRST_CARDS: Ranking(*tables[:2]), MAX_CARDS: Ranking(*tables[2:4])}


@cache
def band_draws() -> list[list[float]]:
    """For each five-card band, its chance of ending in each ten-card band."""
    counts, width = _tables("odds")[5], len(TEN_CARD_BANDS) - 1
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
    held = _a_deal(cards)
    return rankings()[len(held)].beaten(evaluate(held))


def _a_deal(cards: Iterable[Card]) -> list[Card]:
    held = checked(cards)
    if len(held) not in (FIRST_CARDS, MAX_CARDS):
        raise ValueError(f"a deal has five cards or ten, not {len(held)}")
    return held


def showdowns_won(cards: Iterable[Card]) -> float:
    """The share that five or ten cards would win against one unseen hand, a tie as half."""
    held = _a_deal(cards)
    if len(held) == FIRST_CARDS:
        return fsum(map(mul, draws_to(held), TEN_CARD_SHARES))
    # The other hand cannot have these cards, and each one's absence helps or harms it a little.
    ranking, strength = rankings()[MAX_CARDS], evaluate(held)
    standing, row = ranking.standing(strength), 10 * _place(ranking, strength)
    without = _tables("odds")[6]
    shift = sum(without[row + value_of(card) - 1] / WHOLE - standing for card in held)
    return min(1, max(0, standing + shift * (CARD_COUNT - 1) / (CARD_COUNT - MAX_CARDS)))


def _place(ranking: Ranking, strength: int) -> int:
    return min(bisect_left(ranking.strengths, strength), len(ranking.strengths) - 1)


def draws_to(cards: Sequence[Card]) -> Bands:
    """The chance that five cards end in each ten-card band. Their colours hardly matter to it."""
    width = len(TEN_CARD_SHARES)
    start = width * row_of(sorted(map(value_of, cards)))
    counts = _tables("draws")[0][start : start + width]
    return [count / sum(counts) for count in counts]


def row_of(values: Sequence[int]) -> int:
    """Numbers the 2,002 combinations of five values, each given lowest first."""
    return sum(comb(value - 1 + place, place + 1) for place, value in enumerate(values))
