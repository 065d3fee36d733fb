"""Plays one contestant against another, and prints the result as a row of a table."""

from engine.arena import compare

# The players were tuned on game numbers below this one.
FIRST_SEED = 1_000_000

HEADING = """\
| Pairing | Form | Matches | Win rate | 95% interval | Target | Mean | p99 |
|---|---|---|---|---|---|---|---|"""


def print_pairing(game, first, second, players, matches, target, jobs, preset=None):
    options = preset and preset.options
    outcome = compare(
        game, first, second, matches, players=players, options=options, seed=FIRST_SEED, jobs=jobs
    )
    ours, theirs = outcome.standings
    low, high = ours.interval
    form = f"{outcome.form.name}, {preset.name}" if preset else outcome.form.name
    print(
        f"| {ours.name} against {theirs.name.replace('_', ' ')} | {form} "
        f"| {matches:,} | {ours.win_rate:.1%} | {low:.1%} to {high:.1%} "
        f"| {target:.0%}{'' if low > target else ', not shown'} "
        f"| {ours.mean_seconds * 1000:.2f} ms | {ours.p99_seconds * 1000:.2f} ms |",
        flush=True,
    )
