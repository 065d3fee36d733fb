"""The moves that a playout makes, so that they can be put to a real match."""

from engine.cards import card_of
from engine.pinochle import moves
from engine.pinochle.deck import RANKS
from engine.pinochle.player.playout import Playout, in_suits


class _Watched(list):
    """One suit of one hand, which notes each card that is taken from it."""

    def __init__(self, strengths, suit, played):
        super().__init__(strengths)
        self.suit, self.played = suit, played

    def pop(self, index=-1):
        strength = super().pop(index)
        self.played.append(moves.play(card_of(RANKS[-strength], self.suit)))
        return strength


def position(match):
    """A playout and its arguments, for the rest of a round whose tricks are strict by now."""
    view = match.view(None)
    hands = [in_suits(match.view(seat).hand) for seat in range(match.players)]
    leader = view.trick[0][0] if view.trick else view.to_move
    return Playout(view.rules, view.trump, view.declarer), hands, leader, view.trick


def recorded(match):
    """The playout's moves from here, and each side's points and tricks by its count."""
    playout, hands, leader, trick = position(match)
    played = []
    watched = [[_Watched(held, suit, played) for suit, held in enumerate(hand)] for hand in hands]
    return played, *playout.run(watched, leader, trick)
