"""Every screen at its most crowded: the longest names, the largest hands and the highest scores."""

import os
from dataclasses import replace
from random import Random

import pygame
import pytest

import engine
from engine.pentagon.cards import DECK
from engine.pinochle import list_melds
from handheld.files import asset
from handheld.model.settings import LastChoice
from handheld.model.sitting import Seat
from handheld.model.statistics import Record, Statistics
from handheld.storage import Store
from handheld.ui.canvas import Canvas, Target
from handheld.ui.dialog import tell
from tests.engine.pentagon.table import table
from tests.engine.staging import staged
from tests.handheld.layout import faults_in
from tests.handheld.playing import (
    always_calls,
    at_random,
    checked_down,
    match_where,
    outbids_everybody,
    play_round,
    play_until,
    take_turn,
)

NAMES = ["W" * 11 + letter for letter in "WMQ@%ÆŒЖ"]
FORMS = [(game, form) for game in engine.GAMES for form in engine.find_game(game).forms]
PINOCHLE = engine.find_game("pinochle").forms
LAST_SEED = 2**31 - 1


@pytest.fixture(params=[False, True], ids=["usual", "large"])
def user(switch_on, request):
    """Checks the layout of every frame, in animations too, and in both sizes of print."""
    user = switch_on(speed="none", large_print=request.param)
    checked = [None]

    def check():
        if user.app.canvas is not checked[0]:
            checked[0] = user.app.canvas
            faults = faults_in(user.app.canvas)
            assert not faults

    user.on_frame = check
    return user


def read_through(user):
    """Scroll from the top to the end."""
    if scroller := user.app.canvas.scroller:
        while scroller.offset:
            user.key("page up")
        while scroller.offset < scroller.limit:
            user.key("page down")


def look_at(user, *labels):
    for label in labels:
        if any(target.key == label for target in user.app.canvas.targets):
            user.tap(label)
            read_through(user)
            user.key("esc")


def visit_menus(user):
    for label in (
        "Score sheet",
        "Log of the round",
        "The nineteen hands",
    ):
        user.tap("Menu")
        if (item := user.find(label)) and item.tap:
            user.tap(label)
            read_through(user)
        user.key("esc")
    user.menu("Match")
    user.key("esc")


def test_the_check_itself_finds_each_kind_of_fault():
    canvas = Canvas(pygame.Surface((240, 320)), "lattice")
    canvas.text("Too wide for its box", pygame.Rect(0, 0, 40, 13))
    canvas.text("Under", pygame.Rect(0, 50, 100, 13))
    canvas.text("Over", pygame.Rect(10, 55, 100, 13))
    canvas.text("Falling off", pygame.Rect(0, 312, 100, 13))
    canvas.text("On a card", canvas.card(0, (100, 100)).inflate(40, 0))
    canvas.add(Target("small", pygame.Rect(0, 200, 20, 30), print))
    canvas.add(Target("buried", pygame.Rect(50, 200, 30, 30), print))
    canvas.add(Target("on top", pygame.Rect(65, 200, 30, 30), print))
    canvas.add(Target("twice", pygame.Rect(0, 294, 120, 26), print, label="twice"))
    canvas.name_targets()
    found = [fault.split("'")[1] for fault in faults_in(canvas)]
    texts = ["Too wide for its box", "Falling off", "Under", "On a card"]
    assert found == [*texts, "small", "buried", "twice"]


@pytest.mark.parametrize("name", sorted(os.listdir(asset("help"))))
def test_help(user, name):
    user.app.go.help(name.removesuffix(".md"))
    user.settle()
    read_through(user)
    assert user.app.top.scroller.offset == user.app.top.scroller.limit > 0


@pytest.mark.parametrize(("game", "form"), FORMS, ids=lambda it: getattr(it, "name", it))
def test_new_game_and_house_rules(user, game, form):
    seats = tuple(Seat(name, "expert") for name in NAMES[: form.players])
    most = {it.name: it.values[-1] for it in form.options}
    user.app.settings.last_choices[game] = LastChoice(form.players, most, seats)
    user.tap(game.capitalize())
    assert form.name in user.texts
    user.tap("form", form.name, "name 0", "Rename", "áü", "Shift", "Cancel", "x")
    read_through(user)
    user.tap("House rules…")
    read_through(user)
    for tab in filter(user.find, ("Play", "Scoring", "Meld")):
        user.tap(tab)
        read_through(user)
    if game == "pinochle":
        user.tap("melds", ("run", 2), "value", "5", "0", "0", "0", "OK", "Done")
    user.menu("All on one page")
    read_through(user)


def test_today_settings_statistics_and_dialogs(user, monkeypatch):
    for game, form in FORMS:
        options = {it.name: it.values[-1] for it in form.options}
        match = engine.new_match(game, 1, form.players, options)
        scores = [{"pentagon": 99, "ponker": 6990}.get(game, -9990)] * form.players
        match = staged(match, number=99, scores=scores)
        for people in ((0,), (0, 1)):
            user.sit_at(match, people, NAMES)
            user.tap("x")
            assert not any("…" in text for text in user.texts)
    read_through(user)
    recent = tuple(15_990 * (-1) ** n for n in range(20)), (False, True) * 10
    records = tuple(
        Record("owner", game, id_, None, helped, *[99_999] * 4, 15_990, *recent)
        for game, form in FORMS
        for id_ in (form.id, None)
        for helped in (False, True)
    )
    monkeypatch.setattr(Store, "statistics", Statistics(tuple(dict.fromkeys(records))))
    user.tap("Statistics", "Ponker", "Pinochle", "form", "Double deck with nines")
    user.menu("Reset statistics…", "Cancel")
    user.tap("Done", "Settings")
    read_through(user)
    user.tap(("felt", "picture"), "OK", "Done", "clock", "OK", "x", "Cancel", "Start menu", "Today")
    user.menu("About")
    tell(user.app, "That picture cannot be used", "/a-long-folder" * 60)
    user.settle()
    read_through(user)
    assert user.app.top.scroller.offset


