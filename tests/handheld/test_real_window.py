"""Real clicks, through an X server, on the app as a player starts it."""

import sys
from pathlib import Path

import pytest

import engine
from tests.handheld.playing import play_round
from tests.handheld.real_window import SEED, opened, virtual_display

ROOT = Path(engine.__file__).parents[1]


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_round_is_played_by_clicks_in_a_real_window(game, tmp_path):
    command, environment = [sys.executable, "-m", "handheld"], {"PYTHONPATH": str(ROOT)}
    with (
        virtual_display(tmp_path) as display,
        opened(command, display, tmp_path, game, environment) as user,
    ):
        play_round(user)
        stored = engine.new_match(game, SEED)
        for move in user.stored_moves():
            stored.play(move)
        assert stored.round_over
        user.tap("Next round")
        assert user.match.round == 2
