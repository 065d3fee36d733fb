"""Expert's call: on each guessed deal the auction is bid to its end, and the contract forecast.

So it sees when a bid pushes the others too high, and when they are better left to be set.
"""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.player.bidding import EXPERT_WORK, GOOD, STRONG, Bidder
from engine.pinochle.player.contracts import Prospect, forecast_for
from engine.pinochle.player.guess_calls import FOR_PARTNER, CallGuesser, Hands, support
from engine.pinochle.player.outlook import PROSPECT_WORK, prospect_of
from engine.pinochle.player.rating import usual_at
from engine.pinochle.player.search import Candidate, Effort, Guess, Moves, Search
from engine.pinochle.player.worth import Ending
from engine.pinochle.signals import SHOWING, STEP, Auction, Call, Meaning, call_made_by
from engine.pinochle.view import PinochleView
from engine.regulars import NO_MANNER, Manner
from engine.search_table import dice_for

# The least chance of making a bid that asks for the contract; and one that a usual hand is worth.
_PROMISED, _PROMISED_IF_CHEAP = 0.4, 0.22
_MOST_CONCEDED = 1 / 3  # a bid that the meld leaves out of reach more often gains nothing
_BIDS_ON = 0.6  # the chance down to which the seat is taken to bid on later
_LEAP = 4 * STEP  # a contest is played out only from this far below its end
# Where cards are passed, a rival who is left in peace does as if the bid were so much lower.
_IN_PEACE = 2 * STEP
# Shares of the points in the tricks.
_HURRY = 0.02  # what a jump may cost, to keep the auction short
_EDGE = 0.11  # what expert's later choices add to a forecast, which is of normal's
_WRONG_PASS = 0.04  # help that is not there, or not told
_FALSE_BID = 0.4  # a bid that has no chance at all
_FALSE_MELD = 0.5  # of the meld that was promised and is not there


class _Opening(NamedTuple):
    """The auction, after one of the calls that are tried."""

    high: Call | None
    to_call: list[int]
    supports: list[int]  # by seat
    charge: float  # in points, for promising what is not there
    gives_in: bool  # the side has left the contract to a rival, at a table where cards are passed


class _Deal(NamedTuple):
    hands: Hands
    prospects: dict[int, Prospect]  # by declarer, as they are needed
    endings: dict[tuple[int, int], Ending]  # by declarer and bid


