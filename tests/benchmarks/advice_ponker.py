"""Whether Ponker's coach is true over whole matches: python -m tests.benchmarks.advice_ponker [N]

Seat 0 plays N rounds at each table in each style, against normal. Its luck should average nothing,
and what the coach calls its chance, of a showdown or of the match, should come true that often.
"""

import sys
from collections import defaultdict
from itertools import count, product
from statistics import fmean, stdev

from engine import computer_move, new_match, review, summarise
from engine.computer import carry_on
from engine.ponker import GAME, evaluate
from engine.ponker.player.equity import equity, prospects
from engine.ponker.player.position import rivals_of, staying
from engine.ponker.player.reading import read_match
from engine.reviews import chance_after
from tests.benchmarks.pairings import FIRST_SEED

STYLES = {
    "always calls": lambda view, seed: staying(view),
    "takes every hint": lambda view, seed: computer_move(view, "expert", seed),
}


def play(match, style, showdowns):
    """The luck of each round in which seat 0 had a choice, in antes."""
    while match.legal_moves():
        view = match.view(match.to_move)
        if view.seat or match.round_over:
            match.play(computer_move(view, "normal", match.seed))
        else:
            if len(view.hand) == 10:
                hands, said = (
                    match.open_hands(),
                    equity(prospects(view.hand), read_match(view, carry_on)),
                )
                lead = evaluate(view.hand) - max(evaluate(hands[seat]) for seat in rivals_of(view))
                showdowns.append((said, (lead > 0) + (lead == 0) / 2))
            match.play(style(view, match.seed))
        if match.round_over and (remarks := review(match, 0)):
            yield summarise(match, 0, None, remarks).luck / view.ante


def chances_of_first(matches):
    """Each seat's after each round but the last, beside what came of it, where all play alike."""
    for number in range(matches):
        options = GAME.presets[number % 2].options
        match = new_match("ponker", FIRST_SEED + number, (2, 3, 4, 6, 4)[number % 5], options)
        while match.legal_moves():
            match.play(computer_move(match.view(match.to_move), "normal", match.seed))
        for seat, done in product(range(match.players), range(2, match.round, 4)):
            yield chance_after(match, seat, done), chance_after(match, seat, match.round)


def print_calibration(title, pairs):
    fifths = defaultdict(list)
    for said, came in pairs:
        fifths[min(4, int(5 * said))].append((said, came))
    print(f"\n| {title} | Said | Came true |\n|---|---|---|")
    for _, some in sorted(fifths.items()):
        said, came = map(fmean, zip(*some, strict=True))
        print(f"| {len(some)} | {said:.0%} | {came:.0%} |")


def main(rounds=1000):
    showdowns = []
    print("| Table | Style | Rounds | Luck, in antes | Error |\n|---|---|---|---|---|")
    for (name, style), players, preset in product(STYLES.items(), (2, 4), GAME.presets):
        lucks, seeds = [], count(FIRST_SEED)
        while len(lucks) < rounds:
            lucks += play(
                new_match("ponker", next(seeds), players, preset.options), style, showdowns
            )
        error = stdev(lucks) / len(lucks) ** 0.5
        table = f"{players} players, {preset.name}"
        print(
            f"| {table} | {name} | {len(lucks)} | {fmean(lucks):+.2f} | {error:.2f} |", flush=True
        )
    print_calibration("Showdowns", showdowns)
    print_calibration("Chances of first place", chances_of_first(rounds // 3))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
