"""Matches end, nothing is lost or made, and only the moves on offer are taken."""

from copy import copy
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from engine import Event, IllegalMove, card_text, find_game, load_match, new_match
from tests.engine.conformance.tables import (
    TABLES,
    at_every_table,
    every_moment,
    in_every_game,
    random_move,
    records,
    some_moments,
    state,
)
from tests.engine.staging import every_round, round_of


@at_every_table
def test_a_match_ends_with_whole_sides_as_its_winners(table):
    for seed, moves in records(table):
        match = table.replay(seed, moves)
        assert (match.form.name, match.to_move, match.legal_moves()) == (table.form, None, ())
        assert match.round_over
        sides = {seat % match.form.sides for seat in match.winners}
        assert sides
        seats = tuple(seat for seat in range(table.players) if seat % match.form.sides in sides)
        assert match.winners == seats


@at_every_table
def test_no_card_appears_or_vanishes(table):
    for seed, moves in records(table):
        deck = sorted(table.piles.full_deck(round_of(table.new_match(seed))))
        for round_ in every_round(table.replay(seed, moves)):
            assert sorted(table.piles.all_cards(round_)) == deck


@pytest.mark.parametrize("table", [table for table in TABLES if table.game == "ponker"], ids=str)
def test_no_dollar_appears_or_vanishes(table):
    for match in every_moment(table):
        assert sum(match.scores) + match.view(None).pot == 1000 * table.players
        assert all(cash >= 0 and cash % 10 == 0 for cash in match.scores)


@at_every_table
def test_somebody_has_a_move_until_the_end_and_only_deal_follows_a_round(table):
    for match in every_moment(table):
        legal = match.legal_moves()
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (match.to_move in range(table.players)) == (not match.winners)
        assert ("deal" in legal) == (legal == ("deal",)) == (match.round_over and bool(legal))
        if not legal or legal == ("deal",):
            assert match.round == 1 + match.moves.count("deal")


@at_every_table
def test_every_offered_move_is_accepted_and_can_be_taken_back(table):
    for match in some_moments(table, extra=3):
        before, legal = state(match), match.legal_moves()
        for move in legal:
            match.play(move)
            assert match.moves[-1] == move
            match.undo()
        assert state(match) == before


def near_misses(move):
    yield from (move.upper(), move.lower(), f" {move}", f"{move} ", f"{move}\n", f"{move} {move}")
    yield from (move[:-1], f"{move}0", f"{move} S", move.replace(" ", "  "), move.split()[0])
    yield from (move.replace(" ", " 0"), move.replace(" ", " +"), move.replace("T", "10"))


@at_every_table
def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(table):
    dice = Random(0)
    met = sorted({move for _, moves in records(table) for move in moves})
    for match in some_moments(table, extra=3):
        before, legal = state(match), match.legal_moves()
        misses = [miss for move in legal[:1] + legal[-1:] for miss in near_misses(move)]
        for move in ["", "deal", *dice.sample(met, min(len(met), 25)), *misses]:
            if move not in legal:
                with pytest.raises(IllegalMove, match=r"is not allowed: \S+ \S+"):
                    match.play(move)
        assert state(match) == before


@at_every_table
def test_undo_goes_back_exactly_from_the_end_across_a_deal_and_to_the_start(table):
    seed, moves = records(table)[0]
    second_round = moves.index("deal") + 3 if "deal" in moves else 1
    for count in (len(moves), second_round, 12):
        match = table.replay(seed, moves[:count])
        before = state(match)
        back = max(0, match.move_count - 12)
        while match.move_count > back:
            match.undo()
        assert state(match) == state(table.replay(seed, moves[:back]))
        if not back:
            with pytest.raises(IllegalMove, match="no move to take back"):
                match.undo()
        for move in moves[back:count]:
            match.play(move)
        assert state(match) == before


@at_every_table
def test_save_then_load_is_exact(table):
    for match in some_moments(table, extra=3):
        loaded = load_match(match.save())
        assert state(loaded) == state(match)


@at_every_table
def test_a_copy_is_the_match_at_that_move_and_shares_no_play_with_it(table):
    seed, moves = records(table)[0]
    match = table.replay(seed, moves)
    before = state(match)
    assert state(copy(match)) == before
    for count in {0, len(moves) // 2, (*moves, "deal").index("deal") % len(moves) + 1}:
        twin = match.copy(moves=count)
        assert state(twin) == state(table.replay(seed, moves[:count]))
        for _ in range(min(count, 2)):
            twin.undo()
        twin.play(twin.legal_moves()[-1])
    assert state(match) == before


@pytest.mark.parametrize("table", [table for table in TABLES if table.usual], ids=str)
def test_given_cards_are_dealt_once_and_kept_through_undo_and_a_save(table):
    hand = table.new_match(1).view(0).hand
    hands = [None] * (table.players - 1) + [" ".join(map(card_text, hand))]
    match = new_match(table.game, 2, table.players, dict(table.options), hands=hands, dealer=0)
    assert (match.view(table.players - 1).hand, match.to_move) == (hand, 1)
    assert sorted(table.piles.all_cards(round_of(match))) == sorted(
        table.piles.full_deck(round_of(match))
    )
    dice = Random(0)
    while match.round == 1 and match.legal_moves():
        match.play(random_move(match, dice))
    assert state(load_match(match.save())) == state(match)
    assert match.round == 1 or match.view(table.players - 1).hand != hand
    assert match.copy(moves=0).view(table.players - 1).hand == hand


@pytest.mark.parametrize("table", [table for table in TABLES if table.usual], ids=str)
def test_a_deal_depends_on_the_seed_and_the_round_alone(table):
    """However the first round goes, the second has the same hands, if perhaps in other seats."""

    def hands(match):
        return sorted(match.view(seat).hand for seat in range(table.players))

    deals = []
    for way in range(8):
        match, dice = table.new_match(5), Random(way)
        while match.round == 1 and match.legal_moves():
            match.play(random_move(match, dice))
        if match.round == 2 and all(hands(match)):
            deals.append(hands(match))
    assert len(deals) > 1
    assert all(deal == deals[0] for deal in deals)
    assert deals[0] != hands(table.new_match(5))


@in_every_game
def test_these_matches_meet_every_form_option_and_event(game):
    tables = [table for table in TABLES if table.game == game]
    for form in find_game(game).forms:
        used = {name for table in tables if table.form == form.name for name, _ in table.options}
        assert used >= {option.name for option in form.options if not option.fixed}
    package = import_module(f"engine.{game}")
    public = [getattr(package, name) for name in package.__all__]
    unmet = {kind for kind in public if isinstance(kind, type) and issubclass(kind, Event)}
    for table in tables:
        for seed, moves in records(table):
            unmet -= set(map(type, table.replay(seed, moves).view(None).events))
    assert not unmet


def test_these_matches_meet_a_round_and_a_match_that_end_at_their_deal():
    played = [moves for t in TABLES if t.game == "ponker" for _, moves in records(t)]
    assert any(moves[-1] == "deal" for moves in played)
    assert any(("deal", "deal") in pairwise(moves) for moves in played)
