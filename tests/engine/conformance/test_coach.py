"""Every game's coach agrees with its own hints, and its sums add up."""

import pytest

from engine import review, summarise
from engine.reviews import Choice, choice_length, kinds_of_mistake, remark_on
from tests.benchmarks.luck import played
from tests.engine.conformance.tables import in_every_game

QUICK = {"draw_one": True, "queen_passes_turn": True, "match_rank": True}


@pytest.mark.parametrize(
    ("game", "seed", "players", "options"),
    [
        ("pentagon", 3, 2, {"draw_one": True}),
        ("pentagon", 2**63 + 1, 3, QUICK),
        ("pinochle", 19, 4, {}),
        ("ponker", 5, 2, {}),
        ("ponker", 2**63 + 2, 4, {}),
    ],
)
def test_a_seat_that_takes_every_hint_is_never_faulted(game, seed, players, options):
    match = played(game, seed, players, options, "expert")
    remarks = review(match, 0, 1)
    assert {(each.verdict, each.cost, each.best == each.move) for each in remarks} == {
        ("fine", 0, True)
    }
    summary = summarise(match, 0, 1, remarks)
    assert (summary.cost, summary.worst, summary.result) == (0, (), summary.par + summary.luck)


@pytest.mark.parametrize(
    ("game", "options"), [("pentagon", QUICK), ("pinochle", {}), ("ponker", {})]
)
def test_a_careless_round_adds_up_from_what_its_first_choice_promised(game, options):
    match = played(game, 4, None, options, "careless")
    remarks = review(match, 0, 1)
    summary = summarise(match, 0, 1, remarks)
    assert summary.result == summary.par - summary.cost + summary.luck
    assert summary.par == pytest.approx(remarks[0].par, abs=0.01)
    assert 0 <= summary.cost <= sum(remark.cost for remark in remarks)
    for remark in remarks:
        assert 0 <= remark.chance_lost <= remark.chance <= 1
        assert (remark.kind in kinds_of_mistake(game)) == (remark.verdict != "fine")


@in_every_game
def test_what_a_deal_promises_does_not_depend_on_the_choice_made(game):
    match = played(game, 4, None, {}, "normal").copy(0)
    view = match.view(match.to_move)
    assert choice_length(view) == 1
    one, other = (remark_on(Choice(0, view, (view.legal_moves[at],))) for at in (0, -1))
    assert (one.par, one.chance) == (other.par, other.chance)
