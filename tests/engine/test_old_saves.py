"""Matches stored in formats 1 and 3, which every later version must open as they were left.

The files in `saves/` are never made again. If this fails, the change has broken people's games.
"""

import json
from pathlib import Path

import pytest

from engine import GAMES, card_text, find_game, load_match

FOLDER = Path(__file__).with_name("saves")
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_stored_match_opens_as_it_was_left(name):
    match = load_match((FOLDER / name).read_text())
    hands = [sorted(map(card_text, match.view(seat).hand)) for seat in range(match.players)]
    assert EXPECTED[name] == {
        "form": match.form.name,
        "round": match.round,
        "round_over": match.round_over,
        "to_move": match.to_move,
        "scores": list(match.scores),
        "winners": list(match.winners),
        "hands": [" ".join(hand) for hand in hands],
    }


def test_every_form_has_a_finished_match_and_one_in_play():
    assert {path.name for path in FOLDER.iterdir()} == {*EXPECTED, "expected.json"}
    stored = {
        (name.split("-")[0], state["form"], bool(state["winners"]))
        for name, state in EXPECTED.items()
    }
    forms = [(game, form.name) for game in GAMES for form in find_game(game).forms]
    assert stored == {(*form, finished) for form in forms for finished in (False, True)}
