"""What an executable must do on any system. A file that inherits this supplies `program`."""

import re

import pytest

import engine
from handheld import __version__
from tests.handheld.playing import play_until


class AnyExecutable:
    def test_it_knows_its_version(self, program, tmp_path):
        assert program.says("--version", tmp_path) == f"pocket-cards {__version__}\n"

    @pytest.mark.parametrize("game", engine.GAMES)
    def test_a_demo_match_is_played_to_its_end(self, program, display, game, tmp_path):
        flags = f"--demo --game {game} --seed 1 --players 2 --matches 1 --mute --data-dir data"
        said = program.says(flags, tmp_path, DISPLAY=display.name)
        assert re.fullmatch(rf"{game} 1: .+ won after round \d+\n", said)

    def test_the_help_opens(self, program, display, tmp_path):
        with program.opened(display, tmp_path) as user:
            user.key("f1")
            user.tap("Using the device")
            assert user.app.top.title() == "Using the device"

    def test_a_match_is_resumed_after_switching_off(self, program, display, tmp_path):
        with program.opened(display, tmp_path, "ponker") as user:
            play_until(user, lambda: user.match.move_count > 4)
            moves = list(user.match.moves)
        with program.opened(display, tmp_path) as user:
            user.tap("Tap to continue")
            play_until(user, lambda: user.match.move_count > len(moves))
            assert user.stored_moves()[: len(moves)] == moves

    def test_it_beams(self, program, display, tmp_path):
        assert any(it["role"] == "card" for it in program.beams(display, tmp_path).elements)

    def test_hand_lays_out_ponker_cards(self, program, tmp_path):
        assert program.says("hand ponker 7S 7D 7H", tmp_path).startswith("Lucky Sevens")

    def test_hand_counts_pinochle_meld(self, program, tmp_path):
        said = program.says("hand pinochle QS JD --trump H", tmp_path)
        assert said.split()[-2:] == ["Total", "40"]

    def test_a_wrong_card_is_named(self, program, tmp_path):
        done = program.run("hand ponker 1Z", tmp_path)
        assert done.returncode == 2
        assert "1Z" in done.stderr and "Traceback" not in done.stderr

    def test_the_arena_plays_on_two_processes(self, program, tmp_path):
        said = program.says("arena pentagon --levels easy,normal --matches 4 --jobs 2", tmp_path)
        wins = re.findall(r"^(?:easy|normal) +([\d.]+) ", said, re.MULTILINE)
        assert sum(map(float, wins)) == 4
