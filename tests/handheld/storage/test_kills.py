"""Being switched off at any moment."""

import os
import shutil
import stat
import time
from random import Random

import pytest

from tests.handheld.storage.processes import matches_counted, news_from, player
from tests.handheld.storage.sittings import (
    contents,
    finish,
    keep,
    new_sitting,
    play,
    played,
    short_sitting,
    store_in,
)

KILLS = 200


def moments(folder, action):
    """A copy of the folder as it stood before each call that changes it, and at the end."""
    copies = []

    def watched(real):
        def call(*args):
            copies.append(contents(folder))
            return real(*args)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("write", "replace", "remove", "link"):
            patch.setattr(os, name, watched(getattr(os, name)))
        action()
    assert len(copies) >= 2
    for number, files in enumerate([*copies, contents(folder)]):
        copy = folder.with_name(f"{folder.name}-{number}")
        copy.mkdir()
        for name, data in files.items():
            (copy / name).write_bytes(data)
        yield copy


def test_a_match_counts_once_wherever_its_ending_is_cut_and_its_recovery_too(tmp_path):
    folder = tmp_path / "data"
    store = store_in(folder)
    sitting = keep(store, short_sitting())
    counted_at_first = set()
    for cut in moments(folder, lambda: keep(store, finish(sitting))):
        finished_file = any(
            b'"over": true' in path.read_bytes() for path in cut.glob("match-*.json")
        )
        again = moments(cut, lambda cut=cut: store_in(cut).close()) if finished_file else [cut]
        for twice_cut in again:
            restarted = store_in(twice_cut)
            counted_at_first.add(played(restarted))
            for stored in restarted.unfinished:
                keep(restarted, finish(restarted.open(stored.id)))
            restarted.close()
            assert (played(store_in(twice_cut)), restarted.take_notices()) == (1, [])
            assert not list(twice_cut.glob("match-*"))
            assert len(store_in(twice_cut).finished) == 1
    assert counted_at_first == {0, 1}


def test_the_mending_of_a_file_may_be_cut_anywhere(stocked):
    (stocked / "statistics.json").write_bytes(b"scribble")
    for cut in moments(stocked, lambda: store_in(stocked)):
        assert played(store_in(cut)) == 1
        assert b"scribble" in contents(cut).values()


def test_bytes_reach_the_disk_before_their_name_does_and_the_name_before_the_next_move(
    tmp_path, monkeypatch
):
    steps = []
    fsync, replace = os.fsync, os.replace

    def note_fsync(handle):
        status = os.fstat(handle)
        steps.append("folder" if stat.S_ISDIR(status.st_mode) else ("bytes", status.st_size))
        fsync(handle)

    def note_replace(source, target):
        steps.append(("name", os.path.getsize(source)))
        replace(source, target)

    monkeypatch.setattr(os, "fsync", note_fsync)
    monkeypatch.setattr(os, "replace", note_replace)
    keep(store_in(tmp_path), play(new_sitting(id="abc")))
    size = (tmp_path / "match-abc.json").stat().st_size
    # FAT32 needs the second flush, under the new name, before the spare copy is touched.
    assert steps == [("bytes", size), ("name", size), ("bytes", size)] * 2 + ["folder"] * (
        os.name != "nt"
    )


def test_on_macos_the_drive_is_told_to_empty_its_own_cache(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, request: asked.append(request))
    keep(store_in(tmp_path), new_sitting())
    assert asked == [51] * 5  # the file and its spare copy twice each, and the folder


def test_a_process_killed_at_200_random_moments_loses_nothing(tmp_path):
    folder, dice = tmp_path / "data", Random(5)
    folder.mkdir()
    finished, mid_write, mid_ending = set(), 0, 0
    saved = None  # the last position that is known to be on the disk

    for kill in range(KILLS):
        with player(folder, kill) as (process, pipe):
            pipe.send("go")
            # The wait is in step with the play, so that it reaches into the longest write.
            began = time.monotonic()
            news = [pipe.recv() for _ in range(dice.randrange(1, 12))]
            time.sleep(dice.uniform(0, min(time.monotonic() - began, 0.1)))
            assert process.is_alive()
            process.kill()
            news += news_from(pipe)

        in_progress = None
        for item in news:
            if "saved" in item:
                assert item["notices"] == []
                saved, in_progress = in_progress, None
                finished |= {saved["id"]} if saved["over"] else set()
            else:
                in_progress = item
        mid_write += in_progress is not None
        mid_ending += any(
            b'"over": true' in path.read_bytes() for path in folder.glob("match-*.json")
        )

        # A copy is inspected, so that the next process meets the folder as this one left it.
        # Links will do, as no file is ever changed in place.
        store = store_in(shutil.copytree(folder, tmp_path / "copy", copy_function=os.link))
        unfinished = [
            {"id": stored.id, "moves": list(store.open(stored.id).match.moves), "over": False}
            for stored in store.unfinished
        ]
        if in_progress and (
            unfinished == [in_progress] or (in_progress["over"] and not unfinished)
        ):
            saved = in_progress
            finished |= {saved["id"]} if saved["over"] else set()
        assert unfinished == ([saved] if saved and not saved["over"] else [])
        assert (matches_counted(store), store.take_notices()) == (len(finished), [])
        store.close()
        shutil.rmtree(tmp_path / "copy")

    assert len(finished) > 20 and mid_write > KILLS // 4 and mid_ending > 0
    keep(store_in(folder), new_sitting())
    assert not [name for name in os.listdir(folder) if "draft" in name]
