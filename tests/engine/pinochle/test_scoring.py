"""Most hands here are only a few cards long, so that the sums can be followed."""

import pytest

from engine import computer_move
from engine.pinochle import Forfeit, Outcome
from tests.engine.pinochle.deals import FORMS, choose, declared, ended, match_of, play, view_of


def short_round(bid, **options):
    """Seat 0's side melds 300 and takes 40; the other melds 20, and takes 40."""
    hands = ("QS QS JD JD", "KH QH 9S AD", "AS AS 9D 9D", "TS TS TD QD")
    match = declared(*hands, trump="C", bid=bid, fill=False, pass_cards=0, **options)
    return play(match, "QS 9S AS TS, AS TS QS QH, 9D QD JD AD, KH 9D TD JD")


def test_a_side_that_reaches_its_bid_scores_its_total():
    match = short_round(340)
    ours, theirs = ended(match).sides
    assert (ours.meld, ours.tricks, ours.card_points, ours.last_trick) == (300, 2, 40, 0)
    assert (theirs.meld, theirs.tricks, theirs.card_points, theirs.last_trick) == (20, 2, 30, 10)
    assert (ended(match).outcome, match.scores) == (Outcome.MADE, (340, 60, 340, 60))


def test_a_side_that_falls_short_loses_its_bid():
    match = short_round(350)
    assert (ended(match).outcome, match.scores) == (Outcome.SET, (-350, 60, -350, 60))


def test_a_side_with_no_trick_loses_its_meld():
    hands = ("AH AH", "KD QD", "9H 9H", "JH JH")
    match = play(declared(*hands, fill=False, pass_cards=0), "AH KD 9H JH AH QD 9H JH")
    side = ended(match).sides[1]
    assert (side.meld, side.forfeit, side.total, match.scores[1]) == (20, Forfeit.NO_TRICK, 0, 0)


def test_a_trick_with_no_points_in_it_saves_the_meld():
    hands = ("9H AC", "QH KH", "9H 9C", "JH JC")
    match = declared(*hands, trump="C", fill=False, pass_cards=0)
    assert play(match, "9H QH 9H JH, KH 9C JC AC").scores[1] == 20


def test_meld_above_the_bid_still_needs_a_trick_and_buried_cards_are_none():
    hands = ("QS QS JD JD", "AC AC TC TC", "9H 9H JH JH")
    match = declared(*hands, trump="C", form="Cut-throat", rest="AH AH TH", fill=False)
    choose(match, "bury", "AH AH TH")
    play(match, "QS AC 9H, AC 9H QS, TC JH JD, TC JH JD")
    assert (ended(match).sides[0].forfeit, match.scores) == (Forfeit.NO_TRICK, (-250, 50, 0))


def test_buried_points_count_for_the_declarer():
    hands = ("QS QS JD JD", "9S 9S 9D 9D", "9H 9H JH JH")
    match = declared(*hands, trump="C", bid=340, form="Cut-throat", rest="AH AH TH", fill=False)
    choose(match, "bury", "AH AH TH")
    play(match, "QS 9S 9H, QS 9S 9H, JD 9D JH, JD 9D JH")
    assert (ended(match).sides[0].buried, match.scores) == (30, (340, 0, 0))


def test_after_a_concession_every_other_side_scores_its_meld():
    hands = ("KS QS", "KH QH", "QS JD")
    match = declared(*hands, bid=300, form="Cut-throat", rest="AH AH TH", fill=False)
    choose(match, "bury", "AH AH TH")
    match.play("concede")
    assert (ended(match).outcome, match.scores) == (Outcome.CONCEDED, (-300, 20, 40))


def test_only_the_first_lead_may_be_a_concession():
    match = declared("AH AH", "9H 9H", "JH JH", "QH QH", fill=False, pass_cards=0)
    assert view_of(match).may_concede
    for card in ["AH", "9H", "JH", "QH"]:
        assert not view_of(play(match, card)).may_concede


@pytest.mark.parametrize(
    ("form", "partner", "scored"),
    [
        ("Double deck", "AS AH AD AC", 200),
        ("Double deck", "KS KH KD KC", 0),
        ("Double deck with nines", "KS KH KD KC", 0),
        ("Six-handed", "KS KH KD KC", 180),
    ],
)
def test_with_a_double_deck_meld_under_200_is_none(form, partner, scored):
    match = declared("KS QS", "AS AH AD AC", "", partner, form=form, fill=False)
    assert match.view(0).side_meld[1] == scored
    assert play(match, "concede").scores[:2] == (-500, scored)


@pytest.mark.parametrize(("last", "taken", "score"), [("TC", 200, 540), ("JH", 190, -500)])
def test_with_a_double_deck_under_200_in_tricks_is_nothing(last, taken, score):
    hands = (
        "KS QS QS JD JD AD",
        "TH TH TH TH KH JC",
        "KC KC KC KC TC JC",
        f"AH AH AH AH {last} KH",
    )
    match = declared(*hands, form="Double deck", fill=False)
    assert match.view(0).needed == 200
    play(match, f"KS TH KC AH, QS TH KC AH, QS TH KC AH, JD TH KC AH, JD KH TC {last}, AD JC JC KH")
    side = ended(match).sides[0]
    assert (side.meld, side.last_trick, side.taken, side.score) == (340, 20, taken, score)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("card_points", ["tens", "fives", "classic"])
def test_the_tricks_are_worth_250_or_with_four_copies_500(form, card_points):
    match = match_of(form, 1, card_points=card_points)
    while not match.round_over:
        match.play(computer_move(view_of(match), "easy"))
    assert sum(side.taken for side in ended(match).sides) == (
        500 if match.options["deck"] > 64 else 250
    )


@pytest.mark.parametrize(
    ("bid", "scores", "winners"),
    [
        (340, (1150, 1430), ()),
        (340, (1160, 0), (0, 2)),
        (340, (1160, 1490), (0, 2)),  # the declarer's side goes out first
        (340, (1100, 1440), (1, 3)),
        (350, (1490, 1440), (1, 3)),
        (350, (-1140, 0), ()),
        (350, (-1150, -1400), (1, 3)),  # down to minus the target
    ],
)
def test_the_end_of_a_match(bid, scores, winners):
    assert short_round(bid, scores=scores).winners == winners


def test_the_target_is_an_option():
    assert short_round(340, target=340).winners == (0, 2)
    assert short_round(340, target=341).winners == ()


def test_equal_scores_share_the_win():
    hands = ("KS QS", "KH QH", "KD QD")
    match = declared(*hands, form="Cut-throat", rest="AH AH TH", fill=False, scores=(0, 1480, 1480))
    choose(match, "bury", "AH AH TH")
    assert play(match, "concede").winners == (1, 2)
