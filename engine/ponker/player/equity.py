"""The chance that a seat's cards win a showdown, against the hands that the bets suggest."""

from collections.abc import Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from engine.cards import Card
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS
from engine.ponker.odds import (
    TEN_CARD_BANDS,
    Bands,
    after_draw,
    band_of,
    draws_to,
    rankings,
    showdowns_won,
)
from engine.ponker.player.reading import Reading


class Prospects(NamedTuple):
    """The ten-card hands that a seat has or may get: one, or one for each band."""

    chances: list[float]
    places: list[tuple[int, float]]  # each one's band, and the share of that band that it beats
    blocking: float = 1  # what the odds of winning are multiplied by, as no rival has these cards

    def beating(self, bands: Bands) -> list[float]:
        """For each of these hands, the weight of a rival's hands that it beats."""
        below = [0, *accumulate(bands)]
        beaten = [below[band] + bands[band] * part for band, part in self.places]
        if self.blocking == 1:
            return beaten
        total, more = below[-1], self.blocking - 1
        return [total * self.blocking * weight / (total + more * weight or 1) for weight in beaten]


def prospects(hand: Sequence[Card]) -> Prospects:
    if len(hand) == FIRST_CARDS:
        draws = {(band, 0.5): chance for band, chance in enumerate(draws_to(hand)) if chance}
        return Prospects(list(draws.values()), list(draws))
    share, real = rankings()[MAX_CARDS].standing(evaluate(hand)), showdowns_won(hand)
    band = band_of(share, TEN_CARD_BANDS)
    low, high = TEN_CARD_BANDS[band : band + 2]
    return Prospects([1], [(band, (share - low) / (high - low))], _odds(real) / _odds(share))


def _odds(chance: float) -> float:
    return (chance + 0.001) / (1.001 - chance)


def equity(mine: Prospects, reading: Reading) -> float:
    """The chance of beating every rival still in."""
    wins = mine.chances
    for read in reading.rivals.values():
        bands = read.bands if len(read.bands) == len(TEN_CARD_BANDS) - 1 else after_draw(read.bands)
        wins = list(map(mul, wins, mine.beating(bands)))
    return sum(wins)
