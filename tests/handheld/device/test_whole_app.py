"""The app itself by gamepad alone, by finger alone, and on its side."""

import json

import pygame
import pytest

import engine
from handheld.cli import main
from handheld.ui import focus
from handheld.ui.loop import Loop
from tests.handheld.device.pad import Pad
from tests.handheld.device.player import finger
from tests.handheld.playing import play_until
from tests.handheld.user import PAUSE

BUTTONS = {"enter": "a", "esc": "b", "f1": "l", "f2": "r", "home": "start", "hold": "x"}


@pytest.fixture
def player(user):
    """A user who has a pad in place of the keyboard, and no mouse."""
    pad = Pad()

    def key(name, settle=True):
        user.step(PAUSE * settle)
        for down in True, False:
            pad.set(BUTTONS.get(name, name), down)
            user.step()
        if settle:
            user.settle()

    user.keys_only, user.key, user.click = True, key, None
    return user


def look_round(player):
    """The D-pad reaches all that the focus can rest on, and the foot of the page."""
    app, reached = player.app, set()
    wanted = {target.key for target in app.canvas.targets if target.focusable}
    for _ in wanted:
        player.key("right", settle=False)
        reached.add(focus.focused(app.canvas, app.top).key)
    assert wanted <= reached
    for _ in range(200):
        if not (app.canvas.scroller and app.canvas.scroller.can_scroll(1)):
            return
        player.key("down", settle=False)
    raise AssertionError("the page never ends")


def follow(player, *steps):
    for step in steps:
        player.key(step) if step in BUTTONS else player.tap(step)


@pytest.mark.parametrize(
    ("way", "screen"),
    [
        (["home"], "Menu"),
        (["home", "Statistics"], "StatisticsScreen"),
        (["home", "Settings"], "SettingsScreen"),
        (["f1"], "Help"),
        (["f2", "About"], "About"),
        (["f2", "New match", "Pinochle"], "NewGame"),
        (["esc"], "Dialog"),
    ],
)
def test_a_pad_opens_works_and_leaves_each_screen(player, way, screen):
    follow(player, *way)
    assert type(player.app.top).__name__ == screen
    look_round(player)
    player.key("esc")
    assert player.app.stack == [player.app.top] and player.app.running


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_pad_plays_a_game_and_reads_its_records(player, game):
    player.sit(game)
    play_until(player, lambda: player.match.move_count > 8 and player.waiting)
    for record in "Score sheet", "Log of the round":
        follow(player, "f2", record)
        assert player.app.top is not player.table
        look_round(player)
        player.key("esc")
    assert player.app.top is player.table


def test_a_pad_types_and_erases_on_the_input_panel(player):
    player.sit("pentagon")
    follow(player, "f2", "Match", "Play by game number…", "4", "2", "7")
    player.key("y")
    follow(player, "f1", "Replace")
    assert player.match.seed == 42


def test_the_hold_button_holds_a_game_a_card_or_else_the_table(player):
    player.tap("Settings")
    follow(player, "hold", "esc")
    assert len(player.app.stack) == 1
    player.sit("pentagon")
    player.key("hold")
    assert player.find("About this card")
    player.key("esc")
    player.sit("ponker")
    player.key("hold")
    assert player.find("Score sheet")
    follow(player, "esc", "esc")
    player.app.top.focus = "Ponker"
    follow(player, "hold", "Continue")
    assert player.match.game == "ponker"


def test_a_pad_switches_off_from_start(player):
    follow(player, "home", "Exit")
    assert not player.app.running


def test_a_finger_taps_holds_and_drags(user):
    def touch(*places, ms=50):
        user.step(PAUSE)
        for kind, pos in zip(
            (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP),
            (places[0], places[-1], places[-1]),
            strict=True,
        ):
            finger(kind, user.device.to_window(pos))
            user.step()
            user.step(ms)
        user.settle()

    touch(user.spot(user.find("Pentagon")), ms=500)
    touch(user.spot(user.find("How to play")))
    assert "Pentagon" in user.app.top.title()
    touch((100, 200), (100, 120))
    assert user.app.top.scroller.offset == 80


def test_the_setting_turns_the_screen_at_once_and_the_flag_overrules_it(
    user, tmp_path, monkeypatch
):
    user.tap("Settings", "rotate", "To the right")
    assert pygame.display.get_window_size() == (320, 240)
    user.tap("ok")
    assert user.app.top.title() == "Today"
    assert json.loads((tmp_path / "data/settings.json").read_text())["rotate"] == 90
    turns = []
    monkeypatch.setattr(Loop, "run", lambda loop, survive: turns.append(loop.app.device.layout))
    for flags in [], ["--rotate", "0"], ["--rotate", "270"]:
        main(["--data-dir", str(tmp_path / "data"), *flags])
    assert [layout.rotate for layout in turns] == [90, 0, 270]
    with pytest.raises(SystemExit, match="2"):
        main(["--rotate", "45"])
