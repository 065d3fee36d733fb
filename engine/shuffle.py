"""Our own seeded generator (SplitMix64), so that game 1234 is the same on every Python.

Stored matches hold a seed and no cards: any change here changes every one of them.
"""

from collections.abc import Iterable
from random import SystemRandom

from engine.cards import Card

MAX_GAME_NUMBER = 2**31 - 1  # the seeds that people type and are shown
MAX_SEED = _MASK = 2**64 - 1


def secret_seed() -> int:
    """A seed that is no game number, and too large to be searched for from one's own cards."""
    return SystemRandom().randint(MAX_GAME_NUMBER + 1, MAX_SEED)


class Shuffler:
    """The luck of one round, which depends on the seed and the round's number alone."""

    def __init__(self, seed: int, round_number: int) -> None:
        # The upper half of a game number is 0, which mixes to 0.
        self._state = (seed << 32 | round_number) & _MASK ^ _mixed(seed >> 32)
        # Start from a mixed state, so that neighbouring games share no stretch of numbers.
        self._state = self._next()

    def _next(self) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        return _mixed(self._state)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. With 64 bits, the bias is under one in 10**17."""
        return self._next() * limit >> 64

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        deck = list(cards)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def _mixed(bits: int) -> int:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
    return bits ^ bits >> 31
