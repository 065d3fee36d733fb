"""What cash is worth: the chance of first place after the last round."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from engine.ponker.stakes import Stakes


class Swings(NamedTuple):
    """A lead of this many antes, times the root of the rounds left, wins three times in four."""

    tight: float
    loose: float  # if the rivals go on betting whatever their lead


# By whether it is pot limit.
SWINGS = {False: Swings(2, 3), True: Swings(8, 20)}
# Better play cuts the odds against by these shares, given `_TELLING` rounds to tell in.
_EDGE, _LOOSE_EDGE, _TELLING = 0.3, 0.55, 8
# How much of the way to certainty a lead has come when it is just short of out of reach.
_NEARLY = 0.4


class FirstPlace:
    """The match, as it will stand when the round of that number is over."""

    def __init__(self, all_cash: int, stakes: Stakes, number: int) -> None:
        antes = stakes.antes_after(number)
        self.all_cash, self.rounds_left = all_cash, len(antes)
        self._safe_cash = stakes.safe_cash(number, all_cash)
        self._ante, self._antes_left = stakes.ante(number), sum(antes)
        self._swings = [each * hypot(*antes) for each in SWINGS[stakes.pot_limit]]

    def out_of_reach(self, cash: float) -> bool:
        """Whether that much wins the match by folding from then on, whatever the others do."""
        return cash >= self._safe_cash

    def at_risk(self, cash: float, cost: float) -> bool:
        """Whether that much is out of reach, and would not be after losing the cost."""
        return self.out_of_reach(cash) and not self.out_of_reach(cash - cost)

    def decided_by_pot(self, before: float, after: float) -> bool:
        """Whether a pot puts a player out of reach, who had `before` when the round was dealt."""
        already = self.rounds_left and self.out_of_reach(before - self._ante)
        return self.out_of_reach(after) and not already

    def chance_of_first(
        self, mine: float, others: Sequence[float], sitting: float, solved: float | None = None
    ) -> float:
        """`sitting` is the chance that a rival who gets out of reach knows it, and sits tight.

        `solved` is the chance against such a rival, where a table has it.
        """
        others = [cash for cash in others if cash > 0]
        if mine <= 0 or not others:
            return float(mine > 0)
        if not self.rounds_left:
            return 0 if mine < max(others) else 1 / (1 + others.count(mine))
        swing, loose_swing = (each * len(others) ** 0.5 for each in self._swings)
        tight = self._chance(mine, others, swing, _EDGE) * (1 - self._safety(max(others)))
        tight = tight if solved is None else solved
        loose = self._chance(mine, others, loose_swing, _LOOSE_EDGE)
        return sitting * tight + (1 - sitting) * loose

    def fair(
        self, chance: float, playing: int, sitting: float, solved: float | None = None
    ) -> float:
        """That chance without the edge that expert counts on, so that level cash is an even share.

        `solved` is a table's chance with level cash.
        """
        each = self.all_cash / playing
        level = self.chance_of_first(each, [each] * (playing - 1), sitting, solved)
        chance = min(1, chance)
        return chance * (1 - level) / (chance * (1 - level) + (1 - chance) * level * (playing - 1))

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
        way = (cash - self.all_cash / 2) / self._antes_left
        return 1 if way > 1 else _NEARLY * way**2 if way > 0 else 0
