"""What a person may expect of a normal or an expert partner."""

import pytest

from engine import advise, computer_move
from engine.pinochle import Bid, Phase
from tests.engine.pinochle.deals import (
    choose,
    dealt,
    declared,
    events_of,
    play,
    texts,
    view_of,
    words,
)

pytestmark = pytest.mark.parametrize("level", ["normal", "expert"])

POOR = "9S 9S JS 9H JH TH 9D TD KD 9C JC TC"
RUN = "AH TH KH QH JH 9H AS AC 9S JC 9D TD"


def moves(match, level):
    """What the level does here, with any of several seeds."""
    return {computer_move(view_of(match), level, seed) for seed in range(3)}


def passed(level, hand, trump):
    match = declared("", "", hand, trump=trump, bid=300)
    while match.to_move == 2:
        match.play(computer_move(view_of(match), level))
    return texts(match.view(0).received)


def test_it_passes_trump_and_aces_ahead_of_keeping_a_small_meld(level):
    assert passed(level, "KH QH AS AC 9S JS 9D TD KD 9C JC TC", "H") == words("KH QH AS AC")
    assert passed(level, "JH AS AC AD JS JD JC 9S 9D TD 9C TC", "H") == words("JH AS AC AD")


@pytest.mark.parametrize(
    ("trump", "hand"),
    [("S", "QS JD AH 9H JH TH 9D TD KD 9C JC TC"), ("D", "QS JD AH 9H JH TH 9S TS JS 9C JC TC")],
)
def test_it_passes_the_pinochle_when_spades_or_diamonds_are_trump(level, trump, hand):
    assert {"QS", "JD", "AH"} <= set(passed(level, hand, trump))


def test_the_reason_for_a_pass_names_only_what_is_sent(level):
    match = declared("", "", "KS QS JD JD 9H JH TH 9D TD 9C JC TC", trump="S", bid=300)
    assert "needs trump and pinochle cards," in advise(view_of(match), level).reason


@pytest.mark.parametrize("trump", ["H", "C"])
@pytest.mark.parametrize("cards", ["QS JD", "QS 9D", "JD 9D"])
def test_it_keeps_the_pinochle_cards_with_any_other_trump(level, trump, cards):
    hand = f"{cards} T{trump} 9S 9S JS TS 9D TD KD QD KD"
    assert not {"QS", "JD"} & set(passed(level, hand, trump))


def test_it_does_not_outbid_you_for_nothing(level):
    fair = "AH AH TH KH QH 9H AS AC 9S JC 9D TD"
    assert moves(play(dealt("", "", "", fair), "pass, bid 250, pass"), level) <= {"pass", "help"}
    assert moves(play(dealt("", "", POOR), "bid 250, pass"), level) == {"pass"}


def test_it_takes_over_with_a_meld_that_needs_its_own_trump(level):
    double_run = "AH TH KH QH JH AH TH KH QH JH 9S 9C"
    assert moves(play(dealt("", "", "", double_run), "pass, bid 250, pass"), level) == {"bid 260"}


def test_it_does_not_drop_out_with_sure_meld_above_the_bid(level):
    hand = "QS QS JD JD 9S 9H 9H JH 9D 9C 9C JC"
    (move,) = moves(play(dealt("", "", hand), "pass, bid 290"), level)
    assert move == "bid 300"


def test_it_jumps_to_show_meld_to_a_partner_who_is_still_in(level):
    hand = "AS AH AD AC KH QH TH JH 9H KS QS JD"
    match = dealt(hand)
    match.play(computer_move(view_of(match), level))
    assert events_of(match, Bid)[0].jump
    assert moves(play(dealt("", "", hand), "pass, bid 250"), level) == {"bid 260"}
    assert moves(dealt(RUN), level) == {"bid 250"}  # that meld needs hearts


def test_it_passes_with_help_when_it_has_some(level):
    helpful = "AS AC KD QD QS JD 9S 9H JH TH 9C JC"
    assert moves(play(dealt("", helpful), "bid 500"), level) == {"help"}
    assert moves(play(dealt("", POOR), "bid 500"), level) == {"pass"}


def highest_bid(level, partners_call):
    """The most that seat 2 bids against seat 1, on average, after that call from its partner."""
    hand = "AH TH KH QH 9H AS 9S JS 9D TD 9C JC"
    amounts = range(300, 420, 10)
    views = [view_of(play(dealt("", "", hand), f"{partners_call}, bid {n}")) for n in amounts]
    calls = [computer_move(view, level, seed) for seed, view in enumerate(views)]
    return amounts[0] + 10 * sum(call.startswith("bid") for call in calls)


def test_it_bids_higher_after_your_jump(level):
    assert highest_bid(level, "bid 270") > highest_bid(level, "bid 250")


def test_it_bids_higher_after_your_pass_with_help(level):
    assert highest_bid(level, "help") > highest_bid(level, "pass")


def test_it_gives_a_counter_to_your_sure_trick(level):
    match = declared("AS AS TS KS QS", "9S JS", "9S JS KS AH AD AC TH TD TC JH JD JC", pass_cards=0)
    play(match, "AS 9S")
    assert moves(match, level) == {"play KS"}


def test_from_the_last_seat_it_gives_a_counter_to_your_trick_but_not_to_theirs(level):
    hands = ("QH AH", "AH 9H", "9H JH", "TH JH KH AD AD AC TD TC 9D 9C JD JC")
    assert moves(play(declared(*hands, pass_cards=0), "QH AH 9H"), level) <= {"play TH", "play KH"}
    assert moves(play(declared(*hands, pass_cards=0), "AH 9H 9H"), level) == {"play JH"}


def test_as_a_defender_it_does_not_draw_trump_for_the_declarer(level):
    hands = ("AS TS KS QS JS 9H", "AS TS KS AH 9D 9D JD 9C 9C JC QC JH", "9H", "JH")
    match = play(declared(*hands, pass_cards=0), "9H AH 9H JH")
    assert match.to_move == 1
    assert not any(move.endswith("S") for move in moves(match, level))


def test_it_concedes_a_bid_that_cannot_be_made_and_plays_one_that_can(level):
    assert moves(
        declared(POOR, "", "9H 9D 9C JS JH JC TS TS TH TD TC KS", bid=400, pass_cards=0), level
    ) == {"concede"}
    assert "concede" not in moves(declared(RUN, trump="H", pass_cards=0), level)


def test_as_declarer_it_keeps_its_trump_aces_and_meld(level):
    match = declared(RUN, "", "AD TH 9C JS", trump="H")
    choose(match, "give", "AD TH 9C JS")
    hint = advise(view_of(match), level)
    while view_of(match).phase is Phase.GIVING:
        match.play(computer_move(view_of(match), level))
    assert texts(match.view(0).given) == texts(hint.cards)
    assert set(texts(hint.cards)) <= {"9S", "JS", "9C", "JC", "9D", "TD"}
