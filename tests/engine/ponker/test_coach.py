"""What the coach says of a choice at Ponker, and what a hint quotes."""

import re
from random import Random

import pytest

from engine import advise, computer_move, new_match, review, summarise
from engine.computer import carry_on
from engine.ponker import GAME, coach
from engine.ponker.player.reasons import why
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
def test_folding_a_great_hand_is_a_mistake_that_costs_the_pot_and_more(players, stakes):
    match = facing_a_bet("AS KS AH KH AD KD AC KC", players, stakes)
    said, pot = remark(match, "fold"), match.view(0).pot
    assert (said.verdict, said.did) == ("mistake", "Fold") and said.best != "fold"
    assert 0.95 * pot < said.cost < 4 * pot and said.kind == "timid fold"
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


def test_a_call_far_short_of_the_odds_is_called_a_gamble():
    match = play(table([1000] * 4, ["KS 6H 5R 9X 6T"]), "check, check, raise 40")
    words = why(match.view(0), "call", 0.1)[1]
    assert words == "A gamble: you win about 10% and need 33%, so plan to bet after the draw"
    assert why(match.view(0), "call", 0.25)[1].startswith("$40 to win $80 needs 33%")


def test_the_result_of_a_round_is_what_the_seat_gained():
    match = play(table([1000, 1000]), "raise 20, fold")
    assert [coach.result(match.view(seat)) for seat in (0, 1)] == [-10, 10]


def test_a_call_is_explained_by_its_price_and_the_chance_against_the_bet():
    said = remark(facing_a_bet(DOUBLE_TOON, 2, {}), "call")
    assert said.reason == "$20 to win $40 needs 33%. You win under 5% against such a bet"
    assert said.kind == "loose call"


def test_a_bluff_at_somebody_who_never_folds_is_explained_by_the_count():
    match = new_match("ponker", 3, 2, {"rounds": 60})
    while True:
        view = match.view(match.to_move)
        if match.round_over:
            match.play("deal")
        elif view.seat == 1:
            match.play("call" if view.owed else "check")
        elif view.round > 8 and len(view.hand) == 10 and view.share_beaten < 0.2:
            break
        else:
            match.play("raise 10")
    said, bets = remark(match, view.legal_moves[-1]), match.moves.count("raise 10")
    assert said.kind == "rash bet"
    assert said.reason == f"This rival has folded to 0 of {bets} bets, so a bluff seldom works"


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.name)
def test_no_hint_is_faulted_and_the_rounds_of_one_who_takes_them_cost_nothing(players, preset):
    match = new_match("ponker", players, players, preset.options | {"rounds": 5})
    while match.legal_moves():
        level = "normal" if match.to_move else "expert"
        match.play(computer_move(match.view(match.to_move), level, match.seed))
        if match.round_over:
            remarks = review(match, 0)
            assert {said.verdict for said in remarks} <= {"fine"}
            assert summarise(match, 0, None, remarks).cost == 0


def test_the_chances_of_first_place_are_even_with_level_cash_and_near_one_in_all():
    for players in (2, 3, 5):
        options = {"antes": "doubling", "round_number": 6}
        match = play(table([1000] * players, **options), ", ".join(["check"] * 2 * players))
        chances = [coach.chance(match.view(seat)) for seat in range(players)]
        assert sum(chances) == pytest.approx(1, abs=0.05)
        assert chances.index(max(chances)) == match.scores.index(max(match.scores))


def test_the_odds_in_a_reason_are_those_on_the_table():
    dice, quotes = Random(0), 0
    for seed in range(16):
        match = table([1000] * (2 + seed % 3), seed=seed, round_number=1 + seed % 15)
        while not match.round_over:
            view = match.view(match.to_move)
            reason = advise(view, "expert", seed).reason
            assert 0 < len(reason) <= 78
            if odds := re.match(r"\$(\d+) to win \$(\d+) needs (\d+)%", reason):
                quotes += 1
                cost, pot, needed = map(int, odds.groups())
                assert (cost, pot) == (view.call_cost, view.pot)
                assert needed == round(100 * cost / (cost + pot))
            match.play(random_move(match, dice))
    assert quotes > 3
