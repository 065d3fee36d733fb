"""The people on the device, and who sits where."""

import pytest

import engine
from handheld.art.theme import BODY
from handheld.model.people import MAX_PEOPLE, Person
from handheld.model.settings import LastChoice
from handheld.model.sitting import OWNER, Seat
from tests.handheld.playing import play_match, play_round, play_until


@pytest.fixture
def user(switch_on):
    user = switch_on(speed="none")
    user.check_layout = True
    return user


def name(user, text):
    user.type(text)
    user.key("enter")


def with_bob(user):
    user.tap("People", "name")
    name(user, "Zoë")
    user.tap("curls", "Add…")
    name(user, "Bob")
    user.tap("Done")
    return list(user.app.store.people.people)[1]


def one_round_of_ponker(user):
    user.app.settings.last_choices["ponker"] = LastChoice(2, {"rounds": 1}, (Seat("You"),) * 2)


def test_a_new_user_plays_in_two_taps_as_the_owner_against_regulars(user):
    user.tap("Pentagon", "Deal")
    you, ada = user.live.sitting.seats
    assert (you.name, you.person, ada.regular, user.waiting) == ("You", OWNER, "Ada", True)


def test_today_shows_the_owner_or_whoever_has_the_device(user, switch_on):
    with_bob(user)
    assert "Owner: Zoë" in user.texts
    user.tap("People", "who", "Bob", "Let them play")
    user = switch_on(speed="none")
    assert "Bob is playing" in user.texts
    user.tap("Ponker", "Deal")
    assert user.board.names[0] == "Bob"


def test_a_shared_match_counts_for_each_in_their_own_statistics(user):
    bob = with_bob(user)
    one_round_of_ponker(user)
    user.tap("Ponker", "name 0", "Bob", "name 1", "Zoë", "Deal")
    play_match(user)
    scores, statistics = user.match.scores, user.app.store.statistics
    assert [statistics.record("ponker", person=id_).best for id_ in (bob, OWNER)] == list(scores)
    user.tap("Today", "Statistics", "Ponker", "whose", "Bob")
    assert f"${scores[0]:,}" in user.texts
    user.tap("Rivals")
    assert {"Zoë", "1 – 0" if scores[0] > scores[1] else "0 – 1"} <= set(user.texts)


def test_a_visitors_match_counts_for_nobody(user):
    one_round_of_ponker(user)
    user.tap("Ponker", "name 0", "A visitor, with no statistics", "Deal")
    play_match(user)
    assert user.app.store.statistics.records == ()


def test_names_carry_from_one_game_to_the_next_and_the_table_grows_for_them(user):
    with_bob(user)
    user.tap("Ponker", "seat 2", "Person", "name 3", "Somebody new…")
    name(user, "Cleo")
    user.tap("Deal", "x", "Pentagon")
    assert {"3 players", "Zoë", "Bob", "Cleo"} <= set(user.texts)


def test_people_keep_their_seats_at_a_smaller_table(user):
    with_bob(user)
    user.tap("Ponker", "seat 3", "Person", "form", "2 players", "Deal")
    assert user.board.names == ["Zoë", "Bob"]


def test_a_rename_keeps_the_figures_and_a_removal_asks_and_erases_them(user, switch_on):
    bob = with_bob(user)
    one_round_of_ponker(user)
    user.tap("Ponker", "name 1", "Bob", "Deal")
    play_match(user)
    user.tap("Today", "People", "who", "Bob", "name")
    name(user, "Robert")
    user.tap("Remove…")
    assert user.reads("Remove Robert?")
    user.tap("Cancel")
    assert user.app.store.statistics.record("ponker", person=bob).played == 1
    user.tap("Remove…", "Remove")
    user = switch_on(speed="none")
    assert {record.person for record in user.app.store.statistics.records} == {OWNER}
    user.tap("Ponker")
    assert not {"Bob", "Robert"} & set(user.texts)


