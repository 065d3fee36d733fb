import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import engine
from handheld import __version__
from handheld.cli import main
from handheld.storage import Store

ROOT = Path(__file__).parents[2]


def shelf(folder):
    store = Store(str(folder), lambda: None)
    matches = [store.open(shelved.id).match for shelved in store.shelf]
    store.close()
    return matches


def photograph(tmp_path, *words):
    picture = tmp_path / "screen.png"
    assert main([*words, "--data-dir", str(tmp_path / "data"), "--screenshot", str(picture)]) == 0
    return pygame.image.load(picture)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--game poker", "'poker'"),
        ("--game ponker --players 8", "2, 3, 4, 5, 6 or 7"),
        ("--game pinochle --players 5", "Cut-throat"),
        ("--game ponker --seed -1", "--seed"),
        ("--game ponker --seed 2147483648", "2147483647"),
        ("--seed 4", "--seed needs --game"),
        ("--players 4", "--players needs --game"),
        ("--matches 1", "--matches needs --demo"),
        ("--scale 0", "--scale"),
        ("--scale two", "'two'"),
        ("--full", "--full"),
        ("--demo saved.json", "saved.json"),
        ("no-such-file.json", "no-such-file.json"),
        ("hand ponker AS AS", "AS"),
        ("arena ponker --levels expert,wizard", "wizard"),
    ],
)
def test_a_wrong_argument_is_named_and_exits_with_two(capsys, monkeypatch, tmp_path, words, named):
    for name in ("XDG_DATA_HOME", "APPDATA", "HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert stop.value.code == 2
    assert named in capsys.readouterr().err.splitlines()[-1]


def test_version(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"pocket-cards {__version__}\n")


@pytest.mark.parametrize("words", ["", "--demo", "--scale 3 --bare --mute", "--fullscreen"])
def test_a_screenshot_is_the_screen_alone(tmp_path, words):
    assert photograph(tmp_path, *words.split()).get_size() == (240, 320)


def test_a_screenshot_that_cannot_be_written_says_so(capsys, tmp_path):
    with pytest.raises(SystemExit) as stop:
        main(["--data-dir", str(tmp_path), "--screenshot", str(tmp_path / "none" / "x.png")])
    assert stop.value.code == 2
    assert "x.png" in capsys.readouterr().err


def test_a_game_from_the_command_line_keeps_the_unfinished_one(tmp_path):
    photograph(tmp_path, "--game", "ponker", "--seed", "5")
    photograph(tmp_path, "--game", "ponker", "--seed", "6", "--players", "7")
    matches = shelf(tmp_path / "data")
    assert [(it.seed, it.players, it.to_move) for it in matches] == [(6, 7, 0), (5, 4, 0)]


def test_a_saved_match_opens_and_its_file_is_left_alone(tmp_path):
    match = engine.new_match("pentagon", 8)
    match.play(match.legal_moves()[0])
    file = tmp_path / "shared.json"
    file.write_text(match.save(), encoding="utf-16")
    photograph(tmp_path, str(file))
    (opened,) = shelf(tmp_path / "data")
    assert (opened.seed, opened.moves[0]) == (8, match.moves[0])
    assert file.read_text(encoding="utf-16") == match.save()


def run(*words, **environment):
    unseen = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if name not in unseen}
    command = [sys.executable, "-m", "handheld", *words]
    return subprocess.run(
        command, cwd=ROOT, env=kept | environment, capture_output=True, text=True, timeout=120
    )


def test_a_demo_with_a_number_of_matches_plays_them_and_exits(tmp_path):
    words = ("--demo", "--game", "pentagon", "--seed", "3", "--matches", "2")
    done = run(*words, "--data-dir", str(tmp_path), SDL_VIDEODRIVER="dummy")
    assert done.returncode == 0
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == ["pentagon 3", "pentagon 4"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so(tmp_path):
    done = run("--data-dir", str(tmp_path))
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr
