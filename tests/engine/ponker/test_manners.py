"""The regulars at Ponker, at every level."""

import pytest

from engine import LEVELS, REGULARS, computer_move
from tests.engine.ponker.table import DOUBLE_PONK, DOUBLE_TOON, play, table

MIDDLING = "2S 3H 4D 8C 7R KS QH 9D 9C 9V"
at_every_level = pytest.mark.parametrize("level", LEVELS)


def moves(level, regular, hand, before, seeds=10, **where):
    match = play(table(where.pop("cash", [1000, 1000]), [hand], **where), before)
    view = match.view(match.to_move)
    return [computer_move(view, level, seed, regular) for seed in range(seeds)]


@at_every_level
def test_bo_calls_with_anything(level):
    assert "fold" not in moves(level, "Bo", DOUBLE_TOON, "check, check, raise 20")


@at_every_level
def test_ada_folds_all_but_a_sure_thing(level):
    assert set(moves(level, "Ada", MIDDLING, "check, check, raise 10")) == {"fold"}
    assert "fold" not in moves(level, "Ada", DOUBLE_PONK, "check, check, raise 20")


@at_every_level
def test_cy_bluffs_and_gus_never_does(level):
    assert moves(level, "Cy", DOUBLE_TOON, "check, check, check").count("check") <= 6
    assert set(moves(level, "Gus", DOUBLE_TOON, "check, check, check")) == {"check"}


@at_every_level
def test_ed_bets_the_most_and_hal_the_least(level):
    before = "raise 20, call, check"
    assert set(moves(level, "Ed", DOUBLE_PONK, before)) - {"check"} == {"raise 60"}
    assert set(moves(level, "Hal", DOUBLE_PONK, before)) - {"check"} == {"raise 10"}


@at_every_level
def test_di_hides_good_cards_and_flo_bets_them_at_once(level):
    assert set(moves(level, "Di", DOUBLE_PONK, "check")) == {"check"}
    assert "check" not in moves(level, "Flo", DOUBLE_PONK, "check")


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_no_manner_risks_a_safe_lead_or_folds_the_match_away(level):
    before = "check, check, raise 20"
    for regular in REGULARS:
        safe = moves(level, regular, MIDDLING, before, 2, cash=[1040, 960], round_number=13)
        assert set(safe) == {"fold"}
        assert "fold" not in moves(level, regular, MIDDLING, before, 2, round_number=15)