def test_removing_the_owner_leaves_a_new_one_with_no_name(user):
    with_bob(user)
    user.tap("Pentagon", "Deal", "x", "People", "Remove…", "Remove", "Done", "Pentagon")
    assert ("You" in user.texts, user.app.store.people[OWNER]) == (True, Person())


def test_the_chosen_regular_plays_in_their_manner(user, monkeypatch):
    asked = []

    def advise(*args, regular):
        asked.append(regular)
        return engine.advise(*args, regular=regular)

    monkeypatch.setattr("handheld.sittings.referee.advise", advise)
    user.tap("Pentagon", "name 1")
    assert user.reads("A baker. In no hurry to shed his points.")
    user.tap("Hal", "Deal")
    play_until(user, lambda: asked)
    assert set(asked) == {"Hal"}


def test_a_regular_who_is_seated_already_changes_places(user):
    user.tap("Ponker", "seat 3", "Expert", "name 1", "Cy", "Deal")
    seats = [(seat.name, seat.level) for seat in user.live.sitting.seats[1:]]
    assert seats == [("Cy", "expert"), ("Bo", "normal"), ("Ada", "normal")]


def test_a_regular_gives_way_to_a_person_of_the_same_name(user):
    user.tap("People", "name")
    name(user, "ada")
    user.tap("Done", "Pentagon", "Deal")
    assert user.board.names == ["ada", "Bo"]


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("Bo ", "already somebody called Bo"), ("\u200b", "can be seen"), ("You", "whoever is")],
)
def test_a_computers_name_is_checked_too(user, typed, complaint):
    user.tap("Ponker", "name 1", "Rename")
    name(user, typed)
    assert user.reads(complaint)


def test_seats_that_format_1_remembered_are_offered_as_they_were(user):
    seats = (Seat("Zoë"), Seat("李", "easy"), Seat("Player 3"), Seat("Ada ", "normal"))
    user.app.settings.last_choices["ponker"] = LastChoice(4, {}, seats)
    user.tap("Ponker", "Deal")
    assert user.board.names == ["Zoë", "李", "P3", "Ada "]
    assert user.live.sitting.counts_for == {0: OWNER}


def test_twelve_people_with_the_longest_names_fit(user):
    store = user.app.store
    store.change_person(OWNER, lambda _: Person("W" * 12, "cap"))
    ids = [store.add_person(Person("W" * 11 + letter)) for letter in "ABCDEFGHIJK"]
    assert len(store.people.people) == MAX_PEOPLE
    user.tap("People", "who", "W" * 11 + "K", "Remove…", "Cancel", "Let them play")
    assert store.playing == ids[10]
    user.tap("Statistics", "whose", "W" * 12, "Done", "Pinochle", "name 0")


def test_the_list_of_hands_marks_those_that_you_have_held(user, switch_on):
    user.sit("ponker", players=2)
    play_round(user)
    kinds = {hand.kind.place for hand in user.match.view(0).layout}
    user = switch_on(speed="none")
    assert set(user.app.store.people[OWNER].held["ponker"]) == kinds != set()
    user.sit("ponker", seed=2, players=2)
    kinds |= {hand.kind.place for hand in user.view.layout}
    user.tap("Hands")
    assert user.reads(f"{len(kinds)} of 19")


@pytest.mark.parametrize("large_print", [False, True])
def test_every_place_on_today_is_in_start_and_the_longest_names_are_whole(switch_on, large_print):
    user = switch_on(speed="none", large_print=large_print)
    user.check_layout = True
    store = user.app.store
    store.change_person(OWNER, lambda _: Person("W" * 12, "cap"))
    store.add_person(Person("M" * 12))
    user.tap("Ponker", "seat 1", "Person", "Deal", "x")
    assert not any("…" in text for text in user.texts)
    places = {it.key for it in user.app.canvas.targets if BODY.contains(it.rect)} - {"New Ponker"}
    user.tap("Start menu")
    assert {"Practice", "Score pad", "Ladder"} <= places <= set(user.texts)
