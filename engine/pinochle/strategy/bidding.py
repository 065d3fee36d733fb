"""A club player's auction, and what its calls tell.

A jump on the first turn shows good meld in any trump. A pass with help shows meld or aces.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards import SUIT_NAMES, Card, Suit
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.events import Bid, Passed
from engine.pinochle.forms import Rules
from engine.pinochle.meld import RUN
from engine.pinochle.strategy.rating import Rating, count_for, rate
from engine.pinochle.view import PinochleView

# What a partner's call adds to a limit, as a share of the support that help promises.
_JUMP, _HELP, _BID, _PASS = 0.8, 0.35, 0.2, -0.15
_TAKE_OVER = 40  # how far a limit must be above the bid, to take it from a partner
_SLACK = 20  # by which another player's count may differ from ours


@dataclass(frozen=True)
class Story:
    """What one seat's calls say of its hand."""

    least: int = 0  # its limit, if it bid
    most: int | None = None  # its limit, if it let an opponent's bid stand
    jumped: bool = False
    helped: bool | None = None  # None unless it passed while a partner could use the news
    trump: Suit | None = None

    def misfit(self, rules: Rules, hand: Sequence[Card]) -> float:
        """How far, in points, the hand is from one that would have called so."""
        rating, promised = rate(rules, hand), count_for(rules).help_from
        limit = rating.limit if self.trump is None else rating.limits[self.trump]
        misfit = max(0, self.least - _SLACK - limit) + 2 * (rating.limit - limit)
        if self.most is not None:
            misfit += max(0, limit - self.most - _SLACK)
        if self.jumped:
            misfit += max(0, promised - rating.sure_meld)
        if self.helped is not None:
            misfit += max(0, (promised - rating.support) * (1 if self.helped else -1))
        return misfit


def stories(view: PinochleView) -> list[Story]:
    rules = view.rules
    told = [Story()] * view.players
    out: set[int] = set()
    high: Bid | None = None
    for event in view.events.this_round:
        if isinstance(event, Bid):
            high, story = event, told[event.seat]
            least = event.amount - _promised(rules, told, event.seat)
            told[event.seat] = replace(story, least=least, jumped=story.jumped or event.jump)
        elif isinstance(event, Passed):
            out.add(event.seat)
            partners = rules.partners_of(event.seat)
            most: int | None = high.amount if high else rules.lowest_bid
            if high and high.seat in partners:
                most = None
            helped = event.help if event.help or not out.issuperset(partners) else None
            told[event.seat] = replace(told[event.seat], most=most, helped=helped)
    if view.declarer is not None:
        told[view.declarer] = replace(told[view.declarer], trump=view.trump)
    return told


def _promised(rules: Rules, told: Sequence[Story], seat: int) -> int:
    """What the calls of a seat's partners add to its limit."""
    share = 0.0
    for story in (told[partner] for partner in rules.partners_of(seat)):
        if story.jumped or story.helped:
            share += _JUMP if story.jumped else _HELP
        elif story.least or story.helped is not None:
            share += _BID if story.least else _PASS
    return round(share * count_for(rules).help_from)


def limit_of(view: PinochleView, rating: Rating) -> int:
    assert view.seat is not None
    return rating.limit and rating.limit + _promised(view.rules, stories(view), view.seat)


def still_in(view: PinochleView) -> list[int]:
    """The other seats that may yet bid."""
    calls = enumerate(view.calls)
    return [seat for seat, call in calls if seat != view.seat and not isinstance(call, Passed)]


def choose_call(view: PinochleView, rating: Rating) -> Advice:
    if call := plain_duty(view, rating):
        return call
    limit = limit_of(view, rating)
    worth = f"With {SUIT_NAMES[rating.trump]} your hand is worth about {round(limit, -1)}"
    return bid(view, rating, worth) if limit >= view.bids[0] else drop_out(view, rating, worth)


def plain_duty(view: PinochleView, rating: Rating) -> Advice | None:
    """The call that leaves a good partner no choice, if there is one."""
    rules = view.rules
    if view.may_misdeal and rating.support < 100 and rating.limit < rules.lowest_bid + 80:
        return Advice(moves.MISDEAL, "So many nines, and little else: ask for a new deal")
    if not view.bids:
        return drop_out(view, rating, "No bid is higher")
    if not rating.limit:
        return drop_out(view, rating, "You have no marriage to name as trump")
    amount = view.bids[0]
    contested = not set(still_in(view)).issubset(view.partners)
    needs_own_trump = rating.sure_meld - rating.plain_meld >= RUN[1]
    if rating.sure_meld >= amount and (contested or needs_own_trump or not view.partners):
        return bid(view, rating, f"Your meld of {rating.sure_meld} covers the bid by itself")
    may_take_over = (contested or needs_own_trump) and rating.limit >= amount + _TAKE_OVER
    if view.bidder in view.partners and not may_take_over:
        return drop_out(view, rating, "Your partner has the bid: do not raise it")
    return None


def bid(view: PinochleView, rating: Rating, reason: str) -> Advice:
    """The lowest bid, or a jump if there is meld to show and a partner to hear of it."""
    assert view.seat is not None
    jump = view.bids[min(2, len(view.bids) - 1)]
    if (
        view.calls[view.seat] is None
        and set(view.partners).intersection(still_in(view))
        and not set(still_in(view)).issubset(view.partners)
        and rating.plain_meld >= count_for(view.rules).help_from
        and view.bids[0] < jump <= min(rating.limit, view.bids[0] + 50)
    ):
        reason = f"Jump, to show your partner {rating.plain_meld} meld in any trump"
        return Advice(moves.bid(jump), reason, amount=jump)
    return Advice(moves.bid(view.bids[0]), reason, amount=view.bids[0])


def drop_out(view: PinochleView, rating: Rating, reason: str) -> Advice:
    heard = set(view.partners).intersection(still_in(view))
    if heard and rating.support >= count_for(view.rules).help_from:
        return Advice(moves.HELP, f"{reason}; signal your help")
    return Advice(moves.PASS, reason)


def choose_trump(view: PinochleView, rating: Rating) -> Advice:
    suit = rating.trump
    reason = f"For length and meld ({rating.melds[suit]}), {SUIT_NAMES[suit]} are your best suit"
    return Advice(moves.trump(suit), reason)
