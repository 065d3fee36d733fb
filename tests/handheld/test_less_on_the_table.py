"""What is learnt goes away, and nothing hides what matters."""

from collections import Counter

import pytest

import engine
from handheld.model.statistics import Record, Statistics
from handheld.storage import Store
from handheld.tables import plates
from handheld.ui.canvas import Canvas
from tests.handheld.playing import checked_down, match_where

REMINDERS = {"pentagon": ("Points are bad", "Pile"), "ponker": ("Five more cards", "of 19")}


def in_round(game, number):
    match = engine.new_match(game, 1, 2, {"target": 300} if game == "pentagon" else None)
    while match.round < number:
        match.play(engine.computer_move(match.view(match.to_move), "easy"))
    return match


@pytest.mark.parametrize("game", REMINDERS)
def test_reminders_stop_after_three_rounds_or_a_finished_match(user, monkeypatch, game):
    def shown(number):
        user.sit_at(in_round(game, number))
        return [words for words in REMINDERS[game] if user.reads(words)]

    assert shown(1) and shown(3) and not shown(4)
    for person, reminded in ("somebody", True), ("owner", False):
        played = Record(person, game, "2", None, False, played=1)
        monkeypatch.setattr(Store, "statistics", Statistics((played,)))
        assert bool(shown(1)) == reminded
    user.app.settings.guest = True
    assert shown(1)


@pytest.mark.parametrize("game", ["pentagon", "pinochle"])
def test_the_chart_waits_for_a_second_round(user, monkeypatch, game):
    lines = []
    monkeypatch.setattr("pygame.draw.lines", lambda *arguments: lines.append(arguments))
    for number in 1, 2:
        match = engine.new_match(game, 1)
        while match.round < number or not match.round_over:
            match.play(engine.computer_move(match.view(match.to_move), "easy"))
        user.sit_at(match)
        assert bool(lines) == (number == 2)


@pytest.mark.parametrize("players", [6, 7])
def test_a_crowded_showdown_names_everybodys_best_hand(user, players):
    user.sit_at(checked_down(engine.new_match("ponker", 1, players)))
    best = [engine.ponker.lay_out(shown.cards)[0] for shown in user.view.shown]
    assert len(best) == players
    assert Counter(hand.short_name for hand in best) <= Counter(user.texts)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    ("game", "players"),
    [("pentagon", 4), ("pinochle", 2), ("pinochle", 4), ("ponker", 2), ("ponker", 7)],
)
def test_no_speech_hides_a_cards_index(switch_on, game, players, large):
    user = switch_on(speed="none", large_print=large)
    user.sit_at(match_where(game, lambda view: len(getattr(view, "trick", "x")), players))
    said, hands = 0, {seat: user.match.view(seat).hand for seat in range(1, players)}
    for face_up in {}, hands:
        user.table.set_scene(face_up=face_up)
        corners = [it.rect.clip(*it.rect.topleft, 13, 20) for it in frame(user).faces]
        for seat in range(players):
            for draw, words in (plates.speech, "Ante up to $40"), (plates.aside, "Oh dear me, no."):
                canvas = frame(user)
                draw(canvas, words, user.board.plates_drawn[seat])
                boxes = [it.box for it in canvas.texts if it.text == words]
                assert all(box.collidelist(corners) < 0 for box in boxes), (seat, words)
                said += len(boxes)
    assert said >= 2 * players


def frame(user):
    canvas = Canvas(user.device.screen.copy(), "lattice", large=user.app.settings.large_print)
    user.table.draw(canvas)
    return canvas
