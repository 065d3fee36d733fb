"""What a contract should bring, from the declarer's and the partners' cards, without playing it.

The features of those hands add up to the log of the odds of the declarer's share of the points in
the tricks. What it really takes is spread round that on a logistic curve.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from engine.cards import CARD_COUNT, FOUR_SUITS, Card, Suit, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player.passing import is_wanted
from engine.pinochle.player.rating import Holding, Rater, Rating, rater_for, usual_at
from engine.pinochle.player.weights import WEIGHTS, table_name
from engine.pinochle.player.worth import Ending, MatchWorth, mean_of
from engine.pinochle.rules import Rules
from engine.pinochle.scoring import still_needed
from engine.pinochle.signals import meld_scale

_EDGE = 0.1  # of the points in the tricks, added to both shares, so that all or none has its odds
_HOPELESS = 0.05  # a chance at which the bid is conceded
_MEAN_MELD = 1.25  # times the middle one


class Features(NamedTuple):
    """Of the declarer's hand once it has any gift or widow, and of what its partners keep."""

    base: float
    trumps: float
    trumps_squared: float
    trump_aces: float
    trump_tens: float
    side_aces: float
    ace_suits: float
    guarded_tens: float  # beside an ace
    longest: float  # side suit
    fewest_losers: float  # in a side suit
    most_losers: float
    partners_trumps: float
    partners_top_trumps: float
    partners_aces: float
    partners_tens: float


def features_of(trump: Suit, suits: list[Holding], partners: Sequence[list[Holding]]) -> Features:
    ours, (a, b, c) = suits[trump], suits[:trump] + suits[trump + 1 :]
    losers = a.length - a.aces, b.length - b.aces, c.length - c.aces
    trumps = tops = aces = tens = 0
    for kept in partners:
        trumps += kept[trump].length
        tops += kept[trump].aces + kept[trump].tens
        for held in kept:
            aces, tens = aces + held.aces, tens + held.tens
    return Features(
        1,
        ours.length,
        ours.length**2 / 10,
        ours.aces,
        ours.tens,
        a.aces + b.aces + c.aces,
        (a.aces > 0) + (b.aces > 0) + (c.aces > 0),
        (a.aces and a.tens) + (b.aces and b.tens) + (c.aces and c.tens),
        max(a.length, b.length, c.length),
        min(losers),
        max(losers),
        trumps,
        tops,
        aces,
        tens,
    )


def log_odds(rules: Rules, taken: float) -> float:
    share = taken / rules.trick_points
    return math.log((share + _EDGE) / (1 - share + _EDGE))


def points_at(rules: Rules, odds: float) -> float:
    """The reverse of `log_odds`."""
    return rules.trick_points * min(1, max(0, (1 + 2 * _EDGE) / (1 + math.exp(-odds)) - _EDGE))


class Prospect(NamedTuple):
    """A contract on one guessed deal, before it has a bid."""

    side: int
    melds: list[int]  # by side, those that count
    log_odds: float


