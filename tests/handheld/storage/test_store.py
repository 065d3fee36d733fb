"""The store on a sound disk."""

import os
import subprocess
import sys
import threading

import pytest

import engine
from handheld.model.settings import LastChoice, Settings
from handheld.model.sitting import Seat, demo_seats
from handheld.storage import Store
from handheld.storage.folder import usual_folder
from tests.handheld.storage.sittings import (
    contents,
    edit,
    file_of,
    finish,
    keep,
    new_sitting,
    one_notice,
    play,
    played,
    short_sitting,
    store_in,
    wait_for,
)


def test_a_first_start_writes_nothing_and_says_nothing(tmp_path):
    store = store_in(tmp_path / "new")
    store.close()
    assert (store.settings, store.unfinished, store.take_notices()) == (Settings(), [], [])
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    "name", ["Zoë", "Дмитрий", "李小龍", "نور", "e\u0301", '"{0}%s\\/', "🂡" * 12]
)
def test_a_match_comes_back_with_its_people_as_typed(tmp_path, name):
    folder = tmp_path / "Карты de José 牌"
    seats = (Seat(name, person="a1", face="x"), Seat("Ada", "expert", "Ada"), Seat("Bo"))
    sitting = new_sitting(players=3, seats=seats, helped=True, guest=True, holder=2, undo_floor=4)
    sitting.told, sitting.rung, sitting.day, sitting.last_round = {0: 3, 2: 9}, 2, 20_000, 3
    keep(store_in(folder), play(sitting, 9), f"{name} leads")
    store = store_in(folder)
    assert [stored[:3] for stored in store.unfinished] == [
        (sitting.id, "pentagon", f"{name} leads")
    ]
    resumed = store.open(sitting.id)
    assert resumed.match.view(0) == sitting.match.view(0)
    assert vars(resumed) | {"match": None} == vars(sitting) | {"match": None}


@pytest.mark.skipif(os.name == "nt", reason="it has no such modes")
@pytest.mark.parametrize(
    ("holds", "mode"), [(None, 0o700), ("match-old.json.bak", 0o700), ("letter.txt", 0o755)]
)
def test_a_folder_that_is_only_the_apps_is_closed_to_other_users(tmp_path, holds, mode):
    folder = tmp_path / "data"
    if holds:
        folder.mkdir()
        folder.chmod(0o755)
        (folder / holds).touch()
    keep(store_in(folder), new_sitting())
    assert folder.stat().st_mode & 0o777 == mode


def test_the_engine_reads_a_match_file(tmp_path):
    sitting = keep(store_in(tmp_path), play(new_sitting(), 5))
    assert engine.load_match(file_of(tmp_path, sitting).read_text()).save() == sitting.match.save()


def test_the_list_has_the_last_played_first_even_if_the_clock_goes_back(tmp_path, monkeypatch):
    store = store_in(tmp_path)
    first, second, third = (keep(store, new_sitting()) for _ in range(3))
    monkeypatch.setattr("time.time_ns", lambda: 0)
    keep(store, play(second))
    for unfinished in (store.unfinished, store_in(tmp_path).unfinished):
        assert [stored.id for stored in unfinished] == [second.id, third.id, first.id]


def test_matches_are_listed_without_loading_a_game_or_a_slow_module(stocked):
    code = (
        "import sys; from handheld.storage import Store;"
        "print(len(Store(sys.argv[1], print).unfinished), *sys.modules)"
    )
    command = [sys.executable, "-S", "-c", code, str(stocked)]
    root = os.path.dirname(os.path.dirname(engine.__file__))
    stored, *modules = subprocess.check_output(command, cwd=root, text=True).split()
    unwanted = {"pygame", "pathlib", "tempfile", "logging", "shutil", "traceback"}
    assert stored == "1"
    assert not (unwanted | {f"engine.{game}" for game in engine.GAMES}) & set(modules)


def test_a_discarded_match_leaves_no_file(tmp_path):
    store = store_in(tmp_path)
    sitting = keep(store, new_sitting())
    store.keep(play(sitting), "")
    store.give_up(sitting.id)
    assert store.unfinished == []
    store.close()
    assert contents(tmp_path) == {}
    assert store.open(sitting.id) is None


