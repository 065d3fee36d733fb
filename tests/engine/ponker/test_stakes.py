"""Doubling antes, bets of one ante, and leads that cannot be caught."""

import pytest

from engine import IllegalMove, load_match, new_match
from engine.ponker import GAME, Acted, Anted, BetReturned, PotWon, RoundEnded, Stakes
from tests.benchmarks.baselines_ponker import always_calls, always_raises
from tests.engine.ponker.table import (
    DOUBLE_PONK,
    DOUBLE_TOON,
    FOUR_CARD_PONK,
    events_of,
    play,
    table,
)

NAMES = ("You", "Ada", "Bo")


def kitchen(cash, hands=(), round_number=13):
    return table(cash, hands, round_number=round_number, antes="doubling", limit="ante")


@pytest.mark.parametrize(
    ("rounds", "antes"),
    [
        (15, [10] * 3 + [20] * 3 + [40] * 3 + [80] * 3 + [160] * 3),
        (1, [10]),
        (2, [10, 40]),
        (7, [10, 10, 20, 40, 40, 80, 160]),
    ],
)
def test_the_ante_doubles_after_each_fifth_of_the_match(rounds, antes):
    assert [Stakes(rounds, doubling=True).ante(n + 1) for n in range(rounds)] == antes


def test_the_defaults_are_pot_limit_and_the_app_proposes_kitchen_table():
    kitchen_table, pot_limit = GAME.presets
    assert new_match("ponker").options == pot_limit.options
    assert {form.proposed.name for form in GAME.forms} == {"Kitchen table"}
    stakes = new_match("ponker", options=kitchen_table.options).view(0).stakes
    assert stakes == Stakes(15, doubling=True, pot_limit=False)


def test_every_bet_and_raise_is_by_exactly_the_ante():
    match = kitchen([1000, 1000], round_number=7)
    assert (match.view(0).ante, match.legal_moves()) == (40, ("check", "raise 40"))
    assert play(match, "raise 40").legal_moves() == ("fold", "call", "raise 80")
    with pytest.raises(IllegalMove, match=r"only raise to \$80, which is a raise by the ante"):
        match.play("raise 50")
    assert play(match, "raise 80, raise 120, raise 160").legal_moves() == ("fold", "call")


def test_a_player_with_less_raises_by_all_that_they_have_left():
    match = play(kitchen([350, 1000]), "raise 160")
    assert match.legal_moves() == ("fold", "call", "raise 190")
    with pytest.raises(IllegalMove, match="a raise by all that you have left"):
        match.play("raise 320")


def test_a_short_ante_plays_for_a_main_pot_while_the_others_bet():
    match = kitchen([50, 1000, 1000], [DOUBLE_PONK, FOUR_CARD_PONK, DOUBLE_TOON])
    (anted,) = events_of(match, Anted)
    assert anted.paid == {0: 50, 1: 160, 2: 160}
    assert anted.tell(NAMES) == "The ante was $160; You went all in for $50."
    play(match, "check, check, raise 160, call")
    assert [(pot.amount, pot.winners) for pot in events_of(match, PotWon)] == [
        (150, (0,)),
        (540, (1,)),
    ]


def test_a_round_ends_at_its_deal_and_the_unmatched_ante_goes_back():
    match = kitchen([50, 1950], [DOUBLE_PONK, DOUBLE_TOON])
    assert events_of(match, BetReturned) == [BetReturned(13, 1, 110)]
    assert not events_of(match, Acted)
    assert (match.scores, match.legal_moves()) == ((100, 1900), ("deal",))


def test_two_short_antes_are_matched_against_each_other():
    match = kitchen([50, 120], [DOUBLE_PONK, DOUBLE_TOON])
    assert match.scores == (100, 70)
    assert events_of(match, RoundEnded)[0].put_in == (50, 50)


def test_a_match_that_ends_at_a_deal_is_saved_and_taken_back():
    def played(seed):
        match = new_match("ponker", seed, 2, GAME.presets[0].options)
        while match.legal_moves():
            view = match.view(match.to_move)
            match.play("deal" if match.round_over else always_raises(view, None))
        return match

    match = next(match for match in map(played, range(99)) if match.moves[-1] == "deal")
    assert match.winners and load_match(match.save()).winners == match.winners
    match.undo()
    assert (match.winners, match.legal_moves()) == ((), ("deal",))


@pytest.mark.parametrize(("cash", "leader"), [(1490, 0), (1480, None)])
def test_a_lead_is_safe_when_the_antes_left_cannot_bring_it_down_to_half(cash, leader):
    # Three antes of 160 leave 1,010 to 990, or 1,000 each.
    match = kitchen([cash, 2000 - cash])
    assert match.view(None).safe_leader == leader
    while match.legal_moves():
        view = match.view(match.to_move)
        if match.round_over:
            match.play("deal")
        elif match.to_move == 1:
            match.play(always_raises(view, None))
        else:
            match.play("fold" if view.owed else always_calls(view, None))
    assert match.winners == ((0,) if leader == 0 else (0, 1))
    assert match.view(None).safe_leader is None
