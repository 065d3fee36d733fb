"""Every lesson is played to its end by taps, and its exercises are held to the coach."""

import re

import pytest

import engine
from engine.reviews import Choice, choice_length, remark_on
from handheld.sittings.balloon import places_of
from handheld.sittings.lesson import LessonTable
from handheld.sittings.lesson_file import dealt, lessons_of, moves_in, parse_lesson
from tests.handheld.playing import make_move

LESSONS = [lesson for game in engine.GAMES for lesson in lessons_of(game)]


def playing(moves):
    """A chooser that makes those moves, and any legal one after them."""
    return lambda view: next(
        move for move in (*moves, *view.legal_moves) if move in view.legal_moves
    )


def answer_otherwise(user, step):
    """Returns whether that was accepted."""
    before = user.match.moves
    if step.kind == "find":
        right = engine.parse_cards(" ".join(step.every("card")))
        user.tap(("card", next(card for card in user.view.hand if card not in right)))
    else:
        right = {move for answer in step.answers for move in answer}
        other = [it for it in user.view.legal_moves if it not in right and it != "concede"]
        if not other or len(user.view.hand) == 1:
            return False
        make_move(user, playing(other[:4]))
        if user.reads("The lesson goes on this way"):
            user.tap("Next")
            return True
    assert (user.table.step, user.match.moves) == (step, before)
    assert user.table.reason and user.reads(user.board.words(user.table.reason))
    return False


def answer(user, step, otherwise=False):
    """Each is one sentence that is on the screen, with whatever it speaks of lit."""
    assert user.reads(user.board.words(step.text))
    for thing in step.every("light"):
        assert places_of(user.app.canvas, thing), (step, user.texts)
    if step.kind == "say":
        user.tap("Next")
        return
    if (otherwise or step.kind == "find") and answer_otherwise(user, step):
        return
    assert user.table.lit(user.app.canvas), step
    if step.kind == "find":
        user.tap(("card", engine.parse_cards(step.every("card")[0])[0]))
    else:
        make_move(user, playing(step.answers[0]))
    assert user.table is None or user.table.step is not step


def exercises(lesson):
    """Each choice that the lesson asks for, with its view."""
    for step in lesson.steps:
        if step.kind == "deal":
            match = dealt(lesson.game, step)
        if step.kind == "ask" and choice_length(view := match.view(0)):
            yield from (Choice(0, view, tuple(moves)) for moves in step.answers)
        if step.kind in ("ask", "play"):
            for move in step.answers[0] if step.answers else moves_in(step.text):
                match.play(move)


def go_to_first_exercise(user, lesson):
    user.tap("Start menu", "Lessons", lesson)
    while user.table.step.kind != "ask":
        answer(user, user.table.step)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: it.id)
def test_a_lesson_teaches_no_move_that_the_coach_would_fault(lesson):
    remarks = [remark_on(choice) for choice in exercises(lesson)]
    assert [(it.did, it.better) for it in remarks if it.verdict != "fine"] == []


@pytest.mark.parametrize("cards", ["AS KS JS JD", "AS KS AD JD", "9C 9D 9H QC"])
def test_a_lesson_accepts_whatever_the_coach_calls_fine_and_nothing_else(user, cards):
    go_to_first_exercise(user, "pinochle-4-passing")
    moves = tuple(f"give {card}" for card in cards.split())
    step, fine = user.table.step, remark_on(Choice(0, user.view, moves)).verdict == "fine"
    make_move(user, playing(moves))
    assert (user.table.step is not step) == fine
    assert fine or cards != "AS KS JS JD"


def test_a_good_answer_that_the_lesson_lacks_is_praised_and_the_lesson_goes_on(user):
    go_to_first_exercise(user, "pinochle-7-cut-throat")
    make_move(user, playing(["bid 190"]))
    assert user.reads("The lesson goes on this way: Bid 180.")
    user.tap("Next")
    assert user.match.moves[:3] == ("bid 180", "pass", "pass")


def test_lessons_follow_counting_in_ones(switch_on):
    user = switch_on(speed="none", tenths=True)
    go_to_first_exercise(user, "pinochle-1-round")
    assert user.reads("your side will score 25.") and user.find("Bid 25")
    steps = [step for lesson in lessons_of("pinochle") for step in lesson.steps]
    said = [it.text for it in steps if it.kind in ("say", "find", "ask")]
    said += [it.why_not(text.partition(": ")[0]) for it in steps for text in it.every("wrong")]
    assert [it for it in said if re.search(r"\d", getattr(it, "template", it))] == []


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: it.id)
def test_a_lesson_is_played_to_its_end(switch_on, lesson):
    user = switch_on(speed="none", tenths=True, play_forced=True)
    user.check_layout = True
    user.tap("Start menu", "Lessons", lesson.id)
    seen = []
    while user.table:
        seen.append(user.table.step)
        answer(user, seen[-1], seen[-1] == next((it for it in seen if it.kind == "ask"), None))
    assert all(step in seen for step in lesson.steps if step.kind in ("say", "find", "ask"))
    assert user.reads("Lesson done")
    assert user.app.settings.lessons == (lesson.id,)
    assert not user.app.store.unfinished
    assert not user.app.store.statistics.records


def test_the_first_new_game_offers_a_lesson_once_and_it_can_be_left_and_found_again(switch_on):
    user = switch_on(speed="none", lesson_offered=())
    user.tap("Ponker", "Take a lesson")
    assert isinstance(user.table, LessonTable)
    user.tap("x")
    assert user.reads("New Ponker")
    user.tap("x", "Ponker")
    assert not user.find("Take a lesson")
    user.menu("Lessons", "ponker-1-round")
    assert isinstance(user.table, LessonTable)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Title\nsay Hello", "line 2: 'say' where deal may stand"),
        ("Title\ndeal\n  hand\n  lite AS", "line 4: 'lite' where hand or rest or after may stand"),
        ("", "has no steps"),
    ],
)
def test_a_fault_in_a_lesson_is_named_with_its_line(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_lesson("pentagon-9-mine", text)
