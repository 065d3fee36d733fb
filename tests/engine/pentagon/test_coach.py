"""`engine.review`, on rounds of Pentagon."""

import pytest

from engine import computer_move, new_match, review, summarise
from engine.pentagon.forms import QUICK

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
        assert (remark.cost > 0) == (remark.best != remark.move)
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
