"""How strong Ponker's players are: python -m tests.benchmarks.strength_ponker [JOBS [ROW...]]

All the rows take about an hour of CPU time; they are numbered from 1. The seeds are not those
that the players were tuned on.
"""

import sys
from dataclasses import dataclass

from engine import computer_move
from engine.ponker import moves
from engine.ponker.stakes import KITCHEN_TABLE, POT_LIMIT
from tests.benchmarks.baselines_ponker import (
    always_calls,
    always_raises,
    never_bluffs,
    rule_of_thumb,
)
from tests.benchmarks.pairings import HEADING, print_pairing
from tests.benchmarks.styles_ponker import HABIT, TUNED_KITCHEN_TABLE, TUNED_POT_LIMIT


@dataclass
class UntilSettled:
    """For two who both sit on a safe lead: nothing matters after one, so no time is spent on it."""

    player: object

    @property
    def __name__(self):
        return getattr(self.player, "name", getattr(self.player, "__name__", self.player))

    def __call__(self, view, dice):
        if view.safe_leader is not None:
            return moves.FOLD if view.owed else moves.CHECK
        if callable(self.player):
            return self.player(view, dice)
        return computer_move(view, self.player, dice.getrandbits(30))


def duel(first, second, preset, matches, target):
    return UntilSettled(first), UntilSettled(second), 2, preset, matches, target


# The two contestants, players, the stakes, matches, and the rate that the first must beat.
PAIRINGS = (
    duel("expert", HABIT, POT_LIMIT, 2000, 0.55),
    duel("expert", TUNED_POT_LIMIT, POT_LIMIT, 2000, 0.55),
    duel("expert", TUNED_KITCHEN_TABLE, KITCHEN_TABLE, 2000, 0.55),
    duel("expert", "normal", POT_LIMIT, 1000, 0.57),
    duel("expert", "normal", KITCHEN_TABLE, 600, 0.5),
    duel("expert", rule_of_thumb, POT_LIMIT, 400, 0.55),
    duel("normal", rule_of_thumb, POT_LIMIT, 2000, 0.5),
    ("normal", "easy", 2, POT_LIMIT, 1000, 0.65),
    ("normal", "easy", 2, KITCHEN_TABLE, 1000, 0.5),
    ("expert", always_calls, 2, POT_LIMIT, 200, 0.65),
    ("expert", always_raises, 2, POT_LIMIT, 400, 0.65),
    ("expert", never_bluffs, 2, POT_LIMIT, 300, 0.65),
    *(("expert", "normal", players, POT_LIMIT, 80, 0.5) for players in (4, 7)),
    ("expert", "normal", 4, KITCHEN_TABLE, 200, 0.5),
    ("normal", "easy", 4, KITCHEN_TABLE, 200, 0.5),
    ("normal", "easy", 7, POT_LIMIT, 200, 0.5),
)


def main(jobs=None, *rows):
    print(HEADING)
    for row in rows or range(1, len(PAIRINGS) + 1):
        first, second, players, preset, matches, target = PAIRINGS[row - 1]
        print_pairing("ponker", first, second, players, matches, target, jobs, preset)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
