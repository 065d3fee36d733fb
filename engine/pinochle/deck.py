"""The four decks, the order of their ranks, and what their cards count in tricks."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from engine.cards import (
    ACE,
    CARD_COUNT,
    EIGHT,
    FOUR_SUITS,
    JACK,
    KING,
    NINE,
    QUEEN,
    SEVEN,
    TEN,
    Card,
    Suit,
    card_of,
    rank_of,
    suit_of,
)

RANKS = (ACE, TEN, KING, QUEEN, JACK, NINE, EIGHT, SEVEN)  # best first

# A deck is known by its size: its ranks, and how many it has of each card.
DECK_RANKS = {48: RANKS[:6], 64: RANKS, 80: RANKS[:5], 96: RANKS[:6]}
COPIES = {48: 2, 64: 2, 80: 4, 96: 4}

# By card. The ace has 8, the seven has 1, and a card of no Pinochle deck has 0.
STRENGTH = tuple(
    len(RANKS) - RANKS.index(rank_of(card)) if rank_of(card) in RANKS else 0
    for card in range(CARD_COUNT)
)

_COUNTS = {"tens": (10, 10, 10, 0, 0), "fives": (10, 10, 5, 5, 0), "classic": (11, 10, 4, 3, 2)}
# By the option `card_points`, and then by card.
CARD_POINTS = {
    name: tuple(
        counts[RANKS.index(rank_of(card))] if rank_of(card) in RANKS[:5] else 0
        for card in range(CARD_COUNT)
    )
    for name, counts in _COUNTS.items()
}


@cache
def full_deck(deck: int) -> tuple[Card, ...]:
    """Every card, in the order that stored matches were shuffled from."""
    kinds = tuple(card_of(rank, suit) for suit in FOUR_SUITS for rank in DECK_RANKS[deck])
    return kinds * COPIES[deck]


def dix_of(trump: Suit, deck: int) -> Card:
    return card_of(SEVEN if deck == 64 else NINE, trump)


def by_rank(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Best rank first, and then by suit: the order in which a meld is written."""
    return tuple(sorted(cards, key=lambda card: (-STRENGTH[card], suit_of(card))))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """One copy goes for each that is gone."""
    return list((Counter(cards) - Counter(gone)).elements())
