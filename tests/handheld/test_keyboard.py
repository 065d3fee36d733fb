"""The usual actions, by letters and digits on a real keyboard."""

import pygame
import pytest

from tests.handheld.device.player import post
from tests.handheld.playing import match_where
from tests.handheld.user import PAUSE


def strike(user, keys):
    user.step(PAUSE)
    for key in keys:
        user.type(key)


def made_by(user, keys):
    before = user.match.move_count
    strike(user, keys.rstrip("\n"))
    if keys.endswith("\n"):
        user.key("enter")
    return next(iter(user.match.moves[before:]), None)


@pytest.mark.parametrize(
    ("game", "legal", "keys"),
    [
        ("ponker", "check", "c"),
        ("ponker", "call", "C"),
        ("ponker", "fold", "f"),
        ("ponker", "raise 40", "40\n"),
        ("pinochle", "pass", "p"),
        ("pinochle", "bid 400", "400\n"),
        ("pentagon", "draw", "d"),
    ],
)
def test_a_key_makes_its_move(user, game, legal, keys):
    user.sit_at(match_where(game, lambda view: legal in view.legal_moves))
    assert made_by(user, keys) == legal


def test_a_bid_is_typed_on_the_scale_that_the_table_counts_in(switch_on):
    user = switch_on(speed="none", tenths=True)
    user.sit_at(match_where("pinochle", lambda view: 400 in view.bids))
    assert made_by(user, "40\n") == "bid 400"


def test_an_amount_that_cannot_be_says_what_can_and_enter_makes_no_other_move(user):
    user.check_layout = True
    user.sit_at(match_where("pinochle", lambda view: 400 in view.bids))
    assert made_by(user, "40\n") is None
    assert user.reads(f"From {user.view.bids[0]} to")
    assert made_by(user, "5p\n") is None
    assert user.reads("It can be 400 or 410")
    for _ in "405":
        user.key("backspace")
    assert user.app.top is user.table and user.waiting


def test_h_hints_and_u_undoes_once_the_table_has_asked(user):
    user.sit("ponker", players=2)
    before = user.match.move_count
    strike(user, "h")
    user.tap("Hint")
    assert user.board.scene.marked
    strike(user, "c")
    assert user.match.move_count > before
    strike(user, "u")
    assert user.match.move_count == before


def test_a_letter_that_is_held_down_makes_one_move(switch_on):
    user = switch_on(speed="fast")
    user.sit("ponker", players=2)
    user.step(PAUSE)
    before = user.match.move_count
    for _ in range(150):
        post(pygame.TEXTINPUT, text="c")
        user.let_work_finish()
        user.step(40)
    movers = [user.match.copy(at).to_move for at in range(before, user.match.move_count)]
    assert movers.count(0) == 1 and user.waiting
