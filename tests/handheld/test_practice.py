"""A finished match is judged in the background, and its mistakes come back as practice."""

import json

import pytest

import engine
from engine.pentagon.forms import QUICK
from engine.reviews import kinds_of_mistake
from handheld.model.people import Person
from handheld.model.practice import A_SET, KEPT, LATER, Mistakes, Position
from handheld.model.sitting import OWNER, Sitting, usual_seats
from handheld.sittings.lesson_file import lesson_for
from tests.handheld.test_review import HANDS, faces, lost_by_a_blunder

DAY = 20_812


def leave_alone(user, seconds=5):
    for _ in range(2 * seconds):
        user.let_work_finish()
        user.step(500)


def kept(user, person=OWNER):
    return user.app.store.practice.value.of(person).positions


def practise(user):
    user.app.go_home()
    user.app.go.practice()
    user.settle()


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr("handheld.sittings.review.practice.today", lambda: day)

    set_day(DAY)
    return set_day


@pytest.fixture
def pupil(user, set_day):
    lost_by_a_blunder(user)
    leave_alone(user)
    return user


def test_a_match_is_judged_only_while_nobody_taps_and_even_after_a_restart(switch_on):
    user = switch_on(speed="none")
    lost_by_a_blunder(user)
    user.tap("Today", "Statistics", "Mistakes", "Record", "Mistakes")
    assert not user.app.store.statistics.judged
    user = switch_on(speed="none")
    leave_alone(user)
    (judged,) = user.app.store.statistics.judged
    assert (judged.choices, judged.mistakes, len(kept(user))) == (1, 1, 1)
    assert not user.app.store.practice.value.unjudged
    assert user.app.duties[0].longest_sleep() > 60_000


def test_a_fault_in_the_coach_is_met_once_and_not_at_every_start(user, monkeypatch):
    monkeypatch.setattr("handheld.sittings.review.study.remark_on", lambda *_: 1 / 0)
    lost_by_a_blunder(user)
    with pytest.raises(ZeroDivisionError):
        leave_alone(user)
    leave_alone(user)
    assert not user.app.store.practice.value.unjudged


def test_a_guests_mistakes_are_not_kept(switch_on):
    user = switch_on(speed="none", guest=True)
    lost_by_a_blunder(user)
    user.tap("Review")
    leave_alone(user)
    assert (kept(user), user.app.store.statistics.judged) == ((), ())


def test_a_position_outlives_its_match_and_is_seen_as_it_was(pupil, switch_on, tmp_path):
    then = pupil.match.copy(0).view(0)
    switch_on()
    for file in (tmp_path / "data").glob("**/finished*"):
        file.unlink()
    user = switch_on(speed="none")
    practise(user)
    assert (user.app.store.finished, user.view) == ([], then)
    assert faces(user) == set(HANDS[0].split())
    assert user.reads("Lay 9♣")


def test_one_that_is_missed_comes_back_soon_and_one_that_is_solved_later_and_then_leaves(
    pupil, set_day
):
    def answer(card):
        practise(pupil)
        pupil.use(*pupil.cards(card))
        right = pupil.reads("Right: ")
        assert pupil.reads(pupil.table.said.splitlines()[-1]) and right != pupil.reads("Better: ")
        pupil.tap("Next")
        assert pupil.reads(f"You solved {int(right)} of 1")
        return right

    assert not answer("9C")
    assert answer("6H")
    set_day(DAY + LATER - 1)
    practise(pupil)
    assert pupil.reads("You have solved them all")
    set_day(DAY + LATER)
    assert answer("7H")  # any move that is fine
    assert not kept(pupil)
    pupil.tap("Done", "Start menu", "Review", "Pentagon")
    assert not kept(pupil)


def test_one_that_is_missed_is_in_the_set_after_next_however_many_are_waiting():
    positions = [Position(str(number), "ponker", "", 0, ()) for number in range(KEPT)]
    mistakes = Mistakes(tuple(positions))
    for position in positions[: 2 * A_SET]:
        mistakes = mistakes.after_try(position, position is not positions[0], DAY)
    assert mistakes.due(DAY)[0] == positions[0]


def test_practice_says_when_the_coach_has_not_finished(user):
    lost_by_a_blunder(user)
    user.tap("Today", "Practice")
    assert user.reads("still going through")
    leave_alone(user)
    user.tap("OK", "Practice")
    assert user.reads("Do better than: Lay 9♣")


def test_a_guest_is_not_set_the_owners_mistakes(pupil):
    pupil.app.settings.guest = True
    practise(pupil)
    assert pupil.table is None and pupil.reads("A guest has no mistakes kept")


def test_a_deal_of_a_few_rounds_shows_no_chance_or_target_of_a_longer_match(user):
    match = engine.new_match("pentagon", 1, 2, QUICK.options, hands=HANDS, dealer=1)
    user.app.go.table(Sitting(match, usual_seats(2), day=DAY, last_round=1))
    user.settle()
    user.use(*user.cards("9C"))
    user.tap("Review")
    assert user.reads("Mistake: Lay 9♣") and not user.reads("Chance to win")
    user.menu("The whole match")
    assert user.reads("Round 1: Lay 9♣") and not user.reads("%")
    practise(user)
    assert user.reads("Lay 9♣") and not user.reads(f"of {match.options['target']}")


def test_mistakes_are_their_makers_alone_and_go_with_them(pupil):
    store = pupil.app.store
    pupil.app.go_home()
    store.hand_to(store.add_person(Person("Bob")))
    practise(pupil)
    assert pupil.reads("Nothing to try")
    store.reset_statistics(OWNER)
    assert kept(pupil) and not store.practice.value.of(OWNER).kinds
    store.remove_person(OWNER)
    assert not kept(pupil)


def test_statistics_names_the_commonest_mistake_and_links_to_its_lesson(pupil):
    ((kind, _),) = pupil.app.store.practice.value.of(OWNER).commonest("pentagon")
    pupil.tap("Today", "Statistics", "Mistakes")
    assert pupil.reads(kinds_of_mistake("pentagon")[kind])
    pupil.tap(("lesson", kind))
    assert kind in pupil.table.lesson.mends


@pytest.mark.parametrize("game", engine.GAMES)
def test_every_kind_of_mistake_has_a_lesson(game):
    assert [kind for kind in kinds_of_mistake(game) if not lesson_for(game, kind)] == []


def test_only_the_latest_two_hundred_are_kept():
    mistakes = Mistakes()
    for number in range(KEPT + 5):
        new = [Position(str(number), "ponker", "", 0, ())]
        mistakes = mistakes.with_round("ponker", str(number), 1, new, ["other"])
    assert [int(it.id) for it in mistakes.positions] == list(range(5, KEPT + 5))


@pytest.mark.parametrize("damage", [{"match": "not base 64"}, {"match": "AAAA"}, {"at": 9}])
def test_a_damaged_position_is_named_and_dropped(pupil, switch_on, tmp_path, damage):
    switch_on()
    file = tmp_path / "data" / "practice.json"
    document = json.loads(file.read_text("utf-8"))
    document["people"][OWNER]["positions"][0].update(damage)
    file.write_text(json.dumps(document), "utf-8")
    user = switch_on()
    practise(user)
    assert user.reads("cannot be set up") and not kept(user)
