"""The referee by itself: no screen, no clock and no store."""

import pytest

import engine
from handheld.model.sitting import OWNER, Seat, Sitting, usual_seats
from handheld.sittings.referee import Referee, Terms
from handheld.tables.pinochle.customs import PinochleCustoms
from handheld.tables.ponker.customs import PonkerCustoms
from handheld.ui.jobs import inline
from tests.handheld.storage.sittings import store_in
from tests.handheld.test_pinochle_table import WINNERS, declared


def referee_of(people=(0, 1), run=inline, terms=None, **sitting):
    """Ponker for three, in which seat 1 is the first to move."""
    seats = tuple(Seat(f"P{seat}", None if seat in people else "easy") for seat in range(3))
    match = engine.new_match("ponker", 5, 3)
    return Referee(Sitting(match, seats, **sitting), PonkerCustoms(), run, terms or Terms())


def run_on(referee):
    referee.consult()
    while referee.has_move:
        referee.advance()
        referee.consult()


def play_round(referee):
    match = referee.match
    while not match.round_over:
        move = "check" if "check" in match.legal_moves() else "call"
        referee.take(match.to_move, match.move_count, [move])
        run_on(referee)


def test_the_computer_moves_until_a_person_is_wanted():
    referee = referee_of(people=(0,))
    run_on(referee)
    assert len(referee.match.moves) == 2 and referee.awaits(0)


@pytest.mark.parametrize(
    ("seat", "at", "move"), [(0, 0, "check"), (1, 1, "check"), (1, 0, "call"), (2, 0, "check")]
)
def test_a_move_out_of_turn_or_late_or_illegal_is_refused(seat, at, move):
    referee = referee_of()
    assert not referee.take(seat, at, [move])
    assert not referee.has_move


def test_a_move_that_is_sent_twice_is_made_once():
    referee = referee_of(people=(0, 1, 2))
    assert [referee.take(1, 0, ["check"]) for _ in range(2)] == [True, False]
    run_on(referee)
    assert not referee.take(1, 0, ["check"])
    assert referee.match.moves == ("check",)


def test_the_next_round_is_dealt_once_everybody_is_ready():
    referee = referee_of()
    play_round(referee)
    referee.ready([1])
    run_on(referee)
    assert (referee.match.round, referee.unready) == (1, [0])
    referee.ready([0])
    run_on(referee)
    assert (referee.match.round, referee.unready) == (2, [0, 1])


def test_no_round_is_dealt_after_the_last():
    referee = referee_of(last_round=1)
    play_round(referee)
    referee.deal()
    assert not referee.has_move


def test_the_computer_stands_in_for_a_person_until_they_return():
    jobs = []
    referee = referee_of(run=jobs.append)
    referee.stand_in(1)
    referee.consult()
    assert referee.thinking and not referee.take(1, 0, ["check"])
    referee.stand_in(1, away=False)
    inline(jobs[0])
    run_on(referee)
    assert referee.match.moves == () and referee.awaits(1)


def test_nobody_waits_for_somebody_who_is_away_to_ask_for_the_deal():
    referee = referee_of()
    play_round(referee)
    referee.ready([0])
    referee.stand_in(1)
    referee.advance()
    assert referee.match.round == 2


def test_undo_goes_back_to_a_persons_choice_and_drops_the_computers_thought():
    jobs = []
    referee = referee_of(people=(1,), run=jobs.append)
    referee.take(1, 0, ["raise 10"])
    run_on(referee)
    referee.take_back(referee.undo_to)
    inline(jobs[0])
    run_on(referee)
    assert (referee.match.moves, referee.undo_to, referee.sitting.helped) == ((), None, True)


def test_terms_can_forbid_undo():
    referee = referee_of(people=(1,), terms=Terms(undo=False))
    referee.take(1, 0, ["check"])
    run_on(referee)
    assert referee.undo_to is None


def test_a_claim_that_is_not_certain_is_refused():
    match = engine.new_match("pinochle", 1, 2)
    referee = Referee(Sitting(match, (Seat("A"), Seat("B"))), PinochleCustoms(), inline, Terms())
    assert not referee.take_claim(match.to_move, 0)


def test_after_an_undo_nobody_has_asked_for_the_deal():
    referee = referee_of()
    play_round(referee)
    referee.ready([1])
    referee.take_back(0)
    assert referee.unready == [0, 1]


def test_a_claim_that_is_undone_is_forgotten():
    match = declared(*WINNERS, pass_cards=0)
    referee = Referee(Sitting(match, usual_seats(4)), PinochleCustoms(), inline, Terms())
    assert referee.take_claim(0, match.move_count) and referee.claims
    run_on(referee)
    referee.take_back(referee.undo_to)
    assert referee.claims == {}


@pytest.mark.parametrize("guest", [False, True])
def test_only_a_guests_hands_are_not_collected(tmp_path, guest):
    store = store_in(tmp_path)
    referee = referee_of(terms=Terms(store), guest=guest)
    while not referee.match.round_over:
        referee.dictate(["check"])
        store.close()
        referee.advance()
    store.close()
    assert bool(store.people[OWNER].held) != guest
