"""Files that are damaged, edited, or from a newer version."""

import errno
import json
import os
import tracemalloc

import pytest

from engine.saves import MAX_SIZE
from handheld.model.people import Person
from handheld.model.settings import Settings
from handheld.storage.beam_file import Beamed
from handheld.storage.disk import FORMAT
from tests.handheld.storage.sittings import (
    contents,
    edit,
    finish,
    keep,
    new_sitting,
    one_notice,
    open_all,
    play,
    played,
    short_sitting,
    store_in,
)

MATCH = "match-abc.json"
every_file = pytest.mark.parametrize(
    "name", ["settings.json", "statistics.json", "people.json", MATCH]
)
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zero bytes": lambda data: bytes(len(data) | 1),
    "not an object": lambda data: b"[1, 2]",
    "no 'format'": lambda data: b"{}",
    "must be a whole number": lambda data: data.replace(b'"format": ', b'"format": -0.'),
    "not Unicode": lambda data: data.replace(b"{", '{"Zoë": 1, '.encode("cp1252"), 1),
    "not Unicode text": lambda data: data.decode().encode("utf-16")[:41],
    "nested too deeply": lambda data: b"[" * 100_000,
    "twice": lambda data: b'{"format": 1,' + data[1:],
}
EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16, unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
}


def state(store):
    """What is left of the `stocked` folder."""
    moves = [sitting.match.move_count for sitting in open_all(store)]
    return {
        "settings.json": store.settings.speed,
        "statistics.json": played(store),
        "people.json": store.people["owner"].name,
        MATCH: moves,
    }


WHOLE = {"settings.json": "slow", "statistics.json": 1, "people.json": "Ann", MATCH: [5]}
FRESH = {"settings.json": "normal", "statistics.json": 0, "people.json": "", MATCH: []}


def use_everything(store):
    store.settings.sound = False
    store.save_settings()
    store.reset_statistics()
    store.add_person(Person("Bob"))
    keep(store, finish(keep(store, short_sitting())))
    store.give_up("abc")
    store.close()


@every_file
@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_file_is_named_kept_and_mended(stocked, name, cause):
    damaged = DAMAGE[cause]((stocked / name).read_bytes())
    (stocked / name).write_bytes(damaged)
    store = store_in(stocked)
    assert state(store) == WHOLE
    notice = one_notice(store)
    assert all(words in notice for words in (cause, f"{name}.damaged", "last good copy"))
    assert (stocked / f"{name}.damaged").read_bytes() == damaged
    again = store_in(stocked)
    assert (state(again), again.take_notices()) == (WHOLE, [])


@every_file
def test_without_a_good_copy_only_that_file_starts_afresh(stocked, name):
    (stocked / name).write_bytes(b"one")
    (stocked / f"{name}.bak").write_bytes(b"two")
    store = store_in(stocked)
    assert state(store) == WHOLE | {name: FRESH[name]}
    assert name in one_notice(store)
    use_everything(store)
    assert {b"one", b"two"} <= set(contents(stocked).values())
    assert store_in(stocked).take_notices() == []


@every_file
@pytest.mark.parametrize("links", [True, False])
def test_damage_never_replaces_earlier_damage(stocked, name, links, monkeypatch):
    def no_links(*_):
        raise OSError(errno.EPERM, "as on a memory card")

    if not links:
        monkeypatch.setattr(os, "link", no_links)
    for damage in (b"one", b"two", b"three"):
        (stocked / name).write_bytes(damage)
        assert state(store_in(stocked)) == WHOLE
    assert {b"one", b"two", b"three"} <= set(contents(stocked).values())


@every_file
@pytest.mark.parametrize("maker", ["mkdir", "mkfifo"])
def test_something_that_is_no_file_is_moved_aside(stocked, name, maker):
    if not hasattr(os, maker):
        pytest.skip("this system has no named pipes")
    (stocked / name).unlink()
    getattr(os, maker)(stocked / name)
    store = store_in(stocked)
    assert state(store) == WHOLE
    assert name in one_notice(store)


