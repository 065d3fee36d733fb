"""The shipped tables against the script that makes them. Its --check compares every byte."""

import importlib
import sys
from array import array
from collections import Counter
from itertools import islice
from math import comb
from pathlib import Path
from random import Random

import pytest

from engine import parse_cards
from engine.ponker import HANDS, evaluator, odds, share_beaten
from engine.ponker.hands import KINDS
from engine.ponker.packing import HALF_BITS, HALF_MASK, colour_key, other_bits, value_key
from engine.ponker.tables import read_tables, table_path
from tests.engine.ponker import twin
from tests.engine.ponker.dealing import DECK, value_combinations

FILES = ("evaluator", "odds", "draws")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "build")
    return lambda part: importlib.import_module(f"ponker_{part}")


def slot_of(values):
    key = value_key(values)
    return evaluator._ROW[key >> HALF_BITS] + evaluator._COLUMN[key & HALF_MASK]


def shipped_steps(values, flushes):
    step = evaluator._FIRST_STEP[slot_of(values)]
    while True:
        link, listed = evaluator._FIRST_LINK[step], set()
        while link:
            listed.add(flushes[evaluator._FLUSH[link]])
            link = evaluator._NEXT_LINK[link]
        yield evaluator._STRENGTHS[evaluator._PLACE[step]], step >= evaluator._FIRST_DEEP, listed
        if step < evaluator._FIRST_PLAIN:
            return
        step = evaluator._NEXT_STEP[step]


def test_every_combination_of_values_has_a_slot_of_its_own():
    assert sorted(map(slot_of, value_combinations())) == list(range(len(evaluator._FIRST_STEP)))


def test_the_shipped_steps_are_those_that_the_script_makes(script):
    layouts = script("layouts")
    for values in islice(value_combinations(), 0, None, 151):
        assert list(shipped_steps(values, layouts.all_flushes())) == layouts.steps_for(values)


def test_the_shipped_flushes_are_those_that_the_script_makes(script):
    layouts = script("layouts")
    made = [
        (way.strength, value_key(cards), colour_key(matching), other_bits(matching))
        for way in layouts.all_flushes()
        for cards, matching in [(layouts.values_of(way.cards), layouts.values_of(way.matching))]
    ]
    assert list(zip(*evaluator.TABLES[-5:-1], strict=True)) == made


def test_the_shipped_ranking_of_five_cards_is_the_one_that_the_script_makes(script):
    assert script("odds").ranking(5) == odds.rankings()[5]


def test_the_shipped_draws_are_near_a_small_sample_by_the_script(script):
    counts = script("odds").band_draws(odds.rankings()[10], hands=100)
    shipped = read_tables(table_path("odds"))[5]
    assert (
        sum(abs(a / sum(counts) - b / sum(shipped)) for a, b in zip(counts, shipped, strict=True))
        < 0.25
    )


def test_the_shipped_draws_to_five_cards_are_those_that_the_script_makes(script):
    drawn = script("odds").draws_to([1, 1, 2, 5, 10])
    shipped = odds.draws_to(parse_cards("AR 2C 5H AX JD"))
    assert shipped == [count / sum(drawn) for count in drawn]


@pytest.mark.parametrize("name", FILES)
def test_a_big_endian_machine_swaps_every_entry_both_ways(name, script, monkeypatch):
    file_of, path = script("tables").file_of, table_path(name)
    ours = read_tables(path)
    assert file_of(ours) == Path(path).read_bytes()
    monkeypatch.setattr(sys, "byteorder", "big" if sys.byteorder == "little" else "little")
    theirs = read_tables(path)
    assert file_of(theirs) == Path(path).read_bytes()
    for table in theirs:
        table.byteswap()
    assert theirs == ours


def test_entries_are_as_wide_on_every_platform():
    for name in FILES:
        for table in read_tables(table_path(name)):
            assert table.itemsize == {"B": 1, "H": 2, "I": 4, "Q": 8}[table.typecode]


def test_all_the_tables_take_at_most_1100_kilobytes():
    wide = (*evaluator._KEYS, *evaluator._OTHER_BITS, evaluator._KEYS, evaluator._OTHER_BITS)
    tables = (*evaluator.TABLES, *odds._tables("odds"), *odds._tables("draws"), *wide)
    assert sum(map(sys.getsizeof, tables)) <= 1_100_000


def test_a_file_that_is_cut_short_is_refused_by_name(script, tmp_path):
    path = tmp_path / "short.bin"
    path.write_bytes(script("tables").file_of([array("H", range(9))])[:-1])
    with pytest.raises(ImportError, match=r"short\.bin is cut short"):
        read_tables(str(path))


def test_the_rarest_hands_are_counted_exactly():
    assert KINDS["Mega Ponk"].deals == comb(8, 5) * comb(32, 5)
    assert KINDS["Mega Toon"].deals == comb(32, 10)
    assert KINDS["Mega Toon"].chance == comb(32, 10) / comb(104, 10)
    # Anything else beside an ace and a ten makes something better: all eight aces, a two and a ten.
    assert KINDS["Two-card Ponk"].deals == 8 * 32


def test_the_odds_are_those_of_real_deals():
    rng = Random(6)
    hands = [rng.sample(DECK, 10) for _ in range(3000)]
    best = Counter(twin.names(cards)[0] for cards in hands)
    for kind in HANDS:
        assert best[kind.name] / len(hands) == pytest.approx(kind.chance, abs=0.02)


@pytest.mark.parametrize("size", [5, 10])
def test_the_share_beaten_is_that_of_real_deals(size):
    rng = Random(7)
    hands = [rng.sample(DECK, size) for _ in range(2000)]
    layouts = list(map(twin.ranks, hands))
    for cards, layout in zip(hands[:40], layouts, strict=False):
        beaten = sum(other < layout for other in layouts) / len(hands)
        assert share_beaten(cards) == pytest.approx(beaten, abs=0.03)


def test_no_hand_beats_nothing_and_only_five_or_ten_cards_are_a_deal():
    assert share_beaten(parse_cards("2V 3X 3V 2S 2R")) == 0
    with pytest.raises(ValueError, match="five cards or ten, not 2"):
        share_beaten(parse_cards("AS KS"))
