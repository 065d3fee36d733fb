"""One setting, offered on the first run. test_crowded.py has its layouts."""

import shutil
from pathlib import Path

import pygame

from handheld.art import cards
from handheld.art.font import LINE
from handheld.art.theme import BODY
from tests.handheld.layout import faults_in
from tests.handheld.playing import match_where, play_round, play_until


def ink_height(user, words):
    text = next(it for it in user.app.canvas.texts if f"{it.text} ".startswith(f"{words} "))
    return text.font.render(words[0], (0, 0, 0)).get_bounding_rect().h


def test_the_first_run_offers_it_without_a_tap_more_to_play_and_the_choice_is_kept(switch_on):
    user = switch_on(speed="none", lesson_offered=())
    assert ink_height(user, "Large print") == 11
    user.tap("Large print", "Pentagon", "Deal the cards")
    assert user.waiting and user.app.canvas.large
    user = switch_on()
    assert user.app.canvas.large and not user.reads("Large print")
    user.tap("Settings", "Large print")
    assert not user.app.canvas.large


def test_somebody_who_comes_from_an_older_release_is_offered_it_once(switch_on, tmp_path):
    shutil.copytree(Path(__file__).with_name("storage") / "format_1", tmp_path / "data")
    user = switch_on(speed="none", guest=False)
    assert user.reads("Large print") and not faults_in(user.app.canvas)
    user.tap("Tap to continue")
    assert user.table
    assert not switch_on().reads("Large print")


def test_prompts_buttons_scores_and_help_are_in_larger_type(switch_on):
    for large, height in (False, 8), (True, 11):
        user = switch_on(speed="none", large_print=large)
        user.sit("pinochle")
        assert [ink_height(user, it) for it in ("Pass", "Us", "Them")] == [height] * 3
        assert ink_height(user, user.board.prompt()) >= min(height, 10)
        play_round(user)
        assert [ink_height(user, it) for it in ("Meld", "Score")] == [height] * 2
        user.menu("How to play")
        body = [it.rect.h for it in user.app.canvas.texts if BODY.contains(it.rect)]
        assert min(body) > LINE if large else max(body) == LINE


def test_every_index_of_a_hand_of_24_is_in_full_view(switch_on):
    user = switch_on(speed="none", large_print=True)
    user.sit("pinochle", 1, 4, {"deck": 96})
    faces = user.app.canvas.faces
    assert len(faces) == 24
    for card, rect in faces:
        index = pygame.Rect(2, 2, 14, 29)
        seen = user.device.screen.subsurface(index.move(rect.topleft))
        whole = cards.large_face(card, cards.Inks.TWO).subsurface(index)
        assert pygame.image.tobytes(seen, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_melds_and_hands_that_are_shown_have_the_tall_index_too(switch_on):
    def heights():
        return {it.rect.h for it in user.app.canvas.faces if it.rect.w == cards.SMALL[0]}

    user = switch_on(speed="none", large_print=True)
    user.check_layout = True
    user.sit("pinochle", 3)
    play_until(user, lambda: user.reads("The melds"))
    assert max(heights()) == cards.SLIM[1]
    play_round(user)
    user.tap("All hands")
    assert max(heights()) == cards.SLIM[1]
    user.sit_at(match_where("pinochle", lambda view: view.face_up[1], 2))
    assert heights() == {cards.SLIM[1]}
    user.sit("pentagon", 3)
    play_round(user)
    assert max(heights()) == cards.SLIM[1]
