"""`engine.review`, on rounds of Pentagon."""

import pytest

from engine import (
    cards_text,
    computer_move,
    new_match,
    parse_cards,
    review,
    review_match,
    summarise,
)
from engine.pentagon.cards import DECK
from engine.pentagon.forms import QUICK
from engine.reviews import Choice, remark_on, said_once
from tests.engine.pentagon.table import table

CHAIN = "6H 7H AH QS 9C"


def played(opening, *hands, seed=1, options=None, rest=None):
    dealer = len(hands) - 1
    match = new_match("pentagon", seed, len(hands), options, hands=hands, rest=rest, dealer=dealer)
    for move in opening.split(", "):
        match.play(move)
    while not match.round_over:
        match.play(computer_move(match.view(match.to_move)))
    return match


def test_there_is_a_remark_for_each_choice_and_none_for_a_forced_move():
    match = played("play 9C", CHAIN, None, options=QUICK.options)
    before = [match.copy(moves=index) for index in range(match.move_count)]
    choices = [at for at, each in enumerate(before) if each.to_move and each.legal_moves()[1:]]
    told, save = [], match.save()
    remarks = review(match, seat=1, round=1, progress=lambda *counts: told.append(counts))
    assert [remark.index for remark in remarks] == choices != []
    assert told == [(done, len(choices)) for done in range(len(choices) + 1)]
    for remark in remarks:
        assert remark.move == match.moves[remark.index]
        assert remark.best in before[remark.index].legal_moves()
        assert remark.best != remark.move or remark.cost == remark.chance_lost == 0
    assert match.save() == save


def test_a_missed_chain_is_a_mistake_however_the_hidden_cards_lay():
    firsts = []
    for seed, theirs in enumerate(["8D 9D TD JD 8C", "QH QD QC 6C 7C"]):
        match = played(
            "play 9C",
            CHAIN,
            theirs,
            seed=seed,
            options=QUICK.options | {"queen_passes_turn": False},
        )
        remarks = review(match, 0, 1)
        firsts.append(remarks[0])
        assert summarise(match, 0, 1, remarks).worst[0] == remarks[0]
    assert firsts[0] == firsts[1]
    assert (firsts[0].verdict, firsts[0].did) == ("mistake", "Lay 9♣")
    assert "you go out in one chain" in firsts[0].reason


def test_a_round_lost_before_a_second_turn_is_only_bad_luck():
    hands = ("TH 8H QD QC KD", "7H 7S AS 6S 9S")
    match = played("play TH", *hands, options=QUICK.options)
    remarks = review(match)
    summary = summarise(match, 0, None, remarks)
    assert match.view(0).result.winner == 1
    assert (summary.result, summary.mistakes) == (-match.scores[0], 0)
    assert summary.only_unlucky
    assert summary.luck < summary.result / 2 < 0


def test_a_win_that_was_thrown_away_is_cost_and_not_luck():
    match = played("play KH", "KH 7H 6H 7C AC", "AH AS 7S 6S 9S", options=QUICK.options)
    summary = summarise(match, 0, 1, review(match))
    assert match.view(0).result.winner == 1
    assert (summary.par > 10, summary.cost > 5) == (True, True)
    assert not summary.only_unlucky


def judged(match, move, at=0):
    return remark_on(Choice(at, match.view(0), (move,)))


def test_a_verdict_goes_by_the_match_and_not_by_the_points():
    def holding_on(*scores):
        match = table("TH 8H 8C 9C", "TD", pile="9H", scores=scores, **QUICK.options)
        return judged(match, "play 8H")

    close, lost = holding_on(85, 60), holding_on(99, 0)
    assert (close.verdict, close.kind) == ("mistake", "points")
    assert (lost.verdict, lost.kind, lost.cost > 1) == ("fine", "", True)


def test_a_chain_is_praised_where_the_dearest_card_would_have_broken_it():
    remark = judged(table("KH 7H 6H", "8D 9D QD", pile="9H", **QUICK.options), "play 7H")
    assert (remark.verdict, remark.praised, remark.saved > 5) == ("fine", True, True)
    plain = judged(table("KH AH", "8D 9D QD", pile="9H", **QUICK.options), "play AH")
    assert not plain.praised


@pytest.mark.parametrize("first", ["6D", "7D", "AD"])
def test_any_order_that_goes_out_is_fine(first):
    remark = judged(table("6D AD 7D 8D", "TS 9S", pile="9D"), f"play {first}")
    assert (remark.verdict, remark.cost) == ("fine", 0)


def test_a_chain_that_wins_the_match_is_certain_and_worth_just_what_it_scores():
    all_the_rest = cards_text(set(DECK) - set(parse_cards("AH KH 9H")))
    remark = judged(table("AH KH", all_the_rest, pile="9H"), "play AH")
    assert (remark.chance, remark.par) == (1, 188 - 11 - 4)


def test_an_idea_is_said_once_in_a_round_where_it_mattered_most():
    remarks = [
        judged(table("KH 7H 6H", theirs, pile="9H", scores=scores, **QUICK.options), "play KH", at)
        for at, (theirs, scores) in enumerate([("8D 9D QD", (0, 50)), ("8D", (90, 90))])
    ]
    assert {remark.kind for remark in remarks} == {"chain"}
    first, second = said_once(remarks)
    assert "one chain" in second.reason
    assert first.reason == f"The same slip as your choice to lay K♥. {first.figures}"


def test_a_match_has_a_course_and_three_choices_that_mattered_most():
    match = new_match("pentagon", 8, 2, QUICK.options | {"target": 40})
    while match.to_move is not None:
        view = match.view(match.to_move)
        match.play(computer_move(view) if view.seat else view.legal_moves[-1])
    whole = review_match(match, 0)
    assert len(whole.rounds) == match.round > 1
    assert (whole.chances[0], whole.chances[-1]) == (0.5, match.winners == (0,))
    assert all(0 < chance < 1 for chance in whole.chances[1:-1])
    assert whole.mattered_most[0].chance_lost == max(
        remark.chance_lost for remark in whole.remarks if remark.verdict != "fine"
    )
    assert len(whole.mattered_most) <= 3


@pytest.mark.parametrize(
    ("seat", "round_", "named"),
    [
        (2, 1, "no seat 2; the seats are 0 to 1"),
        (None, 1, "no seat None"),
        (0, 2, "round 2 is not finished"),
        (0, 3, "no round 3; the match has rounds 1 to 2"),
        (0, 0, "no round 0"),
    ],
)
def test_a_wrong_seat_or_round_is_named(seat, round_, named):
    match = played("play 6H", CHAIN, "8D 9D TD JD 8C", rest="8S 9S JS")
    match.play("deal")
    with pytest.raises(ValueError, match=named):
        review(match, seat, round_)


def test_a_pulse_can_end_a_review():
    def stop():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(played("play 9C", CHAIN, None), pulse=stop)
