"""Whether the coach's luck averages nothing, however well or badly a seat plays.

    python -m tests.benchmarks.luck pentagon --deals 50 --players 4 --option draw_one=true

The first round of each game number is played in each style from every seat in turn, against
normal, so that good and bad cards mostly cancel. The exit status is 1 if a hint is faulted, or if a
style's mean luck is more than three standard errors from nothing.
"""

import argparse
import sys
import time
from itertools import product
from random import Random
from statistics import fmean, stdev

from engine import GAMES, LEVELS, computer_move, new_match, review, summarise
from engine.reviews import FINE
from handheld.commands.options import add_option_flag, parse_options
from tests.benchmarks.pairings import FIRST_SEED

STYLES = ("careless", *LEVELS)
HEADING = """\
| Style | Rounds | Par | Cost | Luck | Error | Result | Choices faulted | Praised rounds \
| Slowest review |
|---|---|---|---|---|---|---|---|---|---|"""


def careless(view, dice):
    """Calls every bet, never bids, and lays or plays any card."""
    idle = [move for move in view.legal_moves if move in ("call", "check", "pass")]
    going_on = [move for move in view.legal_moves if move not in ("concede", "shoot")]
    return dice.choice(idle or going_on or view.legal_moves)


def played(game, seed, players, options, style, seat=0):
    match, dice = new_match(game, seed, players, options), Random(seed)
    while not match.round_over:
        view = match.view(match.to_move)
        level = style if view.seat == seat else "normal"
        match.play(
            careless(view, dice) if level == "careless" else computer_move(view, level, seed)
        )
    return match


def measure(game, seeds, players, options, style):
    """A row of the table, and whether it is as it should be."""
    summaries, verdicts, slowest = [], [], 0.0
    seats = new_match(game, 0, players, options).players
    for seed, seat in product(seeds, range(seats)):
        match = played(game, seed, players, options, style, seat)
        began = time.process_time()
        remarks = review(match, seat, 1)
        slowest = max(slowest, time.process_time() - began)
        summaries.append(summarise(match, seat, 1, remarks))
        verdicts += [remark.verdict for remark in remarks]
    par, cost, luck, result = (
        fmean(getattr(summary, name) for summary in summaries)
        for name in ("par", "cost", "luck", "result")
    )
    lucks = [summary.luck for summary in summaries]
    by_deal = [fmean(lucks[at : at + seats]) for at in range(0, len(lucks), seats)]
    error = stdev(by_deal) / len(seeds) ** 0.5
    faulted = fmean(verdict != FINE for verdict in verdicts)
    praised = fmean(summary.good is not None for summary in summaries)
    row = (
        f"| {style} | {len(lucks)} | {par:+.1f} | {cost:.1f} | {luck:+.1f} | {error:.1f} "
        f"| {result:+.1f} | {faulted:.1%} | {praised:.0%} | {slowest:.2f} s |"
    )
    return row, abs(luck) <= 3 * error and not (style == "expert" and faulted)


def main(words=None):
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=STYLES)
    parser.add_argument("--players", type=int)
    add_option_flag(parser, "deck=80")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game number")
    asked = parser.parse_args(words)
    seeds, options = range(asked.seed, asked.seed + asked.deals), parse_options(asked.option)
    print(HEADING)
    missed = 0
    for style in asked.styles:
        row, met = measure(asked.game, seeds, asked.players, options, style)
        print(row, flush=True)
        missed += not met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
