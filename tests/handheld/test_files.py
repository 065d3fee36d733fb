"""Sharing a match or a set of house rules, and opening one, with no command line."""

import shutil
from pathlib import Path

import pytest

from handheld.model.people import Person
from handheld.model.settings import KeptRules
from tests.handheld.storage.sittings import edit, new_sitting, play, store_in
from tests.handheld.test_picture import drop


@pytest.fixture
def downloads(user, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    user.check_layout = True
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads"


@pytest.fixture
def sent(downloads, tmp_path):
    """A friend's match, four moves old."""
    return Path(
        shutil.copy(store_in(tmp_path / "theirs").export(play(new_sitting(), 4)), downloads)
    )


def test_a_dropped_match_opens_whatever_it_is_called(user, sent):
    drop(user, sent.rename(sent.with_name("no ending")))
    assert (user.match.seed, user.match.move_count >= 4) == (7, True)


@pytest.mark.parametrize("keys_only", [False, True])
def test_the_list_has_the_files_that_would_open_and_opens_them(user, sent, keys_only):
    (sent.parent / "package.json").write_text('{"game": "chess", "moves": []}')
    user.sit("ponker")
    user.menu("Match", "Save a copy to share", "Save")
    assert "ponker-1.json" in user.texts and user.app.store.folder in "".join(user.texts)
    user.tap("OK", "Start menu")
    user.keys_only = keys_only
    user.tap("Open a file")
    assert sum(text.startswith("A match") for text in user.texts) == 2
    user.tap("pentagon-7")
    assert user.match.game == "pentagon"


@pytest.mark.parametrize("name", ["match.json", "match.json (1)"])
def test_a_dropped_file_that_is_damaged_is_not_taken_for_a_picture(user, sent, name):
    sent = sent.rename(sent.with_name(name))
    sent.write_bytes(sent.read_bytes()[:50])
    drop(user, sent)
    assert user.reads("cut short") and not user.reads("picture")


def test_a_dropped_file_of_another_kind_is_told_what_would_open(user, downloads):
    (downloads / "pad.csv").write_text("Deal,Dealer")
    drop(user, downloads / "pad.csv")
    assert user.reads("pad.csv: it is not a match, a set of house rules or a picture.")


def test_a_file_is_no_way_into_another_persons_match_that_counts(user):
    store = user.app.store
    user.sit("ponker")
    path = Path(store.folder, f"match-{user.live.sitting.id}.json")
    user.tap("x")
    store.hand_to(store.add_person(Person("Bob")))
    drop(user, path)
    assert (user.reads("The owner's match is still going"), user.table) == (True, None)
    assert [it.unaided for it in store.everybodys()] == [True]


def test_to_drop_the_match_that_is_on_the_table_asks_and_makes_it_helped(user):
    user.sit("ponker")
    playing = user.live.sitting
    drop(user, Path(user.app.store.folder, f"match-{playing.id}.json"))
    user.tap("Cancel")
    assert (user.live.sitting, user.app.store.unfinished[0].unaided) == (playing, True)
    drop(user, Path(user.app.store.folder, f"match-{playing.id}.json"))
    user.tap("Look", "x")
    assert user.app.store.open(playing.id).helped


def shared_rules(user):
    user.app.settings.house_rules["pinochle"] = {"Nan's/..": KeptRules("3deck48", {"moon": 1500})}
    user.tap("Pinochle", "preset", "Nan's/..", "House rules…")
    user.menu("Share these rules", "OK")
    user.app.go_home()
    return user.app.settings.house_rules.pop("pinochle")


def test_a_set_of_rules_is_shared_and_kept_under_its_name(user, downloads):
    sets = shared_rules(user)
    user.settle()
    user.menu("Open a file…", "pinochle-rules-Nans", "Keep…", "OK")
    assert user.app.settings.house_rules["pinochle"] == sets
    drop(user, Path(user.app.store.folder, "pinochle-rules-Nans.json"))
    assert user.reads("You have them already")


def test_shared_rules_that_cannot_be_played_are_refused_with_the_cause(user):
    shared_rules(user)
    path = Path(user.app.store.folder, "pinochle-rules-Nans.json")
    edit(path, lambda shared: shared["house_rules"]["changes"].update(moon=7))
    drop(user, path)
    assert user.reads("'moon' cannot be 7") and not user.find("Keep…")
