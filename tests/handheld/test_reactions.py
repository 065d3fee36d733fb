"""The faces at the table: what moves them, and what never can."""

import re
from dataclasses import replace

import pygame
import pytest

import engine
from engine.ponker import Dealt
from handheld.art.font import REGULAR
from handheld.model.settings import Settings
from handheld.model.sitting import Seat
from handheld.tables.plates import label_for
from handheld.tables.reactions import Feeling, Reactions, line_about, lines_of
from handheld.tables.scene import Host, Scene
from handheld.tables.table import board_class

GAMES = [("pentagon", 3), ("pinochle", 4), ("ponker", 4)]


def played(game, players, rounds):
    match = engine.new_match(game, 2, players)
    while match.to_move is not None and not (match.round == rounds and match.round_over):
        match.play(engine.computer_move(match.view(match.to_move), "easy"))
    return match


def watch(match, seat, since=0, **settings):
    """After each event as that seat saw it: the round, every look, and anything said."""
    seats = [Seat(name, "easy", name) for name in engine.REGULARS[: match.players]]
    view = match.view(seat)
    board = board_class(match.game)(
        Scene(match.copy(since).view(seat), match.form, seats), Host(Settings(**settings))
    )
    seen = []
    for event in view.events[len(board.shown.events) if since else 0 :]:
        said = [board.aside for _ in board.react(event)]
        seen.append(
            (event.round, [board.reactions.expression(it) for it in range(len(seats))], said)
        )
    return seen


@pytest.mark.parametrize(("game", "players"), GAMES)
def test_faces_react_the_same_whoever_s_cards_are_known_and_talk_little(game, players):
    match = played(game, players, rounds=5)
    seen = watch(match, None)
    assert all(watch(match, seat) == seen for seat in range(players))
    assert {"plain", "pleased", "glum"} <= {look for _, looks, _ in seen for look in looks}
    spoken = [number for number, _, said in seen if said]
    assert 0 < len(spoken) == len(set(spoken))
    assert watch(match, None, table_talk=False) == [(n, looks, []) for n, looks, _ in seen]


def test_no_remark_is_repeated_within_a_match_even_if_it_was_put_away():
    match = engine.new_match("ponker", 2, 2, {"rounds": 60, "limit": "ante"})
    while match.to_move is not None:
        match.play(engine.computer_move(match.view(match.to_move), "easy"))
    said = [words for *_, said in watch(match, 0) for words in said]
    assert len(said) == len(set(said)) > 12
    later = [words for *_, said in watch(match, 0, match.move_count // 2) for words in said]
    assert later == said[-len(later) :]


@pytest.mark.parametrize(
    ("game", "players", "foreign"),
    [
        ("pentagon", 2, "bid|bet|call|trick|bluff"),
        ("pinochle", 4, "bet|call|bluff|shed"),
        ("pinochle", 2, "bid|bet|call|bluff|shed"),
        ("ponker", 4, "bid|queen|trick|shed"),
    ],
)
def test_a_regulars_line_speaks_of_no_other_game(game, players, foreign):
    lines = [line_about(name, game, players) for name in engine.REGULARS]
    assert not [line for line in lines if re.search(foreign, line.lower())]


def test_no_hidden_card_reaches_a_face():
    given = []
    reactions = Reactions(["Ada", "Bo"], lambda event: given.append(event) or ())
    dealt = Dealt(1, 0, (engine.parse_cards("AS KS"), engine.parse_cards("2H 3H")))
    reactions.witness(dealt)
    assert set(given) == {replace(dealt, hands=((None, None), (None, None)))}


def test_every_regular_has_words_of_their_own_for_every_feeling():
    sets = [lines_of(name, feeling.value) for name in engine.REGULARS for feeling in Feeling]
    lines = [line for lines in sets for line in lines]
    assert min(map(len, sets)) >= 3
    assert len(set(lines)) == len(lines)
    assert max(map(REGULAR.width, lines)) < 160


def test_a_numbered_player_is_never_cut_in_the_middle():
    assert {label_for("Player 1", room) for room in range(16, 80)} == {"P1", "Player 1"}


@pytest.mark.parametrize(("game", "players"), [("pentagon", 4), ("pinochle", 8), ("ponker", 7)])
def test_every_seat_s_face_is_on_the_table(user, game, players):
    user.sit(game, players=players)
    for seat in range(players):
        face, plate = user.board.face(seat), user.board.plates_drawn[seat]
        corner = face.get_rect(bottomleft=plate.move(1, -1).bottomleft).topleft
        hair = pygame.Rect(4, 2, 14, 8)  # clear of the dealer's button
        drawn = user.device.screen.subsurface(hair.move(corner))
        dimmed = face.subsurface(hair).copy()
        dimmed.fill((130, 130, 130), special_flags=pygame.BLEND_RGB_MULT)
        either = {pygame.image.tobytes(it, "RGB") for it in (face.subsurface(hair), dimmed)}
        assert pygame.image.tobytes(drawn, "RGB") in either
