"""Expert's pass or burial: many that a partner would forgive, each played out."""

from random import Random
from typing import NamedTuple

from engine.cards import Card
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle.player import exchange
from engine.pinochle.player.contract import Deal, play_contract
from engine.pinochle.player.guessing import PlayGuesser
from engine.pinochle.player.guessing_bids import AuctionGuesser
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.trials import Ending, Endings, Trials
from engine.pinochle.view import PinochleView

Cards = tuple[Card, ...]

_WIDTH, _MOST_TRIED = 40, 16  # plans weighed, and plans played out


class _Effort(NamedTuple):
    cards: int  # the budget, in cards played
    guess_cost: float  # in playouts
    doubt: float  # points by which the weights may misjudge one plan beside another


# A gift is dearer to try, since the declarer's answer must be found, and harder to judge.
_SHEDDING, _GIVING = _Effort(60_000, 2.0, 8.0), _Effort(50_000, 3.0, 14.0)

# The last choice made, and all that it depended on: its later moves need no search of their own.
_last: tuple[object, Cards] = (None, ())


def choose_cards(view: PinochleView, pulse: Pulse) -> Advice:
    """The dice come from the whole hand, so that each move of a pass finds the same plan."""
    global _last
    hand = sorted(view.hand + view.chosen)
    key = (view.rules, view.scores, view.rounds_scored, view.seat, hand, [*view.events.this_round])
    known, cards = _last
    if known != key:
        trials = trials_for(view, Random(f"{view.seat} {hand}"), pulse)
        cards = trials.run(likely_plans(view))[0].choice
        _last = key, cards
    return (
        exchange.going_on_with(view, cards)
        if exchange.is_begun(view, cards)
        else exchange.choose_cards(view)
    )


def likely_plans(view: PinochleView) -> dict[Cards, float]:
    """With what the weights expect of each. None has worse manners than the best."""
    plans = exchange.plans_for(view, _WIDTH)
    plans = [plan for plan in plans if plan.manners >= plans[0].manners][:_MOST_TRIED]
    least = plans[0].worth - 3 * _effort(view).doubt
    return {plan.cards: plan.worth for plan in plans if plan.worth > least}


def _effort(view: PinochleView) -> _Effort:
    return _SHEDDING if view.seat == view.declarer else _GIVING


def trials_for(view: PinochleView, dice: Random, pulse: Pulse) -> Trials[Cards]:
    assert view.declarer is not None and view.trump is not None
    rules, declarer, trump, endings = view.rules, view.declarer, view.trump, Endings(view)
    declaring = view.seat == declarer

    def play_out(cards: Cards, deal: Deal) -> Ending:
        gift, shed = ((), cards) if declaring else (cards, None)
        return endings.of(*play_contract(rules, deal, declarer, trump, gift, shed))

    guesser = PlayGuesser(Memory(view), dice) if declaring else AuctionGuesser(view, dice)
    cards, guess_cost, doubt = _effort(view)
    return Trials(guesser.deal, play_out, cards // rules.deck, guess_cost, doubt, pulse)
