"""How strong the Pinochle players are: `python -m tests.benchmarks.strength_pinochle [RUN ...]`.

The players were tuned on game numbers below 1,000,000, and these runs start there.
"""

import argparse
import math
import time
from functools import partial
from statistics import fmean, stdev

from engine import computer_move, new_match
from engine.arena import compare
from tests.benchmarks.baselines_pinochle import rule_of_thumb

FIRST_SEED = 1_000_000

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


def paired_deals(count, form, jobs):
    """Expert's lead over normal in one round, with each deal played from both sides.

    In the larger forms a match of expert's takes many seconds, and this tells as much sooner.
    It runs in one process.
    """
    players, deck = FORMS[form]
    leads, seconds = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        both = []
        for swap in (0, 1):
            match = new_match("pinochle", seed, players, {"deck": deck})
            experts = [seat for seat in range(players) if (seat % match.form.sides + swap) % 2]
            while not match.round_over:
                view, start = match.view(match.to_move), time.process_time()
                move = computer_move(view, "expert" if view.seat in experts else "normal", seed)
                if view.seat in experts and len(view.legal_moves) > 1:
                    seconds.append(time.process_time() - start)
                match.play(move)
            others = (score for seat, score in enumerate(match.scores) if seat not in experts)
            both.append(fmean(match.scores[seat] for seat in experts) - fmean(others))
        leads.append(fmean(both))
    lead, margin = fmean(leads), 1.96 * stdev(leads) / math.sqrt(count)
    return (
        f"{lead:+.0f} ± {margin:.0f} points a round on {count} deals; "
        f"p99 of a move {sorted(seconds)[len(seconds) * 99 // 100] * 1000:.1f} ms"
    )


# How many matches expert plays against normal, and on how many deals its lead is taken.
_EXPERT = {
    "partnership": (400, 0),
    "partnership-64": (100, 120),
    "cut-throat": (120, 150),
    "double-deck": (40, 150),
    "double-deck-nines": (40, 110),
    "six-handed": (40, 90),
    "eight-handed": (40, 60),
    "two-handed": (200, 200),
    "two-handed-64": (200, 150),
}
RUNS = {}
for _form, (_matches, _deals) in _EXPERT.items():
    _count = 600 if _form == "partnership" else 80
    RUNS[f"{_form}/normal-easy"] = partial(matches, "normal", "easy", _count, _form)
    RUNS[f"{_form}/normal-thumb"] = partial(matches, "normal", rule_of_thumb, _count, _form)
    RUNS[f"{_form}/expert-normal"] = partial(matches, "expert", "normal", _matches, _form)
    if _deals:
        RUNS[f"{_form}/expert-lead"] = partial(paired_deals, _deals, _form)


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
