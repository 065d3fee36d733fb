from collections import defaultdict

import pygame
import pytest

from handheld.device.inputs import (
    Dropped,
    Hold,
    Key,
    Quit,
    StylusDown,
    StylusLost,
    StylusMove,
    StylusUp,
    Typed,
    Wheel,
)
from tests.handheld.device.player import button, click, move, post, press, release, seen

BUTTONS = ["up", "down", "left", "right", "action", "soft_left", "soft_right", "start", "back"]
# The full and the slim case at each painted scale, and one that has to be stretched.
WINDOWS = [(280, 452), (560, 904), (840, 1356), (424, 340), (900, 700), (1272, 1020), (1120, 1808)]


def test_inputs_of_different_kinds_differ_and_cannot_be_changed():
    assert StylusDown((1, 2)) == StylusDown((1, 2)) != StylusUp((1, 2))
    assert Quit() != StylusLost()
    with pytest.raises(AttributeError):
        Key("up").name = "down"


def test_a_drag_reports_its_latest_place_even_off_the_screen(device):
    press(device.to_window((10, 10)))
    for pos in (20, 20), (30, 30), (-5, 330):
        move(device.to_window(pos))
    release(device.to_window((-1, 320)))
    assert device.wait(0) == [StylusDown((10, 10)), StylusMove((-5, 330)), StylusUp((-1, 320))]


def test_hovering_is_no_input(device):
    move(device.to_window((10, 10)))
    assert device.wait(0) == []


def test_a_drag_from_the_case_onto_the_screen_is_no_tap(device):
    press(device.to_window((-1, 100)))
    move(device.to_window((5, 100)))
    release(device.to_window((5, 100)))
    assert device.wait(0) == []


def test_a_second_press_with_no_release_loses_the_first(device):
    press(device.to_window((1, 1)))
    click(device.to_window((2, 2)))
    release(device.to_window((2, 2)))
    tap = [StylusDown((2, 2)), StylusUp((2, 2))]
    assert device.wait(0) == [StylusDown((1, 1)), StylusLost(), *tap]


@pytest.mark.parametrize("loss", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_the_window_lifts_the_stylus_and_lets_go_of_a_button(device, loss):
    for pos in device.to_window((1, 1)), button(device, "power"):
        press(pos)
        post(loss)
        release(pos)
    assert device.wait(0) == [StylusDown((1, 1)), StylusLost()]


@pytest.mark.parametrize(
    ("mouse_button", "meant"), [(1, [StylusDown((9, 9)), StylusUp((9, 9))]), (3, [Hold((9, 9))])]
)
def test_minimising_with_a_button_held_does_not_lose_the_next_click(device, mouse_button, meant):
    press(device.to_window((1, 1)), mouse_button)
    for change in pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED:
        post(change)
        device.wait(0)
    # SDL, which never heard the first release, tells only of the second.
    release(device.to_window((9, 9)), mouse_button)
    assert device.wait(0) == meant
    release(device.to_window((9, 9)), mouse_button)
    assert device.wait(0) == []


def test_a_resize_lifts_the_stylus(device):
    press(device.to_window((1, 1)))
    device.wait(0)
    device.resize((300, 400))
    assert device.wait(0) == [StylusLost()]


def test_a_right_click_on_the_screen_is_a_hold_and_other_buttons_are_nothing(device):
    for mouse_button in 2, 3, 4, 5:
        click(device.to_window((9, 9)), mouse_button)
        click(button(device, "power"), mouse_button)
    assert device.wait(0) == [Hold((9, 9))]


def test_the_wheel_typing_dropping_and_closing_arrive_in_order(device):
    post(pygame.MOUSEWHEEL, x=0, y=-2)
    post(pygame.MOUSEWHEEL, x=1, y=0)
    post(pygame.KEYDOWN, key=pygame.K_e)
    post(pygame.TEXTINPUT, text="é")
    post(pygame.DROPFILE, file="my cat.png")
    post(pygame.QUIT)
    assert device.wait(0) == [Wheel(2), Typed("é"), Dropped("my cat.png"), Quit()]


def test_keys_stand_for_the_buttons(device):
    keys = {"return": "action", "f1": "soft_left", "f2": "soft_right", "escape": "back"}
    keys |= {"home": "start", "f3": "hold", "menu": "hold"}
    keys |= {"backspace": "erase", "page down": "page_down", "left": "left"}
    for key in keys:
        post(pygame.KEYDOWN, key=pygame.key.key_code(key))
    assert device.wait(0) == [Key(name) for name in keys.values()]


def test_alt_tab_is_left_to_the_desktop(device):
    post(pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_LALT)
    assert device.wait(0) == []


@pytest.mark.parametrize(
    ("key", "repeats"),
    [("down", True), ("backspace", True), ("return", False), ("f1", False), ("escape", False)],
)
def test_only_keys_that_cannot_make_a_move_repeat(device, let_pass, monkeypatch, key, repeats):
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: defaultdict(lambda: True))
    post(pygame.KEYDOWN, key=pygame.key.key_code(key))
    first = device.wait(0)
    let_pass(0.2)
    assert device.wait(0) == []
    let_pass(5)
    assert device.wait(0) == (first if repeats else [])
    post(pygame.KEYUP, key=pygame.key.key_code(key))
    let_pass(5)
    assert device.wait(0) == []


def test_a_key_whose_release_was_missed_does_not_repeat(device, let_pass):
    post(pygame.KEYDOWN, key=pygame.K_DOWN)
    device.wait(0)
    let_pass(5)
    assert device.wait(0) == []


@pytest.mark.parametrize("window", WINDOWS)
def test_each_button_looks_pressed_while_held_and_acts_on_release(device, let_pass, window):
    device.resize(window)
    for name in [*BUTTONS, "power"]:
        area = device.layout.place(device.layout.case.buttons[name])
        at_rest = seen(area)
        press(button(device, name))
        assert device.wait(0) == []
        assert seen(area) != at_rest
        release(button(device, name))
        assert device.wait(0) == [Quit() if name == "power" else Key(name)]
        assert seen(area) == at_rest


def test_sliding_off_a_button_cancels_it(device):
    at_rest = seen()
    press(button(device, "power"))
    device.wait(0)
    move(button(device, "start"))
    device.wait(0)
    assert seen() == at_rest
    release(button(device, "start"))
    assert device.wait(0) == []


@pytest.mark.parametrize(("name", "held", "released"), [("left", 2, 0), ("action", 0, 1)])
def test_a_held_arrow_repeats_but_the_action_button_does_not(
    device, let_pass, name, held, released
):
    press(button(device, name))
    inputs = device.wait(0)
    for _ in range(2):
        let_pass(1)
        inputs += device.wait(0)
    assert inputs == [Key(name)] * held
    release(button(device, name))
    assert device.wait(0) == [Key(name)] * released
