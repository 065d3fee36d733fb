"""Reviewing a round, trying it again, and the coach at your elbow."""

import re
from dataclasses import replace

import pytest

import engine
from engine.pentagon.forms import QUICK
from handheld.cli import main
from handheld.model.review_words import headline, sums
from handheld.sittings.review.round_page import RoundPage
from handheld.ui.dialog import Dialog
from tests.handheld.playing import (
    always_calls,
    at_random,
    checked_down,
    play_match,
    play_round,
    sensible,
)

# Seat 0 can go out in one chain. After 9♣, seat 1 goes out in one.
HANDS = ["6H 7H AH AC 9C", "7C 7D 6D AD 8D"]


def blunder(user, people=(0,)):
    match = engine.new_match("pentagon", 1, 2, QUICK.options, hands=HANDS, dealer=1)
    user.check_layout = True
    user.sit_at(match, people, fresh=True)
    if len(people) > 1:
        user.tap("Show my cards")
    user.use(*user.cards("9C"))
    return match


def lost_by_a_blunder(user):
    """A whole match, which that one round ends."""
    match = engine.new_match(
        "pentagon", 1, 2, {**QUICK.options, "target": 20}, hands=HANDS, dealer=1
    )
    user.check_layout = True
    user.sit_at(match, fresh=True)
    user.use(*user.cards("9C"))
    play_match(user)
    return match


def faces(user):
    return {engine.card_text(face.card) for face in user.app.canvas.faces}


def test_a_review_opens_on_what_cost_most_and_is_no_help(user):
    match = blunder(user)
    play_round(user)
    user.tap("Review")
    assert user.reads("Mistake: Lay 9♣")
    assert user.reads("you go out in one chain")
    assert user.app.top.study.remarks == engine.review(match, 0, 1)
    user.tap("ok", "Review", "ok")
    assert not user.live.sitting.helped
    (judged,) = user.app.store.statistics.judged
    assert (judged.game, judged.mistakes > 0) == ("pentagon", True)


def test_a_round_is_stepped_through_both_ways_with_every_hand_face_up(user):
    match = blunder(user)
    play_round(user)
    moves = match.moves
    user.tap("Review", "Step through")
    assert faces(user) == set(" ".join(HANDS).split())
    assert user.reads("Mistake: Lay 9♣")
    user.tap("Next ▶")
    assert user.reads("You laid 9♣")
    user.key("left")
    assert user.view == match.copy(moves=0).view(0)
    while user.find("Next ▶").tap:
        user.key("right")
    assert user.view == match.view(0)
    assert match.moves == moves


@pytest.mark.parametrize(
    ("game", "players"),
    [("pentagon", 4), ("pinochle", 2), ("pinochle", 3), ("pinochle", 4), ("ponker", 7)],
)
def test_each_game_is_reviewed_on_the_screen_and_by_the_command(user, tmp_path, game, players):
    form = engine.new_match(game, 0, players).form
    match, choose = (
        engine.new_match(game, 3, players, form.proposed and form.proposed.options),
        at_random(3),
    )
    while not match.round_over:
        view = match.view(match.to_move)
        careless = view.seat == 0 and game != "ponker" and len(view.hand) % 3 == 0
        match.play(
            choose(view) if careless else always_calls(view) if game == "ponker" else sensible(view)
        )
    user.check_layout = True
    user.sit_at(match)
    user.tap("Review")
    rows = ("The deal promised", "Gambling", "Your choices", "Small slips", "Luck", "Result")
    after = [user.texts[at + 1] for at, text in enumerate(user.texts) if text.startswith(rows)]
    par, cost, luck, result = (int(re.sub("[$,]", "", it.replace("−", "-"))) for it in after)
    assert (par + cost + luck, cost <= 0) == (result, True)
    user.tap("Step through")
    while user.find("Next ▶").tap:
        user.key("right")
    assert user.view == match.view(0)
    (file := tmp_path / "match.json").write_text(match.save(), "utf-8")
    assert main(["review", str(file)]) == 0


def test_a_try_changes_nothing_and_shows_no_later_deal(user):
    match = blunder(user)
    play_round(user)
    store = user.app.store
    user.tap("Review", "Step through")
    before = match.save(), store.unfinished, store.finished, store.statistics
    user.menu("Try it from here")
    play_round(user)
    assert user.match.view(0).result.winner == 0
    assert not user.find("Next round")
    user.key("enter")
    assert user.find("Next ▶")
    assert (match.save(), store.unfinished, store.finished, store.statistics) == before


