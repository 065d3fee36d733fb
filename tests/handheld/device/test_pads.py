import sys

import pygame
import pytest

from handheld.device import pads, sleep
from handheld.device.inputs import Key, Quit
from tests.handheld.device.pad import BUTTONS, Pad

MEANINGS = {"a": "action", "b": "back", "x": "hold", "y": "erase", "start": "start"}
MEANINGS |= {"l": "soft_left", "r": "soft_right"}
MEANINGS |= {way: way for way in ("up", "down", "left", "right")}


@pytest.fixture
def pad(device, let_pass):
    pad = Pad()
    assert device.wait(0) == []
    return pad


def pressed(device, pad, button):
    pad.set(button, True)
    inputs = device.wait(0)
    pad.set(button, False)
    return inputs + device.wait(0)


def test_each_button_of_a_pad_is_one_key(device, pad):
    for button in BUTTONS:
        assert pressed(device, pad, button) == [Key(MEANINGS.get(button))] * (button in MEANINGS)


def test_a_held_arrow_repeats_and_nothing_that_could_make_a_move_does(device, pad, let_pass):
    for button, repeats in {"down": 1, "a": 0, "b": 0, "x": 0, "l": 0, "r": 0}.items():
        pad.set(button, True)
        first = device.wait(0)
        let_pass(5)
        assert device.wait(0) == first * repeats
        pad.set(button, False)
        let_pass(5)
        assert device.wait(0) == []


def test_a_stick_is_one_arrow_until_it_comes_back(device, pad):
    heard = []
    for axis, value in [
        *(("x", value) for value in (9_000, 25_000, 19_000, 32_000)),
        ("y", 30_000),
        ("y", 0),
        ("x", -32_000),
        ("x", 0),
        ("y", -25_000),
    ]:
        pad.push(axis, value)
        heard += device.wait(0)
    assert heard == [Key("right"), Key("left"), Key("up")]


def test_the_triggers_turn_pages(device, pad):
    for trigger, key in ("left_trigger", "page_up"), ("right_trigger", "page_down"):
        pad.push(trigger, 32_767)
        assert device.wait(0) == [Key(key)]
        pad.push(trigger, -32_768)
        assert device.wait(0) == []


def test_select_with_start_is_the_power_button(device, pad):
    pad.set("select", True)
    assert pressed(device, pad, "start") == [Quit()]


def test_a_pad_may_be_unplugged_with_a_button_down_and_another_plugged_in(device, pad, let_pass):
    pad.set("down", True)
    device.wait(0)
    pad.unplug()
    let_pass(5)
    assert device.wait(0) == []
    other = Pad()
    device.wait(0)
    assert pressed(device, other, "a") == [Key("action")]


@pytest.mark.parametrize(("degrees", "meant"), [(90, "left"), (180, "down"), (270, "right")])
def test_the_d_pad_turns_with_the_picture(device, pad, degrees, meant):
    device.rotate(degrees)
    assert pressed(device, pad, "up") == [Key(meant)]


def test_the_screen_saver_waits_until_the_pad_has_been_put_down(device, pad, monkeypatch):
    assert pygame.display.get_allow_screensaver()
    pressed(device, pad, "a")
    assert not pygame.display.get_allow_screensaver()
    later = pads.perf_counter() + pads.IN_USE_FOR
    monkeypatch.setattr(pads, "perf_counter", lambda: later)
    device.wait(0)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("system", "gap"), [("linux", 0.07), ("win32", 0.015), ("darwin", 0.015)])
def test_a_pad_at_rest_is_looked_at_often_where_a_press_is_not_queued(
    device, monkeypatch, system, gap
):
    sleeper, naps = sleep.Sleeper(), []
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(sleeper._woken, "wait", naps.append)
    sleeper.events(1, lend=False, pads=True)
    assert naps == [gap]
