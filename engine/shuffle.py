"""Our own seeded generator (SplitMix64), so that game 1234 is the same on every Python.

Stored matches hold a seed and no cards: any change here changes every one of them.
"""

from collections.abc import Iterable

from engine.cards import Card

MAX_SEED = 2**31 - 1
_MASK = 2**64 - 1


class Shuffler:
    """The luck of one round, which depends on the seed and the round's number alone."""

    def __init__(self, seed: int, round_number: int) -> None:
        self._state = seed << 32 | round_number
        # Start from a mixed state, so that neighbouring games share no stretch of numbers.
        self._state = self._next()

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. With 64 bits, the bias is under one in 10**17."""
        return self._next() * limit >> 64

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        deck = list(cards)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