@pytest.mark.parametrize(
    ("size", "user"),
    [*((size, False) for size in (12, 13, 24, 25, 30, 32)), (24, True), (32, True)],
    indirect=["user"],
)
def test_pentagon_with_a_large_hand(user, size):
    cards = sorted(set(map(engine.card_text, DECK)) - {"QS"}, key=lambda text: ("C" in text, text))
    match = table(" ".join(cards[-size:]), *cards[:3], pile="QS", scores=[99] * 4, ordered="D")
    user.sit_at(match, names=NAMES)
    assert sum(bool(target.ring) for target in user.app.canvas.targets) == size
    user.ask_for("Hint")
    user.use(user.cards("6C")[0])
    user.use(user.cards("QC")[0])
    assert user.reads("Which suit")
    user.key("esc")
    play_round(user)
    read_through(user)
    visit_menus(user)
    user.tap("Result")


@pytest.mark.parametrize("players", range(2, 8))
def test_ponker_with_everybody_all_in(user, players):
    match = engine.new_match("ponker", LAST_SEED, players, {"rounds": 99})
    match = checked_down(match, number=98, scores=[2990 - 400 * seat for seat in range(players)])
    user.sit_at(match, range(players), NAMES)
    read_through(user)
    take_turn(user)
    play_round(user, lambda view: view.legal_moves[-1])
    read_through(user)
    visit_menus(user)
    user.tap("Result")
    read_through(user)


@pytest.mark.parametrize(
    "hand",
    [
        "AS KH AD QC AH JX AC TR AV KT",
        "7S 7D 7H 6C 7C 8S JX TV 9H 9D",
        "AS 2D 2C 3H 4X 4V 5T 7S 7H 7C",
        "5S 6H QC 9S 9H 3D AS KH JX JV",
        "9S 9H 9D 9C 8R 8V 8X 8T 8S 8H",
    ],
)
def test_ponker_with_many_hands_or_none(user, hand):
    match = engine.new_match("ponker", 1, 7, hands=[hand, *[None] * 6])
    while len(match.view(0).hand) < 10 or match.to_move:
        match.play("check")
    user.sit_at(match, names=NAMES)
    assert len(user.app.canvas.faces) == 10
    user.ask_for("Hint")
    play_round(user, always_calls)
    read_through(user)


@pytest.mark.parametrize("user", [True], indirect=True)  # as wide as the usual, and taller
def test_ponker_fits_any_ten_cards(user):
    user.sit_at(match_where("ponker", lambda view: len(view.hand) == 10, 7, choose=always_calls))
    board = user.board
    for seed in range(400):
        hand = Random(seed).sample(range(104), 10)
        board.change(hand=tuple(hand))
        user.app.redraw()
        user.step()
        assert sorted(face.card for face in user.app.canvas.faces) == sorted(hand)


@pytest.mark.parametrize(
    ("form", "user"),
    [(form, False) for form in PINOCHLE]
    + [(form, True) for form in {it.players: it for it in PINOCHLE}.values()],
    ids=lambda it: getattr(it, "name", "large" if it else "usual"),
    indirect=["user"],
)
def test_pinochle_with_the_highest_bid_and_the_lowest_scores(user, form):
    options = {it.name: it.values[-1] for it in form.options} | {"stick_dealer": True}
    match = engine.new_match("pinochle", LAST_SEED, form.players, options)
    match = staged(match, scores=[-9990] * form.players)
    while (view := match.view(match.to_move)).bids and view.seat:
        match.play(view.legal_moves[len(view.bids) - 2] if not view.bid else "pass")
    user.sit_at(match, (0, form.players - 1), NAMES)
    play_until(user, lambda: user.waiting)
    user.ask_for("Hint")
    while not match.round_over:
        take_turn(user, at_random(match.move_count) if form.players == 2 else outbids_everybody)
        read_through(user)
        if user.waiting and sum(user.view.side_tricks) == 2:
            look_at(user, "Bids", "Melds", "Last", "Gone")
    look_at(user, "All hands", "Auction", "Last trick")
    visit_menus(user)
    take_turn(user)


def test_pinochle_with_the_largest_melds(user):
    user.sit("pinochle", 3, 4, {"deck": 96}, names=NAMES)
    play_until(user, lambda: user.reads("The melds"))
    hands = ("AS TS KS QS JS JD", "AS AH AD AC KS QS", "QS QH QD QC JD KH", "KS KH KD KC 9S QS")
    melds = tuple(list_melds(engine.parse_cards(hand) * 4, 0, 96) for hand in hands)
    points = tuple(sum(meld.points for meld in each) for each in melds)
    moment = user.moment
    moment._view = replace(moment._view, melds=melds, meld_points=points)
    user.key("page up")
    read = set()
    for _ in range(6):
        read |= set(user.texts)
        user.key("page down")
    assert {"Quadruple run 3000", "Quadruple aces 2000", "Quadruple pinochle 900"} <= read
