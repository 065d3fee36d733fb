"""What a search plays for."""

import math
from collections.abc import Sequence

from engine.pinochle.scoring import changes_of, lead_of, winning_sides
from engine.pinochle.view import PinochleView

_SWING = 1.0  # how far a round moves a lead, as a share of the points in its tricks


class MatchWorth:
    """What a round's result is worth to a seat: mostly its chance of winning the match."""

    def __init__(self, view: PinochleView) -> None:
        assert view.seat is not None
        self._rules, self._scores = view.rules, view.scores[: view.rules.sides]
        self._scored = view.rounds_scored + 1
        self.side = view.rules.side_of(view.seat)

    def after(
        self, totals: Sequence[int], declarer: int | None, bid: int, made: bool, shot: bool = False
    ) -> float:
        """The worth of the scores once a round has surely ended so."""
        rules = self._rules
        declaring = None if declarer is None else rules.side_of(declarer)
        changes = changes_of(rules, totals, declaring, bid, made, shot)
        scores = [score + change for score, change in zip(self._scores, changes, strict=True)]
        ours, best = scores[self.side], max(scores)
        if won := winning_sides(rules, scores, declaring, made, self._scored):
            chance = (self.side in won) / len(won)
        else:
            # A lead counts for more, the fewer rounds there are to lose it in.
            rounds = 0.5 + max(0, rules.target - best) / rules.trick_points
            if rules.rounds:
                rounds = rules.rounds - self._scored
            spread = _SWING * rules.trick_points * math.sqrt(rounds)
            chance = math.exp((ours - best) / spread) / math.fsum(
                [math.exp((score - best) / spread) for score in scores]
            )
        # Points keep a little worth, so that a match won or lost is still played properly.
        return chance + 0.02 * lead_of(self.side, scores) / rules.trick_points
