"""How strong the Pinochle players are: `python -m tests.benchmarks.strength_pinochle [RUN ...]`.

The players were tuned on game numbers below 1,000,000, and these runs start there.
"""

import argparse

from engine.arena import compare
from tests.benchmarks.baselines_pinochle import rule_of_thumb

FIRST_SEED = 1_000_000

# Players, deck, and expert's matches. Its other forms need only show that it is ahead.
_FORMS = {
    "partnership": (4, 48, 400),
    "partnership-64": (4, 64, 80),
    "cut-throat": (3, 48, 120),
    "double-deck": (4, 80, 60),
    "double-deck-nines": (4, 96, 60),
    "six-handed": (6, 96, 40),
    "eight-handed": (8, 96, 40),
    "two-handed": (2, 48, 120),
    "two-handed-64": (2, 64, 120),
}

# By name: the two contestants, matches, players and deck.
RUNS = {}
for _name, (_players, _deck, _matches) in _FORMS.items():
    _quick = 600 if _name == "partnership" else 60
    RUNS[f"{_name}/easy"] = ("normal", "easy", _quick, _players, _deck)
    RUNS[f"{_name}/thumb"] = ("normal", rule_of_thumb, _quick, _players, _deck)
    RUNS[f"{_name}/expert"] = ("expert", "normal", _matches, _players, _deck)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", metavar="RUN", help=f"all, or some of {', '.join(RUNS)}")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    arguments = parser.parse_args()
    for name in arguments.runs:
        if name not in RUNS:
            parser.error(f"there is no run {name!r}; the runs are {', '.join(RUNS)}")
    for name in arguments.runs or RUNS:
        first, second, matches, players, deck = RUNS[name]
        outcome = compare(
            "pinochle",
            first,
            second,
            matches,
            players=players,
            options={"deck": deck},
            seed=FIRST_SEED,
            jobs=arguments.jobs,
        )
        ours, theirs = outcome.standings
        low, high = ours.interval
        print(
            f"{outcome.form.name}: {ours.name} against {theirs.name}, {outcome.matches} matches: "
            f"{ours.win_rate:.1%} ({low:.1%} to {high:.1%}), {outcome.score_difference:+.0f} points; "
            f"a move takes {ours.mean_seconds * 1000:.1f} ms, p99 {ours.p99_seconds * 1000:.1f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
