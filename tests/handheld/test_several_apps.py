"""Several apps in one process, and what each frame can tell a screen reader."""

import pygame

import engine
from handheld.ui.canvas import Canvas
from tests.handheld.beside import Beside


def test_two_apps_share_no_input_picture_settings_or_sounds(user):
    loud, quiet = Beside(user, back="waves"), Beside(user, sound=False)
    before = pygame.image.tobytes(user.device.screen, "RGB")
    for other in (loud, quiet):
        other.tap("Start menu", "Help")
    quiet.key("back")
    assert (len(user.app.stack), len(loud.app.stack), len(quiet.app.stack)) == (1, 2, 1)
    assert pygame.image.tobytes(loud.device.screen, "RGB") != before
    assert (loud.device.sounds, quiet.device.sounds) == (["tap"], [])
    assert (user.app.settings.back, loud.app.canvas.back) == ("lattice", "waves")


def test_one_loop_moves_another_app_on_while_its_own_is_under_a_menu(user):
    other = Beside(user, speed="fast")
    user.tap("Start menu")
    other.sit("pentagon")
    assert other.waiting
    assert user.reads("Exit")


def test_a_card_in_the_hand_is_labelled_with_its_name(user):
    user.sit("pentagon")
    labels = [target.label for target in user.app.canvas.targets if target.ring]
    assert sorted(labels) == sorted(map(engine.card_name, user.view.hand))


def test_a_card_is_on_record_until_it_is_wholly_covered():
    canvas = Canvas(pygame.Surface((240, 320)), "lattice")
    ace, ten = engine.parse_cards("AS TH")
    canvas.card(ace, (0, 0))
    canvas.card(ten, (40, 0))
    canvas.cover(pygame.Rect(0, 0, 50, 60))
    assert [face.card for face in canvas.to_read] == [ten]
