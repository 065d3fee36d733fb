"""Check `count_meld` against its plain twin: `python -m tests.benchmarks.exact_pinochle`.

It tries every holding of the cards that each table reads, so every entry of every table, under
each trump; and then a million random hands, half of them from thinned decks.
"""

import argparse
import sys
from itertools import chain, product
from random import Random

from engine import card_text, parse_cards, suit_text
from engine.cards import FOUR_SUITS
from engine.pinochle import count_meld, list_melds
from engine.pinochle.deck import COPIES, full_deck
from engine.pinochle.meld import meld_counter
from tests.engine.pinochle.twin import plain_meld

# A star is the trump suit.
_GROUPS = (
    ("KS KH KD KC QS QH", 96),
    ("QS QH QD QC KD KC", 96),
    ("JS JH JD JC QS", 96),
    ("AS AH AD AC", 96),
    ("A* T* K* Q* J* 9*", 96),
    ("A* T* K* Q* J* 9* 8* 7*", 64),
    ("KS KH KD KC QS QH QD QC JD", 48),
)


def every_holding():
    for (text, deck), trump in product(_GROUPS, FOUR_SUITS):
        cards = parse_cards(text.replace("*", suit_text(trump)))
        for counts in product(range(COPIES[deck] + 1), repeat=len(cards)):
            hand = [card for card, count in zip(cards, counts, strict=True) for _ in range(count)]
            yield hand, trump, deck


def random_hands(dice, count):
    for number in range(count):
        deck = dice.choice(list(COPIES))
        cards = full_deck(deck)
        if number % 2:
            kept = dice.sample(sorted(set(cards)), dice.randint(4, 18))
            cards = [card for card in cards if card in kept]
        size = dice.choice([12, 15, 16, 20, 24, dice.randint(0, len(cards))])
        yield dice.sample(cards, min(size, len(cards))), dice.choice(FOUR_SUITS), deck


def disagreement(cards, trump, deck, melds=""):
    """How the counter or the list of melds differs from the twin, if either does."""
    for extra_royals in (False, True):
        expected = plain_meld(cards, trump, deck, extra_royals, melds)
        counted = meld_counter(melds, deck, extra_royals)(cards, trump)
        usual = counted if melds or extra_royals else count_meld(cards, trump, deck)
        listed = sum(meld.points for meld in list_melds(cards, trump, deck, extra_royals, melds))
        if not expected == counted == usual == listed:
            return (
                f"{' '.join(map(card_text, cards))}, trump {suit_text(trump)}, deck {deck}, "
                f"extra royals {extra_royals}: twin {expected}, counted {counted}, listed {listed}"
            )
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    hands = parser.parse_args().hands
    checked = 0
    for hand in chain(every_holding(), random_hands(Random(1_000_000), hands)):
        if fault := disagreement(*hand):
            sys.exit(fault)
        checked += 1
    print(f"count_meld agrees on {checked - hands:,} set holdings and {hands:,} random hands")


if __name__ == "__main__":
    main()
