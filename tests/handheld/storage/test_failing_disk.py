"""A disk that is full, read-only or unreadable. The faults are injected, so they bind root too."""

import errno
import os
from contextlib import contextmanager

import pytest

from tests.handheld.storage.sittings import (
    contents,
    edit,
    finish,
    keep,
    new_sitting,
    one_notice,
    play,
    played,
    short_sitting,
    store_in,
)

CHANGING = ("open", "mkdir", "replace", "remove", "link")
FAULTS = {
    "the disk is full": (errno.ENOSPC, ("write",)),
    "your share of the disk is full": (errno.EDQUOT, ("fsync",)),
    "the disk is read-only": (errno.EROFS, CHANGING),
    "permission is refused": (errno.EACCES, CHANGING),
}
every_fault = pytest.mark.parametrize("cause", FAULTS)


@contextmanager
def failing(number, calls, spared=lambda name, *args: name == "open" and not args[1] & 3):
    """Make these calls of `os` fail. Opening a file only to read it is spared."""

    def fake(name, real):
        def call(*args):
            if spared(name, *args):
                return real(*args)
            raise OSError(number, os.strerror(number))

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in calls:
            patch.setattr(os, name, fake(name, getattr(os, name)))
        yield


@every_fault
def test_the_game_goes_on_and_says_once_that_it_cannot_save(stocked, cause):
    before = contents(stocked)
    with failing(*FAULTS[cause]):
        store = store_in(stocked)
        sitting = store.open("abc")
        for _ in range(3):
            keep(store, play(sitting))
        store.settings.sound = False
        store.save_settings()
        store.keep_picture(b"picture")
        keep(store, finish(short_sitting()))
        store.close()
        with pytest.raises(OSError):
            store.export(sitting)
    notice = one_notice(store)
    assert "cannot save" in notice and cause in notice
    assert (store.open("abc").match.move_count, played(store)) == (8, 2)
    assert store.trouble == (
        cause,
        (
            "the last 3 moves of Pentagon",
            "changes to the settings",
            "your picture for the table",
            "a result in Ponker",
        ),
    )
    assert contents(stocked) == before


@every_fault
def test_a_disk_that_recovers_gets_all_that_it_missed(stocked, cause):
    store = store_in(stocked)
    with failing(*FAULTS[cause]):
        store.settings.sound = False
        store.save_settings()
        keep(store, play(store.open("abc")))
        keep(store, finish(short_sitting()))
    store.close()
    store = store_in(stocked)
    assert (store.settings.sound, played(store)) == (False, 2)
    assert [store.open(stored.id).match.move_count for stored in store.unfinished] == [6]


def test_saves_that_fail_again_after_recovering_are_told_again(stocked):
    store = store_in(stocked)
    sitting = store.open("abc")
    for _ in range(2):
        with failing(*FAULTS["the disk is full"]):
            keep(store, play(sitting))
        assert "cannot save" in one_notice(store)
        assert store.trouble.lost == ("the last move of Pentagon",)
        keep(store, play(sitting))
        assert (store.trouble, store.take_notices()) == (None, [])


@every_fault
def test_damage_on_a_failing_disk_is_told_and_its_bytes_survive(stocked, cause):
    (stocked / "statistics.json").write_bytes(b"scribble")
    with failing(*FAULTS[cause]):
        store = store_in(stocked)
        assert played(store) == 1
        assert "statistics.json is damaged" in one_notice(store)
    keep(store, finish(short_sitting()))
    assert list(contents(stocked).values()).count(b"scribble") == 1
    assert played(store_in(stocked)) == 2


@every_fault
def test_one_bad_setting_on_a_failing_disk_still_resets_no_other(stocked, cause):
    edit(stocked / "settings.json", lambda settings: settings.update(speed="fast", back="plaid"))
    before = contents(stocked)
    with failing(*FAULTS[cause]):
        store = store_in(stocked)
    assert (store.settings.speed, store.settings.back) == ("fast", "lattice")
    assert "'back'" in one_notice(store)
    assert contents(stocked) == before


def test_a_write_that_the_disk_takes_in_pieces_is_whole(tmp_path, monkeypatch):
    write = os.write
    monkeypatch.setattr(os, "write", lambda handle, data: write(handle, data[:7]))
    sitting = keep(store_in(tmp_path), play(new_sitting(), 4))
    assert store_in(tmp_path).open(sitting.id).match.move_count == 4


def test_a_result_waits_in_its_file_while_the_statistics_cannot_be_read(stocked):
    before = (stocked / "statistics.json").read_bytes()
    with failing(errno.EIO, ["open"], lambda _, path, *rest: not path.endswith("statistics.json")):
        store = store_in(stocked)
        assert "statistics.json cannot be read" in one_notice(store)
        keep(store, finish(short_sitting()))
    assert (stocked / "statistics.json").read_bytes() == before
    store = store_in(stocked)
    store.close()
    assert (played(store), len(store.unfinished)) == (2, 1)


def test_a_folder_that_cannot_be_read_is_told(stocked):
    with failing(errno.EACCES, ["listdir"]):
        store = store_in(stocked)
    assert "cannot be read: permission is refused" in one_notice(store)


@pytest.mark.parametrize("below", ["", "below"])
def test_a_file_given_as_the_folder_is_left_alone(tmp_path, below):
    (tmp_path / "file").write_bytes(b"mine")
    store = store_in(tmp_path / "file" / below)
    keep(store, new_sitting())
    assert "cannot save" in one_notice(store)
    assert contents(tmp_path) == {"file": b"mine"}


def test_a_file_system_without_locks_still_saves(tmp_path, monkeypatch):
    def no_locks(_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("handheld.storage.folder._lock", no_locks)
    keep(store_in(tmp_path), new_sitting())
    assert len(store_in(tmp_path).unfinished) == 1
