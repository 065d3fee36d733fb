"""Solve head-to-head Ponker for engine/ponker/player/duels.bin: `python build/ponker_duels.py`.

It needs numpy, and takes about two minutes. It works back from the last round. For each amount of
cash a round is a small game, whose payoffs are the next round's chances of first place. Games
with one tree and much the same payoffs share a solution. `player/solved.py` has the format.
"""

from __future__ import annotations

import sys
from array import array
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from ponker_cfr import BANDS, Array, Forest, Solution
from ponker_tables import ship

from engine.cards import CARD_COUNT
from engine.ponker.hands import FIRST_CARDS
from engine.ponker.odds import FIVE_CARD_BANDS, showdowns_won
from engine.ponker.player.duel import Duel, duel_of
from engine.ponker.player.solved import (
    ALL_CASH,
    ALWAYS,
    BAND_BITS,
    CASH_STEPS,
    CERTAIN,
    SOLVED,
    is_open,
)
from engine.ponker.stakes import UNIT, Stakes

PASSES = 300
ALIKE = 0.002  # games share a solution if their payoffs differ by no more, in chance of first place
ROWS_KEPT = 27_000
FIRST_HANDS = 50_000
_BATCH = 500
_ANY_HAND = 1e-4  # what a band counts for where the table never brings it


@dataclass
class Game:
    duel: Duel
    payoffs: Array
    number: int = -1  # of its solution, once it has one
    start: int = 0


class Solver:
    def __init__(self) -> None:
        self.solutions: list[Solution] = []
        self._rows = 0
        self._games = defaultdict[Duel, list[Game]](list)

    def match(self, stakes: Stakes) -> tuple[Array, Array]:
        """For each round and cash: the chance of the first to act, and where the rows begin."""
        by_cash = np.sign(np.arange(CASH_STEPS) - CASH_STEPS // 2) / 2 + 0.5
        chances = np.tile(by_cash, (stakes.rounds + 1, 1))
        starts = np.zeros((stakes.rounds, CASH_STEPS), int)
        for number in range(stakes.rounds, 0, -1):
            afterwards = 1 - chances[number, ::-1]  # the first to act deals the next round
            playing = {}
            for cash in sorted(range(0, ALL_CASH, UNIT), key=lambda cash: abs(2 * cash - ALL_CASH)):
                if is_open(stakes, number, cash):
                    duel = duel_of(stakes, number, (cash, ALL_CASH - cash))
                    amounts = np.arange(max(duel.caps) + 1) * stakes.ante(number)
                    amounts = np.minimum(amounts, min(cash, ALL_CASH - cash))
                    payoffs = afterwards[np.array([cash - amounts, cash + amounts]) // UNIT]
                    playing[cash // UNIT] = self._game_like(duel, payoffs), payoffs
            self._solve([g for games in self._games.values() for g in games if g.number < 0])
            for step, (game, payoffs) in playing.items():
                chances[number - 1, step] = np.vdot(self.solutions[game.number].endings, payoffs)
                starts[number - 1, step] = game.start
            print(f"round {number}: {len(self.solutions)} games, {self._rows:,} rows", flush=True)
        return chances[:-1], starts

    def _game_like(self, duel: Duel, payoffs: Array) -> Game:
        games = self._games[duel]
        nearest = min(games, key=lambda game: _misfit(game.payoffs, payoffs), default=None)
        if nearest is None or _misfit(nearest.payoffs, payoffs) > ALIKE:
            games.append(nearest := Game(duel, payoffs))
        return nearest

    def _solve(self, games: list[Game]) -> None:
        if not games:
            return
        forest = Forest([game.duel for game in games], [game.payoffs for game in games])
        for game, solution in zip(games, forest.solve(PASSES), strict=True):
            game.number, game.start = len(self.solutions), self._rows
            self._rows += len(solution.rows)
            self.solutions.append(solution)


def _misfit(solved: Array, wanted: Array) -> float:
    """How far one game's payoffs are from any multiple of the other's. Small pots count most."""
    weights = np.tile(1 / np.arange(1, solved.shape[1]), 2)
    weights /= weights.sum()
    ours, theirs = (each[:, 1:].ravel() for each in (solved, wanted))
    ours, theirs = ours - weights @ ours, theirs - weights @ theirs
    scale = weights @ (ours * theirs) / max(1e-12, weights @ ours**2)
    return float(np.sqrt(weights @ (theirs - scale * ours) ** 2))


def packed(solutions: list[Solution]) -> tuple[array[int], array[int]]:
    """`numbers` and `rows`. Each row is stored as the nearest of a few that are kept.

    They are chosen a batch at a time: those that the ones kept so far would play worst.
    """
    rows = np.rint(np.concatenate([each.rows for each in solutions]) * ALWAYS)
    weights = np.concatenate([each.weights for each in solutions]) + _ANY_HAND
    # The weighted square of a difference, as one product of matrices.
    terms, squares = np.hstack([weights, -2 * weights * rows]), (weights * rows**2).sum(1)
    numbers, errors, kept = np.zeros(len(rows), int), squares.copy(), np.zeros((1, BANDS), "f")
    while len(kept) < ROWS_KEPT:
        worst = np.argsort(-errors, kind="stable")[: min(_BATCH, ROWS_KEPT - len(kept))]
        batch = np.unique(rows[worst], axis=0)
        batch_terms = np.hstack([batch**2, batch]).T
        for start in range(0, len(rows), _BATCH):
            part = slice(start, start + _BATCH)
            misses = terms[part] @ batch_terms
            nearest, missed = misses.argmin(1), misses.min(1) + squares[part]
            better = missed < errors[part]
            numbers[part][better], errors[part][better] = (
                len(kept) + nearest[better],
                missed[better],
            )
        errors[worst] = -1
        kept = np.vstack([kept, batch])
    bits = kept.astype(np.int64) << BAND_BITS * np.arange(BANDS)
    return array("H", numbers.tolist()), array("Q", bits.sum(1).tolist())


def five_card_edges() -> array[int]:
    dice = Random(0)
    hands = (dice.sample(range(CARD_COUNT), FIRST_CARDS) for _ in range(FIRST_HANDS))
    edges = np.quantile(list(map(showdowns_won, hands)), FIVE_CARD_BANDS[1:-1])
    return array("H", [0, *(round(10_000 * edge) for edge in edges), 10_000])


def main() -> None:
    solver, chances, starts = Solver(), array("H"), array("I")
    for stakes in SOLVED:
        its_chances, its_starts = solver.match(stakes)
        chances.extend(np.rint(its_chances * CERTAIN).astype(int).ravel().tolist())
        starts.extend(its_starts.ravel().tolist())
    ship("player/duels", [five_card_edges(), chances, starts, *packed(solver.solutions)])


if __name__ == "__main__":
    main()
