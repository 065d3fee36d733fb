"""What a search plays for: the chance of winning the match."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.pinochle.player.rating import usual_at
from engine.pinochle.scoring import (
    changes_of,
    is_made,
    lead_of,
    still_needed,
    totals_of,
    winning_sides,
)
from engine.pinochle.view import PinochleView

# Points decide only between equal chances, so that a match won or lost is still played properly.
_A_POINT = 1e-7
_DOUBT = 0.08  # of the points in play: a playout that ends so near the bid is part made, part set
_PACE = 0.8  # of a usual hand's limit: what a round adds to the best score, and how it moves a lead


class Ending(NamedTuple):
    """How a round ends for the seat's side; or the mean of several ways."""

    chance: float  # of winning the match
    points: float  # that the round gains on the other sides
    made: float  # 1 if the declarer makes the bid
    kept_meld: float  # 1 if the side scores
    cards: float = 0  # the side's meld and tricks after a playout; or else `points` again

    @property
    def worth(self) -> float:
        return self.chance + _A_POINT * self.points


def mean_of(endings: Iterable[tuple[float, Ending]]) -> Ending:
    """Each has its weight."""
    total = chance = points = made = kept_meld = cards = 0.0
    for weight, ending in endings:
        total += weight
        chance += weight * ending.chance
        points += weight * ending.points
        made += weight * ending.made
        kept_meld += weight * ending.kept_meld
        cards += weight * ending.cards
    return Ending(chance / total, points / total, made / total, kept_meld / total, cards / total)


class MatchWorth:
    def __init__(self, view: PinochleView) -> None:
        assert view.seat is not None
        self.rules = rules = view.rules
        self.side, self._scores = rules.side_of(view.seat), view.scores[: rules.sides]
        self._scored = view.rounds_scored + (not view.round_over)  # with this round
        self._pace: float = rules.trick_points
        if not rules.two_handed:
            self._pace = max(self._pace, _PACE * usual_at(rules).limit)
        self._view, self._doubt = view, _DOUBT * (rules.trick_points - sum(view.side_points))
        self._known: dict[tuple[object, ...], Ending] = {}

    def after(
        self, totals: Sequence[int], declaring: int | None, bid: int, made: bool, shot: bool = False
    ) -> Ending:
        """Once a round has surely ended so. The totals are by side."""
        key = (*totals, declaring, 0 if made else bid, made, shot)
        if key not in self._known:
            changes = changes_of(self.rules, totals, declaring, bid, made, shot)
            scores = [score + change for score, change in zip(self._scores, changes, strict=True)]
            won = winning_sides(self.rules, scores, declaring, made, self._scored)
            chance = (
                (self.side in won) / len(won) if won else self.chance_from(scores, self._scored)
            )
            points, kept = lead_of(self.side, changes), totals[self.side] > 0
            self._known[key] = Ending(chance, points, made, kept, points)
        return self._known[key]

    def played(
        self, melds: Sequence[int], taken: Sequence[int], tricks: Sequence[int], shot: bool = False
    ) -> Ending:
        """At the end of a playout. Each is by side, and the melds are those that count."""
        view, rules = self._view, self.rules
        assert view.declarer is not None and view.bid is not None
        declaring, bid = rules.side_of(view.declarer), view.bid
        totals, cards = totals_of(rules, melds, taken, tricks), melds[self.side] + taken[self.side]
        made = float(is_made(totals, tricks, declaring, bid, shot))
        need = still_needed(rules, bid, melds[declaring])
        if not shot and tricks[declaring] and 0 < need <= rules.trick_points:
            made = min(1.0, max(0.0, 0.5 + (taken[declaring] - need + 5) / (2 * self._doubt + 1)))
            totals[declaring] = max(bid, totals[declaring])
        ends = [(made, True), (1 - made, False)]
        ending = mean_of(
            (it, self.after(totals, declaring, bid, end, shot)) for it, end in ends if it
        )
        return Ending(*ending[:4], cards)

    def two_handed(self, totals: Sequence[int], in_doubt: int) -> float:
        """The chance from the seat's and the other's likely totals, with so many points unsure."""
        ours, theirs = totals
        shifts = [round(in_doubt * step / 20) for step in range(-6, 7)]
        by_side = [[ours + it, theirs - it][:: -1 if self.side else 1] for it in shifts]
        return math.fsum([self.after(each, None, 0, False).chance for each in by_side]) / len(
            shifts
        )

    def as_it_stands(self) -> Ending:
        """If the deal is thrown in, or the round is over."""
        return Ending(self.chance_from(self._scores, self._view.rounds_scored), 0, 0, 0)

    @cached_property
    def slope(self) -> float:
        """About what one more point of lead adds to the chance, as the scores stand."""
        more = [score + 10 * (side == self.side) for side, score in enumerate(self._scores)]
        return (self.chance_from(more, self._view.rounds_scored) - self.as_it_stands().chance) / 10

    def chance_from(self, scores: Sequence[int], scored: int) -> float:
        """A lead counts for more, the fewer rounds there are to lose it in."""
        rules, best = self.rules, max(scores)
        rounds = 0.5 + max(0, rules.target - best) / self._pace
        if rules.rounds:
            rounds = max(0.5, rules.rounds - scored)
        spread = self._pace * math.sqrt(rounds)
        shares = [math.exp((score - best) / spread) for score in scores]
        return shares[self.side] / math.fsum(shares)
