"""What cash is worth: the chance of first place after the last round."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ponker.betting import ANTE

# A lead of this much, times the root of the rounds left, wins three times in four.
_SWING = 80
# It takes this much more for each round left if the rivals go on betting whatever their lead.
_LOOSE_SWING = 40
# Better play cuts the odds against by these shares, given `_TELLING` rounds to tell in.
_EDGE, _LOOSE_EDGE, _TELLING = 0.3, 0.55, 8
# How much of the way to certainty a lead has come when it is just short of out of reach.
_NEARLY = 0.4


class Race(NamedTuple):
    """The match, as it will stand when this round is over."""

    all_cash: int
    rounds_left: int

    def out_of_reach(self, cash: float) -> bool:
        """Whether that much wins the match by folding from then on, whatever the others do."""
        return 2 * (cash - ANTE * self.rounds_left) > self.all_cash

    def decided_by_pot(self, before: float, after: float) -> bool:
        """Whether a pot puts a player out of reach, who had `before` when the round was dealt."""
        already = self.rounds_left and self.out_of_reach(before - ANTE)
        return self.out_of_reach(after) and not already

    def chance_of_first(self, mine: float, others: Sequence[float], sitting: float) -> float:
        """`sitting` is the chance that a rival who gets out of reach knows it, and sits tight."""
        others = [cash for cash in others if cash > 0]
        if mine <= 0 or not others:
            return float(mine > 0)
        if not self.rounds_left:
            return 0 if mine < max(others) else 1 / (1 + others.count(mine))
        swing = _SWING * (self.rounds_left * len(others)) ** 0.5
        tight = self._chance(mine, others, swing, _EDGE) * (1 - self._safety(max(others)))
        loose = self._chance(mine, others, swing + _LOOSE_SWING * self.rounds_left, _LOOSE_EDGE)
        return sitting * tight + (1 - sitting) * loose

    def _chance(self, mine: float, others: Sequence[float], swing: float, edge: float) -> float:
        # The odds against. Luck has long tails here: one big pot makes up almost any loss.
        against = 0.0
        for cash in others:
            lead = (mine - cash) / swing
            against += 1 / (1 + 2 * lead) if lead > 0 else 1 - 2 * lead
        against *= (1 - self._safety(mine)) * (1 - edge * min(1, self.rounds_left / _TELLING))
        # The long tail ends at no cash: a short stack has little to win with.
        return min(1, 2 * mine * (len(others) + 1) / self.all_cash) / (1 + against)

    def _safety(self, cash: float) -> float:
        """From 0, for half of all the cash or less, to 1 for a lead that is out of reach."""
        way = (cash - self.all_cash / 2) / (ANTE * self.rounds_left)
        return 1 if way > 1 else _NEARLY * way**2 if way > 0 else 0
