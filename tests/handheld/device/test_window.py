import random
import signal
import threading

import pygame
import pytest

from handheld.device.case import BARE, CASES, FULL, SLIM
from handheld.device.inputs import Quit, StylusDown, StylusUp
from handheld.device.layout import opening_layout
from handheld.device.window import Device
from tests.handheld.device.player import click, move, post, seen

FOR_EVER = 3_600_000
SIZES = [(240, 320), (241, 321), (299, 399), (480, 640), (560, 904), (861, 699), (1920, 1080)]


@pytest.fixture
def presented(monkeypatch):
    areas = []
    monkeypatch.setattr(pygame.display, "update", areas.append)
    return areas


@pytest.mark.parametrize(
    ("desktop", "case", "scale"),
    [
        ((3840, 2160), FULL, 3),
        ((2560, 1440), FULL, 3),
        ((1920, 1080), FULL, 2),
        ((1366, 768), SLIM, 2),
        ((1280, 720), BARE, 2),
        ((1024, 600), FULL, 1),
        ((640, 480), SLIM, 1),
    ],
)
def test_the_case_gives_way_before_the_scale_falls_to_one(desktop, case, scale):
    layout = opening_layout(desktop, CASES)
    assert (layout.case, layout.scale) == (case, scale)


@pytest.mark.parametrize("scale", [1, 2, 3, 5])
def test_a_bare_window_is_exactly_the_screen(monkeypatch, scale):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    device = Device(scale, bare=True)
    size = pygame.display.get_window_size()
    device.close()
    assert size == (240 * scale, 320 * scale)


@pytest.mark.parametrize("size", SIZES)
def test_a_tap_lands_on_the_pixel_that_is_shown_under_it(device, size):
    for x in range(240):
        device.screen.fill((x, 0, 0), (x, 0, 1, 320))
    for y in range(320):
        device.screen.fill((0, y % 256, y // 256), (0, y, 240, 1), pygame.BLEND_ADD)
    device.resize(size)
    area, chance = device.layout.screen, random.Random(1)
    scale = min(size[0] // 240, size[1] // 320)
    assert area.size == (240 * scale, 320 * scale)
    places = [area.topleft, (area.right - 1, area.bottom - 1)]
    places += [(x, chance.randrange(area.top, area.bottom)) for x in range(area.left, area.right)]
    for place in places:
        red, green, blue, _ = pygame.display.get_surface().get_at(place)
        click(place)
        shown = red, green + 256 * blue
        assert device.wait(0) == [StylusDown(shown), StylusUp(shown)]
    for outside in (area.left - 1, area.top), (area.right, area.top), area.bottomleft:
        click(outside)
    assert device.wait(0) == []


@pytest.mark.parametrize("size", [(239, 900), (900, 200), (120, 160), (1, 1)])
def test_a_window_too_small_shows_the_whole_screen_shrunk(device, size):
    device.screen.fill("red", (180, 240, 60, 80))
    device.resize(size)
    window = pygame.display.get_surface()
    assert window.get_rect().contains(device.layout.screen)
    click(device.to_window((210, 280)))
    down, _ = device.wait(0)
    assert pygame.Vector2(down.pos).distance_to((210, 280)) <= 1.5 / device.layout.scale
    assert window.get_at(device.to_window((210, 280))).r > 0


def test_a_frame_presents_only_the_screen_and_an_exposure_the_whole_window(device, presented):
    device.show()
    post(pygame.WINDOWEXPOSED)
    device.wait(0)
    assert presented == [(40, 88, 480, 640), (0, 0, 560, 904)]


def test_moving_the_pointer_draws_nothing(device, presented):
    for y in range(0, 904, 20):
        move((280, y))
    device.wait(0)
    assert presented == []


def test_a_minimised_window_draws_nothing_until_it_is_restored(device):
    before = seen()
    post(pygame.WINDOWMINIMIZED)
    device.wait(0)
    device.screen.fill("red")
    device.show()
    assert not device.visible
    assert seen() == before
    post(pygame.WINDOWRESTORED)
    assert device.wait(FOR_EVER) == []
    assert device.visible
    assert seen(device.layout.screen) == b"\xff\0\0" * 480 * 640


def test_another_thread_can_end_a_wait(device):
    threading.Timer(0.02, device.wake).start()
    assert device.wait(FOR_EVER) == []


def test_a_wake_before_the_wait_is_not_lost(device):
    device.wake()
    assert device.wait(FOR_EVER) == []


def test_a_wake_after_closing_is_harmless(device):
    device.close()
    device.wake()
    assert not pygame.display.get_init()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_asks_to_quit_while_the_device_is_open(device, number):
    signal.raise_signal(number)
    assert device.wait(FOR_EVER) == [Quit()]
    ours = signal.getsignal(number)
    device.close()
    assert signal.getsignal(number) != ours
