"""What a hand is worth in the auction by a quick count, and what is usual at a table."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.cards import ACE, FOUR_SUITS, KING, QUEEN, TEN, Card, Suit
from engine.pinochle.deck import full_deck
from engine.pinochle.player.trick_weights import COUNTS
from engine.pinochle.rules import Rules
from engine.pinochle.signals import meld_scale, system_for

# A set of ranks has a bit for each.
_RUN_RANKS = sum(1 << rank for rank in range(TEN, ACE + 1))
_MARRIED = 1 << KING | 1 << QUEEN
_USUAL_HANDS = 240


class Count(NamedTuple):
    """What a side adds to the declarer's own meld, half the time. Fitted to the judge."""

    base: float
    trump: float  # for each
    ace: float
    top_trump: float  # more, for each ace and ten of trump
    near_run: float  # for lacking one card, which the exchange or the widow may bring
    near_aces: float
    others_meld: float  # the part of `base` that is meld from other cards


class Rating(NamedTuple):
    limits: list[int]  # by trump, the bid made half the time; 0 for a suit that may not be named
    melds: list[int]  # by trump
    lengths: list[int]
    ranks: list[int]  # by suit, the set of those held
    aces: int
    ace_suits: int

    @property
    def limit(self) -> int:
        return max(self.limits)

    @property
    def trump(self) -> Suit:
        return self.limits.index(self.limit)

    @property
    def sure_meld(self) -> int:
        """The most that the hand melds in a trump that it may name."""
        return max(meld * bool(limit) for meld, limit in zip(self.melds, self.limits, strict=True))

    @property
    def plain_meld(self) -> int:
        """What it melds whoever names trump."""
        return min(self.melds)

    @property
    def has_run(self) -> bool:
        return self.ranks[self.trump] & _RUN_RANKS == _RUN_RANKS

    @property
    def suit_length(self) -> int:
        """Of the longest suit that may be named, and has a marriage or an ace."""
        longest = 0
        for limit, length, ranks in zip(self.limits, self.lengths, self.ranks, strict=True):
            if limit and length > longest and (ranks & _MARRIED == _MARRIED or ranks >> ACE):
                longest = length
        return longest

    def has_help(self, rules: Rules) -> bool:
        return system_for(rules).is_help(self.plain_meld, self.aces)


class Usual(NamedTuple):
    """The hands dealt at one table."""

    limit: int  # of the middle one
    spread: float  # as a standard deviation, without the rare large melds
    meld: int  # of the middle one, in a trump that another names


@lru_cache(maxsize=16)
def count_for(rules: Rules) -> Count:
    count = Count(*COUNTS[rules.players, rules.deck, rules.pass_cards, rules.kitty])
    return count._replace(
        base=count.base + count.others_meld * (meld_scale(rules) - 1),
        near_run=count.near_run * rules.meld_table.run[1] / 150,
        near_aces=count.near_aces * rules.meld_table.aces[1] / 100,
    )


def rate(rules: Rules, hand: Sequence[Card], count: Count | None = None) -> Rating:
    base, per_trump, per_ace, per_top, near_run, near_aces, _ = count or count_for(rules)
    lengths, ranks, tops = [0] * 4, [0] * 4, [0] * 4
    aces = 0
    for card in hand:
        rank, suit = card >> 3, card & 7
        lengths[suit] += 1
        ranks[suit] |= 1 << rank
        if rank == ACE:
            aces += 1
            tops[suit] += 1
        elif rank == TEN:
            tops[suit] += 1
    ace_suits = (ranks[0] >> ACE) + (ranks[1] >> ACE) + (ranks[2] >> ACE) + (ranks[3] >> ACE)
    base += per_ace * aces + near_aces * (ace_suits == 3)
    melds, limits, meld_in = [], [], rules.meld_in
    for suit in FOUR_SUITS:
        melds.append(meld := meld_in(hand, suit))
        worth = base + meld + per_trump * lengths[suit] + per_top * tops[suit]
        if (ranks[suit] & _RUN_RANKS).bit_count() == 4:
            worth += near_run
        nameable = not rules.trump_marriage or ranks[suit] & _MARRIED == _MARRIED
        limits.append((int(worth) if worth > 1 else 1) if nameable else 0)
    return Rating(limits, melds, lengths, ranks, aces, ace_suits)


@lru_cache(maxsize=16)
def usual_at(rules: Rules) -> Usual:
    dice, deck = Random(0), full_deck(rules.deck)
    ratings = [rate(rules, dice.sample(deck, rules.hand_size)) for _ in range(_USUAL_HANDS)]
    limits = sorted(rating.limit for rating in ratings)
    melds = sorted(meld for rating in ratings for meld in rating.melds)
    middle = limits[len(limits) // 2]
    return Usual(middle, max(10, limits[len(limits) * 5 // 6] - middle), melds[len(melds) // 2])
