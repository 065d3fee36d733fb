"""Whether Ponker's hints and coach are true: python -m tests.benchmarks.advice_ponker [POSITIONS]

The coach judges expert's move and a random one from the same views, in every round of a match.
A random move is first a kind of move and then an amount, or at pot limit nearly all would raise.
"""

import re
import sys
import time
from collections import defaultdict
from random import Random

from engine import advise
from engine.computer import carry_on
from engine.ponker import GAME, evaluate
from engine.reviews import MISTAKE, Choice, remark_on
from tests.benchmarks.positions_ponker import positions

MOST_OF_EXPERTS, LEAST_OF_RANDOM, MOST_POINTS_OFF = 0.05, 0.1, 5


def any_move(view, dice):
    kind = dice.choice(sorted({move.split()[0] for move in view.legal_moves}))
    return dice.choice([move for move in view.legal_moves if move.startswith(kind)])


def really_beats(hand, dice, deals=60):
    """In showdowns against ten cards from the rest of the deck."""
    rest, strength = [card for card in range(104) if card not in hand], evaluate(hand)
    return sum(strength > evaluate(dice.sample(rest, 10)) for _ in range(deals)) / deals


def main(wanted="150"):
    dice, quotes = Random(0), defaultdict(list)
    print("| Form | Choices | Expert's called mistakes | Random ones | CPU for a choice |")
    print("|---|---|---|---|---|")
    for preset in GAME.presets:
        for form in GAME.forms:
            matches, mistakes, seconds = positions(form.players, preset, int(wanted)), [0, 0], 0
            for match in matches:
                view = match.view(match.to_move)
                hint = advise(view, "expert", match.seed)
                for quoted in map(int, re.findall(r"(\d+)%", hint.reason)):
                    off = quoted - 100 * really_beats(view.hand, dice)
                    quotes[quoted // 20 * 20].append(off)
                seconds -= time.process_time()
                for who, move in enumerate((hint.move, any_move(view, dice))):
                    remark = remark_on(Choice(match.move_count, view, (move,)), carry_on)
                    mistakes[who] += remark.verdict == MISTAKE
                seconds += time.process_time()
            experts, randoms = (each / len(matches) for each in mistakes)
            print(
                f"| {form.name}, {preset.name} | {len(matches)} "
                f"| {experts:.1%}{': missed' * (experts > MOST_OF_EXPERTS)} "
                f"| {randoms:.1%}{': missed' * (randoms < LEAST_OF_RANDOM)} "
                f"| {500 * seconds / len(matches):.0f} ms |",
                flush=True,
            )
    print("\n| Quoted | Hints | Points above what happens |\n|---|---|---|")
    for low, offs in sorted(quotes.items()):
        off = sum(offs) / len(offs)
        missed = ": missed" * (abs(off) > MOST_POINTS_OFF)
        print(f"| {low}% to {low + 19}% | {len(offs)} | {off:+.1f}{missed} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
