"""What each of the 36 cards is worth, what covers it, and what it does to the next player."""

from collections.abc import Iterable

from engine.cards import (
    ACE,
    FOUR_SUITS,
    JACK,
    KING,
    QUEEN,
    SEVEN,
    SIX,
    TEN,
    Card,
    Rank,
    Suit,
    card_of,
    rank_of,
    suit_of,
)
from engine.pentagon.forms import HouseRules

DECK = tuple(card_of(rank, suit) for suit in FOUR_SUITS for rank in range(SIX, ACE + 1))

_POINTS = {QUEEN: 20, ACE: 11, TEN: 10, KING: 4, JACK: 2}
_PENALTIES = {SIX: 2, SEVEN: 1}


def points_of(cards: Iterable[Card]) -> int:
    return sum(_POINTS.get(rank_of(card), 0) for card in cards)


def is_queen(card: Card) -> bool:
    return rank_of(card) == QUEEN


def orders_of(card: Card) -> tuple[Suit | None, ...]:
    """A queen orders any suit, her own too. No other card orders one."""
    return FOUR_SUITS if is_queen(card) else (None,)


def suit_to_follow(top: Card, ordered: Suit | None) -> Suit:
    """A queen's order stands in for her own suit."""
    return suit_of(top) if ordered is None else ordered


def ranks_that_cover(top: Card, rules: HouseRules) -> tuple[Rank, ...]:
    """Any queen covers; so does a six on a six, and by house rule any rank on itself."""
    if not is_queen(top) and (rank_of(top) == SIX or rules.match_rank):
        return rank_of(top), QUEEN
    return (QUEEN,)


def covering(
    hand: Iterable[Card], top: Card | None, ordered: Suit | None, rules: HouseRules
) -> list[Card]:
    """The cards that may be laid on `top`. The lead, on no card at all, is free."""
    if top is None:
        return list(hand)
    suit, ranks = suit_to_follow(top, ordered), ranks_that_cover(top, rules)
    return [card for card in hand if suit_of(card) == suit or rank_of(card) in ranks]


def penalty_of(card: Card) -> int:
    """How many cards the next player takes."""
    return _PENALTIES.get(rank_of(card), 0)


def skips(card: Card, rules: HouseRules) -> bool:
    """Whether the next player misses their turn."""
    if is_queen(card):
        return not rules.queen_passes_turn
    return rank_of(card) in (SIX, SEVEN, ACE)
