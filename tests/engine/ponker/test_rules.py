from random import Random

import pytest

from engine import card_text, new_match
from engine.ponker import BetReturned, Dealt, DealtMore, PotWon, RoundEnded, Showdown, State
from tests.engine.ponker import twin
from tests.engine.ponker.table import (
    DOUBLE_PONK,
    DOUBLE_TOON,
    FOUR_CARD_PONK,
    SUPER_TOON,
    SUPER_TOON_TOO,
    events_of,
    play,
    table,
)

NAMES = ("You", "Ann", "Bob", "Cy", "Di")


def pots(match):
    return [(pot.amount, pot.winners, pot.shares) for pot in events_of(match, PotWon)]


def check_down(match):
    while not match.round_over:
        match.play("check")
    return match


def test_the_hands_of_these_tests_are_what_they_are_called():
    hands = (DOUBLE_PONK, FOUR_CARD_PONK, SUPER_TOON, SUPER_TOON_TOO, DOUBLE_TOON)
    shown = check_down(table([1000] * 5, hands, dealer=4)).view(None).shown
    assert [one.place for one in shown] == [1, 2, 3, 3, 5]
    best = [one.layout[0].name for one in shown]
    assert best == ["Double Ponk", "Four-card Ponk", "Super Toon", "Super Toon", "Double Toon"]


def test_a_match_starts_with_four_players_a_thousand_dollars_and_seat_0_dealing():
    view = new_match("ponker", seed=1).view(0)
    assert (view.scores, view.dealer, view.to_move, view.rounds) == ((990,) * 4, 0, 1, 15)


@pytest.mark.parametrize(
    "wrong",
    [{"players": 1}, {"players": 8}, {"options": {"rounds": 0}}, {"options": {"rounds": 100}}],
)
def test_there_are_2_to_7_players_and_1_to_99_rounds(wrong):
    with pytest.raises(ValueError, match=r"2, 3, 4, 5, 6 or 7|from 1 to 99"):
        new_match("ponker", **wrong)


def test_a_game_number_keeps_its_cards():
    match = check_down(new_match("ponker", seed=1234, players=2))
    assert " ".join(map(card_text, match.view(0).hand)) == "6C 6V 6T 8R 9H TX JR QH AD AV"


def test_a_fold_changes_nobodys_cards():
    folded = play(new_match("ponker", seed=5, players=3), "raise 10, fold, call")
    called = play(new_match("ponker", seed=5, players=3), "raise 10, call, call")
    assert [folded.view(seat).hand for seat in (0, 1)] == [called.view(s).hand for s in (0, 1)]


def test_a_seat_sees_only_its_own_cards_dealt():
    match = play(table([1000] * 3), "raise 10, fold, call")
    (first,), (second,) = events_of(match, Dealt, seat=0), events_of(match, DealtMore, seat=0)
    assert tuple(sorted(first.hands[0] + second.hands[0])) == match.view(0).hand
    assert first.hands[1:] == ((None,) * 5,) * 2
    assert second.hands[1:] == ((None,) * 5, ())


def test_the_last_player_in_takes_the_pot_and_shows_nothing():
    match = play(table([1000] * 3), "raise 30, fold, fold")
    assert match.scores == (990, 1020, 990)
    assert events_of(match, BetReturned) == [BetReturned(1, seat=1, amount=30)]
    assert pots(match) == [(30, (1,), (30,))]
    assert not events_of(match, Showdown) and not match.view(0).shown
    assert len(match.view(1).hand) == 5


def test_all_who_are_still_in_show_and_the_best_layout_wins():
    match = table([1000] * 3, (SUPER_TOON, FOUR_CARD_PONK, DOUBLE_PONK))
    play(match, "check, check, check, raise 20, fold, call")
    assert [one.seat for one in match.view(None).shown] == [1, 0]
    assert match.scores == (970, 1040, 990) and match.view(None).pot == 0
    assert events_of(match, RoundEnded)[0].gains == (-30, 40, -10)


@pytest.mark.parametrize(("dealer", "scores"), [(0, (1000, 1010, 990)), (1, (1010, 1000, 990))])
def test_equal_layouts_split_the_pot_and_the_odd_unit_goes_left_of_the_dealer(dealer, scores):
    match = table([1000] * 3, (SUPER_TOON, SUPER_TOON_TOO, DOUBLE_TOON), dealer)
    assert check_down(match).scores == scores