@every_file
def test_a_huge_file_is_refused_unread(stocked, name):
    os.truncate(stocked / name, MAX_SIZE + 1)
    tracemalloc.start()
    store = store_in(stocked)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < MAX_SIZE // 10
    assert "too large" in one_notice(store)
    assert state(store) == WHOLE


@every_file
def test_a_deleted_file_stays_deleted(stocked, name):
    (stocked / name).unlink()
    store = store_in(stocked)
    assert (state(store), store.take_notices()) == (WHOLE | {name: FRESH[name]}, [])


@every_file
def test_damage_while_the_app_runs_is_kept_too(stocked, name):
    store = store_in(stocked)
    sitting = store.open("abc")
    (stocked / name).write_bytes(b"scribble")
    store.settings.sound = False
    store.save_settings()
    store.add_person(Person("Bob"))
    keep(store, finish(short_sitting()))
    keep(store, play(sitting))
    assert name in one_notice(store)
    assert b"scribble" in contents(stocked).values()
    assert state(store_in(stocked)) == WHOLE | {"statistics.json": 2, MATCH: [6]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda match: match["moves"].insert(2, "play 2C"), "move 3: 'play 2C' is not allowed"),
        (lambda match: match.update(moves=["draw"] * 100_001), "the limit is 100,000"),
        (lambda match: match.update(game="bridge"), "no game 'bridge'"),
        (lambda match: match["options"].update(draw_one=3), "'draw_one' cannot be 3"),
        (lambda match: match.pop("sitting"), "no 'sitting'"),
        (lambda match: match["sitting"]["seats"].pop(), "1 seats for 2 players"),
        (lambda match: match["sitting"]["seats"][1].update(level="god"), "no level 'god'"),
        (lambda match: match["sitting"]["seats"][0].update(name="x" * 13), "more than 12"),
        (lambda match: match["sitting"]["seats"][1].update(regular="Zed"), "no regular called"),
        (lambda match: match["sitting"].update(day=-1), "'day' must be from 0"),
        (lambda match: match["sitting"].update(holder=2), "'holder' must be from 0 to 1"),
        (lambda match: match["sitting"].update(told={"9": 1}), "'9', which is no seat"),
    ],
)
@pytest.mark.parametrize("spare", [True, False])
def test_a_match_that_cannot_be_replayed_is_damaged(stocked, change, cause, spare):
    edit(stocked / MATCH, change)
    if not spare:
        (stocked / f"{MATCH}.bak").unlink()
    store = store_in(stocked)
    assert (store.open("abc") is not None) == spare
    assert cause in one_notice(store)
    assert state(store)[MATCH] == ([5] if spare else [])


def test_a_match_wrongly_marked_as_over_goes_on(stocked):
    edit(stocked / MATCH, lambda match: match["sitting"].update(over=True))
    assert state(store_in(stocked)) == WHOLE


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"won": 2}, "do not add up"),
        ({"game": "Ponker"}, "no game 'Ponker'"),
        ({"form": "2\u00a0players"}, "not the id of"),
        ({"form": None}, "twice"),
        ({"wins": []}, "do not add up"),
        ({"scores": ["9"]}, "'scores' must be a whole number"),
    ],
)
def test_statistics_with_an_impossible_record_are_damaged(stocked, change, cause):
    edit(stocked / "statistics.json", lambda statistics: statistics["records"][0].update(change))
    store = store_in(stocked)
    assert cause in one_notice(store)
    assert state(store) == WHOLE


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("back", "plaid"),
        ("felt", None),
        ("sound", 0),
        ("deal_by", True),
        ("deal_by", 4.0),
        ("last_choices", []),
        ("last_choices", {"ponker": {"players": 2, "options": {}, "seats": []}}),
    ],
)
def test_one_bad_setting_resets_that_setting_only(stocked, name, value):
    edit(stocked / "settings.json", lambda settings: settings.update({name: value}))
    edited = (stocked / "settings.json").read_bytes()
    store = store_in(stocked)
    assert store.settings == Settings(speed="slow")
    notice = one_notice(store)
    assert "settings.json.damaged" in notice
    assert ("ponker" if isinstance(value, dict) else name) in notice
    assert (stocked / "settings.json.damaged").read_bytes() == edited
    assert store_in(stocked).take_notices() == []


