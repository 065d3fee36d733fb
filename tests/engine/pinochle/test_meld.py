import gc
import sys
import tracemalloc
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from engine import parse_cards, parse_suit
from engine.pinochle import Meld, count_meld, list_melds, meld
from engine.pinochle.deck import full_deck
from engine.pinochle.named_melds import cards_shown
from tests.benchmarks.exact_pinochle import disagreement, random_hands
from tests.engine.pinochle.deals import texts, words
from tests.engine.pinochle.twin import plain_meld

TABLES = [value for value in vars(meld).values() if isinstance(value, array)]
SPADES, HEARTS = parse_suit("S"), parse_suit("H")


def points(cards, trump="H", deck=48, extra_royals=False):
    """The meld, on which the counter, the list and the twin must agree."""
    hand = (parse_cards(cards), parse_suit(trump), deck)
    assert disagreement(*hand) is None
    return sum(each.points for each in list_melds(*hand, extra_royals))


def test_the_worked_cases():
    rows = Path(__file__).with_name("melds.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert len(rows) == 168
    for deck, trump, cards, expected in (row.split("\t") for row in rows):
        assert points(cards, trump, int(deck)) == int(expected), cards


@pytest.mark.parametrize(
    ("cards", "by_copies"),
    [
        ("AH TH KH QH JH", [150, 1500, 2250, 3000]),
        ("KH QH", [40, 80, 120, 160]),
        ("KC QC", [20, 40, 60, 80]),
        ("9H", [10, 20, 30, 40]),
        ("QS JD", [40, 300, 600, 900]),
        ("AS AH AD AC", [100, 1000, 1500, 2000]),
        ("KS KH KD KC", [80, 800, 1200, 1600]),
        ("QS QH QD QC", [60, 600, 900, 1200]),
        ("JS JH JD JC", [40, 400, 600, 800]),
        ("TS TH TD TC", [0, 0, 0, 0]),
        ("AC TC KC QC JC 9C", [20, 40, 60, 80]),
    ],
)
def test_the_meld_table(cards, by_copies):
    assert [points(f"{cards} " * copies, deck=96) for copies in (1, 2, 3, 4)] == by_copies


def test_a_run_does_not_also_score_its_marriage():
    assert points("AH TH KH QH JH") == 150
    assert points("AH TH KH QH JH KH") == 150
    assert points("AH TH KH QH JH KH QH") == 190


def test_a_roundhouse_makes_240():
    assert points("KS QS KH QH KD QD KC QC") == 240


def test_a_card_serves_once_in_each_class():
    assert points("KS QS JD QH QD QC") == 20 + 40 + 60
    assert points("KS KS QS JD JD") == 20 + 40


def test_with_64_cards_the_dix_is_the_seven():
    assert points("7H 7S 8H", deck=64) == 10
    assert points("9H", deck=64) == 0


@pytest.mark.parametrize(
    ("beside", "expected"), [("", 150), ("KH", 190), ("QH", 190), ("KH QH", 230), ("KS QS", 170)]
)
def test_extra_royals_count_40_each_beside_a_run(beside, expected):
    assert points(f"AH TH KH QH JH {beside}", extra_royals=True) == expected


def test_extra_royals_need_a_run():
    assert points("KH KH QH", extra_royals=True) == 40


def test_the_counter_takes_four_copies_whatever_deck_is_named():
    assert count_meld(parse_cards("QS JD " * 4), HEARTS) == 900


def test_no_cards_and_a_whole_deck():
    assert points("") == 0
    assert count_meld(full_deck(96), HEARTS, 96) == 3000 + 240 + 40 + 900 + 2000 + 1600 + 1200 + 800


def test_the_counter_agrees_with_its_twin_on_a_seeded_sample():
    for hand in random_hands(Random(1), 3000):
        assert disagreement(*hand) is None


def test_calls_leave_no_memory_behind():
    hands = list(random_hands(Random(2), 2000))
    tables = [table.tobytes() for table in TABLES]
    gc.collect()
    tracemalloc.start()
    try:
        for hand in hands:
            count_meld(*hand)
        kept = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, meld.__file__)])
    finally:
        tracemalloc.stop()
    assert not kept.traces
    assert [table.tobytes() for table in TABLES] == tables


def test_threads_do_not_disturb_each_other():
    hands = list(random_hands(Random(3), 1500))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as pool:
            runs = list(pool.map(lambda _: [count_meld(*hand) for hand in hands], range(3)))
    finally:
        sys.setswitchinterval(interval)
    assert runs == [[plain_meld(*hand) for hand in hands]] * 3


def test_the_tables_are_small_and_the_same_size_on_every_system():
    assert {table.typecode for table in TABLES} == {"H"}
    assert sum(len(table) * table.itemsize for table in TABLES) <= 150_000


def test_melds_are_listed_by_name_with_their_cards():
    assert list_melds(parse_cards("9S JD QS KS JD QS 9S 9C"), SPADES) == (
        Meld("Royal marriage", 40, parse_cards("KS QS")),
        Meld("Double pinochle", 300, parse_cards("QS QS JD JD")),
        Meld("Dix", 10, parse_cards("9S")),
        Meld("Dix", 10, parse_cards("9S")),
    )


def test_a_card_that_serves_twice_is_shown_once():
    melds = list_melds(parse_cards("KS QS JD QH QD QC KC KC QC AS 9D"), HEARTS)
    assert texts(cards_shown(melds)) == words("KS QS JD QH QD QC KC KC QC")


@pytest.mark.parametrize(
    ("cards", "trump", "deck", "cause"),
    [
        (parse_cards("AS 7H"), SPADES, 48, "7H is not in the 48-card deck"),
        (parse_cards("9H"), SPADES, 80, "9H is not in the 80-card deck"),
        (parse_cards("AR"), SPADES, 48, "AR is not in"),
        (parse_cards("AS AS AS"), SPADES, 48, "AS is given too often"),
        (parse_cards("JD " * 5), SPADES, 96, "JD is given too often"),
        ((), parse_suit("R"), 48, "R is no suit of Pinochle"),
        ((), "S", 48, "'S' is not a suit"),
        ((), SPADES, 52, "no deck of 52 cards; a deck has 48, 64, 80 or 96"),
        ((), SPADES, [48], "no deck of"),
        ("AS KS", SPADES, 48, "is not a hand"),
        (None, SPADES, 48, "is not a hand"),
        (["AS"], SPADES, 48, "'AS' is not a card"),
    ],
)
def test_listing_names_the_fault_in_its_input(cards, trump, deck, cause):
    with pytest.raises(ValueError, match=cause):
        list_melds(cards, trump, deck)
