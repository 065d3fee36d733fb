"""Small displays, and those that lie on their side."""

import pygame
import pytest

from handheld.device import display
from handheld.device.case import BARE, CASES
from handheld.device.inputs import Key, StylusDown, StylusUp
from handheld.device.layout import layout_in, opening_layout
from handheld.device.window import Device
from tests.handheld.device.player import click, post, seen


@pytest.mark.parametrize(
    ("panel", "rotate", "picture"),
    [
        ((320, 240), 0, (180, 240)),
        ((320, 240), 90, (320, 240)),
        ((480, 320), 0, (240, 320)),
        ((480, 320), 270, (427, 320)),
        ((640, 480), 0, (360, 480)),
        ((640, 480), 90, (640, 480)),
        ((720, 720), 0, (480, 640)),
        ((300, 400), 0, (240, 320)),
        ((1920, 1080), 180, (720, 960)),
    ],
)
def test_the_scale_is_whole_unless_that_would_waste_over_a_fifth(panel, rotate, picture):
    screen = layout_in(panel, [BARE], rotate).screen
    assert screen.size == picture
    assert screen.topleft == ((panel[0] - picture[0]) // 2, (panel[1] - picture[1]) // 2)


@pytest.mark.parametrize(
    ("desktop", "rotate"), [((320, 240), 0), ((240, 320), 0), ((480, 320), 0), ((640, 480), 90)]
)
def test_a_small_panel_is_taken_whole_with_no_flag(desktop, rotate):
    assert opening_layout(desktop, CASES, rotate=rotate) is None


def test_the_console_means_full_screen_and_no_pointer_until_a_mouse_moves(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(display, "WITHOUT_DESKTOP", ["dummy"])
    device = Device(scale=1)
    try:
        assert pygame.display.get_window_size() == pygame.display.get_desktop_sizes()[0]
        assert device.layout.case is BARE and not pygame.mouse.get_visible()
        post(pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 0))
        device.wait(0)
        assert pygame.mouse.get_visible()
    finally:
        device.close()


def test_at_one_and_a_half_only_the_seams_between_pixels_are_blended(device):
    for x in range(0, 240, 2):
        device.screen.fill("white", (x, 0, 1, 320))
    device.resize((640, 480))
    window, left = pygame.display.get_surface(), device.layout.screen.left
    greys = [window.get_at((left + x, 100)).r for x in range(360)]
    assert greys == pytest.approx([255, 127, 0] * 120, abs=4)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_the_whole_device_turns_clockwise_and_the_stylus_with_it(device, degrees):
    device.screen.fill("red", (10, 20, 1, 1))
    device.show()
    turned = pygame.transform.rotate(pygame.display.get_surface(), -degrees)
    device.rotate(degrees)
    device.resize(turned.get_size())
    assert seen() == pygame.image.tobytes(turned, "RGB")
    place = device.to_window((10, 20))
    assert turned.get_at(place) == pygame.Color("red")
    click(place)
    click(device.layout.place(device.layout.case.buttons["start"]).center)
    assert device.wait(0) == [StylusDown((10, 20)), StylusUp((10, 20)), Key("start")]


def test_an_arrow_goes_the_way_that_it_points_on_a_turned_picture(device):
    device.rotate(90)
    for key in pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RETURN:
        post(pygame.KEYDOWN, key=key)
    assert device.wait(0) == [Key("up"), Key("right"), Key("action")]
