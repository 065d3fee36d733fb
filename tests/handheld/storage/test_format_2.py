"""A data folder in format 2. Every later version must open it: never remake it."""

import shutil
from pathlib import Path

import pytest

from handheld.model.people import DayDeal, Person
from handheld.model.sitting import OWNER, Seat
from handheld.model.statistics import Rivalry
from tests.handheld.storage.sittings import keep, play, store_in

FORMAT_2 = Path(__file__).with_name("format_2")
DAY = 20_812


@pytest.fixture
def store(tmp_path):
    store = store_in(shutil.copytree(FORMAT_2, tmp_path / "data"))
    yield store
    assert store.take_notices() == []


def test_the_people_are_as_they_were_left(store):
    deals = (DayDeal("ponker", DAY, "daily", 1010, 990),)
    assert store.people.people == {
        OWNER: Person("Zoë", "curls", {"ponker": 1}, {"ponker": (9, 19)}, deals, {DAY - 1: 2}),
        "b0b": Person("李", "cap"),
    }
    assert (store.playing, store.settings.speed) == ("b0b", "fast")
    assert [seat.person for seat in store.settings.company] == [OWNER, "b0b"]


def test_the_finished_lessons_are_the_owners(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 2, "lessons": ["ponker-1"]}')
    assert store_in(tmp_path).settings.learnt == {OWNER: ("ponker-1",)}


def test_the_statistics_are_as_they_were_left(store):
    statistics = store.statistics
    assert statistics.record("ponker", "2").scores == (1010, 990)
    assert statistics.record("ponker", level="people", person="b0b").wins == (True,)
    assert Rivalry(OWNER, "ponker", "Bo", 1, 0) in statistics.rivalries
    assert [it[-2:] for it in statistics.rounds_judged("ponker")] == [(4, 1)]


def test_the_unfinished_matches_go_on(store):
    occasions = {it.id: (it.people, it.rung, it.day) for it in store.everybodys()}
    assert occasions == {"rung": ((OWNER,), 2, None), "day": ((OWNER,), None, DAY)}
    ladder, daily = store.open("rung"), store.open("day")
    assert ladder.seats[1] == Seat("Bo", "easy", regular="Bo", face="Bo")
    assert (ladder.match.options["kitty"], daily.last_round) == (True, 3)
    for sitting in (ladder, daily):
        assert sitting.match.move_count == 6
        keep(store, play(sitting))


def test_the_finished_matches_open(store):
    assert [store.open(it.id).winners for it in store.everybodys(over=True)] == [(0,), (1,), (0,)]
