"""How strong Pentagon's players are: python -m tests.benchmarks.strength_pentagon [JOBS]

It takes about 25 minutes of CPU time. The seeds are not those that the players were tuned on.
"""

import sys

from engine.arena import compare
from engine.pentagon.forms import CLASSIC, QUICK
from tests.benchmarks.baselines_pentagon import rule_of_thumb

FIRST_SEED = 1_000_000

# The two contestants, players, house rules, matches, and the rate that the first must beat.
PAIRINGS = (
    ("normal", "easy", 2, CLASSIC, 1000, 0.65),
    ("normal", rule_of_thumb, 2, CLASSIC, 1000, 0.5),
    ("expert", "normal", 2, CLASSIC, 240, 0.6),
    ("normal", "easy", 2, QUICK, 1000, 0.5),
    ("normal", rule_of_thumb, 2, QUICK, 3000, 0.5),
    ("expert", "normal", 2, QUICK, 400, 0.5),
    ("normal", "easy", 4, QUICK, 1000, 0.5),
    ("normal", rule_of_thumb, 4, QUICK, 3000, 0.5),
    ("expert", "normal", 3, QUICK, 300, 0.5),
    ("expert", "normal", 4, QUICK, 400, 0.5),
    ("normal", rule_of_thumb, 4, CLASSIC, 1000, 0.5),
    ("expert", "normal", 3, CLASSIC, 80, 0.5),
    ("expert", "normal", 4, CLASSIC, 80, 0.5),
    ("expert", rule_of_thumb, 2, CLASSIC, 40, 0.5),
)


def main(jobs):
    print("| Pairing | Form | Matches | Win rate | 95% interval | Target | Mean | p99 |")
    print("|---|---|---|---|---|---|---|---|")
    for first, second, players, preset, matches, target in PAIRINGS:
        outcome = compare(
            "pentagon",
            first,
            second,
            matches,
            players=players,
            options=preset.options,
            seed=FIRST_SEED,
            jobs=jobs,
        )
        ours, theirs = outcome.standings
        low, high = ours.interval
        print(
            f"| {ours.name} against {theirs.name} | {outcome.form.name}, {preset.name} "
            f"| {matches:,} | {ours.win_rate:.1%} | {low:.1%} to {high:.1%} "
            f"| {target:.0%}{'' if low > target else ', not shown'} "
            f"| {ours.mean_seconds * 1000:.2f} ms | {ours.p99_seconds * 1000:.2f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
