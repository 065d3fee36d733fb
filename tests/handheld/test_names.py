"""What somebody may be called."""

import pytest

import engine
from handheld.model.names import checked_name
from handheld.model.sitting import Seat, Sitting
from tests.handheld.storage.sittings import keep, new_sitting, store_in


@pytest.mark.parametrize("typed", ["Ada ", " ada", "A\u200bda", "Ad a", "Ａda", "Аda", "Zoe\u0308"])
def test_a_name_that_could_be_taken_for_another_is_refused(typed):
    with pytest.raises(ValueError, match="already somebody called"):
        checked_name(typed, ["Ada", "Zoë"])


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "\u00a0\u2060", "\u3164", "\u0301"])
def test_a_name_must_leave_ink(typed):
    with pytest.raises(ValueError, match="can be seen"):
        checked_name(typed, [])


@pytest.mark.parametrize("typed", ["You", "you ", "YOU\u200b"])
def test_nobody_is_called_you(typed):
    with pytest.raises(ValueError, match="whoever is playing"):
        checked_name(typed, [])


@pytest.mark.parametrize("name", ["Zoe", "Mary Jo", "李", "Ада", "{0}%s", "می\u200cرا", "Youssef"])
def test_any_other_name_stays_as_typed(name):
    assert checked_name(f" {name} ", ["Ada", "Zoë"]) == name


def test_a_stored_computer_called_you_is_not_shown_as_you():
    sitting = Sitting(engine.new_match("pentagon"), (Seat("Ann"), Seat("You", "easy")))
    assert sitting.names == ["Ann", "Computer"]


@pytest.mark.parametrize("stored", ["", "\u200b", "Ann ", "a\0\n"])
def test_any_name_that_is_stored_still_opens(switch_on, tmp_path, stored):
    keep(store_in(tmp_path / "data"), new_sitting(seats=(Seat("Ann"), Seat(stored, "easy"))))
    user = switch_on(speed="none")
    user.tap("Pentagon")
    assert user.board.names == ["Ann", stored]


def test_seats_whose_names_cannot_be_drawn_are_told_apart_by_number(user):
    user.sit("ponker", players=4, names=["Zoë", "李明", "Bo", "王芳"])
    assert {"Zoë", "李明 2", "Bo", "王芳 4"} <= set(user.texts)
    user.sit("ponker", players=2, names=["Zoë", "李明"])
    assert "李明" in user.texts
