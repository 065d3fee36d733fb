"""What keeps taps quick on a slow machine: chores done ahead, and the wheel."""

import subprocess
import sys
from pathlib import Path

import pygame

import handheld
from handheld import ahead


def test_today_gets_the_table_ready_but_loads_no_game(tmp_path):
    script = """
import os, sys
from handheld.cli import main
from handheld.device.inputs import Quit
from handheld.device.window import Device
os.environ["SDL_VIDEODRIVER"] = "dummy"
Device.wait = lambda device, timeout, lend: [Quit()] if timeout else []  # at the first sleep
main(["--data-dir", sys.argv[1]])
print(*sys.modules)
"""
    root = Path(handheld.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=root, text=True)
    assert "handheld.tables.table" in loaded.split()
    assert not {"engine.pentagon", "engine.pinochle", "engine.ponker"} & {*loaded.split()}


def test_a_stored_match_has_its_board_made_ready(user, monkeypatch):
    user.sit("ponker")
    asked = []
    monkeypatch.setattr(ahead, "import_module", asked.append)
    for chore in ahead.after_start(user.app):
        chore()
    assert "handheld.tables.ponker" in asked
    assert "handheld.tables.pinochle" not in asked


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
