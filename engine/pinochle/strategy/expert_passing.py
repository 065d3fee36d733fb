"""Expert's pass or burial: several that a partner would expect, each played out."""

from collections import Counter
from itertools import permutations
from random import Random

from engine.cards import FOUR_SUITS, Card, Suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle.strategy import club, passing
from engine.pinochle.strategy.contract import Deal, play_contract
from engine.pinochle.strategy.guessing import PlayGuesser
from engine.pinochle.strategy.guessing_bids import AuctionGuesser
from engine.pinochle.strategy.memory import Memory
from engine.pinochle.strategy.search import Budget, Stakes, race, times_in_ten
from engine.pinochle.view import PinochleView

_MOST_PASSES = 10
_BUDGET = Budget(playouts=(_MOST_PASSES + 1) * 80, least_deals=24, most_deals=80)


def choose_cards(view: PinochleView, pulse: Pulse) -> Advice:
    """A pass or a burial is one decision made in several moves.

    The dice come from the whole hand, so that each move sees the same deals. The card given
    first is the one that fewest other plans share, so that later moves have little to compare.
    """
    assert view.declarer is not None and view.trump is not None and view.bid is not None
    declarer, trump, bid, stakes = view.declarer, view.trump, view.bid, Stakes(view)
    hand = sorted(view.hand + view.chosen)
    declaring = view.seat == declarer
    plans = (_plans_to_shed if declaring else _plans_to_give)(view, hand, trump)
    plans = [plan for plan in plans if not Counter(view.chosen) - Counter(plan)]
    if len(plans) < 2:
        usual = club.advise(view)
        cards = club.rest_of(view, plans[0]) if plans else usual.cards
        as_usual = sorted(cards) == sorted(usual.cards)
        reason = usual.reason if as_usual else "These go best with the cards already chosen"
        return club.parting_with(view, cards, reason)

    def play_out(plan: tuple[Card, ...], deal: Deal) -> tuple[float, int]:
        gift, shed = ((), plan) if declaring else (plan, None)
        totals = play_contract(view.rules, deal, declarer, trump, gift, shed).at(
            view.rules, declarer, bid
        )
        return stakes.worth(totals, declarer, bid), totals[stakes.side]

    dice = Random(f"{len(view.events)} {hand}")
    guesser = PlayGuesser(Memory(view), dice) if declaring else AuctionGuesser(view, dice)
    best = race(plans, guesser.deal, play_out, _BUDGET, pulse)[0]
    cards = club.rest_of(view, best.choice)
    cards.sort(key=lambda card: sum(card in plan for plan in plans))
    then = "Without these you make" if declaring else "With these your partner makes"
    return club.parting_with(view, cards, f"{then} {bid} {times_in_ten(best.chance_of(bid))}")


def _plans_to_shed(view: PinochleView, hand: list[Card], trump: Suit) -> list[tuple[Card, ...]]:
    """The club player's choice, and those that shorten the side suits in every other order."""
    count = view.to_choose + len(view.chosen)
    plans = [club.cards_to_part_with(view)]
    for meld_weight in (1.0, 0.25):
        for order in permutations(suit for suit in FOUR_SUITS if suit != trump):
            costs = [12 * order.index(suit) if suit in order else 0 for suit in FOUR_SUITS]
            plans.append(passing.to_shed(view.rules, hand, trump, count, costs, meld_weight))
    return _distinct(plans)


def _plans_to_give(view: PinochleView, hand: list[Card], trump: Suit) -> list[tuple[Card, ...]]:
    """The club player's choice, with one card changed for another that is as much expected."""
    usual = club.cards_to_part_with(view)
    gifts = passing.GIFTS[trump]
    kept = list((Counter(hand) - Counter(usual)).elements())
    kept.sort(key=lambda card: -gifts[card])
    plans = [usual]
    for other in kept:
        for at in (-1, -2):
            if passing.interchangeable(usual[at], other, trump):
                plan = usual[:]
                plan[at] = other
                plans.append(plan)
    return _distinct(plans)[:5]


def _distinct(plans: list[list[Card]]) -> list[tuple[Card, ...]]:
    return list(dict.fromkeys(tuple(sorted(plan)) for plan in plans))[:_MOST_PASSES]
