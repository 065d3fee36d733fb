"""The meter, against showdowns that are really dealt."""

from random import Random
from statistics import fmean

import pytest

from engine import new_match, parse_cards
from engine.ponker import evaluate, share_beaten, showdowns_won
from engine.ponker.odds import rankings
from tests.benchmarks.meter_ponker import points_off, really_wins


def test_five_cards_that_make_little_yet_are_valued_for_what_they_will_make():
    view = new_match("ponker", hands=["AR 2C 5H AX JD", None, None, None]).view(0)
    assert view.share_beaten == pytest.approx(0.95, abs=0.02)
    assert share_beaten(view.hand) == pytest.approx(0.32, abs=0.01)


@pytest.mark.parametrize("size", [5, 10])
def test_the_meter_is_within_three_points_on_average_and_ten_at_worst(size):
    offs = points_off(size, count=16, deals=600)
    assert fmean(offs) < 3 and max(offs) < 10


def test_aces_that_are_held_cannot_help_the_other_hand():
    hand = parse_cards("AS AH AD AC 9S 9H 9D 9C 8R 8V")
    assert showdowns_won(hand) == pytest.approx(really_wins(hand, Random(0), 4000), abs=0.02)
    assert showdowns_won(hand) > rankings()[10].standing(evaluate(hand)) + 0.05


def test_only_five_or_ten_cards_have_a_meter():
    with pytest.raises(ValueError, match="five cards or ten, not 2"):
        showdowns_won(parse_cards("AS KS"))
