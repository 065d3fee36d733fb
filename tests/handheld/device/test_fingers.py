import struct
import sys
from itertools import permutations

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from handheld.device import sdl
from handheld.device.inputs import Key, StylusDown, StylusLost, StylusMove, StylusUp
from tests.handheld.device.player import button, finger, post, press, release


def test_a_finger_alone_is_the_stylus(device):
    for kind, pos in (FINGERDOWN, (7, 8)), (FINGERMOTION, (70, 80)), (FINGERUP, (70, 90)):
        finger(kind, device.to_window(pos))
    assert device.wait(0) == [StylusDown((7, 8)), StylusMove((70, 80)), StylusUp((70, 90))]


def test_a_finger_presses_the_buttons_of_the_case(device):
    for kind in FINGERDOWN, FINGERUP:
        finger(kind, button(device, "start"))
    assert device.wait(0) == [Key("start")]


@pytest.mark.parametrize("at_once", [True, False])
def test_a_touch_that_also_comes_as_the_mouse_is_one_tap_in_any_order(device, at_once):
    pos = device.to_window((7, 8))
    downs = lambda: finger(FINGERDOWN, pos), lambda: press(pos, touch=True)
    ups = lambda: finger(FINGERUP, pos), lambda: release(pos, touch=True)
    for down in permutations(downs):
        for up in permutations(ups):
            heard = []
            for send in (*down, *up):
                send()
                heard += [] if at_once else device.wait(0)
            assert heard + device.wait(0) == [StylusDown((7, 8)), StylusUp((7, 8))]


def test_a_second_finger_does_nothing(device):
    finger(FINGERDOWN, device.to_window((7, 8)))
    for kind in FINGERDOWN, FINGERMOTION, FINGERUP:
        finger(kind, device.to_window((100, 100)), number=2)
    finger(FINGERUP, device.to_window((7, 8)))
    assert device.wait(0) == [StylusDown((7, 8)), StylusUp((7, 8))]


def test_a_finger_that_is_lost_with_the_window_does_not_shut_out_the_next(device):
    finger(FINGERDOWN, device.to_window((7, 8)))
    post(pygame.WINDOWFOCUSLOST)
    finger(FINGERDOWN, device.to_window((9, 9)), number=2)
    assert device.wait(0) == [StylusDown((7, 8)), StylusLost(), StylusDown((9, 9))]


def test_the_fingers_on_a_touchpad_are_no_taps(device, monkeypatch):
    monkeypatch.setattr(sdl.library(), "SDL_GetTouchDeviceType", lambda touch_id: 1)
    for kind in FINGERDOWN, FINGERUP:
        finger(kind, device.to_window((7, 8)))
    assert device.wait(0) == []


@pytest.mark.skipif(sys.platform != "linux", reason="the console is Linux's")
@pytest.mark.parametrize("fingers", [1, 5])
def test_a_drag_is_followed_on_a_panel_that_takes_one_finger(device, monkeypatch, fingers):
    def read_axis(file, request, space):
        x, y = device.to_window(place)
        width, height = device.layout.window
        axes = {
            0x80184540: (200 + 4 * x + 2, 200, 200 + 4 * width),
            0x80184541: (4 * y + 2, 0, 4 * height),
            0x8018456F: (0, 0, fingers - 1),
        }
        return struct.pack("6i", *axes[request], 0, 0, 0)

    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    monkeypatch.setattr("fcntl.ioctl", read_axis)
    finger(FINGERDOWN, device.to_window(place := (7, 8)))
    assert device.wait(0) == [StylusDown((7, 8))]
    place = (70, 80)
    moved = device.wait(0)
    finger(FINGERUP, device.to_window((7, 8)))  # SDL gives the last place that it knew
    followed = [StylusMove((70, 80)), StylusUp((70, 80))]
    assert moved + device.wait(0) == (followed if fingers == 1 else [StylusUp((7, 8))])
