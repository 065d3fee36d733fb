"""A data folder as version 1.0 wrote it. Every later version must open it: never remake it."""

import json
import shutil
from pathlib import Path

import pytest

import engine
from engine import card_text
from handheld.model.settings import LastChoice, Settings
from handheld.model.sitting import Seat
from tests.handheld.storage.sittings import (
    contents,
    finish,
    keep,
    play,
    read_statistics,
    short_sitting,
    store_in,
)

FORMAT_1 = Path(__file__).with_name("format_1")
# Where each match stood when it was stored.
POSITIONS = json.loads(FORMAT_1.with_suffix(".json").read_bytes())


@pytest.fixture
def store(tmp_path):
    store = store_in(shutil.copytree(FORMAT_1, tmp_path / "data"))
    yield store
    assert store.take_notices() == []


def test_every_form_of_every_game_is_listed(store):
    forms = {(game, form.name) for game in engine.GAMES for form in engine.find_game(game).forms}
    assert {(each.game, POSITIONS[each.id]["form"]) for each in store.unfinished} == forms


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
    assert (sitting.counts_for, sitting.seats[1].regular) == ({0: "owner"}, None)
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
        of_games={"tenths": True, "deal_by": 4},
        guest=True,
        last_choices={"pinochle": LastChoice(2, {"deck": 64, "card_points": "fives"}, seats)},
    )


def test_opening_all_of_it_changes_no_file(store):
    for stored in store.unfinished:
        keep(store, store.open(stored.id))
    assert contents(Path(store.folder)) == contents(FORMAT_1)


def test_the_statistics_are_the_owners_as_they_were_left(store):
    for form in ("2", None):
        alone, helped = (store.statistics.record("ponker", form, aid) for aid in (False, True))
        assert alone[5:] == (4, 3, 1, 2, 1010, (1010, 1010, 990, 1010), (True, True, False, True))
        assert helped[5:] == (1, 0, 0, 0, 990, (990,), (False,))


def test_the_statistics_go_on_from_where_they_were(store):
    keep(store, finish(short_sitting()))
    keep(store, finish(short_sitting(id="cf14e4c11946")))  # format 1 had counted this one
    statistics = store_in(store.folder).statistics
    assert statistics.record("ponker", "2")[5:9] == (5, 4, 2, 2)
    assert statistics.record("ponker", "2", helped=True).played == 1
    assert statistics.record("ponker", "2", level="normal").played == 1


@pytest.mark.parametrize("id_", POSITIONS)
def test_a_record_of_any_form_becomes_that_forms(id_):
    match = json.loads((FORMAT_1 / f"match-{id_}.json").read_bytes())
    old = json.loads((FORMAT_1 / "statistics.json").read_bytes())
    old["records"] = [old["records"][0] | {"game": match["game"], "form": POSITIONS[id_]["form"]}]
    form = engine.new_match(match["game"], 0, match["players"], match["options"]).form
    assert read_statistics(json.dumps(old).encode()).record(match["game"], form.id).played == 4