def test_several_side_pots_with_a_tie_in_one():
    hands = (DOUBLE_TOON, DOUBLE_PONK, SUPER_TOON, SUPER_TOON_TOO, FOUR_CARD_PONK)
    match = table([1000, 20, 60, 1000, 1000], hands)
    # Seats 1 and 2 go all in for 20 and 60. Seat 4 folds at 70, and seats 3 and 0 go on to 100.
    play(match, "raise 10, raise 50, raise 60, call, call, raise 30, fold, call")
    assert pots(match) == [(100, (1,), (100,)), (160, (2, 3), (80, 80)), (90, (3,), (90,))]
    won = events_of(match, PotWon)
    assert [pot.contenders for pot in won] == [(1, 2, 3, 0), (2, 3, 0), (3, 0)]
    assert match.scores == (900, 100, 80, 1070, 930)
    assert [pot.tell(NAMES) for pot in won] == [
        "Ann won the main pot of $100.",
        "Bob and Cy split side pot 1 of $160.",
        "Cy won side pot 2 of $90.",
    ]


def test_a_side_pot_that_nobody_else_is_left_in_goes_to_its_one_contender():
    match = table([1000, 10, 1000], (FOUR_CARD_PONK, DOUBLE_PONK, DOUBLE_TOON))
    play(match, "raise 30, call, raise 50, fold")
    assert pots(match) == [(30, (1,), (30,)), (60, (2,), (60,))]
    assert match.scores == (960, 30, 1020)


def test_a_player_with_no_cash_is_out_and_the_deal_passes_them_by():
    match = check_down(table([1000, 10, 1000], (DOUBLE_PONK, DOUBLE_TOON, SUPER_TOON)))
    assert events_of(match, RoundEnded)[0].knocked_out == (1,)
    assert (match.to_move, match.legal_moves()) == (2, ("deal",))
    view = play(match, "deal").view(1)
    assert (view.dealer, view.to_move, view.hand, view.pot) == (2, 0, (), 20)
    assert view.seats[1].state is State.OUT and view.layout == ()


def test_the_match_ends_when_one_player_has_all_the_cash():
    match = play(table([1970, 30], (DOUBLE_PONK, SUPER_TOON)), "raise 20, call")
    assert (match.scores, match.winners, match.to_move) == ((2000, 0), (0,), None)


def test_the_most_cash_after_the_last_round_wins_and_equal_amounts_share():
    hands = (DOUBLE_PONK, SUPER_TOON, DOUBLE_TOON)
    assert check_down(table([1000, 1030, 970], hands, round_number=14)).winners == ()
    assert check_down(table([1000, 1030, 970], hands, round_number=15)).winners == (0, 1)
    assert check_down(table([1000, 1040, 960], hands, rounds=1)).winners == (1,)


def test_the_log_tells_a_round_in_words():
    match = play(table([1000, 1000, 30], (SUPER_TOON, DOUBLE_PONK, DOUBLE_TOON)), "raise 30")
    play(match, "call, fold")
    assert [event.tell(NAMES) for event in match.view(0).events] == [
        "You dealt five cards each.",
        "3 players anted $10 each.",
        "Ann bet $30.",
        "Bob called $20, all in.",
        "You folded.",
        "Ann took back $10 that nobody called.",
        "Ann and Bob got five more cards.",
        "Ann showed Double Ponk and Toon; Bob showed Double Toon.",
        "Ann won the pot of $70.",
        "Ann gained $40; Bob ran out of cash.",
    ]


@pytest.mark.parametrize("players", range(2, 8))
def test_in_wild_play_nobody_wins_more_from_another_than_they_put_in(players):
    rng = Random(players)
    for seed in range(150):
        cash = [10 * rng.randint(1, 12) for _ in range(players)]
        match = table(cash, dealer=rng.randrange(players), seed=seed)
        while not match.round_over:
            match.play(rng.choice(match.legal_moves()))
        (ended,) = events_of(match, RoundEnded)
        assert sum(match.scores) == sum(cash) and all(held % 10 == 0 for held in match.scores)
        assert ended.gains == tuple(new - old for new, old in zip(match.scores, cash, strict=True))
        for won, put_in in zip(ended.won, ended.put_in, strict=True):
            assert won <= sum(min(put_in, other) for other in ended.put_in)
        layouts = {one.seat: twin.ranks(one.cards) for one in ended.shown}
        for pot in ended.pots if layouts else ():
            best = max(layouts[seat] for seat in pot.contenders)
            assert pot.winners == tuple(seat for seat in pot.contenders if layouts[seat] == best)
