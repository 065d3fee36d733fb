"""How good a hand is among all deals, from tables that `build/ponker_tables.py` counted."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from engine.cards import Card
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS
from engine.ponker.layout import checked
from engine.ponker.tables import read_tables, table_path


class Ranking(NamedTuple):
    """The strengths that deals of one size have, lowest first."""

    strengths: array[int]
    weaker: array[int]  # how many deals are weaker than each; a last entry counts them all

    def beaten(self, strength: int) -> float:
        return self.weaker[bisect_left(self.strengths, strength)] / self.weaker[-1]


@cache
def rankings() -> dict[int, Ranking]:
    """By the number of cards."""
    _, *tables = read_tables(table_path("odds"))
    return {FIRST_CARDS: Ranking(*tables[:2]), MAX_CARDS: Ranking(*tables[2:4])}


def share_beaten(cards: Iterable[Card]) -> float:
    """The share of all deals of as many cards, five or ten, that have a worse layout."""
    held = checked(cards)
    if len(held) not in rankings():
        raise ValueError(f"a deal has five cards or ten, not {len(held)}")
    return rankings()[len(held)].beaten(evaluate(held))
