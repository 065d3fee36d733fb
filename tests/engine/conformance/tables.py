"""Every form of every game with a spread of options, and seeded random matches at each."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import product
from math import prod
from random import Random
from zlib import crc32

import pytest

from engine import GAMES, find_game, new_match
from tests.engine.staging import round_of, view_in

MOVES = 400  # at each table, at the least: more matches are played until there are so many
LONGEST_MATCH = 20_000  # moves


@dataclass(frozen=True)
class Table:
    game: str
    form: str
    players: int
    options: tuple  # those that choose the form, and those that differ from its defaults
    usual: bool  # no house rules

    def __str__(self):
        options = (f"{name}={value}" for name, value in self.options)
        return "-".join([self.game, str(self.players), *options])

    @property
    def piles(self):
        return import_module(f"tests.engine.{self.game}.piles")

    @property
    def seats(self):
        return (*range(self.players), None)

    def new_match(self, seed):
        return new_match(self.game, seed, self.players, dict(self.options))

    def scrambled(self, match, seat, dice):
        """The seat's view, had the cards that it cannot see lain otherwise; and whether any did."""
        round_, seen = round_of(match), match.view(seat).events
        before = self.piles.all_cards(round_)
        self.piles.scramble(round_, seat, dice)
        earlier = seen[: len(seen) - len(seen.this_round)]
        return view_in(round_, seat, earlier), self.piles.all_cards(round_) != before

    def replay(self, seed, moves):
        match = self.new_match(seed)
        for move in moves:
            match.play(move)
        return match


def _spread(form):
    """Every mix of options where they are few; or else a few mixes that use up to three of each."""
    choices = {}
    for option in form.options:
        values = option.values
        if len(values) > 3:
            values = (values[len(values) // 5], values[0])
        choices[option.name] = [option.default, *(v for v in values if v != option.default)]
    if prod(map(len, choices.values())) <= 8:
        mixes = list(product(*choices.values()))
    else:
        count = max(map(len, choices.values()))
        mixes = [[values[n % len(values)] for values in choices.values()] for n in range(count)]
        dice = Random(form.name)
        mixes.append([dice.choice(values) for values in choices.values()])
    return [dict(zip(choices, mix, strict=True)) for mix in dict.fromkeys(map(tuple, mixes))]


def _tables():
    for game in GAMES:
        for form in find_game(game).forms:
            for mix in _spread(form):
                options = tuple(
                    (name, value)
                    for name, value in mix.items()
                    if value != form.defaults[name] or name == form.chosen_by
                )
                yield Table(game, form.name, form.players, options, mix == form.defaults)


TABLES = tuple(_tables())
at_every_table = pytest.mark.parametrize("table", TABLES, ids=str)
in_every_game = pytest.mark.parametrize("game", GAMES)


def verb(move):
    return move.split()[0]


def random_move(match, dice):
    """First a kind of move, and then mostly a low amount.

    With every move as likely as the next, an auction would go to the top and be conceded.
    """
    kinds = {}
    for move in match.legal_moves():
        kinds.setdefault(verb(move), []).append(move)
    (moves,) = dice.choices(list(kinds.values()), [min(len(m), 3) for m in kinds.values()])
    amounts = moves[0].split()[-1].isdigit()
    return dice.choice(moves[:3] if amounts and dice.random() < 0.95 else moves)


@cache
def records(table):
    """The seed and the moves of each of that table's matches."""
    played, tried = [], set()
    while sum(len(moves) for _, moves in played) < MOVES:
        seed = crc32(f"{table} {len(played)}".encode()) >> 1
        match, dice = table.new_match(seed), Random(seed)
        while match.legal_moves() and match.move_count < LONGEST_MATCH:
            # A rare kind of move must not slip by when it does come up.
            untried = [move for move in match.legal_moves() if verb(move) not in tried]
            move = untried[0] if untried else random_move(match, dice)
            tried.add(verb(move))
            match.play(move)
        played.append((seed, match.moves))
    return played


def every_moment(table):
    """Each match as dealt and after every move. It is one match that goes on: keep no hold."""
    for seed, moves in records(table):
        match = table.new_match(seed)
        yield match
        for move in moves:
            match.play(move)
            yield match


def some_moments(table, extra):
    """The first moment with each new mix of kinds of move, and about `extra` others."""
    dice, met = Random(str(table)), set()
    chance = extra / sum(len(moves) for _, moves in records(table))
    for match in every_moment(table):
        kinds = frozenset(map(verb, match.legal_moves()))
        if dice.random() < chance or kinds not in met:
            met.add(kinds)
            yield match


def state(match):
    """All that can be seen of a match."""
    views = [match.view(seat) for seat in (*range(match.players), None)]
    return match.save(), match.to_move, match.legal_moves(), match.scores, match.winners, views
