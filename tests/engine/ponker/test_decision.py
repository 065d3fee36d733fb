"""What the table says of a hand, and of the hand that decides a showdown."""

import pytest

from engine import parse_cards
from engine.ponker import Shown, decide, evaluate, lay_out

FLUSH, OTHER_FLUSH = "3H 6R 9H", "3S 6X 9S"


def showdown(*hands):
    cards = [parse_cards(hand) for hand in hands]
    return [
        Shown(seat, held, 1 + sum(evaluate(other) > evaluate(held) for other in cards))
        for seat, held in enumerate(cards)
    ]


@pytest.mark.parametrize(
    ("hands", "place", "sentence"),
    [
        ((FLUSH, "KS QH"), 0, "Your Flush beats Bo's Toon"),
        ((FLUSH, "7S 7H 7C"), 0, "Bo's Lucky Sevens beat your Flush"),
        (("9S", "KS QH"), 0, "Bo has a Toon; you have no hand"),
        (
            (f"{FLUSH} KS QC", f"{OTHER_FLUSH} AD KC"),
            1,
            "Both have a Flush; Bo's Two-card Ponk beats your Toon",
        ),
        ((f"{FLUSH} KS QC", OTHER_FLUSH), 1, "Both have a Flush; you also have a Toon"),
        (
            (FLUSH, f"{OTHER_FLUSH} KD QC", "KS QH"),
            1,
            "You and Bo have a Flush; Bo also has a Toon",
        ),
        ((FLUSH, OTHER_FLUSH), None, "Both have a Flush: a split pot"),
        (("KS QH", FLUSH, OTHER_FLUSH), 0, "Bo and Cy have a Flush: a split pot"),
        (
            ("9H 9R 2H 9S 9X 2S", "9D 9V 2D 9C 9T 2C"),
            None,
            "Both have two Flushes: a split pot",
        ),
    ],
)
def test_the_first_hand_that_differs_decides(hands, place, sentence):
    decision = decide(showdown(*hands))
    assert (decision.hand, decision.tell(("You", "Bo", "Cy"))) == (place, sentence)


def test_a_side_pot_is_decided_among_those_who_paid_it():
    decision = decide(showdown("7S 7H 7C", "KS QH", FLUSH), contenders=(1, 2))
    assert decision.tell(("You", "Bo", "Cy")) == "Cy's Flush beats Bo's Toon"


@pytest.mark.parametrize(
    ("cards", "place", "text"),
    [
        ("2S 4H 5D KC", 10, "2+4+5+10 = 21"),
        ("AS 2H 3D 4C 5R 6V", 6, "1+2+3+4+5+6 = 21"),
        ("AH AR 5H", 11, "11+1+5 = 17"),
        ("AS KH", 14, "11+10 = 21"),
        ("AS KH AD QC", 4, "2 pairs of 21"),
        ("KS QH JD TC", 18, "4 tens"),
    ],
)
def test_a_hand_knows_its_place_and_its_sum(cards, place, text):
    (hand,) = lay_out(parse_cards(cards))
    assert (hand.kind.place, hand.sum_text) == (place, text)
