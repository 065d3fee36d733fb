"""The chance that a seat's cards win a showdown."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from engine.cards import CARD_COUNT, Card
from engine.computer import Pulse
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS
from engine.ponker.odds import TEN_CARD_BANDS, Bands, after_draw, band_of, rankings
from engine.ponker.player.reading import Reading

_BANDS = list(pairwise(TEN_CARD_BANDS))


class Prospects(NamedTuple):
    """The ten-card hands that a seat has or may get: one, or one for each band."""

    chances: list[float]
    places: list[tuple[int, float]]  # each one's band, and the share of that band that it beats

    @property
    def promise(self) -> float:
        """The share of all ten-card deals that these hands beat on average, a tie as half."""
        return self.mean(self.beating([high - low for low, high in _BANDS]))

    def beating(self, bands: Bands) -> list[float]:
        """For each of these hands, the weight of a rival's hands that it beats."""
        below = [0, *accumulate(bands)]
        return [below[band] + bands[band] * part for band, part in self.places]

    def mean(self, values: Sequence[float]) -> float:
        return fsum(map(mul, self.chances, values))


def prospects(hand: Sequence[Card], shuffles: int, dice: Random, pulse: Pulse) -> Prospects:
    """With five cards, every shuffle of the other 99 gives nineteen draws."""
    strengths = Counter[int]()
    if len(hand) == MAX_CARDS:
        strengths[evaluate(hand)] = 1
    else:
        held, deck = list(hand), [card for card in range(CARD_COUNT) if card not in hand]
        for _ in range(shuffles):
            pulse()
            dice.shuffle(deck)
            ends = range(FIRST_CARDS, len(deck), FIRST_CARDS)
            strengths.update([evaluate(held + deck[end - FIRST_CARDS : end]) for end in ends])
    counts, parts = Counter[int](), dict.fromkeys(range(len(_BANDS)), 0.0)
    for strength, count in strengths.items():
        share = rankings()[MAX_CARDS].standing(strength)
        band = band_of(share, TEN_CARD_BANDS)
        low, high = _BANDS[band]
        counts[band] += count
        parts[band] += count * (share - low) / (high - low)
    return Prospects(
        [count / counts.total() for count in counts.values()],
        [(band, parts[band] / count) for band, count in counts.items()],
    )


def equity(mine: Prospects, reading: Reading) -> float:
    """The chance of beating every rival still in, in the light of their bets."""
    wins = [1.0] * len(mine.chances)
    for read in reading.rivals.values():
        bands = read.bands if len(read.bands) == len(_BANDS) else after_draw(read.bands)
        wins = list(map(mul, wins, mine.beating(bands)))
    return mine.mean(wins)
