"""A board draws from a view alone: there is no app here, no store, and no match left."""

import pickle
from collections import Counter

import pygame
import pytest

import engine
from handheld.model.settings import Settings
from handheld.model.sitting import usual_seats
from handheld.tables.games import inks_of
from handheld.tables.scene import Host, Scene
from handheld.tables.table import board_class
from handheld.ui.canvas import Canvas
from tests.handheld.layout import faults_in
from tests.handheld.playing import always_calls, match_where, sensible

FORMS = [(game, form) for game in engine.GAMES for form in engine.find_game(game).forms]
every_form = pytest.mark.parametrize(
    ("game", "form"), FORMS, ids=lambda it: getattr(it, "name", it)
)


def views_in_play(game, form):
    def in_play(view):
        return len(view.hand) == 10 if game == "ponker" else view.playable

    choose = always_calls if game == "ponker" else sensible
    match = match_where(game, in_play, form.players, form.defaults, choose)
    return pickle.loads(pickle.dumps([match.view(seat) for seat in range(form.players)]))


def drawn(scene):
    canvas = Canvas(pygame.Surface((240, 320), depth=32), "lattice")
    canvas.inks = inks_of(scene.view.game, Settings())
    board_class(scene.view.game)(scene, Host(Settings())).draw(canvas)
    canvas.name_targets()
    assert not faults_in(canvas)
    return canvas


def faces(canvas):
    return Counter(face.card for face in canvas.faces)


@every_form
def test_a_table_is_drawn_from_a_view_and_also_with_every_hand_face_up(game, form):
    views, seats = views_in_play(game, form), usual_seats(form.players)
    own = faces(drawn(Scene(views[0], form, seats)))
    everybody = Counter(card for view in views for card in view.hand)
    assert not Counter(views[0].hand) - own
    assert everybody - own
    face_up = {view.seat: view.hand for view in views}
    assert not everybody - faces(drawn(Scene(views[0], form, seats, face_up=face_up)))


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_tap_goes_to_the_function_that_the_scene_has_for_moves(game):
    form, sent = engine.new_match(game).form, []
    view = views_in_play(game, form)[0]
    scene = Scene(view, form, usual_seats(form.players), send=sent.append)
    for target in drawn(scene).targets:
        if target.focusable:
            target.tap()
    assert sent
    assert set(sent) <= set(view.legal_moves)
