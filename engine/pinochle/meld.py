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
"""

from array import array
from collections.abc import Iterable
from functools import cache
from itertools import product
from math import prod

from engine.cards import CARD_COUNT, FOUR_SUITS, SUIT_LETTERS, Card, Suit, card_text, parse_cards
from engine.pinochle.deck import COPIES, dix_of

# Points for holding a meld no times, once, and up to four times.
RUN = (0, 150, 1500, 2250, 3000)
PINOCHLE = (0, 40, 300, 600, 900)
ACES = (0, 100, 1000, 1500, 2000)
KINGS = (0, 80, 800, 1200, 1600)
QUEENS = (0, 60, 600, 900, 1200)
JACKS = (0, 40, 400, 600, 800)
# These count the same each time.
ROYAL_MARRIAGE = 40
MARRIAGE = 20
DIX = 10
EXTRA_ROYAL = 40

_BASE = 5
_HELD = range(_BASE)
# Just enough for six, six, five, four and six digits.
_KINGS_LENGTH = 15625
_QUEENS_LENGTH = 15626
_JACKS_LENGTH = 3127
_ACES_LENGTH = 629
_TRUMPS_LENGTH = 15627
_DIX_PLACE = _BASE**5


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


def count_extra_royals(cards: Iterable[Card], trump: Suit) -> int:
    """What the option `extra_royals` adds to `count_meld`."""
    keys = _KEYS[48 + trump]
    key = 0
    for card in cards:
        key += keys[card]
    return _EXTRA_ROYALS[key % _TRUMPS_LENGTH % _DIX_PLACE]


def _table(length: int, rows: Iterable[bytes]) -> "array[int]":
    return array("H", b"".join(rows).ljust(length * array("H").itemsize, b"\0"))


@cache
def _row(points: tuple[int, ...], most: int, digits: int, plus: int = 0) -> bytes:
    """The entries for a meld's last few cards, when its others allow it `most` times.

    Few rows differ, so the tables are joined from them in a moment, and need no data file.
    """
    if not digits:
        return array("H", [points[most] + plus]).tobytes()
    return b"".join(_row(points, min(most, held), digits - 1, plus) for held in _HELD)


def _royals_rows(around: tuple[int, ...]) -> Iterable[bytes]:
    for spouse, other_spouse, royal, other_royal in product(_HELD, repeat=4):
        marriages = min(royal, spouse) + min(other_royal, other_spouse)
        yield _row(around, min(royal, other_royal), 2, MARRIAGE * marriages)


def _jacks_rows() -> Iterable[bytes]:
    for queens, jacks in product(_HELD, repeat=2):
        yield _row(JACKS, jacks, 3, PINOCHLE[min(queens, jacks)])


def _trumps_rows() -> Iterable[bytes]:
    # The other tables have counted every trump marriage as a plain one.
    by_runs = tuple(RUN[runs] - ROYAL_MARRIAGE * runs for runs in _HELD)
    for dixes, kings, queens in product(_HELD, repeat=3):
        marriages = min(kings, queens)
        yield _row(by_runs, marriages, 3, DIX * dixes + (ROYAL_MARRIAGE - MARRIAGE) * marriages)


def _extra_royals_rows() -> Iterable[bytes]:
    # A spare marriage has been counted as 40 already, which pays for one of its two cards.
    for kings, queens in product(_HELD, repeat=2):
        spare = (max(0, max(kings, queens) - runs) if runs else 0 for runs in _HELD)
        yield _row(tuple(EXTRA_ROYAL * count for count in spare), min(kings, queens), 3)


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


_KINGS = _table(_KINGS_LENGTH, _royals_rows(KINGS))
_QUEENS = _table(_QUEENS_LENGTH, _royals_rows(QUEENS))
_JACKS = _table(_JACKS_LENGTH, _jacks_rows())
_ACES = _table(_ACES_LENGTH, [_row(ACES, _HELD[-1], 4)])
_TRUMPS = _table(_TRUMPS_LENGTH, _trumps_rows())
_EXTRA_ROYALS = _table(_DIX_PLACE, _extra_royals_rows())
_row.cache_clear()

# At deck + trump, since the decks' sizes are more than four apart.
_KEYS: list[tuple[int, ...]] = [()] * (max(COPIES) + len(FOUR_SUITS))
for _deck, _trump in product(COPIES, FOUR_SUITS):
    _KEYS[_deck + _trump] = _keys(_trump, dix_of(_trump, _deck))
