"""Every level gives legal moves that can be repeated, and sees no hidden card."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from engine import GAMES, LEVELS, advise, computer_move, new_match
from tests.engine.conformance.tables import TABLES, at_every_table, some_moments


def assert_fair_and_sound(table, match, level):
    seat = match.to_move
    view = match.view(seat)
    advice = advise(view, level, seed=3)
    assert advice.move in match.legal_moves()
    assert 5 < len(advice.reason) <= 78, advice.reason
    assert set(advice.cards) <= set(view.hand)

    scrambled, _ = table.scrambled(match, seat, Random(0))
    assert advise(scrambled, level, seed=3) == advice


def choices(table, extra):
    return (match for match in some_moments(table, extra) if match.legal_moves())


@at_every_table
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_level_is_legal_repeatable_and_blind_to_hidden_cards(table, level):
    for match in choices(table, extra=3):
        assert_fair_and_sound(table, match, level)


@at_every_table
def test_so_is_expert(table):
    """A search is slow: every kind of decision in each form, but just one under house rules."""
    moments = choices(table, extra=0)
    if not table.usual:
        place = Random(str(table)).randrange(sum(1 for _ in choices(table, extra=0)))
        moments = islice(moments, place, place + 1)
    for match in moments:
        assert_fair_and_sound(table, match, "expert")


@pytest.mark.parametrize("table", [table for table in TABLES if table.usual], ids=str)
def test_easy_and_normal_play_a_match_to_its_end(table):
    match = table.new_match(11)
    while match.to_move is not None and match.move_count < 20_000:
        level = LEVELS[(match.to_move + match.round) % 2]
        match.play(computer_move(match.view(match.to_move), level))
    assert match.winners


def opening_moves():
    openings = []
    for game in GAMES:
        match = new_match(game, 21)
        for level in ("expert", *("easy", "normal") * 12, "expert"):
            match.play(computer_move(match.view(match.to_move), level, seed=4))
        openings.append(match.moves)
    return openings


def test_another_process_makes_the_same_moves():
    """Each process orders a set of strings in its own way, and has a past of its own."""
    other = subprocess.run(
        [sys.executable, "-c", f"import {__name__} as test; print(test.opening_moves())"],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == str(opening_moves())