def test_a_finished_match_counts_at_once_and_once_only(tmp_path):
    store = store_in(tmp_path)
    sitting = keep(store, short_sitting())
    store.keep(finish(sitting), "")
    assert (played(store), store.unfinished) == (1, [])
    keep(store, sitting)
    assert played(store) == played(store_in(tmp_path)) == 1
    assert contents(tmp_path).keys() == {
        "statistics.json",
        "statistics.json.bak",
        "practice.json",
        "practice.json.bak",
        f"finished-{sitting.id}.json",
    }


def test_the_last_twenty_finished_matches_are_kept_and_open(tmp_path):
    store = store_in(tmp_path)
    ended = [keep(store, finish(short_sitting(seed=seed)), f"No. {seed}") for seed in range(23)]
    for each in (store, store_in(tmp_path)):
        assert [it.summary for it in each.finished] == [f"No. {n}" for n in range(22, 2, -1)]
        assert each.open(each.finished[0].id).match.moves == ended[-1].match.moves
        assert (each.unfinished, played(each), each.take_notices()) == ([], 23, [])
    assert len(list(tmp_path.glob("finished-*"))) == 20


def test_the_newest_finished_matches_are_kept_when_the_clock_goes_back(tmp_path, monkeypatch):
    monkeypatch.setattr("handheld.storage.matches.FINISHED_KEPT", 2)
    for number, days in enumerate((900, 800, 3, 2, 1)):
        monkeypatch.setattr("time.time_ns", lambda days=days: days * 86_400 * 10**9)
        keep(store_in(tmp_path), finish(short_sitting()), f"No. {number}")
    kept = [(it.summary, it.played // 86_400_000) for it in store_in(tmp_path).finished]
    assert kept == [("No. 4", 1), ("No. 3", 2)]


def test_a_damaged_finished_match_is_named_and_kept_aside(tmp_path):
    sitting = keep(store_in(tmp_path), finish(short_sitting()))
    edit(tmp_path / f"finished-{sitting.id}.json", lambda match: match.update(moves=["juggle"]))
    store = store_in(tmp_path)
    assert (store.open(store.finished[0].id), store.finished) == (None, [])
    assert f"finished-{sitting.id}.json.damaged" in one_notice(store)


def test_a_start_replays_no_match(stocked, monkeypatch):
    monkeypatch.setattr(engine.Match, "__init__", lambda *_: pytest.fail("a match was dealt"))
    assert len(store_in(stocked).unfinished) == 1


def test_the_first_screen_waits_for_no_statistics(stocked):
    (stocked / "statistics.json").write_bytes(b"scribble")
    store = Store(str(stocked), lambda: None)
    assert (len(store.unfinished), store.take_notices()) == (1, [])
    assert (played(store), "statistics.json is damaged" in one_notice(store)) == (1, True)


def test_a_match_that_is_only_looked_at_is_not_written(stocked):
    before, store = contents(stocked), store_in(stocked)
    sitting = store.open("abc")
    sitting.holder = 0
    keep(store, sitting, "Another summary")
    assert contents(stocked) == before
    sitting.helped = True
    keep(store, sitting)
    assert store_in(stocked).open("abc").helped


def test_a_read_only_store_neither_writes_nor_mends(stocked):
    (stocked / "statistics.json").write_bytes(b"scribble")
    before, store = contents(stocked), Store(str(stocked), lambda: None, read_only=True)
    keep(store, play(store.open("abc")))
    keep(store, finish(short_sitting()))
    store.settings.sound = False
    store.save_settings()
    store.close()
    assert (contents(stocked), played(store), store.trouble) == (before, 2, None)


def test_a_match_of_a_few_rounds_ends_after_its_last(tmp_path):
    store, sitting = store_in(tmp_path), new_sitting("ponker", last_round=1)
    for move in ("raise 10", "fold") if sitting.match.to_move else ("check", "raise 10", "fold"):
        assert not sitting.over
        sitting.match.play(move)
    keep(store, sitting)
    assert (sitting.winners, store.unfinished, len(store.finished)) == ((1,), [], 1)


def test_a_guests_match_is_stored_but_never_counted(tmp_path):
    store = store_in(tmp_path)
    sitting = keep(store, short_sitting(guest=True))
    assert len(store_in(tmp_path).unfinished) == 1
    keep(store, finish(sitting))
    assert (played(store), contents(tmp_path)) == (0, {})


def test_the_demo_is_neither_stored_nor_counted(tmp_path):
    store = store_in(tmp_path)
    sitting = keep(store, short_sitting(seats=demo_seats(2)))
    assert store.unfinished == []
    keep(store, finish(sitting))
    assert (played(store), contents(tmp_path)) == (0, {})


def test_a_reset_lasts_and_leaves_the_matches(stocked):
    store = store_in(stocked)
    store.reset_statistics()
    assert played(store) == 0
    store.close()
    assert (played(store_in(stocked)), len(store_in(stocked).unfinished)) == (0, 1)


def test_settings_come_back(tmp_path):
    store = store_in(tmp_path)
    store.settings.of_games |= {"deal_by": 4, "tenths": True}
    seats = (Seat("Åsa"), Seat("Bo", "easy"))
    store.settings.last_choices["ponker"] = LastChoice(2, {"rounds": 3, "unheard of": "x"}, seats)
    store.save_settings()
    store.close()
    assert store_in(tmp_path).settings == store.settings != Settings()
    store.settings.last_choices.clear()
    store.save_settings()
    store.close()
    assert store_in(tmp_path).settings.last_choices == {}


def test_the_picture_is_kept(tmp_path):
    store = store_in(tmp_path)
    store.keep_picture(b"\x89PNG\r\n\x1a\n")
    store.close()
    assert contents(tmp_path) == {os.path.basename(store.picture_path): b"\x89PNG\r\n\x1a\n"}


def test_on_a_slow_disk_only_the_next_move_waits(tmp_path, monkeypatch):
    started, go_on, woken = threading.Event(), threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: (started.set(), go_on.wait(60)))
    store = Store(str(tmp_path), lambda: store.busy or woken.set())
    sitting = play(new_sitting(), 3)
    store.keep(sitting, "Three moves")
    assert started.wait(60)
    play(sitting)  # after the snapshot, and so not in it
    assert store.unfinished[0].summary == "Three moves"
    assert store.open(sitting.id).match.move_count == 3
    assert (store.busy, played(store), store.take_notices(), woken.is_set()) == (True, 0, [], False)
    go_on.set()
    assert woken.wait(60)
    assert store_in(tmp_path).open(sitting.id).match.move_count == 3


def test_a_window_that_cannot_be_woken_stops_no_write(tmp_path):
    store = Store(str(tmp_path), lambda: 1 / 0)
    sitting = new_sitting()
    for _ in range(20):
        store.keep(play(sitting), "")
    wait_for(store)
    assert store_in(tmp_path).open(sitting.id).match.move_count == 20


def test_a_folder_deleted_during_play_is_made_again(tmp_path):
    store = store_in(tmp_path / "data")
    sitting = keep(store, new_sitting())
    (tmp_path / "data").rename(tmp_path / "gone")
    keep(store, play(sitting))
    notice = one_notice(store)
    assert ("data was removed or moved" in notice, "another copy" in notice) == (True, False)
    assert store_in(tmp_path / "data").open(sitting.id).match.move_count == 1


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("linux", {}, "~/.local/share/pocket-cards"),
        ("linux", {"XDG_DATA_HOME": "~/data"}, "~/data/pocket-cards"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "~/.local/share/pocket-cards"),
        ("darwin", {}, "~/Library/Application Support/Pocket Cards"),
        ("win32", {"APPDATA": "~/Roaming"}, "~/Roaming/Pocket Cards"),
        ("win32", {}, "~/AppData/Roaming/Pocket Cards"),
    ],
)
def test_the_usual_folder_is_the_platforms(monkeypatch, platform, variables, expected):
    for name in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(name, os.path.expanduser(variables.get(name, "")))
    assert os.path.normpath(usual_folder(platform)) == os.path.normpath(
        os.path.expanduser(expected)
    )
