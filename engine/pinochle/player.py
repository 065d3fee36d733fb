"""The computer's player."""

from random import Random

from engine.cards import ACE, FOUR_SUITS, SUIT_NAMES, of_suit, rank_of, suit_of
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import STRENGTH
from engine.pinochle.tricks import beats, winning_play
from engine.pinochle.view import Phase, PinochleView


def advise(view: PinochleView, level: str, dice: Random, pulse: Pulse) -> Advice:
    rules, hand, trump = view.rules, view.hand, view.trump
    worth = [view.meld_by_trump[suit] + 20 * len(of_suit(hand, suit)) for suit in FOUR_SUITS]
    if view.phase is Phase.BIDDING:
        limit = max(worth) + rules.trick_points // 2
        if view.bids and view.bids[0] <= limit and view.bidder not in view.partners:
            return Advice(moves.bid(view.bids[0]), "Your hand is worth it", amount=view.bids[0])
        return Advice(moves.PASS, "Your hand is not worth a bid")
    if trump is None:
        if not view.trump_choices:
            return Advice(moves.CONCEDE, "You have no marriage")
        suit = max(view.trump_choices, key=worth.__getitem__)
        return Advice(moves.trump(suit), f"Your best suit is {SUIT_NAMES[suit]}")
    if view.phase is Phase.MELDING:
        return Advice(view.legal_moves[0], "Score what you can, and then draw")
    if view.to_choose:
        ranked = sorted(hand, key=lambda c: (suit_of(c) == trump, rank_of(c) == ACE, STRENGTH[c]))
        card = ranked[0 if view.seat == view.declarer else -1]
        move = moves.give(card) if view.phase is Phase.GIVING else moves.bury(card)
        return Advice(move, "The declarer needs trump and aces", (card,))
    ranked = sorted(view.playable, key=lambda c: (suit_of(c) == trump, STRENGTH[c]))
    if view.trick:
        winning = winning_play(view.trick, trump)[1]
        good = [card for card in ranked if beats(card, winning, trump)]
    else:
        good = [card for card in ranked if rank_of(card) == ACE]
    card = (good or ranked)[0]
    return Advice(moves.play(card), "It may win" if good else "It is your lowest", (card,))
