"""The meld counter: one addition for each card, and then five look-ups.

Each table scores a few melds, from how many are held of the few cards that make them. Those
counts, 0 to 4, are the digits of its index, in base five:

    place value   3125   625   125    25     5     1
    _KINGS          QS    QH    KS    KH    KD    KC    kings around, marriages in S and H
    _QUEENS         KD    KC    QD    QC    QS    QH    queens around, marriages in D and C
    _JACKS                QS    JD    JS    JH    JC    jacks around, pinochles
    _ACES                       AS    AH    AD    AC    aces around
    _TRUMPS        dix     K     Q     A     T     J    the dix, runs, and what a marriage gains
                                                        by being royal or loses by being in a run

One number carries all five indexes. The tables' lengths share no factor, so a card has a key
that leaves, on division by each length, the card's place value in that table (the Chinese
remainder theorem). Add up a hand's keys, and the remainders are the indexes: one operation
each, where packed bits would need a shift and a mask.

House rules change only what the tables hold, so every table of meld is counted equally fast.
"""

from array import array
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import product
from math import prod

from engine.cards import CARD_COUNT, FOUR_SUITS, SUIT_LETTERS, Card, Suit, card_text, parse_cards
from engine.pinochle.deck import COPIES, dix_of
from engine.pinochle.meld_table import USUAL, MeldTable, Row, parse_melds

MeldCounter = Callable[[Iterable[Card], Suit], int]

_BASE = 5
_HELD = range(_BASE)
# Just enough for six, six, five, four and six digits.
_KINGS_LENGTH = 15625
_QUEENS_LENGTH = 15626
_JACKS_LENGTH = 3127
_ACES_LENGTH = 629
_TRUMPS_LENGTH = 15627


def count_meld(cards: Iterable[Card], trump: Suit, deck: int = 48) -> int:
    """The points that these cards meld. For speed it trusts its input; `list_melds` checks."""
    keys = _KEYS[deck + trump]
    key = 0
    for card in cards:
        key += keys[card]
    return (
        _KINGS[key % _KINGS_LENGTH]
        + _QUEENS[key % _QUEENS_LENGTH]
        + _JACKS[key % _JACKS_LENGTH]
        + _ACES[key % _ACES_LENGTH]
        + _TRUMPS[key % _TRUMPS_LENGTH]
    )


@lru_cache(maxsize=8)
def meld_counter(melds: str, deck: int, extra_royals: bool) -> MeldCounter:
    """`count_meld` for one deck under house rules."""
    kings, queens, jacks, aces, trumps = _tables(parse_melds(melds), extra_royals)
    by_trump = _KEYS[deck : deck + len(FOUR_SUITS)]

    def count(cards: Iterable[Card], trump: Suit) -> int:
        keys = by_trump[trump]
        key = 0
        for card in cards:
            key += keys[card]
        return (
            kings[key % _KINGS_LENGTH]
            + queens[key % _QUEENS_LENGTH]
            + jacks[key % _JACKS_LENGTH]
            + aces[key % _ACES_LENGTH]
            + trumps[key % _TRUMPS_LENGTH]
        )

    return count


@lru_cache(maxsize=2)
def _tables(table: MeldTable, extra_royals: bool) -> tuple["array[int]", ...]:
    return (
        _table(_KINGS_LENGTH, _royals_rows(table.kings, table.marriage)),
        _table(_QUEENS_LENGTH, _royals_rows(table.queens, table.marriage)),
        _table(_JACKS_LENGTH, _jacks_rows(table)),
        _table(_ACES_LENGTH, [(table.aces, _HELD[-1], 4)]),
        _table(_TRUMPS_LENGTH, _trumps_rows(table, extra_royals)),
    )


# The entries for a meld's last few cards: the points by how often it is held, how often its other
# cards allow, and how many cards are left.
_Rows = Iterable[tuple[Row, int, int]]


def _table(length: int, rows: _Rows) -> "array[int]":
    """Few rows differ, so a table is joined from them in a moment, and needs no data file."""
    rows = list(rows)
    # Odd values can make a correction for a trump marriage negative, or a sum too large.
    code = "H" if all(min(points) >= 0 and max(points) < 2**16 for points, _, _ in rows) else "i"

    @cache
    def entries(points: Row, most: int, digits: int) -> bytes:
        if not digits:
            return array(code, [points[most]]).tobytes()
        return b"".join([entries(points, min(most, held), digits - 1) for held in _HELD])

    joined = b"".join([entries(*row) for row in rows])
    entries.cache_clear()
    return array(code, joined.ljust(length * array(code).itemsize, b"\0"))


def _plus(row: Row, more: int) -> Row:
    return tuple([points + more for points in row])


def _royals_rows(around: Row, marriage: Row) -> _Rows:
    plus = cache(_plus)
    for spouse, other_spouse, royal, other_royal in product(_HELD, repeat=4):
        marriages = marriage[min(royal, spouse)] + marriage[min(other_royal, other_spouse)]
        yield plus(around, marriages), min(royal, other_royal), 2


def _jacks_rows(table: MeldTable) -> _Rows:
    for queens, jacks in product(_HELD, repeat=2):
        yield _plus(table.jacks, table.pinochle[min(queens, jacks)]), jacks, 3


def _trumps_rows(table: MeldTable, extra_royals: bool) -> _Rows:
    for dixes, kings, queens in product(_HELD, repeat=3):
        marriages = min(kings, queens)
        by_runs = tuple(
            table.run[runs] + table.royal[1] * (kings + queens - 2 * runs)
            if runs and extra_royals
            else table.run[runs] + table.royal[marriages - runs]
            for runs in range(marriages + 1)
        )
        # The other tables have counted every trump marriage as a plain one.
        yield _plus(by_runs, table.dix[dixes] - table.marriage[marriages]), marriages, 3


@cache
def _keys(trump: Suit, dix: Card) -> tuple[int, ...]:
    """By card. A tuple, because an array would make a new int of a key each time it was read."""
    run = " ".join(rank + SUIT_LETTERS[trump] for rank in "KQATJ")
    digits = {
        _KINGS_LENGTH: "QS QH KS KH KD KC",
        _QUEENS_LENGTH: "KD KC QD QC QS QH",
        _JACKS_LENGTH: "QS JD JS JH JC",
        _ACES_LENGTH: "AS AH AD AC",
        _TRUMPS_LENGTH: f"{card_text(dix)} {run}",
    }
    span = prod(digits)
    keys = [0] * CARD_COUNT
    for length, cards in digits.items():
        others = span // length
        one = others * pow(others, -1, length)  # leaves 1 by this length, and 0 by the others
        for place, card in enumerate(reversed(parse_cards(cards))):
            keys[card] = (keys[card] + one * _BASE**place) % span
    return tuple(keys)


_KINGS, _QUEENS, _JACKS, _ACES, _TRUMPS = _tables(USUAL, False)

# At deck + trump, since the decks' sizes are more than four apart.
_KEYS: list[tuple[int, ...]] = [()] * (max(COPIES) + len(FOUR_SUITS))
for _deck, _trump in product(COPIES, FOUR_SUITS):
    _KEYS[_deck + _trump] = _keys(_trump, dix_of(_trump, _deck))
