"""The seat's own contract, on guesses at its partners' hands and the widow."""

from collections.abc import Sequence
from random import Random

from engine.cards import FOUR_SUITS, Suit
from engine.computer import Pulse
from engine.pinochle.player.contracts import Forecast, Prospect, forecast_for
from engine.pinochle.player.guess_calls import CallGuesser, Hands
from engine.pinochle.player.rating import Rating, rate
from engine.pinochle.scoring import still_needed
from engine.pinochle.view import PinochleView

_LIKELY_TRUMP = 0.16  # of the points in the tricks: how far below the best suit another is tried
PROSPECT_WORK = 2.0


def likely_trumps(view: PinochleView, rating: Rating) -> list[Suit]:
    """The best by the quick count first."""
    least = max(1, rating.limit - _LIKELY_TRUMP * view.rules.trick_points)
    suits = sorted(FOUR_SUITS, key=lambda suit: -rating.limits[suit])
    return [suit for suit in suits if rating.limits[suit] >= least][:3] or suits[:1]


def prospect_of(
    forecast: Forecast, hands: Hands, declarer: int, trump: Suit | None, nerve: int = 0
) -> Prospect:
    """With no `trump`, or with a widow to see, the declarer names the best by the quick count."""
    rules, ratings = forecast.rules, hands.ratings
    rating = ratings[declarer]
    assert rating
    if hands.widow:
        rating, trump, ratings = rate(rules, [*rating.hand, *hands.widow]), None, ratings[:]
        ratings[declarer] = rating
    if not rating.limit:  # with no marriage to name, nobody scores
        return Prospect(rules.side_of(declarer), [0] * rules.sides, -20)
    more = nerve + sum(hands.owed[declarer % rules.sides :: rules.sides])
    return forecast.prospect(declarer, rating.trump if trump is None else trump, ratings, more)


class Outlook:
    def __init__(
        self, view: PinochleView, rating: Rating, dice: Random, pulse: Pulse, nerve: int
    ) -> None:
        """`nerve` is what the bidder counts on, beyond its cards."""
        assert view.seat is not None
        self._seat, self._pulse, self._nerve = view.seat, pulse, nerve
        self._forecast = forecast_for(view.rules)
        self._guesser = CallGuesser(view, dice, view.partners)
        trumps = likely_trumps(view, rating)[: 1 if view.widow_size else None]
        self._prospects: dict[Suit, list[Prospect]] = {trump: [] for trump in trumps}
        self._chances: dict[int, dict[Suit, float]] = {}
        self.work = 0.0

    def look(self, work: float) -> None:
        """Guess more deals, until that much work is done."""
        while self.work < work:
            self._pulse()
            before, hands = self._guesser.work, self._guesser.deal()
            for trump, prospects in self._prospects.items():
                prospects.append(prospect_of(self._forecast, hands, self._seat, trump, self._nerve))
            self.work += self._guesser.work - before + PROSPECT_WORK * len(self._prospects)
            self._chances.clear()

    def chance(self, bid: int) -> float:
        """Of making it, with the best trump."""
        return max(self._by_trump(bid).values())

    def trump(self, bid: int) -> Suit:
        """Of suits that make the bid about as often, the best by the quick count."""
        chances = self._by_trump(bid)
        return next(suit for suit in chances if chances[suit] >= 0.97 * max(chances.values()))

    def middle(self, bid: int) -> int:
        """The total that the side makes half the time, in tens, without its nerve."""
        taken, prospects = self._forecast.taken, self._prospects[self.trump(bid)]
        totals = sorted([each.melds[each.side] + taken(each) for each in prospects])
        return max(0, 10 * round((totals[len(totals) // 2] - self._nerve) / 10))

    def conceding(self, bid: int) -> float:
        """The chance that the meld leaves more to make than all the tricks hold."""
        rules, prospects = self._forecast.rules, self._prospects[self.trump(bid)]
        needs = [still_needed(rules, bid, each.melds[each.side]) for each in prospects]
        return sum([need > rules.trick_points for need in needs]) / len(needs)

    def highest(self, bids: Sequence[int], least: float) -> int:
        """Of those bids, the highest that is made so often; or 0."""
        low, high = 0, len(bids)
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self.chance(bids[middle]) >= least else (low, middle)
        return bids[low - 1] if low else 0

    def _by_trump(self, bid: int) -> dict[Suit, float]:
        if bid not in self._chances:
            making = self._forecast.making
            self._chances[bid] = {
                trump: sum([making(each, bid) for each in prospects]) / len(prospects)
                for trump, prospects in self._prospects.items()
            }
        return self._chances[bid]
