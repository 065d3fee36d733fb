import os

import pytest

from handheld.model.people import Person
from tests.handheld.storage.sittings import (
    finish,
    keep,
    new_sitting,
    play,
    short_sitting,
    store_in,
)


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """No test cuts the power. Those of the order of flushes put their own in its place."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture
def stocked(tmp_path):
    """A folder with a file of each kind: slow speed, Ann, one win, and a match five moves old."""
    folder = tmp_path / "data"
    store = store_in(folder)
    store.settings.speed = "slow"
    store.save_settings()
    store.change_person("owner", lambda _: Person("Ann"))
    keep(store, finish(short_sitting()))
    keep(store, play(new_sitting(id="abc"), 5))
    return folder
