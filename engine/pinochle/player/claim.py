"""Claiming the rest: when the seat on lead must take every trick, wherever the unseen cards lie."""

from engine.cards import FOUR_SUITS, Card, Suit, of_suit, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.player.memory import Memory
from engine.pinochle.view import Phase, PinochleView


def sure_leads(view: PinochleView) -> tuple[Card, ...]:
    """The whole hand, in an order in which each card wins; or nothing, if that is not certain.

    The cards are led with ordinary moves, and the others may follow with any that are legal.
    """
    if view.phase is not Phase.PLAYING or not view.playable or view.trick or view.stock_size:
        return ()
    memory, trump = Memory(view), view.trump
    leads = sorted(view.hand, key=lambda c: (suit_of(c) != trump, suit_of(c), -STRENGTH[c]))
    for suit in FOUR_SUITS:
        ours = [STRENGTH[card] for card in of_suit(leads, suit)]
        for theirs in _may_hold(memory, suit):
            # Their best can be kept back until their last of the suit; the first played wins a tie.
            if any(strength < max(theirs) for strength in ours[: len(theirs)]):
                return ()
            if suit == trump and len(ours) < min(len(theirs), len(leads)):
                return ()
    return tuple(leads)


def _may_hold(memory: Memory, suit: Suit) -> list[list[int]]:
    """For each other seat, the strengths of that suit which it may have."""
    view = memory.view
    if view.rules.two_handed:  # whose early tricks tell nothing, and whose last cards are known
        return [[STRENGTH[card] for card in of_suit(memory.unseen, suit)]]
    return [memory.may_hold(seat, suit) for seat in range(view.players) if seat != view.seat]
