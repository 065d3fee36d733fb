"""A data folder in format 3. Every later version must open it: never remake it."""

import shutil
from pathlib import Path

import pytest

from engine import card_text
from handheld.model.people import DayDeal
from handheld.model.settings import KeptRules
from handheld.model.sitting import OWNER
from handheld.storage import Store
from handheld.storage.beam_file import Beamed
from handheld.tables.games import GAME_SETTINGS
from tests.handheld.storage.sittings import contents, keep, play

FORMAT_3 = Path(__file__).with_name("format_3")
DAY = 20_812
NANS = KeptRules("3deck48", {"misdeal": True})


@pytest.fixture
def store(tmp_path):
    folder = shutil.copytree(FORMAT_3, tmp_path / "data")
    store = Store(str(folder), lambda: None, game_settings=GAME_SETTINGS)
    yield store
    store.close()
    assert store.take_notices() == []


def test_the_settings_people_and_statistics_are_as_they_were_left(store):
    settings = store.settings
    assert (settings.large_print, settings.of_games) == (True, {"tenths": True})
    assert settings.house_rules == {"pinochle": {"Nan's": NANS}}
    assert (settings.learnt, settings.print_offered) == ({"b0b": ("ponker-1",)}, True)
    assert [it.name for it in store.people.people.values()] == ["Zoë", "李"]
    assert store.people[OWNER].deals == (DayDeal("ponker", DAY, "daily", 1010, None, 20, -20),)
    assert store.statistics.record("ponker").wins == (False, False)  # the second was given up
    assert contents(Path(store.folder)) == contents(FORMAT_3)


def test_each_match_is_its_peoples_and_opens(store):
    whose = {it.id: it.people for it in (*store.everybodys(), *store.everybodys(over=True))}
    both = OWNER, "b0b"
    assert whose == {
        "secret": both,
        "late": ("b0b",),
        "opened": (OWNER,),
        "shared": both,
        "daily": (OWNER,),
    }
    assert [store.open(id_).winners for id_ in ("shared", "daily")] == [(1,), (0,)]
    assert (store.open("late").late, store.open("opened").recorded) == (True, False)
    for stored in store.everybodys():
        keep(store, play(store.open(stored.id)))


def test_a_beamed_match_has_its_secret_cards_and_its_phone(store):
    sitting = store.open("secret")
    assert sorted(map(card_text, sitting.match.view(0).hand)) == ["6D", "9S", "TS"]
    assert (sitting.match.options["target"], sitting.copied) == (50, True)
    assert [seat.phone for seat in sitting.seats] == [False, True]
    assert (sitting.helped_late, sitting.unchosen) == (True, (1,))
    own = {1: {"large_print": True}}
    assert store.beamed(sitting) == Beamed("192.168.1.20", 8321, True, {1: "ab" * 32}, own)


def test_the_pads_and_the_practice_are_as_they_were_left(store):
    pads, mistakes = store.pads.value, store.practice.value.of(OWNER)
    assert [pads.record(id_, "pentagon")[2:] for id_ in (OWNER, "b0b")] == [(1, 1), (1, 0)]
    assert (pads.open["open"].deals[0]["bid"], pads.open["open"].draft) == (300, {"declarer": 2})
    ((position,), kinds) = mistakes.positions, mistakes.kinds
    assert (position.unpack().moves, position.solved_on) == (("raise 10", "fold"), DAY)
    assert (kinds, position.last_round) == ({"ponker": ("fold",)}, 1)


def test_the_copies_to_share_open(store):
    assert store.read_file(str(FORMAT_3 / "pentagon-7.json")).match.move_count == 4
    rules = store.read_file(str(FORMAT_3 / "pinochle-rules-Nans.json"))
    assert rules == ("pinochle", "Nan's", NANS)
