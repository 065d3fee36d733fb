"""`pinochle.count_meld` beside the least that any counter must do: look at each card."""

from array import array
from functools import partial

from engine import parse_cards
from engine.cards import CARD_COUNT, FOUR_SUITS
from engine.pinochle import count_meld
from engine.pinochle.meld import meld_counter
from tests.benchmarks.figures import at_most
from tests.benchmarks.speed.timing import in_turns, seconds

TURNS, BATCH = 25, 4000
DECK = 2 * parse_cards(" ".join(rank + suit for rank in "ATKQJ9" for suit in "SHDC"))
# Too large for the ints that Python keeps ready made, as any counter's keys must be.
ENTRIES = array("I", range(1000, 1000 + CARD_COUNT))


def add_entries(cards, trump):
    total = 0
    for card in cards:
        total += ENTRIES[card]
    return total


def figures(dice):
    def measure(count):
        def call_all():
            for cards, trump in hands:
                count(cards, trump)

        hands = [(dice.sample(DECK, 12), dice.choice(FOUR_SUITS)) for _ in range(BATCH)]
        return seconds(call_all) / BATCH

    ours, floor = in_turns(TURNS, partial(measure, count_meld), partial(measure, add_entries))
    yield at_most(2, "`pinochle.count_meld`, 12 cards", ours, "adding 12 `array` entries", floor)
    house = meld_counter("run 250, marriage 50 100 200 400", 48, extra_royals=True)
    ours, floor = in_turns(TURNS, partial(measure, house), partial(measure, add_entries))
    yield at_most(2, "… under house rules", ours, "adding 12 `array` entries", floor)
