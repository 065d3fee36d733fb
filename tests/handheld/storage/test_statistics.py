"""What the statistics count."""

import pytest

from engine.saves import write_json
from handheld.model.people import Person
from handheld.model.sitting import OWNER, Seat
from handheld.model.statistics import JUDGED, Finish, Judged, Rivalry, Statistics, finishes
from handheld.storage.shapes import to_json
from tests.handheld.storage.sittings import (
    finish,
    keep,
    new_sitting,
    play,
    short_sitting,
    store_in,
)

ANN, BOB = Seat("Ann", person=OWNER), Seat("Bob", person="b0b")


def after(outcomes, game="ponker", form="2", helped=False, level="normal", statistics=None):
    statistics = statistics or Statistics()
    for won, score in outcomes:
        id_ = f"{int(statistics.counted[-1]) + 1 if statistics.counted else 0:012}"
        statistics = statistics.after(id_, Finish(OWNER, game, form, level, helped, won, score))
    return statistics


def test_a_loss_ends_the_streak_but_not_the_best_streak():
    record = after([(True, 5), (True, 9), (True, 2), (False, -3), (True, 4)]).record("ponker", "2")
    assert record[5:] == (5, 4, 1, 3, 9, (5, 9, 2, -3, 4), (True, True, True, False, True))


def test_the_best_score_is_the_lowest_in_pentagon():
    assert after([(True, 40), (True, 0), (False, 120)], "pentagon").record("pentagon").best == 0


def test_all_forms_and_all_levels_together_have_their_own_streak():
    statistics = after([(True, 1)], form="3", level="easy", statistics=after([(True, 2)]))
    assert (statistics.forms("ponker"), statistics.forms("pinochle")) == (["2", "3"], [])
    headings = (("3", None), (None, "easy"), ("3", "normal"), (None, None))
    streaks = [statistics.record("ponker", form, level=level).streak for form, level in headings]
    assert streaks == [1, 1, 0, 2]


def test_helped_matches_count_apart():
    statistics = after([(False, 1)], helped=True, statistics=after([(True, 2)]))
    assert [statistics.record("ponker", helped=aid).scores for aid in (False, True)] == [(2,), (1,)]


def test_where_no_seat_is_anybodys_the_first_person_is_the_owner():
    computer, person = Seat("Ada", "easy"), Seat("Me")
    for seats, outcome in [((computer, person), (True, 1010)), ((person, person), (False, 990))]:
        ((_, result),) = finishes(finish(short_sitting(seats=seats), winner=1))
        assert (result.person, result.won, result.score) == (OWNER, *outcome)


def test_a_shared_match_counts_for_each_person_and_between_them(tmp_path):
    store = store_in(tmp_path)
    bob = store.add_person(Person("Bob"))
    keep(store, finish(short_sitting(seats=(Seat("Bob", person=bob), ANN)), winner=0))
    statistics = store_in(tmp_path).statistics
    won = [statistics.record("ponker", level="people", person=id_).wins for id_ in (bob, OWNER)]
    assert won == [(True,), (False,)]
    assert set(statistics.rivalries) == {
        Rivalry(bob, "ponker", OWNER, ahead=1),
        Rivalry(OWNER, "ponker", bob, behind=1),
    }


def test_a_partner_is_no_rival_and_sets_no_level():
    seats = (ANN, Seat("Bo", "easy", "Bo"), Seat("Cy", "expert", "Cy"), Seat("Di", "normal", "Di"))
    sitting = new_sitting("pinochle", players=4, seats=seats, last_round=1)
    while not sitting.over:
        play(sitting)
    ((_, result),) = finishes(sitting)
    assert (result.level, result.ahead_of + result.behind) == ("normal", ("Bo", "Di"))
    assert bool(result.ahead_of) == result.won


def test_a_new_best_beats_an_earlier_match_of_that_form(tmp_path):
    store = store_in(tmp_path)
    ended = (keep(store, finish(short_sitting(), winner)) for winner in (1, 0, 0, 1))
    assert [store.new_bests(sitting) for sitting in ended] == [(), (0,), (), ()]


@pytest.mark.parametrize(("guest", "rounds"), [(False, [(9, 2), (7, 0)]), (True, [])])
def test_a_round_is_judged_once_however_often_it_is_reviewed(tmp_path, guest, rounds):
    store, sitting = store_in(tmp_path), short_sitting(guest=guest)
    for seat, *round_ in [(0, 1, 9, 2), (0, 2, 7, 0), (0, 1, 9, 2), (1, 1, 5, 5)]:
        store.note_choices(sitting, seat, *round_)
    store.close()
    assert [it[-2:] for it in store_in(tmp_path).statistics.judged] == rounds


def test_only_the_latest_are_recent():
    statistics = after((True, score) for score in range(25))
    assert statistics.record("ponker").scores == tuple(range(5, 25))
    for round_ in range(JUDGED + 3):
        statistics = statistics.with_judged(Judged(OWNER, "ponker", "abc", round_, 5, 1))
    assert [it.round for it in statistics.judged] == list(range(3, JUDGED + 3))


def test_the_file_does_not_grow_with_the_matches():
    few, many = (write_json(to_json(after([(True, 1)] * n))) for n in (250, 900))
    assert len(few) == len(many)


def test_a_reset_spares_other_people_and_lets_no_match_count_again():
    results = dict(finishes(finish(short_sitting(seats=(ANN, BOB))))).values()
    statistics = Statistics().after("abc", *results).cleared(OWNER).after("abc", *results)
    assert {record.person for record in statistics.records} == {"b0b"}


def test_a_match_that_is_given_up_while_ahead_sets_no_best_score():
    given_up = Finish(OWNER, "ponker", "2", "normal", False, False, 1900, given_up=True)
    record = after([(True, 1100)]).after("later", given_up).record("ponker")
    assert (record.played, record.best) == (2, 1100)
