"""A data folder as version 1.0 wrote it. Every later version must open it: never remake it."""

import json
import re
import shutil
from pathlib import Path

import pytest

import engine
from engine import card_text
from handheld.settings import LastChoice, Settings
from handheld.sitting import Seat
from handheld.statistics import Record
from tests.handheld.storage.sittings import keep, play, store_in

FORMAT_1 = Path(__file__).with_name("format_1")
# Where each match stood when it was stored.
POSITIONS = json.loads(FORMAT_1.with_suffix(".json").read_bytes())


@pytest.fixture
def store(tmp_path):
    store = store_in(shutil.copytree(FORMAT_1, tmp_path / "data"))
    yield store
    assert store.take_notices() == []


def test_every_form_of_every_game_is_on_the_shelf(store):
    forms = {(game, form.name) for game in engine.GAMES for form in engine.find_game(game).forms}
    assert {(each.game, POSITIONS[each.id]["form"]) for each in store.shelf} == forms


@pytest.mark.parametrize("id_", POSITIONS)
def test_a_match_is_where_it_was_left_and_goes_on(store, id_):
    sitting = store.open(id_)
    match = sitting.match
    assert POSITIONS[id_] == {
        "form": match.form.name,
        "round": match.round,
        "to_move": match.to_move,
        "scores": list(match.scores),
        "hand": " ".join(sorted(map(card_text, match.view(match.to_move).hand))),
    }
    assert sitting.seats[:2] == (Seat("Zoë"), Seat("Ada", "expert"))
    assert (sitting.helped, sitting.holder, sitting.undo_floor) == (True, 0, 3)
    assert (sitting.guest, sitting.told) == (False, {0: 4})
    keep(store, play(sitting))


def test_the_settings_are_as_they_were_left(store):
    seats = (Seat("Zoë"), Seat("李", "easy"))
    assert store.settings == Settings(
        speed="fast",
        sound=False,
        back="waves",
        felt="wine",
        four_colours=True,
        raise_first=True,
        play_forced=True,
        tenths=True,
        deal_by=4,
        guest=True,
        last_choices={"pinochle": LastChoice(2, {"deck": 64, "card_points": "fives"}, seats)},
    )


def test_the_statistics_are_as_they_were_left(store):
    recent = ((True, 1010), (True, 1010), (False, 990), (True, 1010))
    for form in ("2 players", None):
        assert store.statistics.record("ponker", form, False) == Record(4, 3, 1, 2, 1010, recent)
        assert store.statistics.record("ponker", form, True) == Record(1, 0, 0, 0, 990, recent[2:3])


def test_the_examples_in_the_docs_are_files_that_open(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "files.md").read_text("utf-8")
    match, statistics = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    (tmp_path / "match-example.json").write_text(match)
    (tmp_path / "statistics.json").write_text(statistics)
    store = store_in(tmp_path)
    assert store.open("example").match.move_count == 2
    assert store.statistics.record("ponker", "2 players", False).played == 2
