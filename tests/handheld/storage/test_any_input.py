"""Arbitrary and mutated input, at each reader and at the store as a whole."""

import json
import os
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.saves import SaveError, read_json
from handheld.model.settings import CHOICES, Settings
from handheld.storage import Store
from handheld.storage.disk import FORMAT
from handheld.storage.kept_file import PartlyDamaged
from handheld.storage.match_file import match_document, read_sitting
from handheld.storage.shapes import to_json
from handheld.tables.games import GAME_SETTINGS
from tests.handheld.storage.sittings import (
    contents,
    finish,
    keep,
    open_all,
    read_statistics,
    short_sitting,
    store_in,
)
from tests.handheld.storage.test_format_1 import FORMAT_1
from tests.handheld.storage.test_format_2 import FORMAT_2
from tests.handheld.storage.test_format_3 import FORMAT_3

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
SAMPLES = {
    name: (FORMAT_1 / name).read_bytes()
    for name in ("settings.json", "statistics.json", "match-pentagon3.json")
}
SAMPLES |= {
    f"latest {name}": (FORMAT_2 / name).read_bytes() for name in ("statistics.json", "people.json")
}
SAMPLES |= {name: (FORMAT_3 / name).read_bytes() for name in ("pads.json", "practice.json")}

plain_values = st.none() | st.booleans() | st.integers(-3, 9) | st.integers(-(10**18), 10**18)
values = st.recursive(
    plain_values | st.floats() | st.text(max_size=14),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=4)
    ),
    max_leaves=4,
)


@st.composite
def mutated(draw, name):
    """A sample with one value, at any depth, replaced or removed."""
    document = parent = json.loads(SAMPLES[name])
    while True:
        key = draw(
            st.sampled_from(list(parent if isinstance(parent, dict) else range(len(parent))))
        )
        if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 4))):
            break
        parent = parent[key]
    if draw(st.integers(0, 4)):
        parent[key] = draw(values)
    else:
        del parent[key]
    return document


@st.composite
def spliced(draw, name):
    data = SAMPLES[name]
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 9)) :]


SETTINGS_FILE = Store(os.devnull, print, game_settings=GAME_SETTINGS)._settings


def read_settings(data):
    """And whether any had to be reset."""
    try:
        return SETTINGS_FILE.read(data), False
    except PartlyDamaged as damage:
        return SETTINGS_FILE.read(damage.sound_part), True


def through_json(document):
    return json.dumps({"format": FORMAT} | document).encode()


@seeded
@given(st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_any_bytes_are_a_document_or_a_save_error(data):
    with suppress(SaveError):
        assert isinstance(read_json(data), dict)


@seeded
@given(st.sampled_from([it for it in vars(Settings()) if it != "of_games"]), values)
def test_any_value_for_one_setting_leaves_the_others(name, value):
    sample = json.loads(SAMPLES["settings.json"])
    expected = read_settings(through_json(sample))[0]
    read, faults = read_settings(through_json(sample | {name: value}))
    if name in CHOICES or isinstance(getattr(expected, name), bool):
        allowed = CHOICES.get(name, (True, False))
        assert bool(faults) != any(value == v and type(value) is type(v) for v in allowed)
    if isinstance(getattr(read, name), dict):  # its parts stand alone, and none of these is sound
        assert not any(getattr(read, name).values())
        faults = False
    setattr(expected, name, getattr(Settings(), name) if faults else getattr(read, name))
    assert read == expected


@seeded
@given(st.sampled_from(GAME_SETTINGS), values)
def test_a_games_setting_takes_only_its_own_values(setting, value):
    read, faults = read_settings(through_json({setting.name: value, "speed": "fast"}))
    allowed = setting.choices.values() or (True, False)
    good = any(value == it and type(value) is type(it) for it in allowed)
    assert (read[setting], bool(faults)) == (value if good else setting.default, not good)
    assert read.speed == "fast"


@seeded
@given(mutated("settings.json"))
def test_whatever_settings_are_read_can_be_stored_again(document):
    try:
        read, _ = read_settings(json.dumps(document).encode())
    except SaveError:
        assert repr(document.get("format")) not in ("1", "2", "3")
    else:
        assert read_settings(SETTINGS_FILE.encoded(read)) == (read, False)


@seeded
@given(mutated("statistics.json") | mutated("latest statistics.json"))
def test_whatever_statistics_are_read_can_be_stored_again(document):
    try:
        read = read_statistics(json.dumps(document).encode())
    except SaveError:
        return
    assert read_statistics(through_json(to_json(read))) == read
    assert all(0 <= record.won <= record.played for record in read.records)


@seeded
@given(mutated("match-pentagon3.json"))
def test_whatever_match_is_read_can_be_stored_again(document):
    try:
        read = read_sitting(document)
    except SaveError:
        return
    stored = match_document(read, "", 0)
    assert match_document(read_sitting(read_json(through_json(stored))), "", 0) == stored
    assert len(read.seats) == read.match.players
    assert read.undo_floor <= read.match.move_count


@pytest.mark.parametrize("sample", SAMPLES)
@settings(seeded, max_examples=30)
@given(data=st.data())
def test_no_file_stops_the_store_and_refused_bytes_are_kept(tmp_path_factory, sample, data):
    folder, name = tmp_path_factory.mktemp("data"), sample.removeprefix("latest ")
    held = data.draw(spliced(sample) | mutated(sample).map(lambda d: json.dumps(d).encode()))
    (folder / name).write_bytes(held)
    store = store_in(folder)
    open_all(store)
    assert None not in (store.pads.value.open, store.practice.value.of("owner").due(0))
    notices = store.take_notices()
    store.settings.sound ^= True
    store.save_settings()
    keep(store, finish(short_sitting()))
    assert all(name in notice and len(notice) <= 250 for notice in notices)
    assert not notices or held in contents(folder).values()
    assert store.take_notices() == []
