"""A trick, and which card takes it."""

from engine.cards import Card, Suit, suit_of
from engine.pinochle.deck import STRENGTH

Play = tuple[int, Card]  # a seat and its card
Trick = tuple[Play, ...]


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """Of identical cards the first played wins."""
    if suit_of(card) == suit_of(winning):
        return STRENGTH[card] > STRENGTH[winning]
    return suit_of(card) == trump


def suit_led(trick: Trick) -> Suit:
    return suit_of(trick[0][1])


def winning_play(trick: Trick, trump: Suit) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if beats(play[1], best[1], trump):
            best = play
    return best
