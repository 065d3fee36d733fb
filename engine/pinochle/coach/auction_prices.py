"""For the coach: what a call, a trump, a concession or a shot gave away, in points.

The best choice is expert's, which minds the score. Its lead is measured in the points by which
the side gains on the others.
"""

from functools import partial
from random import Random

from engine.cards import parse_suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.player import declaring
from engine.pinochle.player.bidding import Bidder
from engine.pinochle.player.card_play import choose_card
from engine.pinochle.player.match_worth import MatchWorth
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.prospects import anothers, break_even, lead_gained
from engine.pinochle.player.rating import usual_at
from engine.pinochle.player.tricks_expected import chance_above
from engine.pinochle.signals import SHOWING, Call, Meaning, call_made_by
from engine.pinochle.view import Phase, PinochleView
from engine.prices import Price
from engine.sentences import Points, say

# Shares of the points in the tricks.
_MATTERS, _NOISE = 0.16, 0.05
_WRONG_SIGNAL = 0.04  # help that is not there or not told, or meld that is not shown
_FALSE_MELD = 0.5  # of the meld that was promised and is not there
_SUIT = 0.1  # what it adds to a partner's chance to have asked for the contract, or takes not to


def prices_it(view: PinochleView, move: str) -> bool:
    return view.phase in (Phase.BIDDING, Phase.NAMING_TRUMP) or move in (moves.CONCEDE, moves.SHOOT)


def price(view: PinochleView, move: str, dice: Random, pulse: Pulse) -> Price:
    if view.phase is Phase.BIDDING:
        best, cost = _call(view, move, dice, pulse)
    elif view.phase is Phase.NAMING_TRUMP:
        best, cost = _trump(view, move, dice, pulse)
    else:
        best, cost = _at_lead(view, move, dice, pulse)
    return _price(view, move, best, cost)


def playing_on(view: PinochleView, dice: Random, pulse: Pulse) -> Price | None:
    """The price of any first lead, if to concede or to shoot was clearly better."""
    if not view.may_concede:
        return None
    best, cost = _at_lead(view, declaring.PLAY_ON, dice, pulse)
    clear = cost > _MATTERS * view.rules.trick_points / 2
    return _price(view, declaring.PLAY_ON, best, cost) if clear else None


def _price(view: PinochleView, move: str, best: Advice, cost: float) -> Price:
    points = view.rules.trick_points
    if cost <= 0 and best.move != move:
        best = Advice(move, "A close choice: the other was no better")
    cost = max(0.0, cost)
    return Price((best.move,), cost, _NOISE * points, _MATTERS * points, best.reason)


def _gain(view: PinochleView) -> "partial[float]":
    assert view.seat is not None
    return partial(lead_gained, view.rules, view.seat)


def _call(view: PinochleView, move: str, dice: Random, pulse: Pulse) -> tuple[Advice, float]:
    bidder = Bidder(view, "coach", dice, pulse)
    best, rules = bidder.choose(), view.rules
    if move == best.move:
        return best, 0
    slip = _WRONG_SIGNAL * rules.trick_points
    if moves.MISDEAL in (move, best.move):
        usual = usual_at(rules)
        gap = abs(bidder.rating.limit - usual.limit - usual.spread / 2)
        return best, min(rules.trick_points, gap)
    made, better = (call_made_by(view, bidder.auction, each) for each in (move, best.move))
    heard = bidder.auction.partners_in(made.seat)
    if heard and (missing := _missing(bidder, made)):
        held = Points(bidder.rating.plain_meld)
        reason = say("That promised {} meld in any trump, and you had {}", Points(made.meld), held)
        if made.meaning is Meaning.ACES:
            reason = say("That opening promised aces around")
        return Advice(best.move, reason), min(rules.trick_points, _FALSE_MELD * missing)
    if not (made.amount or better.amount):
        if made.meaning is Meaning.HELP and heard:
            return Advice(best.move, "That promised your partner more meld or aces"), slip
        return best, slip * (better.meaning is Meaning.HELP)
    if made.meaning in SHOWING and heard:
        return best, 0
    untold = slip * better.meld / max(1, bidder.auction.system.meld_step) / 2
    if better.meaning in SHOWING:
        return best, min(4 * slip, untold)
    if made.amount > view.bids[0] and made.amount > better.amount and bidder.rating.limit:
        best = Advice(best.move, bidder.too_risky(made.amount))  # of the jump, not the least bid
    return best, _overbid_or_underbid(view, bidder, made, better)


def _missing(bidder: Bidder, call: Call) -> int:
    if call.meaning is Meaning.ACES:
        return call.meld * (bidder.rating.ace_suits < 4)
    return max(0, call.meld - bidder.rating.plain_meld)


def _overbid_or_underbid(view: PinochleView, bidder: Bidder, made: Call, better: Call) -> float:
    usual, gain = usual_at(view.rules), _gain(view)
    rivals = len(bidder.auction.rivals_in(made.seat))

    def worth(amount: int) -> float:
        if amount:
            return bidder.worth_of(bidder.contract_at(amount)[1], gain)
        if partners := bidder.auction.partners_bid(made.seat):
            chance = break_even(view.rules, partners.amount)
            chance += _SUIT if partners.meaning not in (*SHOWING, Meaning.SAVE) else -_SUIT
            return bidder.worth_of(
                anothers(view.rules, partners.seat, partners.amount, chance), gain
            )
        return bidder.worth_of_a_pass(gain)

    if not made.amount:  # the others would have pushed the bid to what a usual hand is worth
        pushed = max(better.amount, round(usual.limit, -1) if rivals else 0)
        return (worth(pushed) - worth(0)) * (0.7 if rivals else 1)
    if made.amount < better.amount:
        return 0
    # A bid costs something only if it is the last.
    last = chance_above(made.amount - usual.limit, usual.spread) ** rivals
    return last * (worth(better.amount) - worth(made.amount))


def _trump(view: PinochleView, move: str, dice: Random, pulse: Pulse) -> tuple[Advice, float]:
    if move == moves.CONCEDE:
        return Advice(move, "You have no marriage to name as trump"), 0
    gain = _gain(view)
    worths = declaring.trump_worths(view, "coach", dice, pulse, gain, view.trump_choices)
    suit = max(worths, key=worths.__getitem__)
    best = Advice(moves.trump(suit), declaring.why_trump(view, suit))
    return best, worths[suit] - worths[parse_suit(move.split()[1])]


def _at_lead(view: PinochleView, move: str, dice: Random, pulse: Pulse) -> tuple[Advice, float]:
    outlook = declaring.LeadOutlook(view, "coach", dice, pulse)
    in_match, in_points = outlook.worths(MatchWorth(view).after), outlook.worths(_gain(view))
    best = max(in_match, key=in_match.__getitem__)
    cost, reason = in_points[best] - in_points[move], declaring.why_at_lead(view, best)
    if best == declaring.PLAY_ON:
        if move == moves.SHOOT:
            reason = "The others would take a trick too often"
        best = choose_card(Memory(view)).move if move != best else best
    return Advice(best, reason), cost
