"""Tunes the weights of two-handed Pinochle by self-play.

    python build/pinochle_stock.py [DEALS]

On each deal every weight is nudged up or down at random. That player meets the one with the
opposite nudges, from both seats, and the weights move towards the winner. They start from those
in `weights.py`, which are replaced only if the new ones win clearly on deals of their own.
"""

from __future__ import annotations

import sys
from math import exp, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from pinochle_deals import view_of, write_weights

from engine import new_match
from engine.computer import carry_on
from engine.pinochle.player.stock import FITTED, Weights
from engine.pinochle.player.two_handed import advise_by

NUDGE = 0.25  # of a weight's logarithm
STEP = 5e-5  # of the same, for each point won


def margin(ours: Weights, theirs: Weights, seed: int) -> float:
    """By how much the first weights win a deal, on average over the two seats."""
    lead, dice = 0, Random(seed)
    for seat in (0, 1):
        match = new_match("pinochle", seed, 2)
        while not match.round_over:
            view = view_of(match, match.to_move)
            weights = ours if view.seat == seat else theirs
            match.play(advise_by(weights, view, "normal", dice, carry_on).move)
        lead += match.scores[seat] - match.scores[1 - seat]
    return lead / 2


def moved(weights: Weights, signs: list[int], size: float) -> Weights:
    new = Weights._make(each * exp(sign * size) for each, sign in zip(weights, signs, strict=True))
    return new._replace(patience=min(1, new.patience), trumped=min(1, new.trumped))


def main(deals: int) -> None:
    weights, dice = FITTED, Random(0)
    for seed in range(deals):
        signs = [dice.choice((-1, 1)) for _ in weights]
        won = margin(moved(weights, signs, NUDGE), moved(weights, signs, -NUDGE), seed)
        # A double run is luck, more than it is evidence.
        weights = moved(weights, signs, STEP * (1 - seed / deals) * max(-300, min(300, won)))
    weights = Weights._make(round(each, 2) for each in weights)
    margins = [margin(weights, FITTED, deals + seed) for seed in range(max(2, deals // 4))]
    error = stdev(margins) / sqrt(len(margins))
    print(f"The new weights win by {fmean(margins):.1f} ± {error:.1f} points a deal")
    if fmean(margins) > 2 * error:
        write_weights("STOCK", weights._asdict())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40_000)
