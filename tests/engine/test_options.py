"""Starting a match: whatever does not exist is refused with a list of what does."""

import re

import pytest

from engine import GAMES, advise, computer_move, find_game, new_match


@pytest.mark.parametrize(
    ("game", "more", "message"),
    [
        ("whist", {}, "no game 'whist'; the games are pentagon, pinochle and ponker"),
        (["ponker"], {}, "the games are"),
        ("pentagon", {"players": 5}, "no form for 5 players; players may be 2, 3 or 4"),
        ("pentagon", {"players": 2.0}, "players may be 2, 3 or 4"),
        ("ponker", {"players": True}, "players may be 2, 3, 4, 5, 6 or 7"),
        ("pinochle", {"players": 5}, "Cut-throat (players 3, deck 48)"),
        ("pinochle", {"players": 3, "options": {"deck": 64}}, "3 players with deck 64"),
        ("pentagon", {"options": {"fast": True}}, "queen_passes_turn, match_rank and target"),
        ("pentagon", {"options": {"target": 55}}, "a multiple of 10 from 20 to 300"),
        ("pentagon", {"options": {"draw_one": 1}}, "must be False or True"),
        ("pentagon", {"options": {"draw_one": []}}, "must be False or True"),
        ("pentagon", {"options": ["draw_one"]}, "options are a dict"),
        ("ponker", {"options": {"rounds": 0}}, "a whole number from 1 to 99"),
        ("ponker", {"options": {"rounds": 100}}, "a whole number from 1 to 99"),
        ("ponker", {"options": {"rounds": True}}, "a whole number from 1 to 99"),
        ("ponker", {"options": {"rounds": "15"}}, "a whole number from 1 to 99"),
        ("pinochle", {"options": {"deck": 48.0}}, "it must be 48"),
        ("pinochle", {"options": {"must_beat": "never"}}, "'always' or 'trump'"),
        ("pinochle", {"players": 2, "options": {"misdeal": True}}, "it must be False"),
        ("ponker", {"seed": -1}, "from 0 to 18446744073709551615"),
        ("ponker", {"seed": 2**64}, "from 0 to 18446744073709551615"),
        ("ponker", {"seed": "7"}, "from 0 to 18446744073709551615"),
    ],
)
def test_a_refusal_lists_what_is_allowed(game, more, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        new_match(game, **more)


@pytest.mark.parametrize("game", GAMES)
def test_a_form_is_chosen_by_its_own_defaults(game):
    for form in find_game(game).forms:
        match = new_match(game, 0, form.players, form.defaults)
        assert (match.form, match.options) == (form, form.defaults)


def test_the_options_of_a_match_cannot_be_changed_from_outside():
    chosen = {"rounds": 3}
    match = new_match("ponker", 0, options=chosen)
    chosen["rounds"] = 9
    with pytest.raises(TypeError):
        match.options["rounds"] = 9
    assert match.options["rounds"] == 3


def test_without_a_seed_a_match_gets_one_that_deals_it_again():
    matches = [new_match("pentagon") for _ in range(4)]
    assert len({match.seed for match in matches}) > 1
    for match in matches:
        assert new_match("pentagon", match.seed).view(0) == match.view(0)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 0.0])
def test_a_view_of_no_seat_is_refused(seat):
    with pytest.raises(ValueError, match="the seats are 0 to 1, or None"):
        new_match("pentagon", 0).view(seat)


def test_the_computer_refuses_what_it_cannot_play_from():
    match = new_match("pentagon", 0)
    view = match.view(match.to_move)
    with pytest.raises(ValueError, match="the levels are easy, normal and expert"):
        computer_move(view, "hard")
    with pytest.raises(ValueError, match="the seed is a whole number"):
        computer_move(view, "easy", None)
    with pytest.raises(ValueError, match="plays from a view"):
        advise(match)
    with pytest.raises(ValueError, match="not the one to move"):
        advise(match.view(1 - match.to_move))