def test_a_setting_may_be_spelt_as_the_screen_spells_it(stocked):
    edit(stocked / "settings.json", lambda settings: settings.update(speed=" Fast"))
    store = store_in(stocked)
    assert (store.settings.speed, store.take_notices()) == ("fast", [])


def test_a_key_that_is_no_setting_is_left_in_the_file(stocked):
    edit(stocked / "settings.json", lambda settings: settings.update(note="mine"))
    store = store_in(stocked)
    use_everything(store)
    assert json.loads((stocked / "settings.json").read_bytes())["note"] == "mine"
    assert store.take_notices() == []


def test_a_bad_last_choice_leaves_those_of_other_games(stocked):
    good = {"players": 2, "options": {}, "seats": [{"name": "Me", "level": None}] * 2}
    choices = {"ponker": good, "pentagon": good | {"options": {"draw_one": []}}}
    edit(stocked / "settings.json", lambda settings: settings.update(last_choices=choices))
    assert list(store_in(stocked).settings.last_choices) == ["ponker"]


@pytest.mark.parametrize("editor", EDITORS)
def test_files_that_an_editor_has_saved_load_as_before(stocked, editor):
    edit(stocked / MATCH, lambda match: match["sitting"]["seats"][0].update(name="Zoë"))
    for name in WHOLE:
        document = json.loads((stocked / name).read_bytes())
        text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=False)
        (stocked / name).write_bytes(EDITORS[editor](f"\n{text}\n\n"))
    store = store_in(stocked)
    assert (state(store), store.take_notices()) == (WHOLE, [])
    assert store.open("abc").names[0] == "Zoë"


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("settings.json", lambda settings: settings.update(format=FORMAT + 1)),
        ("statistics.json", lambda statistics: statistics.update(format=FORMAT + 1, records=None)),
        ("people.json", lambda people: people.update(format=FORMAT + 1, people=None)),
        (MATCH, lambda match: match.update(format=FORMAT + 1, game="bridge")),
        (MATCH, lambda match: match.update(rules=99, moves=["juggle"])),
        (MATCH, lambda match: match["sitting"].update(format=FORMAT + 1, seats=None)),
    ],
)
def test_a_newer_file_is_never_touched(stocked, name, change):
    edit(stocked / name, change)
    before = {each: data for each, data in contents(stocked).items() if each.startswith(name)}
    store = store_in(stocked)
    assert state(store) == WHOLE | {name: FRESH[name]}
    use_everything(store)
    assert f"{name} is from a newer version" in one_notice(store)
    assert played(store) == 1
    assert {e: data for e, data in contents(stocked).items() if e.startswith(name)} == before


@every_file
def test_a_file_that_turns_newer_while_the_app_runs_is_not_touched(stocked, name):
    store = store_in(stocked)
    sitting = store.open("abc")
    edit(stocked / name, lambda document: document.update(format=FORMAT + 1))
    before = (stocked / name).read_bytes()
    keep(store, play(sitting))
    use_everything(store)
    assert (stocked / name).read_bytes() == before
    assert "newer version" in store.take_notices()[0]


def test_the_tokens_of_a_newer_version_are_not_written_over(stocked):
    (stocked / "beam.json").write_text(newer := json.dumps({"format": FORMAT + 1}))
    store = store_in(stocked)
    store.keep_beamed(store.open("abc"), Beamed("192.168.1.20", 8321))
    store.close()
    assert (stocked / "beam.json").read_text() == newer


def test_a_match_with_newer_rules_is_not_discarded_even_before_it_is_opened(stocked):
    edit(stocked / MATCH, lambda match: match.update(rules=99))
    store = store_in(stocked)
    store.give_up("abc")
    store.close()
    assert (stocked / MATCH).exists()


def test_a_notice_fits_a_dialog_whatever_the_file_is_called(tmp_path):
    sitting = keep(store_in(tmp_path), new_sitting(id="long " * 20))
    edit(tmp_path / f"match-{sitting.id}.json", lambda match: match.update(moves=["?" * 500]))
    store = store_in(tmp_path)
    open_all(store)
    assert one_notice(store).endswith("The last good copy is in use.")