class Forecast:
    """Of the contracts at one table."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self._rater = rules, rater_for(rules)
        fitted = WEIGHTS["tricks"][table_name(rules)]
        self._weights, self._steepness = Features(**fitted["features"]), fitted["steepness"]
        self._returned = round(fitted["returned"] * meld_scale(rules))  # meld, by the cards back
        self._points, self._other_meld = (
            rules.trick_points,
            round(_MEAN_MELD * usual_at(rules).meld),
        )
        # By points in tens, the log of the odds of just falling short of them.
        self._edges = [log_odds(rules, need - 5) for need in range(0, self._points + 1, 10)]
        # From this much for the declarer, the others score nothing.
        self._shut_out = self._points - max(0, rules.trick_minimum - 10) * (rules.sides - 1)

    def prospect(
        self, declarer: int, trump: Suit, ratings: Sequence[Rating | None], more: int = 0
    ) -> Prospect:
        """`ratings` are by seat, and None for an opponent whose hand is not guessed. The side
        counts on `more` meld than its cards show."""
        rules, partners = self.rules, []
        side, melds = declarer % rules.sides, [0] * rules.sides
        for seat, rating in enumerate(ratings):
            if seat % rules.sides != side:
                melds[seat % rules.sides] += rating.meld_with(trump) if rating else self._other_meld
            elif rating and seat != declarer:
                partners.append(rating)
        ours = ratings[declarer]
        assert ours
        features, meld = gathered(self._rater, trump, ours, partners)
        melds[side] = meld + more + self._returned
        if rules.meld_minimum:
            melds = list(map(rules.meld_that_counts, melds))
        return Prospect(side, melds, sum(map(mul, self._weights, features)))

    def taken(self, prospect: Prospect) -> float:
        """Half the time."""
        return points_at(self.rules, prospect.log_odds)

    def _taking(self, prospect: Prospect, need: int) -> float:
        """That the side takes so much in tricks."""
        if need > self._points:
            return 0
        edge = self._edges[min(need + 5, self._points) // 10]
        return 1 / (1 + math.exp(self._steepness * (edge - prospect.log_odds)))

    def making(self, prospect: Prospect, bid: int) -> float:
        """The chance of it."""
        return self._taking(prospect, still_needed(self.rules, bid, prospect.melds[prospect.side]))

    def ending(self, prospect: Prospect, bid: int, worth: MatchWorth) -> Ending:
        side, melds, _ = prospect
        need, shut_out, points = (
            still_needed(self.rules, bid, melds[side]),
            self._shut_out,
            self._points,
        )
        if self._taking(prospect, need) < _HOPELESS:
            return worth.after(melds, side, bid, False)
        # The bid is made or not, and the others score or not: each stretch of points is one ending.
        middle, endings, above = self.taken(prospect), [], 1.0
        low, high = sorted((need, shut_out))
        for least, below in ((0, low), (low, high), (high, points + 10)):
            chance, above = above - (beyond := self._taking(prospect, below)), beyond
            if chance > 0.002:
                margin = min(0.06 * points, (below - 10 - least) / 2)
                taken = 10 * round(min(below - 10 - margin, max(least + margin, middle)) / 10)
                each = (points - taken) // (len(melds) - 1)
                totals = [meld + each if least < shut_out else 0 for meld in melds]
                totals[side] = melds[side] + taken if least >= need else 0
                endings.append((chance, worth.after(totals, side, bid, least >= need)))
        return mean_of(endings)


forecast_for = lru_cache(maxsize=4)(Forecast)


def _wanted(card: Card, trump: Suit) -> int:
    if suit_of(card) == trump:
        return 10 + STRENGTH[card] if STRENGTH[card] > 3 else 9
    return 10 + (card not in PINOCHLE_CARDS) if is_wanted(card, trump) else 0


# By trump and card: a quick likeness of a partner's gift takes the highest.
_GIFT_ORDER = [[_wanted(card, trump) for card in range(CARD_COUNT)] for trump in FOUR_SUITS]


def gathered(
    rater: Rater, trump: Suit, declarer: Rating, partners: Sequence[Rating]
) -> tuple[Features, int]:
    """Once any gift has been made: the features of the side's hands, and their meld."""
    meld = declarer.meld_with(trump) + sum([partner.meld_with(trump) for partner in partners])
    if not (count := rater.rules.pass_cards):
        return features_of(trump, declarer.suits, [partner.suits for partner in partners]), meld
    meld_in, suits = rater.meld_in, rater.suits
    kept = sorted(partners[0].hand, key=_GIFT_ORDER[trump].__getitem__)
    hand, kept = [*declarer.hand, *kept[-count:]], kept[:-count]
    # A partner does not break a meld to make a smaller one.
    meld = max(meld, meld_in(hand, trump) + meld_in(kept, trump))
    return features_of(trump, suits(hand), [suits(kept)]), meld
