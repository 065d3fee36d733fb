import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dis import get_instructions
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from engine import card_text, parse_cards
from engine.ponker import HANDS, evaluate, evaluator, lay_out
from tests.engine.ponker import twin
from tests.engine.ponker.dealing import DECK, thinned_hand

ROWS = Path(__file__).with_name("layouts.tsv").read_text("utf-8").splitlines()[1:]
CASES = [(parse_cards(row.split("\t")[0]), row.split("\t")[1]) for row in ROWS]


def names(text):
    return [hand.name for hand in lay_out(parse_cards(text))]


def sample(count, seed):
    rng = Random(seed)
    for _ in range(count):
        yield rng.sample(DECK, 10)
        yield thinned_hand(rng)
        yield thinned_hand(rng, rng.randint(0, 9))


def test_the_stored_cases_are_laid_out_as_brute_force_laid_them():
    assert len(CASES) == 200
    for cards, layout in CASES:
        assert ", ".join(hand.name for hand in lay_out(cards)) == layout
        assert ", ".join(twin.names(cards)) == layout


def test_the_stored_cases_are_ordered_best_first():
    for (better, layout), (worse, other) in pairwise(CASES):
        if layout == other:
            assert evaluate(better) == evaluate(worse)
        else:
            assert evaluate(better) > evaluate(worse)


def test_strengths_compare_as_the_twins_layouts_do():
    pairs = sorted({(twin.ranks(cards), evaluate(cards)) for cards in sample(1500, seed=1)})
    assert len(pairs) > 150
    for (layout, strength), (better, higher) in pairwise(pairs):
        assert layout < better and strength < higher


def test_a_layout_is_made_of_true_hands_that_share_no_card():
    for cards in sample(700, seed=2):
        layout = lay_out(cards)
        used = [card for hand in layout for card in hand.cards]
        assert len(used) == len(set(used)) and set(used) <= set(cards)
        assert [hand.name for hand in layout] == twin.names(cards)
        for hand in layout:
            assert twin.rank_of(tuple(map(twin.face, hand.cards))) == twin.RANKS[hand.name]


def test_the_order_of_the_cards_changes_nothing():
    for cards in sample(100, seed=3):
        assert lay_out(cards) == lay_out(reversed(cards))
        assert evaluate(cards) == evaluate(tuple(reversed(cards)))


@pytest.mark.parametrize(
    ("cards", "layout"),
    [
        ("AS AH 9D", ["Three-card Ponk"]),  # one ace counts 11 and the other 1
        ("AS KH QD", ["Three-card Ponk"]),  # which beats the ace and a ten
        ("JS KH", ["Toon"]),
        ("2S 5X 9S", ["Flush"]),
        ("2D 5V 9D", ["Flush"]),
        ("2C 5T 9C", ["Flush"]),
        ("2H 5R 9H", ["Flush"]),
        ("2H 5D 9H", ["Weak Flush"]),  # diamonds are grey
        ("2S 5C 9S", ["Weak Flush"]),  # and clubs are blue
        ("2S 5C 9H", []),
        ("2S 4X 9S", []),  # 15
        ("4S 9X 9S", []),  # 22
        ("7S 9X", []),  # a flush has three cards
        ("2S 9X KS", ["Flush"]),  # 21 in one colour is better as a Flush
        ("6S 7S 8S", ["Three Card Run"]),
        ("2S 2H 2D 2C 3S 3H 3D 4C", []),  # eight cards that total 21 are no Ponk
        ("AS KS AH QD 7S 7H 7D", ["Double Ponk", "Lucky Sevens"]),
        ("2S 5X 9S 2H 5R 9H 2D 5V 9D", ["Six-card Ponk"]),  # not three Flushes
        ("4S 6X 8S 4H 6R 8H 4D 6V 8D", ["Flush", "Flush", "Flush"]),
        ("4S 6X 8S 4X 6S 8X", ["Flush", "Flush"]),
        ("4S 6X 8S 4H 6D 8C", ["Flush"]),
        ("", []),
    ],
)
def test_hands_at_the_edge_of_their_rule(cards, layout):
    assert names(cards) == layout


def test_hands_of_one_name_are_equal_whatever_their_cards():
    assert evaluate(parse_cards("2S 5X 9S")) == evaluate(parse_cards("KH 9R 2H"))


def test_a_second_hand_beats_none_and_a_better_first_beats_any_second():
    toon_beside, alone = parse_cards("7S 7H 7D KS QH"), parse_cards("7S 7H 7D")
    assert evaluate(toon_beside) > evaluate(alone) > evaluate(parse_cards("6S 7H 8D KS QH JD TC"))


def test_ponks_of_pairs_are_laid_out_in_pairs():
    (hand,) = lay_out(parse_cards("KS QH AD AC"))
    assert [card_text(card)[0] == "A" for card in hand.cards] == [True, False, True, False]


def test_every_hand_is_described_and_its_example_is_that_hand_alone():
    assert tuple(kind.name for kind in HANDS) == twin.NAMES
    for kind in HANDS:
        assert len(kind.short_name) <= 12 and len(kind.description) <= 40
        assert twin.rank_of(tuple(map(twin.face, kind.example))) == twin.RANKS[kind.name]
        assert [hand.kind for hand in lay_out(kind.example)] == [kind]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (parse_cards("AS KD AS"), "AS is given twice"),
        (range(11), "at most ten cards, not 11"),
        ([0, 104], "104 is not a card"),
        ([-1], "-1 is not a card"),
        ([True], "True is not a card"),
        ([1.0], "1.0 is not a card"),
        (["AS"], "'AS' is not a card"),
        ("AS KD", "not a sequence of cards"),
        (b"AB", "not a sequence of cards"),
        (None, "None is not a sequence of cards"),
    ],
)
def test_lay_out_names_what_is_wrong_with_its_cards(cards, cause):
    with pytest.raises(ValueError, match=cause):
        lay_out(cards)


def test_calls_leave_no_memory_behind():
    hands = list(sample(1000, seed=4))
    tracemalloc.start()
    try:
        for cards in hands:
            evaluate(cards)
        left = tracemalloc.take_snapshot().filter_traces(
            [tracemalloc.Filter(True, evaluator.__file__)]
        )
    finally:
        tracemalloc.stop()
    # Python itself may keep a frame for each function, or what it learnt of its code.
    assert len(left.traces) <= 6


def test_a_call_builds_no_container_and_stores_nothing():
    for function in (evaluate, evaluator._follow, evaluator._with_flush):
        for step in get_instructions(function):
            assert not step.opname.startswith(("BUILD_", "MAKE_", "STORE_SUB", "STORE_GLOBAL"))


def test_two_threads_get_the_answers_that_one_gets():
    hands = list(sample(1000, seed=5))
    expected = list(map(evaluate, hands))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(2) as pool:
            found = list(pool.map(lambda step: list(map(evaluate, hands[::step])), (1, -1)))
    finally:
        sys.setswitchinterval(interval)
    assert found == [expected, expected[::-1]]
