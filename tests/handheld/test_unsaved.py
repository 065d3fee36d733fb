"""While saves fail it is always on the screen, and no way of switching off hides it."""

import pygame
import pytest

from tests.handheld.device import player as mouse
from tests.handheld.playing import take_turn
from tests.handheld.storage.test_failing_disk import FAULTS, failing

FULL = FAULTS["the disk is full"]


def close_window(user):
    mouse.post(pygame.QUIT)
    user.settle()


def lose_moves(user):
    """Returns what the player should be told is at stake."""
    before = user.match.move_count
    for _ in range(3):  # the notice is among these
        take_turn(user)
    return f"the last {user.match.move_count - before} moves of Pentagon"


@pytest.fixture
def user(user):
    user.check_layout = True
    user.sit("pentagon")
    return user


def test_every_screen_says_so_for_as_long_as_saves_fail(user):
    for _ in range(2):
        with failing(*FULL):
            lose_moves(user)
            assert "Unsaved" in user.texts
            user.menu("Settings")
            assert "Unsaved" in user.texts
            user.tap("Done")
        take_turn(user)
        assert "Unsaved" not in user.texts


def test_the_sign_explains_itself_and_tries_again(user):
    with failing(*FULL):
        lost = lose_moves(user)
        user.tap("Unsaved", "Try again")
        assert user.reads("the disk is full") and user.reads(lost)
    user.tap("Try again", "OK")
    assert "Unsaved" not in user.texts


@pytest.mark.parametrize(
    "switch_off",
    [close_window, lambda user: user.tap("Start menu", "Exit"), lambda user: user.tap("x", "x")],
)
def test_switching_off_says_what_would_be_lost(user, switch_off):
    with failing(*FULL):
        lost = lose_moves(user)
        switch_off(user)
        assert (user.app.running, user.reads(lost)) == (True, True)
        user.tap("Lose it")
        assert not user.app.running


def test_a_disk_that_has_recovered_lets_the_device_switch_off_with_all_saved(user, switch_on):
    with failing(*FULL):
        lose_moves(user)
        close_window(user)
        user.tap("Try again")
        assert user.app.running
    moves = user.match.moves
    user.tap("Try again")
    assert not user.app.running
    store = switch_on().app.store
    assert store.open(store.unfinished[0].id).match.moves == moves


def test_a_second_request_to_close_is_obeyed(user):
    with failing(*FULL):
        lose_moves(user)
        close_window(user)
        close_window(user)
        assert not user.app.running
