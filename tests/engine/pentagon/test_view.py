"""What a seat is shown of Pentagon, and in what words."""

import pytest

from engine import parse_cards, parse_suit
from engine.pentagon import CardDrawn, HouseRules, moves
from tests.engine.pentagon.table import card, cards, play, table

NAMES = ("You", "Ann")


def test_the_view_has_what_a_table_draws():
    match = table("QS 8H KH 9C", "TC JC", pile="8S 9S", deck="6D 7D", match_rank=True)
    match.play("play QS H")
    view = match.view(0)
    assert (view.hand_sizes, view.deck_size, view.pile) == ((3, 2), 2, parse_cards("8S 9S QS"))
    assert (view.top, view.ordered, view.ordered_by) == (card("QS"), parse_suit("H"), 0)
    assert (view.playable, view.can_draw, view.can_pass) == (cards("8H KH"), False, False)
    assert (view.points, view.points_of(card("AS")), view.losing_score) == (4, 11, 100)
    assert view.options == HouseRules(draw_one=False, queen_passes_turn=False, match_rank=True)
    assert view.orders_suit(card("QD"))
    assert not view.orders_suit(card("KD"))


def test_move_texts():
    assert moves.play(card("TH")) == "play TH"
    assert moves.play(card("QH"), parse_suit("S")) == "play QH S"


def test_only_the_seat_to_move_has_anything_to_do():
    view = table("8C", "TH", pile="9H").view(1)
    assert (view.playable, view.can_draw, view.can_pass) == ((), False, False)
    assert view.why_not(card("TH")) == "It is not your turn"


def test_another_seat_is_not_told_that_the_mover_cannot_cover():
    assert table("8C", "TH", pile="9H").view(1).prompt == "Lay a heart or a queen"


def test_a_drawn_card_shows_its_face_only_to_its_holder():
    match = table("8C", "TH", pile="9H", deck="KS")
    match.play("draw")
    assert match.view(0).events[-1] == CardDrawn(1, 0, card("KS"), penalty=False)
    for seat in (1, None):
        assert match.view(seat).events[-1] == CardDrawn(1, 0, None, penalty=False)
    assert match.view(1).events[0].hands == ((None,), cards("TH"))


@pytest.mark.parametrize(
    ("hand", "more", "prompt"),
    [
        ("8H", {}, "Lead any card"),
        ("8H", {"pile": "9H"}, "Lay a heart or a queen"),
        ("8H", {"pile": "6H"}, "Lay a heart, a six or a queen"),
        ("8H", {"pile": "AH", "match_rank": True}, "Lay a heart, an ace or a queen"),
        ("8H", {"pile": "9C"}, "Draw for a club or a queen"),
        ("8H", {"pile": "9C", "deck": ""}, "Nothing to lay or draw: pass"),
    ],
)
def test_the_prompt_says_what_to_do(hand, more, prompt):
    assert table(hand, "TC", **more).view(0).prompt == prompt


def test_a_card_that_may_not_be_laid_says_why():
    match = table("QS 8S 9H", "TC", pile="TS")
    assert match.view(0).why_not(card("8S")) is None
    assert match.view(0).why_not(card("9H")) == "Only a spade or a queen covers 10♠"
    assert match.view(0).why_not(card("KS")) == "That card is not in your hand"
    match.play("play QS H")
    assert match.view(0).why_not(card("8S")) == "The queen ordered hearts: lay a heart or a queen"


def test_the_log_of_a_round():
    match = table("7S QS 8D", "TC", deck="8H", draw_one=True)
    play(match, "play 7S, play QS C, draw, pass, play TC, draw")
    assert [event.tell(NAMES) for event in match.view(0).events] == [
        "You took the lead in round 1, with the most points in hand.",
        "You laid 7♠.",
        "Ann took a card as a penalty.",
        "Ann missed a turn.",
        "You laid Q♠ and ordered clubs.",
        "Ann missed a turn.",
        "The pile was turned over as the new deck.",
        "You drew 7♠.",
        "You passed.",
        "Ann laid 10♣.",
        "The pile was turned over as the new deck.",
        "You drew Q♠.",
    ]
