"""A view is a value, holds only what its seat saw, and can be put into words."""

import gc
import pickle
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from random import Random

import engine
from engine import Match, RoundStart, card_text, find_game
from engine.events import History
from engine.game import Round
from engine.options import Setup
from tests.engine.conformance.tables import (
    TABLES,
    at_every_table,
    every_moment,
    in_every_game,
    records,
    some_moments,
)
from tests.engine.staging import round_of

# A player's name is text, never a format.
NAMES = ("You", "{0}", "%s", "Zoë", "{", "Ann", "Bo", "Cy")


@at_every_table
def test_a_view_agrees_with_its_match(table):
    for match in some_moments(table, extra=20):
        round_ = round_of(match)
        for seat in table.seats:
            view = match.view(seat)
            assert (view.game, view.seat, view.players) == (table.game, seat, table.players)
            for name in ("round", "round_over", "to_move", "scores", "winners"):
                assert getattr(view, name) == getattr(match, name)
            assert view.legal_moves == (match.legal_moves() if seat == match.to_move else ())
            held = [] if seat is None else round_.hands[seat]
            assert sorted(view.hand) == sorted(held)


def assert_immutable(value):
    if is_dataclass(value):
        assert value.__dataclass_params__.frozen, type(value)
        for field in fields(value):
            assert_immutable(getattr(value, field.name))
    elif isinstance(value, tuple | frozenset | History):
        for item in value:
            assert_immutable(item)
    else:
        assert value is None or isinstance(value, int | str | range | Enum), type(value)


@at_every_table
def test_a_view_is_an_immutable_value_that_can_be_pickled(table):
    for match in some_moments(table, extra=1):
        view = match.view(match.to_move)
        assert_immutable(view)
        copy = pickle.loads(pickle.dumps(view))
        assert copy == view == match.view(match.to_move)
        assert hash(copy) == hash(view)
        assert copy.events.this_round == view.events.this_round
        assert match.view(0) != match.view(1)


@at_every_table
def test_no_path_leads_from_a_view_to_the_match_or_its_seed(table):
    seed, moves = records(table)[0]
    match = table.replay(seed, moves[:60])
    waiting, met = [match.view(0)], set()
    while waiting:
        thing = waiting.pop()
        if id(thing) not in met and not isinstance(thing, type | Enum):
            met.add(id(thing))
            assert not isinstance(thing, Match | Round | Setup)
            assert not isinstance(thing, RoundStart) or set(thing.hands[1]) <= {None}
            assert thing != seed
            waiting += gc.get_referents(thing)
    assert len(met) > 10


@at_every_table
def test_a_view_is_not_changed_by_later_play_or_undo(table):
    seed, moves = records(table)[0]
    match, kept = table.new_match(seed), []
    for number, move in enumerate(moves[:100]):
        if number % 17 == 0:
            view = match.view(match.to_move)
            kept.append((view, pickle.dumps(view)))
        match.play(move)
        match.view(match.to_move)
    while match.move_count:
        match.undo()
    while match.move_count < 30 and match.legal_moves():
        match.play(match.legal_moves()[-1])
        match.view(match.to_move)
    for view, as_it_was in kept:
        assert view == pickle.loads(as_it_was)


@at_every_table
def test_the_cards_that_a_seat_cannot_see_do_not_change_its_view(table):
    dice, moved = Random(0), 0
    for match in some_moments(table, extra=2):
        for seat in {match.to_move, dice.choice(table.seats), None}:
            scrambled, any_moved = table.scrambled(match, seat, Random(match.move_count))
            moved += any_moved
            view = match.view(seat)
            assert scrambled == view
            assert scrambled.prompt == view.prompt
    assert moved


@at_every_table
def test_events_only_grow_and_each_round_ends_with_the_scores(table):
    seed, moves = records(table)[0]
    match = table.new_match(seed)
    earlier = match.view(0).events
    for move in (*moves, None):
        events = match.view(0).events
        assert events[len(earlier) - 1] == earlier[-1]
        assert {event.round for event in events[len(earlier) :]} <= {match.round}
        assert (type(events[-1]).__name__ == "RoundEnded") == match.round_over
        if match.round_over:
            assert events[-1].scores == match.scores
            assert [type(event).__name__ for event in events.this_round].count("Dealt") == 1
        earlier = events
        if move:
            match.play(move)


@at_every_table
def test_every_event_is_told_in_a_sentence_that_suits_any_name(table):
    for seed, moves in records(table):
        match = table.replay(seed, moves)
        for seat in (0, None):
            for sentence in {event.tell(NAMES) for event in match.view(seat).events}:
                assert re.fullmatch(r"[^a-z\s].* .*\.", sentence)
                assert not re.search(r"None|  |You('s| is | was | has )", sentence)


@at_every_table
def test_there_is_always_a_short_prompt(table):
    prompts = {match.view(match.to_move).prompt for match in every_moment(table)}
    for match in some_moments(table, extra=10):
        prompts |= {match.view(seat).prompt for seat in table.seats}
    for prompt in prompts:
        assert re.fullmatch(r"[A-Z].{3,42}[^. ]", prompt)


@at_every_table
def test_a_card_is_playable_or_says_why_not(table):
    for match in some_moments(table, extra=40):
        for seat in table.seats:
            view = match.view(seat)
            offered = {move.split()[1] for move in view.legal_moves if move.startswith("play ")}
            if not hasattr(view, "playable"):
                assert not offered
                continue
            assert set(map(card_text, view.playable)) == offered
            for card in view.hand:
                reason = view.why_not(card)
                assert reason is None if card in view.playable else 5 < len(reason) <= 64


@in_every_game
def test_the_declaration_fits_the_screen(game):
    forms = find_game(game).forms
    assert len({form.name for form in forms}) == len(forms)
    for form in forms:
        assert len(form.name) <= 24
        assert len(form.summary) <= 44
        assert form.players % form.sides == 0
        assert list(form.defaults) == list(forms[0].defaults)
        for option in form.options:
            assert len(option.label) <= 18
            assert len(option.explanation) <= 78
            assert option.allows(option.default)
        for preset in find_game(game).presets:
            options = form.under(preset.options)
            assert form.settle(options) == options
    for preset in find_game(game).presets:
        assert any(form.suits(preset) for form in forms)


@at_every_table
def test_a_view_prints_in_a_few_lines_that_name_its_cards(table):
    for match in some_moments(table, extra=0):
        for seat in (match.to_move, None):
            view = match.view(seat)
            lines = repr(view).splitlines()
            assert 3 <= len(lines) <= 8
            assert max(map(len, lines)) <= 160
            assert all(card_text(card) in str(view) for card in view.hand)


def types_in(value):
    yield type(value)
    if isinstance(value, tuple | frozenset | History):
        parts = value
    else:
        parts = [getattr(value, each.name) for each in fields(value)] if is_dataclass(value) else ()
    for part in parts:
        yield from types_in(part)


@in_every_game
def test_every_type_that_the_engine_hands_out_is_public(game):
    package = getattr(engine, game)
    public = [getattr(module, name) for module in (engine, package) for name in module.__all__]
    handed_out = set(types_in(find_game(game)))
    for table in TABLES:
        if table.game == game and table.usual:
            for match in some_moments(table, extra=0):
                handed_out.update(types_in(match.view(match.to_move)))
    ours = [kind for kind in handed_out if kind.__module__.startswith("engine")]
    assert len(ours) > 8
    # A game's own kind of `Option` is handed out as one.
    assert [
        kind for kind in ours if kind not in public and not issubclass(kind, engine.Option)
    ] == []
