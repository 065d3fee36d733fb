"""How hard the computer contests an opponent's bid."""

import pytest

from engine import advise, computer_move
from engine.pinochle.player.contest import signs, urge
from engine.pinochle.player.rating import rate
from engine.pinochle.player.weights import CONTEST
from engine.pinochle.signals import Auction
from tests.engine.pinochle.deals import dealt, play, view_of

THIN_DIAMONDS = "9H 9D TD JS JD JC QD QC KS KS KH AS"
GOOD_DIAMONDS = "9S 9H TS TH JD JC QD KH KD KD AS AD"
ROUNDHOUSE = "JS JH JH JC QS QH QD KS KH KD AS AD"
DUEL = "bid 250, bid 260, pass, pass, bid {}"


def second_seat(hand, calls, **options):
    return view_of(play(dealt("", hand, **options), calls))


def urge_of(view):
    return urge(Auction(view), view.seat, rate(view.rules, view.hand))


def test_expert_pushes_a_cheap_bid_by_one_step_and_normal_leaves_it():
    view = second_seat(THIN_DIAMONDS, DUEL.format(280))
    hint = advise(view)
    assert hint.move == "bid 290"
    assert hint.reason == "It is a risk, but they should not have it so cheaply"
    assert computer_move(view, "normal") == "pass"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_good_hand_jumps_over_a_low_bid_and_starts_no_war_over_a_high_one(level):
    assert int(computer_move(second_seat(GOOD_DIAMONDS, DUEL.format(280)), level)[4:]) > 290
    assert computer_move(second_seat(GOOD_DIAMONDS, DUEL.format(400)), level) == "pass"


def test_the_hint_for_a_jump_names_the_bid_beside_the_hands_worth():
    hint = advise(second_seat(GOOD_DIAMONDS, DUEL.format(280)))
    assert hint.reason.endswith(f": go straight to {hint.amount}")


def test_a_high_bid_is_left_to_a_partner_who_is_still_in():
    hint = advise(second_seat(ROUNDHOUSE, "bid 360"))
    assert hint.move == "help"
    assert hint.reason.startswith("Your partner is still in")


def test_the_higher_their_bid_the_less_the_urge():
    low, middle, high = (
        urge_of(second_seat(GOOD_DIAMONDS, DUEL.format(bid))) for bid in (270, 330, 400)
    )
    assert low > middle > high


@pytest.mark.parametrize(
    ("calls", "options"),
    [("pass", {}), ("bid 250", {"one_call": True}), ("bid 250", {"form": "Cut-throat"})],
)
def test_there_is_no_urge_with_nobody_to_push_or_at_a_table_that_was_not_fitted(calls, options):
    assert urge_of(second_seat(GOOD_DIAMONDS, calls, **options)) == 0


def test_each_sign_has_its_weight():
    view = second_seat(GOOD_DIAMONDS, "bid 250")
    seen = signs(Auction(view), view.seat, rate(view.rules, view.hand))
    assert {len(weights) for weights in CONTEST.values()} == {len(seen)}
