import pytest

from engine import IllegalMove
from engine.ponker import Acted, Action, Anted, BetReturned, DealtMore, Stage, State
from tests.engine.ponker.table import events_of, play, table


def view_to_move(match):
    return match.view(match.to_move)


def test_everybody_with_cash_antes_and_gets_five_cards():
    view = table([1000, 0, 10, 500]).view(None)
    assert view.scores == (990, 0, 0, 490) and view.pot == 30
    assert [seat.card_count for seat in view.seats] == [5, 0, 5, 5]
    assert [seat.state for seat in view.seats] == [State.IN, State.OUT, State.ALL_IN, State.IN]
    assert view.events[1] == Anted(1, seats=(2, 3, 0), amount=10, all_in=(2,))


def test_each_round_of_betting_starts_left_of_the_dealer():
    match = play(table([1000] * 4, dealer=2), "check, raise 10, call, call, fold")
    assert [move.seat for move in events_of(match, Acted)] == [3, 0, 1, 2, 3]
    assert match.to_move == 0  # seat 3 has folded
    assert [seat.card_count for seat in match.view(None).seats] == [10, 10, 10, 5]


def test_who_owes_nothing_may_check_or_raise_by_up_to_the_pot():
    assert table([1000] * 3).legal_moves() == ("check", "raise 10", "raise 20", "raise 30")


def test_who_owes_may_fold_call_or_raise_by_the_pot_after_calling():
    view = view_to_move(play(table([1000] * 2), "raise 20"))
    assert view.legal_moves == ("fold", "call", *(f"raise {n}" for n in range(30, 90, 10)))
    assert (view.owed, view.call_cost, view.pot) == (20, 20, 40)
    assert (view.can_check, view.can_call, view.can_fold) == (False, True, True)
    assert list(view.raise_range) == list(range(30, 90, 10))
    assert [view.raise_by_pot(share) for share in (0, 0.5, 1, 9)] == [30, 50, 80, 80]


def test_a_raise_may_be_by_ten_however_large_the_last_was():
    assert "raise 90" in play(table([1000] * 2), "raise 20, raise 80").legal_moves()


def test_a_raise_stays_within_the_players_cash():
    assert play(table([50, 1000]), "raise 20").legal_moves()[2:] == ("raise 30", "raise 40")


def test_a_round_of_betting_has_four_raises_and_the_next_has_four_more():
    match = play(table([1000] * 2), "raise 10, raise 20, raise 30, raise 40")
    assert match.legal_moves() == ("fold", "call")
    actions = [move.action for move in events_of(match, Acted)]
    assert actions == [Action.BET, Action.RAISE, Action.RAISE, Action.RAISE]
    view = view_to_move(play(match, "call"))
    assert (view.stage, view.raises_left, view.raise_range[0]) == (Stage.TEN_CARDS, 4, 10)
    assert [(seat.bet, seat.put_in, seat.last_action) for seat in view.seats] == [(0, 50, None)] * 2


def test_a_raise_gives_everybody_else_another_turn_but_not_the_raiser():
    match = play(table([1000] * 3), "check, check, raise 10, call")
    assert match.to_move == 2
    assert view_to_move(play(match, "call")).stage is Stage.TEN_CARDS


def test_a_call_for_less_than_the_bet_takes_all_the_cash_and_the_rest_goes_back():
    match = play(table([20, 1000]), "raise 20")
    view = match.view(0)
    assert (view.owed, view.call_cost, view.legal_moves) == (20, 10, ("fold", "call"))
    match.play("call")
    assert events_of(match, Acted)[-1] == Acted(1, 0, Action.CALL, 20, 10, 10, 50, all_in=True)
    assert events_of(match, BetReturned) == [BetReturned(1, seat=1, amount=10)]
    assert match.view(None).events[-1].put_in == (20, 20)


def test_a_call_for_less_does_not_lower_the_bet_for_the_others():
    match = play(table([1000, 1000, 20]), "raise 30, call")
    assert view_to_move(match).owed == 30


