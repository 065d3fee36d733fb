"""Files that leave the data folder, or come from outside it: copies to share, and reports."""

import errno
import json
from pathlib import Path

import pytest

from engine import SaveError
from handheld import __version__
from handheld.model.people import Person
from handheld.model.sitting import Seat, usual_seats
from tests.handheld.storage.sittings import (
    contents,
    finish,
    keep,
    new_sitting,
    play,
    short_sitting,
    store_in,
)
from tests.handheld.storage.test_failing_disk import failing


def caught():
    try:
        raise KeyError("the 牌 is missing")
    except KeyError as error:
        return error


def test_a_shared_match_opens_as_a_new_and_helped_one(tmp_path):
    sitting = play(new_sitting(seats=(Seat("Ada", "easy"), Seat("Мария"))), 6)
    path = Path(store_in(tmp_path / "mine").export(sitting))
    before = path.read_bytes()
    store = store_in(tmp_path / "yours")
    opened = store.read_file(str(path))
    assert (opened.match.save(), opened.names) == (sitting.match.save(), sitting.names)
    assert opened.helped and opened.id != sitting.id
    keep(store, play(opened))
    assert (path.read_bytes(), len(store.unfinished)) == (before, 1)


def test_a_copy_to_share_replaces_no_other_and_is_not_listed(tmp_path):
    store, sitting = store_in(tmp_path), new_sitting()
    paths = [store.export(play(sitting)) for _ in range(3)]
    assert [store.read_file(path).match.move_count for path in paths] == [1, 2, 3]
    assert store_in(tmp_path).unfinished == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plain_save_gets_the_usual_seats(tmp_path, encoding):
    (tmp_path / "save").write_text(play(new_sitting(players=3), 4).match.save(), encoding)
    opened = store_in(tmp_path).read_file(str(tmp_path / "save"))
    assert (opened.people, opened.seats[1:], opened.match.move_count) == (
        [0],
        usual_seats(3)[1:],
        4,
    )


@pytest.mark.parametrize("occasion", [{}, {"rung": 0}, {"day": 20_000}])
def test_an_opened_file_counts_for_nobody_and_belongs_to_whoever_opened_it(tmp_path, occasion):
    store = store_in(tmp_path)
    path = store.export(short_sitting(**occasion))
    store.hand_to(bob := store.add_person(Person("Bob")))
    before, opened = store.people, keep(store, store.read_file(path))
    assert (opened.rung, opened.day) == (None, None)
    assert [(it.people, it.occasion) for it in store.unfinished] == [((bob,), "")]
    keep(store, finish(opened))
    assert (store.statistics.records, store.people, len(store.finished)) == ((), before, 1)


def test_a_secret_seed_is_in_no_files_name(tmp_path):
    store, seed = store_in(tmp_path), 2**63 + 12345
    path = store.export(keep(store, new_sitting(seed=seed)))
    assert not any(str(seed) in name for name in contents(tmp_path))
    assert store.read_file(path).match.seed == seed


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing", "no such file"), ("", "it is a folder"), ("settings.json", "holds no match")],
)
def test_what_is_no_match_is_refused_with_the_cause(stocked, name, cause):
    with pytest.raises(SaveError, match=cause):
        store_in(stocked).read_file(str(stocked / name))


def test_a_damaged_file_from_outside_is_left_as_it_is(tmp_path):
    (tmp_path / "save").write_text('{"format": 1, "ga')
    with pytest.raises(SaveError, match="cut short"):
        store_in(tmp_path).read_file(str(tmp_path / "save"))
    assert [path.name for path in tmp_path.iterdir()] == ["save"]


def test_a_report_saves_the_match_and_replays_it(tmp_path):
    store = store_in(tmp_path)
    sitting = play(keep(store, new_sitting(seed=1234), "Ada leads"), 3)
    path = store.report(caught(), sitting)
    document = json.loads(Path(path).read_bytes())
    assert (document["seed"], document["report"]["version"]) == (1234, __version__)
    assert document["report"]["traceback"][-1] == "KeyError: 'the 牌 is missing'"
    assert "in caught" in document["report"]["traceback"][1]
    later = store_in(tmp_path)
    assert later.unfinished[0].summary == "Ada leads"
    for resumed in (later.read_file(path), later.open(sitting.id)):
        assert resumed.match.moves == sitting.match.moves


def test_a_report_needs_no_match_nor_a_whole_one(tmp_path):
    broken = new_sitting()
    broken.match = None
    paths = {store_in(tmp_path).report(caught(), sitting) for sitting in (None, broken)}
    assert ["KeyError" in Path(path).read_text() for path in paths] == [True, True]


def test_a_report_falls_back_on_the_temporary_folder_and_never_raises(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "file").touch()
    store = store_in(tmp_path / "file")
    assert Path(store.report(caught(), new_sitting())).parent == tmp_path
    with failing(errno.ENOSPC, ["write"]):
        assert store.report(caught(), new_sitting()) is None
