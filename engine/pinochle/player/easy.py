"""Easy, in the forms with an auction: it knows the rules, and plays its own cards only.

It bids timidly and by mood, neither sends nor reads a signal, remembers no
card, and never thinks of putting a counter on its partner's trick.
"""

from random import Random

from engine.cards import ACE, FOUR_SUITS, SUIT_NAMES, rank_of, suit_of
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import STRENGTH
from engine.pinochle.player import exchange, moon
from engine.pinochle.player.bidding import bidding, nerve_of
from engine.pinochle.player.card_play import playing
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.rating import rate, usual_at
from engine.pinochle.tricks import beats, winning_play
from engine.pinochle.view import Phase, PinochleView
from engine.regulars import Manner

_MOOD = (0.7, 1.0)  # the share of its hand's worth that it dares to bid
_HURRY = 0.75  # the same, for a bid that is higher than it need be


def advise(view: PinochleView, dice: Random, manner: Manner) -> Advice:
    if view.phase is Phase.PLAYING:
        return (
            playing(*moon.choose_card(Memory(view)))
            if moon.is_at_stake(view)
            else _play(view, dice)
        )
    if view.phase in (Phase.GIVING, Phase.BURYING):
        return _part_with(view)
    rating = rate(view.rules, view.hand)
    suit = max(
        FOUR_SUITS,
        key=lambda s: (rating.limits[s] > 0, rating.meld_with(s) + 30 * rating.suits[s].length),
    )
    if view.phase is Phase.NAMING_TRUMP:
        return Advice(moves.trump(suit), f"You have length or meld in {SUIT_NAMES[suit]}")
    worth = rating.limits[suit] and rating.limits[suit] + nerve_of(view.rules, manner)
    limit = worth * dice.uniform(*_MOOD)
    if not view.bids or view.bids[0] > limit or view.bidder in view.partners:
        return Advice(moves.PASS, "Leave this one to the others")
    # The dealer has the last of single calls; and a first call that jumped would show meld.
    amount, rules = view.bids[0], view.rules
    if view.seat != view.dealer if rules.one_call else view.calls[view.to_move or 0]:
        most = min(limit, _HURRY * worth, usual_at(rules).limit)
        amount = max(amount, *(bid for bid in (0, *view.bids) if bid <= most))
    return bidding(amount, "You have a good hand")


def _part_with(view: PinochleView) -> Advice:
    """It cannot bear to break a meld of its own, whatever the declarer needs."""
    assert view.trump is not None
    trump, declaring = view.trump, view.seat == view.declarer
    hand = sorted(
        view.hand, key=lambda c: (suit_of(c) == trump, STRENGTH[c]), reverse=not declaring
    )
    cards = []
    for _ in range(view.to_choose):
        choices = [card for card in hand if not declaring or suit_of(card) != trump] or hand
        card = max(choices, key=lambda card: view.rules.meld_in(_without(hand, card), trump))
        hand.remove(card)
        cards.append(card)
    reason = f"These are your {'lowest' if declaring else 'best'} cards outside your meld"
    return exchange.parting_with(view, cards, reason)


def _without(hand: list[int], card: int) -> list[int]:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def _play(view: PinochleView, dice: Random) -> Advice:
    assert view.trump is not None
    trump = view.trump
    cards = sorted(view.playable, key=lambda card: (suit_of(card) == trump, STRENGTH[card]))
    if not view.trick:
        if aces := [card for card in cards if rank_of(card) == ACE]:
            return playing(dice.choice(aces), "An ace usually wins")
        suit = suit_of(dice.choice(cards))
        return playing(next(card for card in cards if suit_of(card) == suit), "Lead a low card")
    seat, winning = winning_play(view.trick, trump)
    winners = [card for card in cards if beats(card, winning, trump)]
    if winners and seat not in view.partners:
        return playing(winners[0], "This beats the card that is winning")
    return playing(cards[0], "This is your lowest card")
