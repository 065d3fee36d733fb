"""The computer plays to win the match, and for points only where the match is settled."""

import pytest

from engine import LEVELS, computer_move, new_match
from engine.reviews import Choice, remark_on
from tests.engine.pinochle.deals import dealt, declared, play, view_of

searching = pytest.mark.parametrize("level", ["normal", "expert"])

FAIR = "AH TH KH QH 9H AS 9S JS 9D TD 9C JC"  # worth about 350
THIN = "AH KH QH 9H 9H AS 9S JS 9D TD 9C JC"
EVERY_TRICK = "AH AH TH TH KH KH QH QH JH AS AS AC"
EVERY_MELD_5000 = ", ".join(
    f"{row} 5000 5000 5000 5000"
    for row in ("run", "royal", "marriage", "dix", "pinochle", "aces", "kings", "queens", "jacks")
)


def until_the_lead(match):
    while not view_of(match).playable:
        match.play(computer_move(view_of(match), "normal"))
    return match


def answer(level, hand, bid, scores, **options):
    """The dealer's, to a bid on the right."""
    match = play(dealt("", "", "", hand, scores=scores[::-1], **options), f"pass, pass, bid {bid}")
    return computer_move(view_of(match), level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_won_match_is_not_staked_on_the_moon(level):
    hands = [None, None, "AD AD TD KD QD JD AS AC", None]
    match = new_match("pinochle", 34, 4, {"rounds": 1, "moon": 1000}, hands=hands, dealer=2)
    until_the_lead(play(match, "pass, pass, pass, trump D"))
    assert view_of(match).needed == 0
    assert computer_move(view_of(match), level).startswith("play")


@searching
def test_in_the_last_round_it_shoots_the_moon_only_if_it_is_too_far_behind(level):
    def move(scores):
        match = declared(EVERY_TRICK, trump="H", pass_cards=0, moon=1000, rounds=1, scores=scores)
        return computer_move(view_of(match), level)

    assert move([0, 1100]) == "shoot"
    assert move([0, 0]).startswith("play")


@searching
def test_in_the_last_round_it_bids_on_when_behind_and_lets_them_play_when_ahead(level):
    assert answer(level, FAIR, 300, [450, 0], rounds=1) in ("pass", "help")
    assert answer(level, THIN, 280, [0, 100], rounds=1).startswith("bid")


@searching
def test_with_both_sides_able_to_go_out_it_takes_a_bid_that_it_would_otherwise_leave(level):
    assert answer(level, THIN, 300, [1400, 1400]).startswith("bid")
    assert answer(level, THIN, 340, [0, 0]) == "pass"


@searching
def test_it_plays_on_for_a_slim_chance_when_to_concede_loses_the_match(level):
    match = until_the_lead(
        play(new_match("pinochle", 73, 4, {"rounds": 1}, dealer=3), "bid 360, pass, pass, pass")
    )
    assert computer_move(view_of(match), level).startswith("play")
    said = remark_on(Choice(match.move_count, view_of(match), ("concede",)))
    assert said.verdict == "mistake" and said.chance_lost > 0.1


@pytest.mark.parametrize("level", LEVELS)
def test_the_match_is_not_conceded_while_the_bid_can_be_made_at_all(level):
    poor = "9S 9S JS 9H JH TH 9D TD KD 9C JC TC"
    match = declared(
        poor, "", "9H 9D 9C JS JH JC TS TS TH TD TC KS", bid=260, pass_cards=0, rounds=1
    )
    assert computer_move(view_of(match), level).startswith("play")


@searching
def test_where_any_meld_wins_the_match_it_bids_the_most_at_once(level):
    assert computer_move(view_of(dealt(FAIR, melds=EVERY_MELD_5000)), level) == "bid 3000"


@searching
def test_under_rich_meld_it_does_not_leave_them_a_low_bid_that_would_put_them_out(level):
    melds = EVERY_MELD_5000.replace("5000", "500")
    assert answer(level, FAIR, 1320, [0, 0], melds=melds).startswith("bid")
