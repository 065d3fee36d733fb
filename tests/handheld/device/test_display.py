"""Real displays, and the want of one. Each test has a process of its own, as SDL has one driver."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from handheld.cli import main
from handheld.device import display
from tests.handheld.real_window import PIPES, virtual_display, wait_for

# isort: split
import pygame

ROOT = Path(__file__).parents[3]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's displays")


def run(code, **given):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_", "PYGAME_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    command = [sys.executable, "-c", f"from handheld.device.window import *\n{code}"]
    return subprocess.run(
        command, cwd=ROOT, env=environment | given, capture_output=True, text=True, timeout=60
    )


def test_with_no_display_the_device_says_so():
    assert "NoDisplay: cannot open a window: there is no" in run("Device()").stderr


def test_an_unseen_device_needs_no_display_and_prints_no_greeting():
    assert (
        run("d = Device(unseen=True); d.show(); print(d.screen.get_size())").stdout
        == "(240, 320)\n"
    )


@pytest.mark.parametrize(
    ("variable", "library", "package"),
    [
        ("SDL_VIDEODRIVER=x11", "libXext.so.6", "libxext6"),
        ("WAYLAND_DISPLAY=none", "libwayland-egl.so.1", "libwayland-egl1"),
        ("SDL_VIDEODRIVER=kmsdrm", "libgbm.so.1", "libgbm1"),
    ],
)
def test_a_missing_library_is_named_with_its_package(tmp_path, variable, library, package):
    (tmp_path / library).touch()  # found first, and cannot be loaded
    done = run("Device()", LD_LIBRARY_PATH=str(tmp_path), **dict([variable.split("=")]))
    message = done.stderr.splitlines()[-1]
    assert done.returncode == 1 and library in message and package in message


@pytest.mark.parametrize(
    ("driver", "given", "hints"),
    [
        ("x11", {}, ("0", None)),
        ("KMSDRM", {}, ("1", "opengles2")),
        ("mali", {}, ("1", "opengles2")),
        ("KMSDRM", {"SDL_RENDER_DRIVER": "opengl"}, ("1", "opengl")),
        ("x11", {"SDL_FRAMEBUFFER_ACCELERATION": "1"}, ("1", None)),
    ],
)
def test_opengl_es_is_used_where_a_graphics_card_is_needed_unless_the_user_says_otherwise(
    device, monkeypatch, driver, given, hints
):
    monkeypatch.setattr(os, "environ", dict(given))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(display, "_loads", lambda library: True)
    display.start(unseen=False)
    assert tuple(map(os.getenv, ("SDL_FRAMEBUFFER_ACCELERATION", "SDL_RENDER_DRIVER"))) == hints


def test_a_console_that_may_not_be_used_names_the_group_to_join(tmp_path, monkeypatch):
    (tmp_path / "card0").touch()
    for name in "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(display, "_CARDS", str(tmp_path))
    monkeypatch.setattr(display, "_loads", lambda library: True)
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "card0 may not be used" in str(display.explained(pygame.error("there is no display")))


@pytest.mark.parametrize(
    ("panel", "lit", "flags"),
    [
        ("240x320x16", (0, 0, 240, 320), ""),
        ("320x240x16", (70, 0, 180, 240), "--game pinochle --seed 1"),
        ("480x640x16", (0, 0, 480, 640), "--game ponker --seed 1 --fullscreen"),
    ],
)
def test_a_small_16_bit_panel_shows_the_whole_screen_in_its_true_colours(
    tmp_path, panel, lit, flags
):
    def app(folder):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "settings.json").write_text('{"format": 1, "speed": "none"}')
        return [*flags.split(), "--mute", "--data-dir", str(tmp_path / folder)]

    def looks_right():
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.2)
        seen = desktop.photograph().subsurface(lit)
        # Five bits of a colour are within 8 of the truth. The clock and Today's date may move on.
        return worst_difference(seen.subsurface(below), expected.subsurface(below)) <= 8

    main([*app("truth"), "--screenshot", str(tmp_path / "truth.png")])
    enlarge = pygame.transform.smoothscale if lit[2] < 240 else pygame.transform.scale
    expected = enlarge(pygame.image.load(tmp_path / "truth.png"), lit[2:])
    below = 0, lit[3] // 5, lit[2], lit[3] * 4 // 5
    with virtual_display(tmp_path, panel) as desktop:
        command = [sys.executable, "-m", "handheld", *app("data")]
        with subprocess.Popen(command, cwd=ROOT, env={"DISPLAY": desktop.name}, **PIPES) as process:
            try:
                assert wait_for(looks_right)
            finally:
                process.terminate()
            assert process.stdout.read() == b""


def worst_difference(one, other):
    ours, theirs = (pygame.image.tobytes(picture, "RGB") for picture in (one, other))
    return max(abs(a - b) for a, b in set(zip(ours[::7], theirs[::7], strict=True)))


def test_a_click_after_minimising_with_the_button_held_is_heard_in_a_real_window(tmp_path):
    code = """
import subprocess
device = Device(1, bare=True)
def do(*words):
    subprocess.run(["xdotool", *map(str, words)])
    return [each for _ in range(3) for each in device.wait(50)]
window = pygame.display.get_wm_info()["window"]
do("mousemove", "--window", window, 5, 5, "mousedown", 1)
do("windowunmap", "--sync", window)
do("mouseup", 1, "windowmap", "--sync", window)
print(do("mousemove", "--window", window, 9, 9, "click", 1))
"""
    heard = "[StylusDown(pos=(9, 9)), StylusUp(pos=(9, 9))]\n"
    with virtual_display(tmp_path) as desktop:
        assert run(code, DISPLAY=desktop.name).stdout == heard
