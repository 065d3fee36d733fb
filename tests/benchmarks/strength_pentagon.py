"""How strong Pentagon's players are: python -m tests.benchmarks.strength_pentagon [JOBS]

It takes about 15 minutes of CPU time. The seeds are not those that the players were tuned on.
"""

import sys

from engine.pentagon.forms import CLASSIC, QUICK
from tests.benchmarks.baselines_pentagon import rule_of_thumb
from tests.benchmarks.pairings import HEADING, print_pairing

# The two contestants, players, house rules, matches, and the rate that the first must beat.
PAIRINGS = (
    ("normal", "easy", 2, CLASSIC, 1000, 0.65),
    ("normal", rule_of_thumb, 2, CLASSIC, 1000, 0.5),
    ("expert", "normal", 2, CLASSIC, 60, 0.6),
    ("normal", "easy", 4, QUICK, 1000, 0.5),
    ("normal", rule_of_thumb, 4, QUICK, 2000, 0.5),
    ("expert", "normal", 4, QUICK, 200, 0.5),
    ("normal", rule_of_thumb, 4, CLASSIC, 1000, 0.5),
)


def main(jobs):
    print(HEADING)
    for first, second, players, preset, matches, target in PAIRINGS:
        print_pairing("pentagon", first, second, players, matches, target, jobs, preset)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
