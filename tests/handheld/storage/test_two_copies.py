"""Two copies of the app on one folder."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from handheld.model.people import Person
from handheld.model.settings import KeptRules, LastChoice
from handheld.model.sitting import Seat, usual_seats
from handheld.storage.folder import Folder
from tests.handheld.storage.processes import matches_counted, news_from, player
from tests.handheld.storage.sittings import (
    contents,
    edit,
    finish,
    keep,
    one_notice,
    play,
    played,
    short_sitting,
    store_in,
)


def lengths(store):
    return sorted(store.open(stored.id).match.move_count for stored in store.unfinished)


def both_open(folder):
    first = store_in(folder)
    mine = keep(first, short_sitting())
    second = store_in(folder)
    return first, mine, second, second.open(mine.id)


def test_each_copy_changes_only_the_settings_that_were_changed_in_it(stocked):
    first, second = store_in(stocked), store_in(stocked)
    choice = LastChoice(2, {}, usual_seats(2))
    first.settings.speed, first.settings.last_choices["ponker"] = "fast", choice
    second.settings.sound, second.settings.last_choices["pentagon"] = False, choice
    for store in (first, second, first):
        store.save_settings()
        store.close()
    settings = store_in(stocked).settings
    assert (settings.speed, settings.sound) == ("fast", False)
    assert settings.last_choices == {"ponker": choice, "pentagon": choice}


def test_a_reset_in_one_copy_is_not_undone_by_the_other(stocked):
    first, second = store_in(stocked), store_in(stocked)
    first.reset_statistics()
    first.close()
    keep(second, finish(short_sitting()))
    assert played(second) == played(store_in(stocked)) == 1


def test_people_added_in_both_copies_are_all_there(stocked):
    for store, name in zip((store_in(stocked), store_in(stocked)), ("Bob", "Cleo"), strict=True):
        store.add_person(Person(name))
        store.close()
    assert [it.name for it in store_in(stocked).people.people.values()] == ["Ann", "Bob", "Cleo"]


def test_sets_of_rules_and_lessons_of_both_copies_are_all_there(stocked):
    first = store_in(stocked)
    first.settings.house_rules["ponker"] = dict.fromkeys(("Old", "Older"), KeptRules("2", {}))
    first.save_settings()
    first.close()
    second = store_in(stocked)
    del first.settings.house_rules["ponker"]["Old"]
    for store, name in ((first, "Mine"), (second, "Yours"), (first, "Ours")):
        store.settings.house_rules["ponker"][name] = KeptRules("2", {"rounds": len(name)})
        store.settings.lessons += (name,)
        store.save_settings()
        store.close()
    second.catch_up()
    for settings in (second.settings, store_in(stocked).settings):
        assert set(settings.house_rules["ponker"]) == {"Older", "Mine", "Yours", "Ours"}
        assert settings.lessons == ("Mine", "Yours", "Ours")


@pytest.mark.parametrize(
    ("already", "late", "cause"), [(0, "bob", "already somebody called Bob"), (10, "Cy", "no room")]
)
def test_two_copies_add_no_name_twice_and_no_thirteenth_person(stocked, already, late, cause):
    first = store_in(stocked)
    for number in range(already):
        first.add_person(Person(f"No. {number}"))
    first.close()
    second = store_in(stocked)
    for store, name in ((first, "Bob"), (second, late)):
        store.add_person(Person(name))
        store.close()
    assert cause in one_notice(second)
    assert second.people == store_in(stocked).people == first.people


def test_a_removal_reaches_what_the_other_copy_has_stored(stocked):
    first, second = store_in(stocked), store_in(stocked)
    seats = (Seat("Ann", person="owner"), Seat("Bo", "easy"))
    keep(first, short_sitting(seats=seats))
    keep(first, finish(short_sitting(seats=seats)))
    second.remove_person("owner")
    second.close()
    assert not any(b"Ann" in data or b'"played"' in data for data in contents(stocked).values())


def test_a_match_played_in_both_copies_forks_once(stocked):
    first, second = store_in(stocked), store_in(stocked)
    mine, yours = first.open("abc"), second.open("abc")
    for _ in range(3):
        keep(first, play(mine))
        keep(second, play(yours, 2))
    assert yours.id == "abc"
    assert (mine.id, first.take_notices()) == ("abc", [])
    assert "match-abc.json has been changed" in one_notice(second)
    assert second.open(yours.id).match.move_count == 11
    assert lengths(second) == lengths(store_in(stocked)) == [8, 11]


def test_opening_a_match_takes_up_the_other_copys_moves(stocked):
    first, second = store_in(stocked), store_in(stocked)
    keep(first, play(first.open("abc")))
    keep(second, play(second.open("abc")))
    assert (lengths(store_in(stocked)), second.take_notices()) == ([7], [])


def test_an_editor_that_changes_nothing_forks_nothing(stocked):
    store = store_in(stocked)
    sitting = keep(store, store.open("abc"))
    edit(stocked / "match-abc.json", lambda match: match.update(seed=match.pop("seed")))
    keep(store, play(sitting))
    assert (lengths(store_in(stocked)), store.take_notices()) == ([6], [])


def test_a_match_finished_in_both_copies_counts_once(tmp_path):
    first, mine, second, yours = both_open(tmp_path)
    keep(first, finish(mine, winner=0))
    yours.match.play("check")
    keep(second, yours)
    assert "finished or removed" in one_notice(second)
    assert lengths(store_in(tmp_path)) == [1]
    keep(second, finish(yours, winner=1))
    for store in (second, store_in(tmp_path)):
        record = store.statistics.record("ponker", None, False)
        assert (record.played, record.won, store.unfinished) == (1, 1, [])


def test_finishing_a_match_spares_the_other_copys_moves(tmp_path):
    first, mine, second, yours = both_open(tmp_path)
    mine.match.play("check")
    keep(first, mine)
    keep(second, finish(yours))
    keep(second, yours)
    assert lengths(store_in(tmp_path)) == [1]
    keep(second, finish(keep(second, second.open(second.unfinished[0].id))))
    assert (played(store_in(tmp_path)), store_in(tmp_path).unfinished) == (1, [])


def test_a_match_that_the_other_copy_has_finished_leaves_the_list(tmp_path):
    first, mine, second, _ = both_open(tmp_path)
    keep(first, finish(mine))
    assert (second.open(mine.id), second.unfinished) == (None, [])
    assert "finished or removed" in one_notice(second)


def test_a_match_that_the_other_copy_has_changed_is_not_discarded(stocked):
    first, second = store_in(stocked), store_in(stocked)
    keep(first, play(first.open("abc")))
    second.give_up("abc")
    second.close()
    assert "was kept" in one_notice(second)
    assert lengths(second) == [6]


def test_opening_a_match_in_a_second_copy_does_not_fork_it(stocked):
    first, second = store_in(stocked), store_in(stocked)
    mine = keep(first, play(first.open("abc")))
    keep(second, second.open("abc"))
    keep(first, play(mine))
    assert (lengths(store_in(stocked)), first.take_notices()) == ([7], [])


def test_moves_do_not_wait_for_a_lock_that_is_held_and_are_kept_when_it_is_freed(stocked):
    store = store_in(stocked)
    sitting = store.open("abc")
    with Folder(str(stocked)).locked():
        keep(store, play(sitting))
        for _ in range(2):
            store.keep(play(sitting), "")
            assert not store.busy
        cause, lost = store.trouble
        assert ("another copy" in cause, lost) == (True, ("the last 3 moves of Pentagon",))
    store.close()
    assert (store.trouble, lengths(store_in(stocked))) == (None, [8])


def test_a_copy_that_hangs_with_the_lock_does_not_hang_the_other(stocked, monkeypatch):
    monkeypatch.setattr("handheld.storage.writer.LOCK_PATIENCE", 0)
    with Folder(str(stocked)).locked():
        store = store_in(stocked)
        keep(store, play(store.open("abc")))
        store.close()
        assert "another copy" in one_notice(store)
        assert lengths(store_in(stocked)) == [5]
    store.close()
    assert lengths(store_in(stocked)) == [6]


def test_two_real_processes_lose_none_of_each_others_results(tmp_path):
    folder = tmp_path / "data"
    with player(folder, 1, 30) as first, player(folder, 2, 30) as second:
        processes, pipes = zip(first, second, strict=True)
        for pipe in pipes:
            pipe.send("go")
        with ThreadPoolExecutor() as pool:  # a full pipe would make one wait for the other
            news = [item for told in pool.map(news_from, pipes) for item in told]
        for process in processes:
            process.join()
            assert process.exitcode == 0
    store = store_in(folder)
    assert (matches_counted(store), store.unfinished, store.take_notices()) == (60, [], [])
    assert not any(item.get("notices") for item in news)
