"""How strong Ponker's players are: python -m tests.benchmarks.strength_ponker [JOBS]

It takes about ten minutes of CPU time. The seeds are not those that the players were tuned on.
"""

import sys

from tests.benchmarks.baselines_ponker import (
    always_calls,
    always_raises,
    never_bluffs,
    rule_of_thumb,
)
from tests.benchmarks.pairings import HEADING, print_pairing

# The two contestants, players, matches, and the rate that the first must beat.
PAIRINGS = (
    ("normal", "easy", 2, 1000, 0.65),
    ("normal", rule_of_thumb, 2, 2000, 0.5),
    ("expert", "normal", 2, 1000, 0.57),
    ("expert", always_calls, 2, 200, 0.65),
    ("expert", always_raises, 2, 400, 0.65),
    ("expert", never_bluffs, 2, 300, 0.65),
    ("expert", "normal", 3, 80, 0.5),
    ("expert", "normal", 4, 80, 0.5),
    ("expert", "normal", 5, 80, 0.5),
    ("expert", "normal", 6, 80, 0.5),
    ("expert", "normal", 7, 80, 0.5),
    ("normal", "easy", 7, 200, 0.5),
    ("expert", rule_of_thumb, 2, 400, 0.5),
)


def main(jobs):
    print(HEADING)
    for first, second, players, matches, target in PAIRINGS:
        print_pairing("ponker", first, second, players, matches, target, jobs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