class CallSearch(Search):
    playout_work = 3.0

    def __init__(self, view: PinochleView, pulse: Pulse, manner: Manner = NO_MANNER) -> None:
        super().__init__(view, pulse)
        assert view.seat is not None
        self._seat, self._forecast = view.seat, forecast_for(view.rules)
        points = view.rules.trick_points
        self.bidder = bidder = Bidder(view, dice_for(view), pulse, manner, EXPERT_WORK)
        self.effort = Effort(5800, 48, 2.3, 1e6, 2 * points, 0.008 * points, 0.16 * points)
        self._system, usual = bidder.auction.system, usual_at(view.rules)
        # The reach of a hand that stays in over its partner's bid.
        self._strong = round(usual.limit + (GOOD + STRONG) / 2 * usual.spread)
        self._openings: dict[Moves, _Opening] = {}
        # While a partner may yet call, it calls as normal would, and so as the partner expects.
        alone = not bidder.auction.partners_in(view.seat)
        settled = bidder.by_the_system() if alone else bidder.choose()
        allowed = [settled] if settled else self._allowed()
        self.advices: dict[Moves, Advice] = {(it.move,): it for it in allowed}
        self.likely = dict.fromkeys(self.advices, 0)

    def _allowed(self) -> Iterator[Advice]:
        bidder, bids = self.bidder, self.view.bids
        promised = bidder.desperate or (
            bidder.makes(bids[0], self._promised(bids[0]))
            and bidder.outlook.conceding(bids[0]) <= _MOST_CONCEDED
        )
        if promised:
            yield bidder.bid(bids[0])
        yield bidder.decline()
        if promised and (jump := bidder.jump()):
            if self.view.rules.one_call:
                yield from map(bidder.bid, bids[2 : bids.index(jump) : 1 + bids.index(jump) // 4])
            yield bidder.bid(jump)

    def _promised(self, bid: int) -> float:
        return _PROMISED_IF_CHEAP if bid <= usual_at(self.view.rules).limit else _PROMISED

    def advice(self) -> Advice:
        return self.advices[self.best]

    def rank(self) -> list[Candidate]:
        """The highest bid that costs next to nothing comes first."""
        ranked, cheap = super().rank(), _HURRY * self.view.rules.trick_points
        if self.advices[ranked[0].moves].amount:
            bids = [each for each in ranked if self.gap(ranked[0], each).mean <= cheap]
            highest = max(bids, key=lambda each: self.advices[each.moves].amount or 0)
            ranked.sort(key=lambda each: each is not highest)
        return ranked

    def guesses(self) -> Iterator[Guess]:
        others = [seat for seat in range(self.view.players) if seat != self._seat]
        guesser = CallGuesser(self.view, self.dice, others)
        while True:
            before, hands = guesser.work, guesser.deal()
            hands.reaches[self._seat] = self._reach
            yield Guess(_Deal(hands, {}, {}), 1, guesser.work - before + 2 * PROSPECT_WORK)

    @cached_property
    def _reach(self) -> int:
        return self.bidder.outlook.highest(self.view.bids, _BIDS_ON)

    def play_out(self, calls: Moves, deal: _Deal) -> Ending:
        if calls not in self._openings:
            self._openings[calls] = self._opening(calls[0])
        opening = self._openings[calls]
        contract = None if calls == (moves.MISDEAL,) else self._bid_out(opening, deal.hands)
        if contract and opening.gives_in:
            contract = contract[0], contract[1] - _IN_PEACE
        if contract is None:
            ending = self.worth.as_it_stands()
        elif contract in deal.endings:
            ending = deal.endings[contract]
        else:
            ending = deal.endings[contract] = self._ending(*contract, deal)
        points = ending.points - opening.charge + _EDGE * self.view.rules.trick_points
        chance = ending.chance - opening.charge * self.worth.slope
        return Ending(chance, points, *ending[2:4], points)

    def _ending(self, declarer: int, bid: int, deal: _Deal) -> Ending:
        if declarer not in deal.prospects:
            own, bidder = declarer == self._seat, self.bidder
            trump = bidder.outlook.trump(max(bid, self._reach)) if own else None
            deal.prospects[declarer] = prospect_of(
                self._forecast, deal.hands, declarer, trump, bidder.nerve * own
            )
        return self._forecast.ending(deal.prospects[declarer], bid, self.worth)

    def _opening(self, move: str) -> _Opening:
        view, players = self.view, self.view.players
        auction, charge = deepcopy(self.bidder.auction), 0.0
        if move != moves.MISDEAL:
            call = call_made_by(view, auction, move)
            charge = self._charge(auction, call)
            auction.add(call)
        in_turn = [(self._seat + step) % players for step in range(1, players + 1)]
        supports = [support(auction, seat, auction.calls) for seat in range(players)]
        supports[self._seat] = 0  # its outlook has allowed for that
        high, to_call = auction.high, [*filter(auction.is_in, in_turn)]
        ours = {self._seat, *view.partners}
        gives_in = high is not None and ours.isdisjoint([high.seat, *to_call])
        return _Opening(high, to_call, supports, charge, gives_in and view.rules.pass_cards > 0)

    def _charge(self, auction: Auction, call: Call) -> float:
        rating, points = self.bidder.rating, self.view.rules.trick_points
        asks = call.amount and call.meaning not in SHOWING
        if asks and (moves.bid(call.amount),) not in self.likely:
            short = 1 - self.bidder.outlook.chance(call.amount) / self._promised(call.amount)
            return _FALSE_BID * points * max(0, short)
        if not auction.partners_in(self._seat):
            return 0
        if call.meaning in (Meaning.HELP, Meaning.NO_HELP):
            helps = self._system.is_help(rating.plain_meld, rating.aces)
            return _WRONG_PASS * points * (helps != (call.meaning is Meaning.HELP))
        if call.meaning is Meaning.ACES:
            return _FALSE_MELD * call.meld * (rating.ace_suits < 4)
        return min(points, _FALSE_MELD * max(0, call.meld - rating.plain_meld))

    def _bid_out(self, opening: _Opening, hands: Hands) -> tuple[int, int] | None:
        """The declarer and the bid, if each seat bids up to its reach and spares its partner."""
        rules, sides, high = self.view.rules, self.view.rules.sides, opening.high
        holder, bid = (high.seat, high.amount) if high else (-1, 0)
        showing, raised = high is not None and high.meaning in SHOWING, set()
        to_call, reaches, best = deque(opening.to_call), hands.reaches[:], [0] * sides
        for seat in to_call:
            reaches[seat] += reaches[seat] and opening.supports[seat]
            best[seat % sides] = max(best[seat % sides], reaches[seat])
        contested = self._strong if rules.one_call else sorted(best)[-2]
        while to_call and (seat := to_call.popleft()) != holder:
            if holder < 0 and not to_call and rules.stick_dealer:
                return seat, rules.stuck_bid
            if not (bids := rules.bids_above(bid)):
                break
            rivals = sum([(other - seat) % sides > 0 for other in to_call])
            if holder < 0 or (seat - holder) % sides:
                helped = seat != self._seat and rivals < len(to_call)
                wants = reaches[seat] >= bids[0] + helped * FOR_PARTNER * rules.trick_points
            elif showing:
                rating = hands.ratings[seat]
                wants = rating is not None and rating.suit_length >= self._system.trumps
            else:
                strong = reaches[seat] >= max(self._strong, bids[0] + _LEAP)
                wants = strong and rivals > 0 and seat not in raised
                raised.add(seat)
            if wants:
                leap = min(reaches[seat], contested) - _LEAP if to_call else 0
                higher = rules.bids_above(max(bid, leap // STEP * STEP)) or bids[-1:]
                holder, bid, showing = seat, higher[0], False
                if not rules.one_call:
                    to_call.append(seat)
        return (holder, bid) if holder >= 0 else None
