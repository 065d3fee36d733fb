"""Matches from given cards, copies of a match, and the rules that a match began under."""

import json
from dataclasses import replace

import pytest

import engine
from engine import SaveError, cards_text, load_match, new_match, parse_cards


def hand(match, seat):
    return sorted(cards_text(match.view(seat).hand).split())


def test_a_seat_that_is_left_to_the_seed_keeps_the_cards_that_nobody_is_given():
    assert hand(new_match("pentagon", 1234), 1) == ["6H", "7C", "9H", "QS", "TH"]
    match = new_match("pentagon", 1234, hands=["QS AS", None])
    assert {"QS", "AS"} < set(hand(match, 0))
    assert {"6H", "7C", "9H", "TH"} < set(hand(match, 1))


def test_a_ponker_hand_is_dealt_its_first_five_first():
    match = new_match("ponker", 1, 2, hands=["AS KD 2R 3V 4X 5T 6H 7H 8H 9H", None])
    assert hand(match, 0) == ["2R", "3V", "4X", "AS", "KD"]
    match.play("check"), match.play("check")
    assert hand(match, 0) == ["2R", "3V", "4X", "5T", "6H", "7H", "8H", "9H", "AS", "KD"]


def test_the_rest_is_drawn_from_its_start():
    match = new_match("pentagon", 1, hands=["6H", "8C 9C TC JC KC"], rest="AD KD", dealer=1)
    match.play("play 6H")
    assert {"AD", "KD"} < set(hand(match, 1))

    match = new_match("pinochle", 1, 2, rest="JH AS AS")
    assert (match.view(0).turned_up,) == parse_cards("JH")
    for _ in range(2):
        match.play(match.legal_moves()[0])
    match.play("draw")
    assert "AS" in hand(match, 0) and "AS" in hand(match, 1)

    match = new_match("pinochle", 1, 3, rest="AS AS 9C")
    for move in ("bid 250", "pass", "pass"):
        match.play(move)
    assert match.view(None).widow == parse_cards("AS AS 9C")


@pytest.mark.parametrize(
    ("game", "given", "named"),
    [
        ("pentagon", {"hands": ["6H 7H 8H 9H TH JH", None]}, "seat 0 has room for 5.*JH"),
        ("pentagon", {"hands": ["6H 6H", None]}, "fewer of 6H"),
        ("pentagon", {"hands": ["QS", None], "rest": "QS"}, "fewer of QS"),
        ("pentagon", {"hands": ["2H AR", None]}, "has no 2H AR"),
        ("pentagon", {"hands": ["6H ZZ", None]}, "'ZZ' is not a card"),
        ("pentagon", {"hands": ["6H"]}, "a list of 2"),
        ("pentagon", {"hands": "6H"}, "a list of 2"),
        ("pentagon", {"hands": [[3], None]}, "written as text"),
        ("pentagon", {"dealer": 2}, "from 0 to 1, not 2"),
        ("pinochle", {"hands": ["AS AS", "AS", None, None]}, "fewer of AS"),
        ("pinochle", {"hands": ["7S", None, None, None]}, "has no 7S"),
        ("pinochle", {"rest": "AS"}, "the rest has room for 0.*AS"),
        ("ponker", {"hands": ["AS", "AS", None, None]}, "fewer of AS"),
    ],
)
def test_wrong_cards_are_named(game, given, named):
    with pytest.raises(ValueError, match=named):
        new_match(game, 1, **given)
    with pytest.raises(SaveError, match=named):
        load_match(json.dumps(json.loads(new_match(game, 1).save()) | given))


@pytest.mark.parametrize("moves", [-1, 1, True, "0"])
def test_a_copy_has_no_more_moves_than_the_match(moves):
    with pytest.raises(ValueError, match="from 0 to 0 moves"):
        new_match("pentagon", 1).copy(moves=moves)


def test_a_match_keeps_the_rules_that_it_began_under(monkeypatch):
    old = new_match("pentagon", 1234).save()
    released = engine.pentagon.GAME

    def first_round(setup):
        round_ = released.first_round(setup)
        round_.turn_overs_left = 10 if setup.rules_version == 1 else 3
        return round_

    changed = replace(released, rules_version=2, first_round=first_round)
    monkeypatch.setattr(engine.pentagon, "GAME", changed)
    for match, version, left in ((load_match(old), 1, 10), (new_match("pentagon", 1234), 2, 3)):
        match.play("play 7C")
        match.undo()
        for kept in (match, match.copy(), load_match(match.save())):
            assert (kept.rules_version, kept.view(0).turn_overs_left) == (version, left)
            assert json.loads(kept.save())["rules"] == version


def test_the_ids_of_forms_are_those_that_are_stored():
    ids = {game: [form.id for form in engine.find_game(game).forms] for game in engine.GAMES}
    assert ids["pentagon"] == ["2", "3", "4"]
    assert ids["pinochle"][:3] == ["4deck48", "4deck64", "3deck48"]
    assert all(len(set(each)) == len(each) for each in ids.values())
