import os
import re
import signal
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


def unfinished(folder):
    store = Store(str(folder), lambda: None)
    matches = [store.open(stored.id).match for stored in store.unfinished]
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


@pytest.fixture
def shown(monkeypatch):
    """The matches that are opened on a table."""
    matches, view = {}, engine.Match.view

    def viewed(match, seat):
        matches[match.seed] = match  # a table has copies, and the last is where it has got to
        return view(match, seat)

    monkeypatch.setattr(engine.Match, "view", viewed)
    return matches


def test_a_screenshot_of_a_game_stores_nothing(tmp_path, shown):
    photograph(tmp_path, "--game", "Ponker", "--seed", "6", "--players", "7")
    assert (shown[6].game, shown[6].players, shown[6].to_move) == ("ponker", 7, 0)
    assert not (tmp_path / "data").exists()


def test_a_game_from_the_command_line_keeps_the_unfinished_one(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    for seed in "56":
        assert main(["--game", "ponker", "--seed", seed, "--data-dir", str(tmp_path)]) == 0
    assert [match.seed for match in unfinished(tmp_path)] == [6, 5]


def test_a_saved_match_opens_and_its_file_is_left_alone(tmp_path, shown):
    match = engine.new_match("pentagon", 8)
    match.play(match.legal_moves()[0])
    file = tmp_path / "shared.json"
    file.write_text(match.save(), encoding="utf-16")
    photograph(tmp_path, str(file))
    assert shown[8].moves[0] == match.moves[0]
    assert file.read_text(encoding="utf-16") == match.save()
    assert not (tmp_path / "data").exists()


def start(*words, cwd=ROOT, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "handheld", *words],
        cwd=cwd,
        env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"} | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="it needs signals")
@pytest.mark.parametrize(
    ("stop", "status", "said"),
    [
        (lambda process: process.stdout.close(), 141, ""),
        (lambda process: process.send_signal(signal.SIGINT), 130, r"Stopped after \d+ of 300.*\n"),
    ],
)
def test_a_demo_that_is_cut_short_says_so_by_its_status(tmp_path, stop, status, said):
    words = ("--demo", "--game", "ponker", "--players", "2", "--seed", "1", "--matches", "300")
    with start(*words, "--data-dir", tmp_path) as process:
        assert process.stdout.readline().startswith("ponker 1:")
        stop(process)
        assert re.fullmatch(said, process.stderr.read())
        assert process.wait() == status


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="it needs a device that is always full")
@pytest.mark.parametrize("words", ["hand ponker AS KD", "--help"])
def test_output_to_a_full_disk_is_an_error_in_one_line(words):
    with open("/dev/full", "w") as full, start(*words.split(), stdout=full) as process:
        said = process.stderr.read()
    assert said == "pocket-cards: cannot write the output: No space left on device\n"
    assert process.returncode == 1


def test_another_fault_of_the_system_is_not_blamed_on_the_output(monkeypatch):
    monkeypatch.setattr("handheld.commands.hand.run", lambda _: os.close(-1))
    with pytest.raises(OSError, match="descriptor"):
        main(["hand", "ponker", "AS"])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
@pytest.mark.parametrize(("name", "utf_8"), [(b"Zo\xeb", "1"), (b"Zo\xc3\xab", "0")])
def test_it_runs_from_a_folder_of_any_name_in_any_locale(tmp_path, name, utf_8):
    home = tmp_path / os.fsdecode(name)
    home.mkdir()
    for part in ("engine", "handheld", "assets"):
        (home / part).symlink_to(ROOT / part)
    (home / "match").write_text(engine.new_match("ponker", 1).save())
    locale = {"LC_ALL": "C", "PYTHONUTF8": utf_8, "PYTHONCOERCECLOCALE": "0"}
    for words in ([], [home / "match"]):
        words += ["--data-dir", home / "data", "--screenshot", home / "screen.png"]
        with start(*words, cwd=home, **locale) as process:
            assert (process.stderr.read(), process.wait()) == ("", 0)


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
