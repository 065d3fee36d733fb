"""The solved table for two: its tree, its file, its solver, and how real betting is followed."""

import importlib
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from engine import new_match
from engine.ponker import GAME, Stakes
from engine.ponker.player.duel import FOLD, Duel, duel_of, grow
from engine.ponker.player.head_to_head import table_moves, worth_of_cash
from engine.ponker.player.solved import SOLVED, chances_of_first, follow, plan_for
from engine.ponker.tables import table_path
from tests.benchmarks.best_response_ponker import Challenge
from tests.engine.conformance.tables import random_move
from tests.engine.ponker.table import DOUBLE_PONK, DOUBLE_TOON, play, table

POT_LIMIT, KITCHEN_TABLE = SOLVED


def moves_at(match):
    return table_moves(match.view(match.to_move))


def test_the_tables_take_at_most_500_kb():
    assert os.path.getsize(table_path("player/duels")) <= 500_000


def test_only_an_expert_at_a_table_for_two_loads_them():
    code = """if True:
        from engine import computer_move, new_match
        from engine.ponker.player import solved
        for players, level in (2, "normal"), (3, "expert"), (2, "expert"):
            computer_move(new_match("ponker", 1, players).view(1), level)
            print(solved._tables.cache_info().currsize)
    """
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert loaded.split() == ["0", "0", "1"]


def test_nobody_plays_for_more_than_settles_the_match():
    # Two antes follow, so 1,030 is safe: 2 antes away for one player, and 4 for the other.
    assert duel_of(POT_LIMIT, 13, (1010, 990)).caps == (2, 4)
    # The short stack is 8 antes of 40 and a bit, and the leader is safe at 1,730.
    assert duel_of(KITCHEN_TABLE, 9, (340, 1660)).caps == (9, 2)


def test_a_raise_between_two_of_the_trees_is_taken_for_both():
    root, _ = grow(Duel(True, (15, 15)))
    node = root.children[3]
    assert list(node.children) == [FOLD, 3, 4, 6, 9]
    tracks = follow(
        [plan_for(POT_LIMIT, 1, (1000, 1000)).begin()[0]._replace(node=node)], node.point, 7
    )
    assert [track.node.point.level for track in tracks] == [6, 9]
    # (9 - 7) * (6 + 3) / ((9 - 6) * (7 + 3))
    assert [sum(track.hands) for track in tracks] == pytest.approx([0.6, 0.4])


@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.name)
def test_the_table_offers_only_legal_moves_after_any_betting(preset):
    dice, offered = Random(0), 0
    for seed in range(10):
        match = new_match("ponker", seed, 2, preset.options)
        while match.legal_moves():
            if not match.round_over and (chances := moves_at(match)):
                offered += 1
                assert set(chances) <= set(match.legal_moves())
                assert min(chances.values()) >= 0 and sum(chances.values()) == pytest.approx(1)
            match.play(random_move(match, dice))
    assert offered > 80


def test_the_table_folds_the_worst_cards_and_never_the_best():
    def folds(hand):
        return moves_at(play(table([1000, 1000], [hand]), "check, check, raise 20"))["fold"]

    assert folds(DOUBLE_TOON) > 0.7 and folds(DOUBLE_PONK) == 0


def test_a_player_who_cannot_afford_to_fold_raises_all_that_they_need():
    match = table([1010, 990], round_number=15)
    assert moves_at(match) == {"raise 10": 1}


def test_a_shorter_or_longer_match_uses_the_table_for_the_rounds_that_are_alike():
    assert chances_of_first(Stakes(5), 1) == chances_of_first(POT_LIMIT, 11)
    assert chances_of_first(Stakes(40), 26) == chances_of_first(POT_LIMIT, 1)
    assert chances_of_first(Stakes(40), 25) is chances_of_first(Stakes(doubling=True), 1) is None


def test_the_two_seats_chances_of_first_place_add_up():
    match = new_match("ponker", 0, 2)
    ours, theirs = (worth_of_cash(match.view(seat)) for seat in (0, 1))
    assert ours[100] == pytest.approx(0.5, abs=0.02) and ours[105] > 0.6
    assert ours[105] + theirs[95] == pytest.approx(1)


@pytest.mark.parametrize(("stakes", "number"), [(POT_LIMIT, 11), (KITCHEN_TABLE, 13)])
def test_a_best_response_gains_little_in_the_last_rounds(stakes, number, monkeypatch):
    from tests.benchmarks import best_response_ponker as module

    hands = module.five_card_hands(True, groups=8, each=15)
    monkeypatch.setattr(module, "five_card_hands", lambda by_promise: hands)
    assert 0.495 < Challenge(stakes).result(number) < 0.53


def test_the_shipped_chances_are_those_that_the_script_finds(monkeypatch):
    pytest.importorskip("numpy")
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "build")
    chances, _ = importlib.import_module("ponker_duels").Solver().match(Stakes(3))
    assert list(chances[0]) == pytest.approx(chances_of_first(POT_LIMIT, 13), abs=0.002)