def test_the_coach_shows_that_it_is_at_work_and_stops_when_it_is_left(user):
    blunder(user)
    play_round(user)
    run, waiting = user.app.runner, []
    user.app.runner = waiting.append
    user.step(700)
    user.click(user.spot(user.find("Review")))
    user.step(700)
    assert user.reads("The coach is thinking")
    user.tap("ok")
    run(waiting[0])
    assert waiting[0].answer() is None
    assert not user.app.store.statistics.judged
    user.app.runner = run
    user.tap("Review")
    assert user.reads("Mistake: Lay 9♣")


def test_a_match_is_reviewed_by_its_chances_and_the_choices_that_mattered(user):
    user.tap("Start menu", "Review")
    assert user.reads("last twenty finished matches")
    match = lost_by_a_blunder(user)
    user.app.go_home()
    user.tap("Start menu", "Review", "Pentagon")
    expected = engine.reviews.review_match(match, 0)
    assert user.app.top.chances == expected.chances
    for remark in expected.mattered_most:
        user.tap(("remark", remark.index))
        assert user.view == match.copy(remark.index).view(0)
        user.tap("ok")
    user.tap(("round", 1))
    assert user.reads(f"Round 1 of {match.round}")


def test_a_review_ends_with_the_round_in_which_its_player_went_broke(user):
    match = engine.new_match("ponker", 1, 3, {"rounds": 3})
    match = checked_down(match, scores=[0, 1500, 1500])
    while match.to_move is not None:
        match.play(always_calls(match.view(match.to_move)))
    user.sit_at(match)
    user.tap("Review")
    assert (match.round, user.reads("Round 1 of 1")) == (3, True)


def test_people_who_share_ponker_wait_for_the_end_of_the_match(user):
    user.sit("ponker", 3, 2, {"rounds": 2}, people=(0, 1))
    play_round(user, always_calls)
    user.tap("Review")
    assert user.reads("give your bluffs away")
    user.tap("OK")
    play_match(user, always_calls)
    user.tap("Review")
    assert not user.reads("give your bluffs away")


def test_there_is_no_review_before_a_round_has_ended(user):
    user.sit("pentagon")
    user.tap("Menu")
    assert user.find("Review").tap is None


def test_after_a_fold_the_five_cards_that_it_gave_up_lie_open():
    ten = "AS KD 2R 3V 4X 5T 6H 7H 8H 9H"
    match = engine.new_match("ponker", 1, 2, hands=[ten, None])
    match.play("raise 20")
    assert match.open_hands()[0] == engine.parse_cards(ten)[:5]
    match.play("fold")
    assert match.open_hands()[0] == engine.parse_cards(ten)
    assert len(match.open_hands()[1]) == 5


def test_the_coach_is_silent_by_default(user):
    blunder(user)
    assert not isinstance(user.app.top, Dialog | RoundPage)
    assert not user.live.sitting.helped


def test_the_coach_offers_to_take_a_mistake_back_once(switch_on):
    user = switch_on(speed="none", coach=True)
    match = blunder(user)
    assert user.reads("will count as helped")
    assert not user.reads("Mistake") and not user.live.sitting.helped
    user.tap("Hear it")
    assert user.reads("Mistake: Lay 9♣")
    assert user.live.sitting.helped
    user.tap("Take it back")
    assert match.moves == ()
    user.use(*user.cards("9C"))
    assert match.round_over


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_the_game_never_waits_for_the_coach_who_tells_nobody_else(switch_on, people):
    user = switch_on(speed="none", coach=True)
    run, slow = user.app.runner, []
    user.app.runner = lambda job: run(job) if slow else slow.append(job)
    match = blunder(user, people)
    if len(people) > 1:
        user.tap("Show my cards")
    else:
        assert match.round_over
    run(slow[0])
    user.settle()
    assert user.reads("The coach has a word") == (len(people) == 1)


def test_dollars_saved_by_keeping_out_of_a_gamble_are_not_called_luck():
    match = engine.new_match(
        "ponker", 1, 2, {"rounds": 1}, hands=["JH 9H JD 8D JT", None], dealer=0
    )
    match.play("raise 20")
    match.play("fold")
    summary = engine.summarise(match, 0, None, engine.review(match, 0))
    par = round(summary.par)
    assert par < -10 and sums(summary) == {
        "Gambling to win promised": par,
        "Your choices": -10 - par,
        "Luck": 0,
        "Result": -10,
    }


def test_a_headline_does_not_say_no_mistake_above_a_doubtful_choice(user):
    match = lost_by_a_blunder(user)
    (remark,) = engine.review(match, 0, 1)
    assert [headline([replace(remark, verdict=it)]) for it in ("fine", "doubtful", "mistake")] == [
        f"{count} mistake in your one choice" for count in ("No", "No clear", "1")
    ]


def test_a_cost_with_no_fault_is_called_small_slips():
    clean = engine.Summary((), None, 0, 200, 70, 180, 310, gamble=False, declined=False)
    assert sums(clean)["Small slips"] == -70
