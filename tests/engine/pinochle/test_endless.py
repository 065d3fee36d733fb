"""House rules under which nobody would ever score."""

import json

import pytest

from engine import computer_move, find_game, load_match, new_match
from engine.pinochle.meld_table import MeldTable


def every_meld(*values):
    return ", ".join(" ".join([row, *map(str, values)]) for row in MeldTable._fields)


NO_MELD = every_meld(0, 0, 0, 0)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        *((players, {"melds": NO_MELD}, "lowest bid") for players in (3, 4, 6)),
        (8, {"melds": NO_MELD, "lowest_bid": 300}, "lowest bid, 300"),
        (4, {"melds": NO_MELD, "rounds": 1}, "lowest bid, 250"),
        (4, {"melds": every_meld(0, 0, 0, 5000)}, "lowest bid"),
        (4, {"melds": every_meld(10, 10, 10, 10), "meld_minimum": 200}, "too little meld counts"),
        (3, {"trick_minimum": 200}, "least in tricks, 200"),
    ],
)
def test_rules_that_nobody_would_bid_under_are_refused_with_the_cause(players, options, cause):
    with pytest.raises(ValueError, match=f"never end.*{cause}.*stick the dealer"):
        new_match("pinochle", 1, players, options | {"stick_dealer": False})
    assert new_match("pinochle", 1, players, options).legal_moves()


def test_no_meld_is_a_game_where_the_tricks_can_make_the_bid():
    options = {"melds": NO_MELD, "stick_dealer": False, "lowest_bid": 150, "rounds": 1}
    match = new_match("pinochle", 1, 4, options)
    while match.to_move is not None and match.round < 20:
        match.play(computer_move(match.view(match.to_move)))
    assert match.winners


def test_no_form_needs_a_stuck_dealer_even_at_its_highest_opening_bid():
    for form in find_game("pinochle").forms:
        if form.players > 2:
            lowest = form.defaults["lowest_bid"] + 50
            options = form.defaults | {"stick_dealer": False, "lowest_bid": lowest}
            assert new_match("pinochle", 1, form.players, options).legal_moves()


def test_a_stored_match_under_such_rules_still_opens():
    save = json.loads(new_match("pinochle", 1, 4, {"melds": NO_MELD}).save())
    save["options"]["stick_dealer"] = False
    assert load_match(json.dumps(save | {"moves": ["pass"] * 4})).round_over
