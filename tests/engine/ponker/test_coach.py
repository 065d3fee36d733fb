"""What the coach says of a choice at Ponker, and what a hint quotes."""

import re
from random import Random

import pytest

from engine import advise
from engine.computer import carry_on
from engine.ponker import coach
from engine.reviews import Choice, remark_on
from tests.engine.conformance.tables import random_move
from tests.engine.ponker.table import DOUBLE_PONK, DOUBLE_TOON, play, table

KITCHEN = {"antes": "doubling", "limit": "ante", "round_number": 7}
at_some_tables = pytest.mark.parametrize(
    ("players", "stakes"), [(2, {}), (2, KITCHEN), (4, {}), (7, KITCHEN)], ids=str
)


def remark(match, move):
    return remark_on(Choice(match.move_count, match.view(0), (move,)), carry_on)


def facing_a_bet(hand, players, stakes):
    """Seat 0 has ten cards and is last to act. One rival has bet, and the others have folded."""
    match = play(table([1000] * players, [hand], **stakes), ", ".join(["check"] * players))
    return play(match, ", ".join([match.legal_moves()[-1], *["fold"] * (players - 2)]))


@at_some_tables
def test_folding_a_great_hand_is_a_mistake_that_costs_about_the_pot(players, stakes):
    match = facing_a_bet("AS KS AH KH AD KD AC KC", players, stakes)
    said, pot = remark(match, "fold"), match.view(0).pot
    assert (said.verdict, said.did) == ("mistake", "Fold") and said.best != "fold"
    assert 0.6 * pot < said.cost < 3 * pot
    assert said.par - said.cost == pytest.approx(-match.view(0).ante)


@at_some_tables
def test_paying_to_show_the_worst_hand_is_a_mistake_and_folding_it_is_fine(players, stakes):
    match = facing_a_bet(DOUBLE_TOON, players, stakes)
    said, owed = remark(match, "call"), match.view(0).owed
    assert said.verdict != "fine" and said.did == f"Call ${owed}"
    assert 0.5 * owed < said.cost < 2 * owed
    assert (remark(match, "fold").verdict, remark(match, "fold").cost) == ("fine", 0)


def test_with_a_safe_lead_even_the_best_cards_are_folded():
    match = table([1040, 960], [DOUBLE_PONK], round_number=13)
    assert remark(play(match, "check, check, raise 20"), "fold").verdict == "fine"
    match = table([1040, 960], [DOUBLE_TOON], round_number=13)
    said = remark(play(match, "check, check, raise 20"), "call")
    assert (said.verdict, said.best, said.reason[:20]) == (
        "mistake",
        "fold",
        "Nobody can catch you",
    )


def test_a_fold_that_gives_up_the_match_is_a_mistake_with_fair_cards():
    match = table([1000, 1000], ["2S 3H 4D 5C 7R KS QH 9D 9C 9V"], round_number=15)
    assert remark(play(match, "check, check, raise 20"), "fold").verdict == "mistake"


def test_not_bluffing_is_no_fault():
    match = play(table([1000] * 3, [DOUBLE_TOON]), "check, check, check, check, check")
    assert remark(match, "check").cost == 0


def test_the_result_of_a_round_is_what_the_seat_gained():
    match = play(table([1000, 1000]), "raise 20, fold")
    assert [coach.result(match.view(seat)) for seat in (0, 1)] == [-10, 10]


def test_the_only_chance_that_a_hint_quotes_is_the_share_of_deals_beaten():
    dice, quotes = Random(0), 0
    for seed in range(8):
        match = table([1000] * (2 + seed % 2), seed=seed, round_number=15 - seed)
        while not match.round_over:
            view = match.view(match.to_move)
            reason = advise(view, "expert", seed).reason
            assert " in 10" not in reason
            for quoted, rest in re.findall(r"(\d+)%(.{0,9})", reason):
                quotes += 1
                assert rest == " against "
                assert int(quoted) == min(99, round(100 * view.share_beaten)) or quoted == "1"
            match.play(random_move(match, dice))
    assert quotes > 3
