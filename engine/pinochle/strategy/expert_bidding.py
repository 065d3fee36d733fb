"""Expert's calls and its choice of trump, from contracts played out on guessed deals."""

from collections.abc import Sequence
from random import Random

from engine.cards import FOUR_SUITS, SUIT_NAMES, Suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.strategy import bidding
from engine.pinochle.strategy.contract import Deal, Result, play_contract
from engine.pinochle.strategy.guessing_bids import AuctionGuesser
from engine.pinochle.strategy.rating import Rating, rate
from engine.pinochle.strategy.search import Budget, Runner, Stakes, race, times_in_ten
from engine.pinochle.view import PinochleView

_CLOSE_CALL, _PLAIN_CALL, _TRUMP = Budget(480, 32, 160), Budget(72, 24, 24), Budget(400, 32, 120)
# How many standard errors it takes to overrule the club player's count, in each kind of call.
_CONVINCING = {_CLOSE_CALL: 0.4, _PLAIN_CALL: 2.0}
_CLOSE = 0.18  # of the points in tricks: limits and bids nearer than this are worth a search
_OWN_SKILL = 0.04  # of the same: what searching should add to a contract that a playout plays
_ENOUGH_TO_QUOTE = 16  # contracts played
_POOR_ODDS, _GOOD_ODDS = 0.35, 0.65  # beyond these, the odds are not what explains the call


def choose_call(view: PinochleView, dice: Random, pulse: Pulse) -> Advice:
    """Compare the next bid, with each likely trump, against a pass."""
    rating = rate(view.rules, view.hand)
    if call := bidding.plain_duty(view, rating):
        return call
    amount, stakes, guesser = view.bids[0], Stakes(view), AuctionGuesser(view, dice)

    def play_out(trump: Suit | None, auction: _Auction) -> tuple[float, int | None]:
        declarer, bid = auction.after_a_pass() if trump is None else auction.after_a_bid()
        totals = auction.totals(declarer, bid, trump)
        total = totals[stakes.side] if declarer == view.seat else None
        return stakes.worth(totals, declarer, bid), total

    spare = bidding.limit_of(view, rating) - amount
    budget = _PLAIN_CALL if spare > _CLOSE * view.rules.trick_points else _CLOSE_CALL
    choices = [*_likely_trumps(view, rating)[:2], None]
    runners = race(choices, lambda: _Auction(view, guesser.deal()), play_out, budget, pulse)
    best = next(runner for runner in runners if runner.choice is not None)
    lead = best.ahead_of(next(runner for runner in runners if runner.choice is None))
    if not lead or ((lead > 0) != (spare >= 0) and abs(lead) < _CONVINCING[budget]):
        return bidding.choose_call(view, rating)
    # A bid that would often be topped has been played out too seldom for its odds to be told.
    while len(best.totals) < _ENOUGH_TO_QUOTE:
        pulse()
        totals = _Auction(view, guesser.deal()).totals(view.seat, amount, best.choice)
        best.totals.append(totals[stakes.side])
    if lead > 0:
        if best.chance_of(amount) < _POOR_ODDS:
            return bidding.bid(
                view, rating, "It is a risk, but on the likely deals a pass does worse"
            )
        return bidding.bid(view, rating, _odds(best, amount))
    if best.chance_of(amount) < _GOOD_ODDS:
        reason = f"You would make {amount} {times_in_ten(best.chance_of(amount))}"
        return bidding.drop_out(view, rating, reason)
    return bidding.drop_out(view, rating, "On the likely deals, a pass does better")


def choose_trump(view: PinochleView, dice: Random, pulse: Pulse) -> Advice:
    assert view.seat is not None and view.bid is not None
    rules, seat, bid, stakes = view.rules, view.seat, view.bid, Stakes(view)

    def play_out(trump: Suit, deal: Deal) -> tuple[float, int]:
        totals = play_contract(rules, deal, seat, trump).at(rules, seat, bid)
        return stakes.worth(totals, seat, bid), totals[stakes.side]

    suits = _likely_trumps(view, rate(rules, view.hand))
    best = race(suits, AuctionGuesser(view, dice).deal, play_out, _TRUMP, pulse)[0]
    return Advice(moves.trump(best.choice), _odds(best, bid))


def _likely_trumps(view: PinochleView, rating: Rating) -> list[Suit]:
    least = max(1, rating.limit - _CLOSE * view.rules.trick_points)
    suits = sorted(FOUR_SUITS, key=lambda suit: -rating.limits[suit])
    return [suit for suit in suits if rating.limits[suit] >= least]


def _odds(runner: Runner[Suit] | Runner[Suit | None], bid: int) -> str:
    assert runner.choice is not None
    return f"You make {bid} {times_in_ten(runner.chance_of(bid))} with {SUIT_NAMES[runner.choice]}"


class _Auction:
    """How the auction would end on one guessed deal, if the others bid as club players do."""

    def __init__(self, view: PinochleView, deal: Deal) -> None:
        self._view, self._deal = view, deal
        self._ratings = {seat: rate(view.rules, deal[seat]) for seat in bidding.still_in(view)}
        self._results: dict[int, Result] = {}

    def after_a_bid(self) -> tuple[int | None, int]:
        """The declarer and the bid, if this seat makes the next bid and no more."""
        return self._ending(self._view.seat, self._view.bids[0])

    def after_a_pass(self) -> tuple[int | None, int]:
        return self._ending(self._view.bidder, self._view.bid or 0)

    def totals(self, declarer: int | None, bid: int, own_trump: Suit | None) -> Sequence[int]:
        rules = self._view.rules
        if declarer is not None and own_trump is not None and declarer == self._view.seat:
            result = play_contract(rules, self._deal, declarer, own_trump)
            totals, side = list(result.at(rules, declarer, bid)), rules.side_of(declarer)
            if totals[side] > result.melds[side]:
                totals[side] += round(_OWN_SKILL * rules.trick_points)
            return totals
        if declarer is None or not self._ratings[declarer].limit:
            return [0] * rules.sides
        if declarer not in self._results:
            trump = self._ratings[declarer].trump
            self._results[declarer] = play_contract(rules, self._deal, declarer, trump)
        return self._results[declarer].at(rules, declarer, bid)

    def _ending(self, bidder: int | None, bid: int) -> tuple[int | None, int]:
        rules = self._view.rules
        limits = {seat: rating.limit for seat, rating in self._ratings.items()}
        while bids := rules.bids_above(bid)[:1]:
            rivals = [
                seat
                for seat, limit in limits.items()
                if limit >= bids[0] and (bidder is None or (seat - bidder) % rules.sides)
            ]
            if not rivals:
                break
            bidder, bid = max(rivals, key=limits.__getitem__), bids[0]
        if bidder is None and rules.stick_dealer:
            return self._view.dealer, rules.lowest_bid
        return bidder, bid
