"""Check `ponker.evaluate` against its plain twin: `python -m tests.benchmarks.exact_ponker`.

First on every combination of up to ten card values, in random suits. Then on a million hands:
ten cards and five from the whole deck, and ten and fewer from thinned decks.
"""

import argparse
import sys
import time
from collections import Counter
from random import Random

from engine import card_text
from engine.ponker import evaluate
from engine.ponker.hands import kinds_in
from tests.engine.ponker import twin
from tests.engine.ponker.dealing import DECK, coloured, thinned_hand, value_combinations


def sampled_hands(count, rng):
    for number in range(count):
        if number % 10 < 3:
            yield rng.sample(DECK, 10)
        elif number % 10 < 8:
            yield thinned_hand(rng)
        elif number % 10 < 9:
            yield rng.sample(DECK, 5)
        else:
            yield thinned_hand(rng, rng.randint(3, 9))


def check(title, hands, seen):
    """Returns how many hands the two disagree on. `seen` gains each strength's layout."""
    start, best, wrong = time.process_time(), Counter(), 0
    for cards in hands:
        strength, expected = evaluate(cards), twin.names(cards)
        found = [kind.name for kind in kinds_in(strength)]
        if found != expected:
            wrong += 1
            print(f"{' '.join(map(card_text, cards))}: {found}, and the twin says {expected}")
        seen[strength] = twin.ranks(cards)
        best[expected[0] if expected else "no hand"] += 1
    seconds = time.process_time() - start
    print(f"{title}: {best.total():,} hands, {wrong} wrong, {seconds:.0f} s", flush=True)
    print("  " + ", ".join(f"{name} {best[name]:,}" for name in (*twin.NAMES, "no hand")))
    return wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, seen = Random(arguments.seed), {}
    every = (coloured(values, rng) for values in value_combinations())
    wrong = check("Every combination of values", every, seen)
    wrong += check("Hands with colours", sampled_hands(arguments.hands, rng), seen)
    in_order = sorted(seen) == sorted(seen, key=seen.get)
    print(f"{len(seen)} different layouts, {'in' if in_order else 'OUT OF'} the rules' order")
    sys.exit(1 if wrong or not in_order else 0)


if __name__ == "__main__":
    main()
