from collections import Counter
from functools import cache

import pytest

from engine import LEVELS, advise, computer_move, new_match
from engine.ponker.player.equity import equity, prospects
from engine.ponker.player.first_place import FirstPlace
from engine.ponker.player.reading import read_match, read_round
from engine.ponker.stakes import Stakes
from tests.benchmarks.baselines_ponker import always_calls, always_raises
from tests.engine.ponker.table import DOUBLE_TOON, play, table

MEGA_PONK = "AS KS AH KH AD KD AC KC AR KR"
MIDDLING = "2S 3H 4D 5C 7R KS QH 9D 9C 9V"


def advice(match, level, seeds=12):
    return [advise(match.view(match.to_move), level, seed) for seed in range(seeds)]


def words(match, level, seeds=12):
    return Counter(one.move.split()[0] for one in advice(match, level, seeds))


def facing_a_bet(hand, cash=(1000, 1000), bet=20, **where):
    return play(table(cash, [hand], **where), f"check, check, raise {bet}")


@cache
def after_rounds_against(baseline):
    """Seat 0 has only checked and called small bets for twelve rounds of a long match."""
    match = new_match("ponker", seed=3, players=2, options={"rounds": 60})
    while match.round < 13 or match.to_move != 0:
        view = match.view(match.to_move)
        if match.round_over:
            match.play("deal")
        elif match.to_move == 1:
            match.play(baseline(view, None))
        else:
            match.play("fold" if view.owed > 20 else always_calls(view, None))
    return match


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_folds_the_best_hand_or_pays_to_show_the_worst(level):
    assert words(facing_a_bet(MEGA_PONK), level)["fold"] == 0
    assert words(facing_a_bet(DOUBLE_TOON), level)["call"] == 0


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_fair_hand_calls_a_small_bet_and_folds_to_a_large_one(level):
    def facing(bet):
        match = table([1000, 1000], [MIDDLING], rounds=99)
        return words(play(match, f"raise 20, raise 80, call, raise {bet}"), level)

    assert facing(10)["fold"] == 0
    assert facing(180)["fold"] >= 9


def test_equity_falls_with_more_rivals_and_with_their_bets():
    def chance(players, moves):
        view = play(table([1000] * players, [MIDDLING]), moves).view(0)
        return equity(prospects(view.hand), read_round(view))

    checked = chance(2, "check, check, check")
    assert checked > chance(3, "check, check, check, check, check")
    assert checked > chance(2, "check, check, raise 20") + 0.2


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_size_of_a_bet_does_not_give_the_hand_away(level):
    def sizes(hand):
        match = play(table([1000, 1000], [hand], rounds=99), "raise 20, call, check")
        return {one.amount for one in advice(match, level, seeds=60)} - {None}

    assert len(sizes(MEGA_PONK) & sizes(DOUBLE_TOON)) >= 2


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_lead_that_cannot_be_caught_is_not_risked(level):
    # A fold leaves 1,030 to 970, and two more antes make that 1,010 to 990.
    match = facing_a_bet("AS KS AH KH AD KD", cash=(1040, 960), round_number=13)
    assert {(one.move, one.reason[:20]) for one in advice(match, level)} == {
        ("fold", "Nobody can catch you")
    }


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_in_the_last_round_a_fold_that_loses_the_match_is_never_made(level):
    assert words(facing_a_bet(MIDDLING, round_number=15), level)["fold"] == 0


def test_expert_bets_enough_to_take_first_place_in_the_last_round():
    match = play(table([920, 1080], [MEGA_PONK], round_number=15), "raise 20, call, check")
    # Seat 0 has put in 30, and must win more than 80.
    assert {one.move for one in advice(match, "expert")} == {"raise 60"}


@pytest.mark.parametrize(
    ("baseline", "style"), [(always_calls, "never folds"), (always_raises, "wild")]
)
def test_expert_learns_a_rivals_habits(baseline, style):
    reading = read_match(after_rounds_against(baseline).view(0), lambda: None)
    likeliest, chance = reading.rivals[1].styles[0]
    assert likeliest.name == style and chance > 0.7


def test_expert_thinks_less_of_a_bet_from_somebody_who_always_bets():
    match = after_rounds_against(always_raises)
    view = match.view(0)
    mine = prospects(view.hand)
    assert equity(mine, read_match(view, lambda: None)) > equity(mine, read_round(view))


def test_more_cash_is_never_a_smaller_chance_of_first_place():
    for rounds_left in (0, 1, 5, 14, 98):
        first = FirstPlace(2000, Stakes(99), 99 - rounds_left)
        chances = [first.chance_of_first(mine, [2000 - mine], 0.5) for mine in range(0, 2001, 10)]
        assert chances == sorted(chances) and (chances[0], chances[-1]) == (0, 1)


@pytest.mark.parametrize("stakes", [{}, {"antes": "doubling", "limit": "ante"}], ids=str)
@pytest.mark.parametrize("players", [2, 4, 7])
def test_advice_is_legal_and_short_whatever_the_stacks(players, stakes):
    for seed in range(8):
        cash = [10 * (1 + (seed + 3) * (seat + 2) ** 2 % 23) for seat in range(players)]
        match = table(cash, round_number=15 - seed, seed=seed, **stakes)
        while not match.round_over:
            view = match.view(match.to_move)
            for level in LEVELS:
                one = advise(view, level, seed)
                assert one.move in view.legal_moves and 0 < len(one.reason) <= 78
                assert one.move == f"raise {one.amount}" or one.amount is None
            match.play(always_raises(view, None) if seed % 2 else computer_move(view, "normal"))


def test_expert_can_be_stopped_by_its_pulse():
    beats = []

    def pulse():
        beats.append(1)
        if len(beats) == 40:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        advise(table([1000] * 4).view(1), "expert", pulse=pulse)
