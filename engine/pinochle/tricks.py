"""Which cards may be played to a trick, and which one takes it."""

from collections.abc import Sequence

from engine.cards import Card, Suit, of_suit, suit_of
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


def playable(hand: Sequence[Card], trick: Trick, trump: Suit, always_beat: bool) -> list[Card]:
    """Follow suit, else trump; and beat the winning card if you can."""
    if not trick:
        return list(hand)
    allowed = of_suit(hand, suit_led(trick)) or of_suit(hand, trump) or list(hand)
    if not always_beat and suit_led(trick) != trump:
        return allowed
    _, winning = winning_play(trick, trump)
    return [card for card in allowed if beats(card, winning, trump)] or allowed