def test_a_player_who_is_all_in_is_passed_over_but_gets_ten_cards():
    match = play(table([1000, 10, 1000]), "check, check")
    assert [move.seat for move in events_of(match, Acted)] == [2, 0]
    assert match.to_move == 2 and len(match.view(1).hand) == 10


def test_the_only_player_with_cash_may_call_or_fold_but_not_raise():
    assert play(table([1000, 30]), "raise 20").legal_moves() == ("fold", "call")


def test_the_only_player_with_cash_is_not_asked_when_they_owe_nothing():
    match = play(table([1000, 30]), "raise 20, call")
    assert match.round_over and len(events_of(match, DealtMore)) == 1


def test_a_round_in_which_the_ante_leaves_one_player_with_cash_plays_itself():
    match = table([10, 1980, 10])
    assert match.round_over and not events_of(match, Acted)
    assert len(match.view(None).shown) == 3 and sum(match.scores) == 2000


def test_a_player_whose_bet_comes_back_is_no_longer_all_in():
    match = play(table([1000, 40, 20]), "raise 30, call, fold")
    assert events_of(match, BetReturned) == [BetReturned(1, seat=1, amount=20)]
    assert [seat.state for seat in match.view(None).seats][:2] == [State.FOLDED, State.IN]


@pytest.mark.parametrize(
    ("cash", "moves", "prompt"),
    [
        ([1000, 1000], "check", "Check or bet"),
        ([1000, 1000], "raise 20", "Call $20, raise or fold"),
        ([1000, 30], "raise 20", "Call $20 or fold"),
        ([1000, 1000], "raise 10, raise 20, raise 30, raise 40", "Call $10 or fold"),
        ([20, 1000], "raise 20", "Call all in for $10, or fold"),
        ([1000, 1000], "raise 20, fold", "Deal the next round"),
    ],
)
def test_the_prompt_says_what_may_be_done(cash, moves, prompt):
    match = play(table(cash), moves)
    assert view_to_move(match).prompt == match.view(None).prompt == prompt


@pytest.mark.parametrize(
    ("cash", "moves", "wrong", "cause"),
    [
        (1000, "check", "call", "you owe nothing"),
        (1000, "check", "fold", "you owe nothing"),
        (1000, "raise 20", "check", "you owe $20"),
        (1000, "raise 20", "raise 20", "the least you can raise to is $30"),
        (1000, "raise 20", "raise 0", "the least you can raise to is $30"),
        (1000, "raise 20", "raise 90", "$80, which is a raise by the size of the pot"),
        (1000, "raise 20", "raise " + "9" * 5000, "the most you can raise to is $80"),
        (50, "raise 20", "raise 50", "$40, which is all your cash"),
        (30, "raise 20", "raise 30", "a call takes all your cash"),
        (1000, "raise 20", "raise 35", "a multiple of $10"),
        (1000, "raise 20", "raise", "names its amount"),
        (1000, "raise 20", "raise 040", "plain digits"),
        (1000, "raise 20", "raise $40", "not '$40'"),
        (1000, "raise 20", "raise -40", "plain digits"),
        (1000, "raise 20", "raise ٤٠", "plain digits"),
        (1000, "raise 20", "raise 40\n", "plain digits"),
        (1000, "raise 20", "Call", "the moves are written"),
        (1000, "raise 20", "", "the moves are written"),
        (1000, "raise 10, raise 20, raise 30, raise 40", "raise 50", "a bet and three raises"),
        (50, "check, raise 10, raise 20, raise 40", "raise 50", "every other player still in"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_move_is_refused_with_its_cause(cash, moves, wrong, cause):
    match = play(table([cash, 1000]), moves)
    before = view_to_move(match)
    with pytest.raises(IllegalMove) as refusal:
        match.play(wrong)
    assert cause in str(refusal.value)
    assert view_to_move(match) == before
