"""Ponker's meter against real showdowns: python -m tests.benchmarks.meter_ponker [HANDS [DEALS]]

The showdowns are dealt from the rest of the deck, and use none of the meter's tables. Half of the
hands are random. The rest are of few values or of one colour, where a table is likeliest to err.
"""

import sys
from random import Random
from statistics import fmean

from engine.ponker import colour_of, evaluate, showdowns_won
from engine.ponker.hands import value_of

MOST_ON_AVERAGE, MOST_AT_WORST = 3, 10


def really_wins(hand, dice, deals):
    rest, won = [card for card in range(104) if card not in hand], 0
    for _ in range(deals):
        dealt = dice.sample(rest, 20 - len(hand))
        ours, theirs = evaluate([*hand, *dealt[10:]]), evaluate(dealt[:10])
        won += (ours > theirs) + (ours == theirs) / 2
    return won / deals


def hands(size, count, dice):
    for number in range(count):
        values, colour = dice.sample(range(1, 11), 3), dice.randrange(4)
        few = [card for card in range(104) if value_of(card) in values]
        alike = [card for card in range(104) if colour_of(card) == colour]
        yield dice.sample((range(104), few, range(104), alike)[number % 4], size)


def points_off(size, count, deals):
    dice = Random(size)
    return [
        100 * abs(showdowns_won(hand) - really_wins(hand, dice, deals))
        for hand in hands(size, count, dice)
    ]


def main(count=200, deals=4000):
    print("| Cards | Points off, on average | At worst |\n|---|---|---|")
    for size in (5, 10):
        offs = points_off(size, count, deals)
        missed = ": missed" * (fmean(offs) > MOST_ON_AVERAGE or max(offs) > MOST_AT_WORST)
        print(f"| {size} | {fmean(offs):.1f} | {max(offs):.1f}{missed} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
