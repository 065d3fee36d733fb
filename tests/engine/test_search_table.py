"""The table that expert, the hint and the review all read."""

from collections import Counter
from random import Random

import pytest

from engine import new_match
from engine.reviews import chance_after, verdict_on
from engine.search_table import Row, SearchTable

TENS = "K{0} Q{0} J{0} T{0} K{1} Q{1} J{1} T{1} A{0} A{1}"
BEST = Row(moves=("call",), chance=0.5, points=10, weight=3)


def row(move, lost=0.0, points=0, **more):
    return Row(moves=tuple(move.split(", ")), chance=0.5 - lost, points=points, **more)


@pytest.mark.parametrize(
    ("lost", "error", "verdict"),
    [
        (0.09, 0.01, "mistake"),
        (0.09, 0.05, "doubtful"),
        (0.09, 0.10, "fine"),
        (0.03, 0, "doubtful"),
        (0.01, 0, "fine"),
    ],
)
def test_a_mistake_both_matters_and_is_clear_of_the_noise(lost, error, verdict):
    made = row("fold", lost, error=error)
    assert verdict_on(SearchTable((BEST, made), matters=0.04), made) == verdict


def test_points_make_no_mistake_in_a_match_that_they_cannot_change():
    made = row("fold", 0.001, points=-500)
    assert verdict_on(SearchTable((BEST, made), matters=0), made) == "fine"


@pytest.mark.parametrize("soundness", [{"weight": 1}, {"excused": True}])
def test_a_sound_row_is_fine_whatever_its_figures(soundness):
    made = row("fold", 0.4, **soundness)
    assert verdict_on(SearchTable((BEST, made)), made) == "fine"


def test_expert_picks_by_weight_and_par_is_what_that_is_worth():
    table = SearchTable((BEST, row("raise 20", points=2, weight=1), row("fold", excused=True)))
    picked = Counter(table.pick(Random(seed)).moves[0] for seed in range(400))
    assert picked.keys() == {"call", "raise 20"}
    assert 270 < picked["call"] < 330
    assert table.par == 8


def test_a_pass_is_found_in_any_order():
    passed = row("give AS, give KS")
    table = SearchTable((BEST, passed))
    assert table.row_of(["give KS", "give AS"]) is passed
    assert table.row_of(["give KS"]) is None


def test_a_shared_win_is_half_a_chance():
    match = new_match("ponker", 1, 2, {"rounds": 1}, hands=[TENS.format(*"SH"), TENS.format(*"DC")])
    while match.to_move is not None:
        match.play("check")
    assert match.winners == (0, 1) and chance_after(match, 0, 1) == 0.5
