"""What the statistics count."""

from engine.saves import write_json
from handheld.sitting import Seat
from handheld.statistics import Heading, Outcome, Record, Result, Statistics, result_of
from handheld.storage.statistics_file import statistics_document
from tests.handheld.storage.sittings import finish, short_sitting


def after(outcomes, game="ponker", form="2 players", helped=False, statistics=None):
    statistics = statistics or Statistics()
    for won, score in outcomes:
        id_ = f"{int(statistics.counted[-1]) + 1 if statistics.counted else 0:012}"
        statistics = statistics.after(Result(id_, Heading(game, form, helped), Outcome(won, score)))
    return statistics


def test_a_loss_ends_the_streak_but_not_the_best_streak():
    outcomes = ((True, 5), (True, 9), (True, 2), (False, -3), (True, 4))
    assert after(outcomes).record("ponker", "2 players", False) == Record(5, 4, 1, 3, 9, outcomes)


def test_the_best_score_is_the_lowest_in_pentagon():
    outcomes = [(True, 40), (True, 0), (False, 120)]
    assert after(outcomes, "pentagon").record("pentagon", None, False).best == 0


def test_all_forms_together_have_their_own_streak():
    statistics = after([(True, 1)], form="3 players", statistics=after([(True, 2)]))
    assert statistics.forms("ponker") == ["2 players", "3 players"]
    assert statistics.forms("pinochle") == []
    assert [statistics.record("ponker", form, False).streak for form in ("3 players", None)] == [
        1,
        2,
    ]


def test_helped_matches_count_apart():
    statistics = after([(False, 1)], helped=True, statistics=after([(True, 2)]))
    assert statistics.record("ponker", None, False) == Record(1, 1, 1, 1, 2, ((True, 2),))
    assert statistics.record("ponker", None, True) == Record(1, 0, 0, 0, 1, ((False, 1),))
    assert statistics.forms("ponker") == ["2 players"]


def test_a_match_counts_for_the_first_person():
    computer, person = Seat("Ada", "easy"), Seat("Me")
    for seats, outcome in [((computer, person), (True, 1010)), ((person, person), (False, 990))]:
        assert result_of(finish(short_sitting(seats=seats), winner=1)).outcome == outcome


def test_only_the_last_twenty_are_recent():
    recent = after((True, score) for score in range(25)).record("ponker", None, False).recent
    assert [outcome.score for outcome in recent] == list(range(5, 25))


def test_the_file_does_not_grow_with_the_matches():
    few, many = (write_json(statistics_document(after([(True, 1)] * n))) for n in (1000, 9000))
    assert len(few) == len(many)


def test_a_reset_does_not_let_a_match_count_again():
    result = result_of(finish(short_sitting()))
    assert Statistics().after(result).cleared().after(result).records == {}
