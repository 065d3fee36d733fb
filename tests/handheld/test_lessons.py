"""Every lesson is played to its end by taps, with a wrong answer first wherever there is one."""

import pytest

import engine
from handheld.sittings.lesson import LessonTable
from handheld.sittings.lesson_file import lessons_of, moves_in, parse_lesson
from handheld.sittings.pointer import places_of
from tests.handheld.playing import make_move

LESSONS = [lesson for game in engine.GAMES for lesson in lessons_of(game)]


def playing(moves):
    """A chooser that makes those moves, and any legal one after them."""
    return lambda view: next(
        move for move in (*moves, *view.legal_moves) if move in view.legal_moves
    )


def answer_wrongly(user, step):
    before = user.match.moves
    if step.kind == "find":
        right = engine.parse_cards(" ".join(step.every("card")))
        user.tap(("card", next(card for card in user.view.hand if card not in right)))
    else:
        right = {move for text in step.every("move") for move in moves_in(text)}
        wrong = [it for it in user.view.legal_moves if it not in right and it != "concede"]
        if not wrong or len(user.view.hand) == 1:
            return
        make_move(user, playing(wrong[:4]))
    assert (user.table.step, user.match.moves) == (step, before)
    assert any(user.reads(text.partition(": ")[2]) for text in step.every("wrong"))


def answer(user, step):
    """Each is one sentence that is on the screen, with whatever it speaks of lit."""
    assert user.reads(step.text)
    for thing in step.every("light"):
        assert places_of(user.app.canvas, thing), (step, user.texts)
    if step.kind == "say":
        user.tap("Next")
        return
    if step.kind != "guide":
        answer_wrongly(user, step)
    assert user.table.lit(user.app.canvas), step
    if step.kind == "find":
        user.tap(("card", engine.parse_cards(step.every("card")[0])[0]))
    else:
        make_move(user, playing(moves_in(step.every("move")[0])))
    assert user.table is None or user.table.step is not step


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: it.id)
def test_a_lesson_is_played_to_its_end(switch_on, lesson):
    user = switch_on(speed="none", tenths=True, play_forced=True)
    user.check_layout = True
    user.tap("Start menu", "Lessons", lesson.id)
    seen = []
    while user.table:
        seen.append(user.table.step)
        answer(user, seen[-1])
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
