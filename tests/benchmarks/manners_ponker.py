"""The regulars' manners in Ponker: python -m tests.benchmarks.manners_ponker [POSITIONS]

Each regular is asked for a move in the same positions, from tables of two and four at both
presets. A bluff is a bet, where a check was free, with cards that beat under 40% of deals.
"""

import sys

from engine import LEVELS, REGULARS, computer_move
from engine.ponker import GAME
from tests.benchmarks.positions_ponker import positions

LEAST_APART = 0.25


def habits(views, level, regular):
    """The share of bets that it folds to, and of poor hands that it bluffs with."""
    folds = [computer_move(v, level, regular=regular) == "fold" for v in views if v.owed]
    poor = [v for v in views if v.can_check and v.can_raise and v.share_beaten < 0.4]
    bluffs = [computer_move(v, level, regular=regular) != "check" for v in poor]
    return sum(folds) / len(folds), sum(bluffs) / len(bluffs)


def main(wanted="600"):
    tables = [(players, preset) for players in (2, 4) for preset in GAME.presets]
    matches = [match for table in tables for match in positions(*table, int(wanted) // len(tables))]
    views = [match.view(match.to_move) for match in matches]
    print(f"| Folds, bluffs | No manner | {' | '.join(REGULARS)} | Folds apart |")
    print("|---" * (len(REGULARS) + 3) + "|")
    for level in LEVELS:
        found = [habits(views, level, regular) for regular in (None, *REGULARS)]
        apart = max(found[1:])[0] - min(found[1:])[0]
        cells = " | ".join(f"{folds:.0%}, {bluffs:.0%}" for folds, bluffs in found)
        missed = "" if apart >= LEAST_APART else ": missed"
        print(f"| {level} | {cells} | {100 * apart:.0f} points{missed} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
