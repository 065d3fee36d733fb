"""The arena: fair seating, honest figures, and worker processes that change nothing."""

import multiprocessing
import os
from dataclasses import replace
from random import Random

import pytest

from engine import IllegalMove, new_match
from engine.arena import compare, paired_interval

SHORT = {"rounds": 3}


def at_random(view, dice):
    return dice.choice(view.legal_moves)


def first_move(view, dice):
    return view.legal_moves[0]


def calls(view, dice):
    return "call" if view.can_call else "check"


def gives_up(view, dice):
    return "fold" if view.can_fold else "check"


def raises(view, dice):
    return view.legal_moves[-1]


def cheats(view, dice):
    return "play ZZ"


def dies(view, dice):
    os._exit(1)


def without_times(outcome):
    standings = (replace(one, mean_seconds=0, p99_seconds=0) for one in outcome.standings)
    return replace(outcome, standings=tuple(standings))


@pytest.mark.parametrize(("game", "players"), [("pentagon", 3), ("ponker", 7), ("pinochle", 8)])
def test_equal_players_come_out_exactly_even_at_any_table(game, players):
    outcome = compare(game, at_random, at_random, 6, players=players, jobs=1)
    assert [standing.win_rate for standing in outcome.standings] == pytest.approx([0.5, 0.5])
    assert outcome.score_difference == pytest.approx(0)


@pytest.mark.parametrize(
    ("game", "players", "seats"),
    [("pentagon", 2, {0}), ("pentagon", 3, {0, 2}), ("pinochle", 6, {0, 2, 4})],
)
def test_the_contestants_take_alternate_sides_and_then_change_places(game, players, seats):
    held = []

    def watcher(view, dice):
        # Each match has its own dice for each seat.
        if all(dice is not known for known, _ in held):
            held.append((dice, view.seat))
        return dice.choice(view.legal_moves[:3])

    compare(game, watcher, "easy", 2, players=players, jobs=1)
    order = [seat for _, seat in held]
    assert set(order[: len(seats)]) == seats
    assert sorted(order) == list(range(players))


def test_the_figures_are_those_of_the_matches():
    wins = difference = decisions = 0
    for seed in range(40, 46):
        for ours in (0, 1):
            match = new_match("ponker", seed, 2, SHORT)
            while (seat := match.to_move) is not None:
                if len(legal := match.legal_moves()) == 1:
                    match.play(legal[0])
                    continue
                decisions += seat == ours
                match.play((raises if seat == ours else calls)(match.view(seat), None))
            wins += (ours in match.winners) / len(match.winners)
            difference += match.scores[ours] - match.scores[1 - ours]
    outcome = compare("ponker", raises, calls, 12, players=2, options=SHORT, seed=40, jobs=1)
    first, second = outcome.standings
    assert (first.name, first.wins, second.wins) == ("raises", wins, 12 - wins)
    assert (outcome.seeds, first.decisions) == (range(40, 46), decisions)
    assert outcome.score_difference == pytest.approx(difference / 12)


def test_a_player_who_folds_to_every_bet_loses_every_match():
    outcome = compare("ponker", raises, gives_up, 40, players=2, options=SHORT, jobs=1)
    winner, loser = outcome.standings
    assert (winner.win_rate, loser.win_rate, outcome.score_difference) == (1, 0, 60)
    assert 0.8 < winner.interval[0] < winner.interval[1] == 1
    assert loser.interval == pytest.approx((0, 1 - winner.interval[0]))


def test_a_shared_win_is_split():
    def bets_in_round_one_and_folds_in_two(view, dice):
        return (raises if view.round == 1 else gives_up)(view, dice)

    def the_reverse(view, dice):
        return (gives_up if view.round == 1 else raises)(view, dice)

    contestants = (bets_in_round_one_and_folds_in_two, the_reverse)
    outcome = compare("ponker", *contestants, 4, players=2, options={"rounds": 2}, jobs=1)
    assert (outcome.shared, [standing.wins for standing in outcome.standings]) == (4, [2, 2])


def test_an_odd_number_of_matches_is_made_even_and_progress_is_told():
    told = []
    outcome = compare("ponker", calls, calls, 5, jobs=1, progress=lambda *done: told.append(done))
    assert (outcome.matches, told) == (6, [(0, 6), (2, 6), (4, 6), (6, 6)])


def test_times_are_the_mean_and_the_99th_percentile_of_each_contestant(monkeypatch):
    clock, costs = [0], []

    def slower_and_slower(view, dice):
        costs.append(len(costs) + 1)
        clock[0] += costs[-1] * 10**6
        return first_move(view, dice)

    monkeypatch.setattr("time.process_time_ns", lambda: clock[0])
    slow, quick = compare("pentagon", slower_and_slower, first_move, 4, jobs=1).standings
    assert len(costs) > 200
    assert slow.mean_seconds == pytest.approx((len(costs) + 1) / 2 / 1000)
    assert slow.p99_seconds == pytest.approx((len(costs) - len(costs) // 100) / 1000)
    assert (quick.mean_seconds, quick.p99_seconds) == (0, 0)


@pytest.mark.parametrize("deals", [10, 100])
@pytest.mark.parametrize("chances", [(1, 2, 1), (1, 18, 1), (5, 0, 5), (1, 4, 15), (0, 1, 19)])
def test_the_interval_holds_the_true_rate_95_times_in_100(deals, chances):
    """The chances are those of losing both matches of a deal, winning one, and winning both."""
    dice, true = Random(0), (chances[1] / 2 + chances[2]) / sum(chances)
    runs = [paired_interval(dice.choices([0, 0.5, 1], chances, k=deals)) for _ in range(400)]
    assert sum(low <= true <= high for low, high in runs) >= 0.92 * 400


def test_the_interval_narrows_when_the_cards_and_not_the_players_decide():
    def width(rates):
        low, high = paired_interval(rates)
        return high - low

    assert width([0, 1] * 200) == pytest.approx(2 * 1.96 * 0.5 / 400**0.5, rel=0.01)
    assert 0 < width([0.5] * 400) < 0.01


def test_the_number_of_workers_changes_nothing():
    alone, shared_out = (
        compare("pentagon", "normal", at_random, 14, players=3, jobs=jobs) for jobs in (1, 3)
    )
    assert without_times(alone) == without_times(shared_out)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_illegal_move_names_its_maker_and_the_game_number(jobs):
    with pytest.raises(IllegalMove, match=r"cheats, in game [78]: 'play ZZ' is not allowed"):
        compare("pentagon", cheats, "easy", 4, seed=7, jobs=jobs)


def test_a_worker_that_dies_is_an_error_and_not_a_wait_for_ever():
    with pytest.raises(ChildProcessError):
        compare("pentagon", dies, "easy", 4, jobs=2)


def test_an_interruption_leaves_no_worker_behind():
    def interrupt(played, total):
        if played:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        compare("pentagon", "easy", "easy", 10**6, jobs=2, progress=interrupt)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"first": "hard"}, "the levels are easy, normal and expert"),
        ({"first": lambda view, dice: "", "jobs": 2}, "top level of a module"),
        ({"matches": 0}, "matches must be 1 or more"),
        ({"jobs": 0}, "jobs must be 1 or more"),
        ({"seed": 2**64 - 1}, "would pass the last seed"),
        ({"players": 5}, "players may be 2, 3 or 4"),
    ],
)
def test_bad_input_is_refused_before_any_match(change, message):
    arguments = {"game": "pentagon", "first": "easy", "second": "easy", "matches": 4}
    with pytest.raises(ValueError, match=message):
        compare(**arguments | change)
