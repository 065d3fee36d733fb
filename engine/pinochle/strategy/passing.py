"""Which cards a club player gives to the declarer, gives back, or buries."""

from collections.abc import Sequence

from engine.cards import (
    ACE,
    CARD_COUNT,
    DIAMONDS,
    FOUR_SUITS,
    JACK,
    KING,
    QUEEN,
    SPADES,
    TEN,
    Card,
    Suit,
    rank_of,
    suit_of,
)
from engine.pinochle.deck import STRENGTH
from engine.pinochle.forms import Rules
from engine.pinochle.meld import count_meld
from engine.pinochle.named_melds import PINOCHLE_CARDS

# What a card is worth to the declarer, in points, to set against the meld that giving it breaks.
_RUN_CARD, _LOW_TRUMP, _ACE, _PINOCHLE_CARD = 130, 81, 95, 97
_SECOND_COPY = 25  # less, since the first copy is the one that fills a run
_FILLERS = {TEN: 6, JACK: 3, KING: 1, QUEEN: 0}  # kings and queens may yet marry what comes back
_UNWANTED = -500
_LARGE_MELD, _LARGE_MELD_WEIGHT = 100, 1.5
WANTED = 50  # from here up, the declarer expects to be given the card


def _gift(card: Card, trump: Suit) -> int:
    if suit_of(card) == trump:
        return (_RUN_CARD if rank_of(card) >= TEN else _LOW_TRUMP) + STRENGTH[card]
    if card in PINOCHLE_CARDS:
        return _PINOCHLE_CARD if trump in (SPADES, DIAMONDS) else _UNWANTED
    return _ACE if rank_of(card) == ACE else _FILLERS.get(rank_of(card), 2)


GIFTS = tuple(
    tuple(
        _gift(card, trump) + 20 * (card in PINOCHLE_CARDS and suit_of(card) == trump)
        for card in range(CARD_COUNT)
    )
    for trump in FOUR_SUITS
)


# What keeps a card in the declarer's hand: its own worth, and the length of its suit.
_CARD_IN_SUIT, _ACE_IN_SUIT = 3, 7
# Counters are safer with the partner or buried, and a nine is of no use to anybody.
_SIDE_CARDS = {ACE: 45, TEN: 1.0, KING: -1.0, QUEEN: -0.5}
_KEEP = tuple(
    tuple(
        100 + STRENGTH[card] if suit_of(card) == trump else _SIDE_CARDS.get(rank_of(card), 0)
        for card in range(CARD_COUNT)
    )
    for trump in FOUR_SUITS
)


def for_declarer(rules: Rules, hand: Sequence[Card], trump: Suit, count: int) -> list[Card]:
    """Trump, aces, and with spades or diamonds the pinochle; only a large meld comes first."""
    gifts = GIFTS[trump]
    ranked = sorted(hand, key=gifts.__getitem__, reverse=True)
    costs = [
        -gifts[card] + _SECOND_COPY * (card in ranked[:at] and gifts[card] > WANTED)
        for at, card in enumerate(ranked)
    ]
    return _cheapest(rules, sorted(zip(costs, ranked, strict=True)), trump, count, 0.5)


def to_shed(
    rules: Rules,
    hand: Sequence[Card],
    trump: Suit,
    count: int,
    suit_costs: Sequence[float] | None = None,
    meld_weight: float = 1.0,
) -> list[Card]:
    """What the declarer can best spare: not trump, aces or meld, and short suits first."""
    if suit_costs is None:
        lengths = [0.0] * 4
        for card in hand:
            lengths[card & 7] += _ACE_IN_SUIT if card >> 3 == ACE else _CARD_IN_SUIT
        suit_costs = lengths
    keep = _KEEP[trump]
    costs = sorted([(keep[card] + suit_costs[card & 7], card) for card in hand])
    return _cheapest(rules, costs, trump, count, meld_weight)


def _cheapest(
    rules: Rules,
    costs: Sequence[tuple[float, Card]],
    trump: Suit,
    count: int,
    meld_weight: float,
) -> list[Card]:
    """Pick cards one at a time, each for the least cost with the meld that it breaks.

    `costs` are in rising order, and `meld_weight` is what a point of a small meld counts for.
    """
    deck = rules.deck
    left = list(costs)
    hand = [card for _, card in left]
    meld = count_meld(hand, trump, deck)
    picked = []
    for _ in range(count):
        least, place, meld_after = 1e9, 0, meld
        for at, (cost, _) in enumerate(left):
            if cost >= least:
                break
            without = meld and count_meld(hand[:at] + hand[at + 1 :], trump, deck)
            lost = meld - without
            cost += lost * (meld_weight if lost < _LARGE_MELD else _LARGE_MELD_WEIGHT)
            if cost < least:
                least, place, meld_after = cost, at, without
        meld = meld_after
        del left[place]
        picked.append(hand.pop(place))
    return picked


def interchangeable(card: Card, other: Card, trump: Suit) -> bool:
    """Whether a declarer who got the other card in place of this one would have no complaint."""
    gift, other_gift = GIFTS[trump][card], GIFTS[trump][other]
    if gift < WANTED:
        return 0 <= other_gift < WANTED
    return other_gift > WANTED and card not in PINOCHLE_CARDS
