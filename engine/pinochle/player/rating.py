"""What a hand is worth in the auction by a quick count, and what is usual at a table.

A hand is summed into one int, with three bits for how many it has of each card:

    bits    95-72   71-48      47-24    23-0
    suit    clubs   diamonds   hearts   spades      within each, the ace highest
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.cards import CARD_COUNT, FOUR_SUITS, HEARTS, SPADES, Card, Suit, suit_of
from engine.pinochle.deck import STRENGTH, full_deck
from engine.pinochle.player.playout import card_from
from engine.pinochle.player.weights import WEIGHTS, table_name
from engine.pinochle.rules import Rules
from engine.pinochle.signals import meld_scale

_CARD_BITS, _SUIT_BITS = 3, 24
_CARD_MASK, _SUIT_MASK = (1 << _CARD_BITS) - 1, (1 << _SUIT_BITS) - 1
_KEYS = tuple(
    1 << _SUIT_BITS * suit_of(card) + _CARD_BITS * (STRENGTH[card] - 1) if STRENGTH[card] else 0
    for card in range(CARD_COUNT)
)
_UNNAMED = -1_000_000
_USUAL_HANDS = 240
_CAUTION = 0.08  # of the points in the tricks: by how much a hand's limit is above a sound bid


class Holding(NamedTuple):
    """A hand's cards of one suit."""

    length: int
    aces: int
    tens: int
    run_ranks: int  # how many of the five
    offered: int  # its length, if it may be named and has a marriage or an ace; or else 0
    as_trump: int  # what it adds to the meld, if it is trump
    worth: int  # and to the hand's limit; far below nothing if it may not be named


class Count(NamedTuple):
    """The weights of the quick count: what a side adds to the declarer's meld, half the time."""

    base: float
    ace: float
    near_aces: float  # for lacking one card, which the exchange or the widow may bring
    near_run: float
    trump: float
    top_trump: float  # more, for each ace and ten of trump
    others_meld: float = 0  # the part of `base` that is meld from other cards

    def for_hand(self, aces: int, ace_suits: int) -> float:
        return self.base + self.ace * aces + self.near_aces * (ace_suits == 3)

    def for_trump(self, held: Holding) -> float:
        tops = self.top_trump * (held.aces + held.tens)
        return self.trump * held.length + tops + self.near_run * (held.run_ranks == 4)


class Rating(NamedTuple):
    hand: Sequence[Card]
    suits: list[Holding]
    limit: int  # the bid that is made half the time, with the best trump; 0 if none may be named
    meld: int  # without what a trump adds
    plain_meld: int  # whoever names trump
    suit_length: int  # the most that is `offered`
    aces: int
    ace_suits: int

    @property
    def trump(self) -> Suit:
        worths = [held.worth for held in self.suits]
        return worths.index(max(worths))

    @property
    def limits(self) -> list[int]:
        """By trump."""
        best = max([held.worth for held in self.suits])
        return [max(0, self.limit - best + held.worth) for held in self.suits]

    @property
    def sure_meld(self) -> int:
        """The most that the hand melds in a trump that it may name."""
        return max([self.meld + it.as_trump if it.worth > _UNNAMED else 0 for it in self.suits])

    def meld_with(self, trump: Suit) -> int:
        return self.meld + self.suits[trump].as_trump


class Rater:
    """Rates hands at one table. It remembers the holdings that it has met."""

    def __init__(self, rules: Rules, count: Count) -> None:
        self.rules, self.meld_in, self._count = rules, rules.meld_in, count
        self._holding = lru_cache(maxsize=2048)(self._work_out)

    def suits(self, hand: Sequence[Card]) -> list[Holding]:
        key, holding = sum(map(_KEYS.__getitem__, hand)), self._holding
        return [
            holding(key & _SUIT_MASK),
            holding(key >> _SUIT_BITS & _SUIT_MASK),
            holding(key >> 2 * _SUIT_BITS & _SUIT_MASK),
            holding(key >> 3 * _SUIT_BITS),
        ]

    def rate(self, hand: Sequence[Card]) -> Rating:
        suits = self.suits(hand)
        best, least, longest, aces, ace_suits = _UNNAMED, suits[SPADES].as_trump, 0, 0, 0
        meld = self.meld_in(hand, SPADES) - least
        for _, held_aces, _, _, offered, as_trump, worth in suits:
            if held_aces:
                aces, ace_suits = aces + held_aces, ace_suits + 1
            if worth > best:
                best = worth
            if as_trump < least:
                least = as_trump
            if offered > longest:
                longest = offered
        limit = meld + best + int(self._count.for_hand(aces, ace_suits))
        if limit < 1:
            limit = int(best > _UNNAMED)
        return Rating(hand, suits, limit, meld, meld + least, longest, aces, ace_suits)

    def _work_out(self, key: int) -> Holding:
        counts = [key >> at & _CARD_MASK for at in range(0, _SUIT_BITS, _CARD_BITS)]
        cards = [card_from(SPADES, at + 1) for at, count in enumerate(counts) for _ in range(count)]
        as_trump = self.meld_in(cards, SPADES) - self.meld_in(cards, HEARTS)
        *_, queens, kings, tens, aces = counts
        married, run_ranks = kings and queens, sum(map(bool, counts[-5:]))
        held = Holding(len(cards), aces, tens, run_ranks, 0, as_trump, _UNNAMED)
        if self.rules.trump_marriage and not married:
            return held
        worth = as_trump + round(self._count.for_trump(held))
        return held._replace(offered=len(cards) if married or aces else 0, worth=worth)


@lru_cache(maxsize=4)
def rater_for(rules: Rules) -> Rater:
    count, table = Count(**WEIGHTS["counts"][table_name(rules)]), rules.meld_table
    others, run = meld_scale(rules), table.run[1] / 150
    if rules.pass_cards:  # half of what a partner brings is then the cards for a run
        others = (others + min(others, run)) / 2
    scaled = count._replace(
        base=count.base + count.others_meld * (others - 1),
        near_run=count.near_run * run,
        near_aces=count.near_aces * table.aces[1] / 100,
    )
    return Rater(rules, scaled)


def rate(rules: Rules, hand: Sequence[Card]) -> Rating:
    return rater_for(rules).rate(hand)


class Usual(NamedTuple):
    """The hands dealt at one table."""

    limit: int  # of the middle one
    spread: float  # as a standard deviation, without the rare large melds
    meld: int  # of the middle one, in a trump that another names


@lru_cache(maxsize=16)
def usual_at(rules: Rules) -> Usual:
    dice, deck, rater = Random(0), full_deck(rules.deck), rater_for(rules)
    ratings = [rater.rate(dice.sample(deck, rules.hand_size)) for _ in range(_USUAL_HANDS)]
    limits = sorted(rating.limit for rating in ratings if rating.limit)
    melds = sorted(rating.meld_with(suit) for rating in ratings for suit in FOUR_SUITS)
    middle = limits[len(limits) // 2]
    return Usual(middle, max(10, limits[len(limits) * 5 // 6] - middle), melds[len(melds) // 2])


def chance_of_a_bid(rules: Rules, hands: int, bid: int) -> float:
    """That at least one of so many unknown hands is worth that bid."""
    usual = usual_at(rules)
    short = (bid - usual.limit + _CAUTION * rules.trick_points) / usual.spread
    return 1 - (0.5 + math.erf(short / math.sqrt(2)) / 2) ** hands
