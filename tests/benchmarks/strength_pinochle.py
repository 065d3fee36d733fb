"""How strong the Pinochle players are: `python -m tests.benchmarks.strength_pinochle [RUN ...]`.

The players were tuned on game numbers below 1,000,000, and these runs start there.
"""

import argparse
from functools import partial

from engine.arena import compare
from tests.benchmarks.baselines_pinochle import rule_of_thumb
from tests.benchmarks.pairings import FIRST_SEED

FORMS = {
    "partnership": (4, 48),
    "partnership-64": (4, 64),
    "cut-throat": (3, 48),
    "double-deck": (4, 80),
    "double-deck-nines": (4, 96),
    "six-handed": (6, 96),
    "eight-handed": (8, 96),
    "two-handed": (2, 48),
    "two-handed-64": (2, 64),
}


def matches(first, second, count, form, jobs):
    players, deck = FORMS[form]
    outcome = compare(
        "pinochle",
        first,
        second,
        count,
        players=players,
        options={"deck": deck},
        seed=FIRST_SEED,
        jobs=jobs,
    )
    standing = outcome.standings[0]
    low, high = standing.interval
    return (
        f"won {standing.win_rate:.1%} of {outcome.matches} matches ({low:.1%} to {high:.1%}); "
        f"p99 of a move {standing.p99_seconds * 1000:.1f} ms"
    )


# How many matches expert plays against normal. In the larger forms each takes many seconds.
_EXPERT = {
    "partnership": 120,
    "partnership-64": 40,
    "cut-throat": 60,
    "double-deck": 40,
    "double-deck-nines": 20,
    "six-handed": 20,
    "eight-handed": 20,
    "two-handed": 200,
    "two-handed-64": 100,
}
RUNS = {}
for _form, _matches in _EXPERT.items():
    _count = 300 if _form == "partnership" else 60
    RUNS[f"{_form}/normal-easy"] = partial(matches, "normal", "easy", _count, _form)
    RUNS[f"{_form}/expert-normal"] = partial(matches, "expert", "normal", _matches, _form)
RUNS["partnership/normal-thumb"] = partial(matches, "normal", rule_of_thumb, 300, "partnership")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", metavar="RUN", help=f"all, or some of {', '.join(RUNS)}")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    arguments = parser.parse_args()
    for name in arguments.runs:
        if name not in RUNS:
            parser.error(f"there is no run {name!r}; the runs are {', '.join(RUNS)}")
    for name in arguments.runs or RUNS:
        print(f"{name}: {RUNS[name](arguments.jobs)}", flush=True)


if __name__ == "__main__":
    main()
