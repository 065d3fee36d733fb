"""What keeps taps quick on a slow machine: chores done ahead, and the wheel."""

import subprocess
import sys
from pathlib import Path

import pygame

import handheld
from handheld.screens import ahead

RULES = {"engine.pentagon", "engine.pinochle", "engine.ponker"}


def loaded_by(tmp_path, *flags):
    """The modules at the app's first frame, and at its first sleep."""
    script = """
import gc, os, sys
from handheld.cli import main
from handheld.device.window import Device
os.environ["SDL_VIDEODRIVER"] = "dummy"
def wait(device, timeout, lend):
    if timeout:
        print(*sys.modules)
        os._exit(not gc.isenabled())
    return []
Device.wait, Device.show = wait, lambda device: print(*sys.modules)
main(["--data-dir", *sys.argv[1:]])
"""
    root = Path(handheld.__file__).parents[1]
    command = [sys.executable, "-uc", script, tmp_path, *flags]
    lines = subprocess.check_output(command, cwd=root, text=True).splitlines()
    return set(lines[0].split()), set(lines[-1].split())


def test_today_shows_before_any_game_is_loaded_and_then_gets_their_rules_ready(tmp_path):
    first, at_rest = loaded_by(tmp_path)
    assert not RULES & first
    assert not {"platform", "shutil"} & first
    assert "inspect" not in first or sys.version_info >= (3, 12)  # where dataclasses needs it
    assert RULES | {"handheld.sittings.live_table"} <= at_rest
    assert not {f"{rules}.player" for rules in RULES} & at_rest


def test_going_straight_to_one_game_loads_no_other(tmp_path):
    _, at_rest = loaded_by(tmp_path, "--game", "pentagon")
    assert RULES & at_rest == {"engine.pentagon"}


def test_a_stored_match_has_its_board_made_ready(user, monkeypatch):
    user.sit("ponker")
    asked = []
    monkeypatch.setattr(ahead, "import_module", asked.append)
    for chore in ahead.after_start(user.app):
        chore()
    assert "handheld.tables.ponker.board" in asked
    assert "handheld.tables.pinochle.board" not in asked


def test_continuing_a_match_shows_the_wheel_before_the_replay_and_then_wipes_it(user, monkeypatch):
    user.sit("ponker")
    user.tap("x")
    screen, seen, replay = user.device.screen, [], user.app.store.open

    def middle():
        return pygame.image.tobytes(screen.subsurface(112, 152, 16, 16), "RGB")

    before = middle()
    monkeypatch.setattr(pygame.display, "update", lambda area: seen.append(middle()))
    monkeypatch.setattr(user.app.store, "open", lambda id_: seen.append("replay") or replay(id_))
    user.tap("Ponker")
    wheel = seen[seen.index("replay") - 1]
    assert user.table
    assert wheel not in (before, "replay", middle())
