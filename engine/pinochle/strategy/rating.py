"""What a hand is worth in the auction, by a club player's count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import ACE, FOUR_SUITS, KING, QUEEN, TEN, Card, Suit, card_of
from engine.pinochle.forms import Rules
from engine.pinochle.meld import count_meld


class Count(NamedTuple):
    """What a bid may add to the hand's meld. Fitted to contracts played out on random deals."""

    base: float
    trump: float  # for each
    ace: float
    top_trump: float  # more, for each ace and ten of trump
    near_run: float  # for lacking one card, which the exchange or the widow may bring
    near_aces: float
    help_from: int  # the support that is worth telling a partner of


# By players and deck: without an exchange, and with one of four cards.
_COUNTS = {
    (4, 48): (Count(23, 10, 10, 6, 0, 0, 90), Count(178, 13, 14, 7, 28, 22, 90)),
    (4, 64): (Count(25, 6, 7, 6, 0, 0, 90), Count(160, 11, 10, 8, 28, 25, 90)),
    (4, 80): (Count(-28, 28, 39, 14, 0, 0, 240), Count(-126, 104, 30, 14, 0, 18, 240)),
    (4, 96): (Count(-46, 26, 33, 18, 0, 0, 240), Count(-235, 86, 32, 47, 0, 8, 240)),
    (3, 48): (Count(25, 16, 8, 6, 14, 11, 0),),
    (6, 96): (Count(170, 11, 11, 8, 0, 0, 150),),
    (8, 96): (Count(13, 21, 15, 15, 0, 0, 100),),
}
_ACE_AS_SUPPORT = 20
# A set of ranks has a bit for each.
_RUN_RANKS = sum(1 << rank for rank in range(TEN, ACE + 1))
_MARRIED = 1 << KING | 1 << QUEEN


class Rating(NamedTuple):
    limits: list[int]  # by trump, the most to bid; 0 for a suit that may not be named
    melds: list[int]  # by trump
    lengths: list[int]
    aces: int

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
    def support(self) -> int:
        """What it brings to a partner's contract."""
        return self.plain_meld + _ACE_AS_SUPPORT * self.aces


@lru_cache(maxsize=16)
def count_for(rules: Rules) -> Count:
    alone, *exchanging = _COUNTS[rules.players, rules.deck]
    if not rules.pass_cards:
        return alone
    share = rules.pass_cards / 4
    *terms, _ = (few + share * (many - few) for few, many in zip(alone, *exchanging, strict=True))
    return Count._make([*terms, alone.help_from])


def rate(rules: Rules, hand: Sequence[Card]) -> Rating:
    count = count_for(rules)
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
    suits_with_ace = sum([card_of(ACE, suit) in hand for suit in FOUR_SUITS])
    base = count.base + count.ace * aces + count.near_aces * (suits_with_ace == 3)
    melds, limits = [], []
    for suit in FOUR_SUITS:
        melds.append(meld := count_meld(hand, suit, rules.deck))
        worth = base + meld + count.trump * lengths[suit] + count.top_trump * tops[suit]
        if (ranks[suit] & _RUN_RANKS).bit_count() == 4:
            worth += count.near_run
        nameable = not rules.double_deck or ranks[suit] & _MARRIED == _MARRIED
        limits.append(max(1, int(worth)) if nameable else 0)
    return Rating(limits, melds, lengths, aces)
