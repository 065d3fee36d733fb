"""Hands to check the evaluator on."""

from itertools import combinations_with_replacement

from tests.engine.ponker.twin import face

DECK = range(104)
PILES = {value: [card for card in DECK if face(card)[0] == value] for value in range(1, 11)}


def value_combinations():
    """Every combination of up to ten values that the deck can give."""
    for size in range(11):
        for values in combinations_with_replacement(PILES, size):
            if all(values.count(value) <= len(PILES[value]) for value in set(values)):
                yield values


def coloured(values, rng):
    """Cards of those values, in random suits."""
    return [
        card
        for value in sorted(set(values))
        for card in rng.sample(PILES[value], values.count(value))
    ]


def thinned_hand(rng, size=10):
    """A hand from a deck with only some values and colours, where the rare hands turn up."""
    while True:
        values = rng.sample(range(1, 11), rng.randint(1, 7))
        colours = rng.sample(["black", "grey", "blue", "red"], rng.choice([1, 2, 2, 3, 4, 4]))
        deck = [card for value in values for card in PILES[value] if face(card)[1] in colours]
        if len(deck) >= size:
            return rng.sample(deck, size)
