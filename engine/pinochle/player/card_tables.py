"""The features by which a card is judged in the forms with an auction, each with a fitted table.

A card's worth is the sum of one entry from each table, in quarters of a point taken in tricks.
The situation picks a row (see `position.py`), and the card picks the column. Only the differences
between the cards of one choice mean anything.

A row is one int, with 16 bits for each column, so that one addition sums all the columns:

    bits     399-320   319-240   239-160   159-80   79-0
    card     ace       ten       king      queen    jack or less      five standings each
"""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.pinochle.deck import COPIES
from engine.pinochle.rules import Rules

STEPS_A_POINT = 4
COLUMNS, ENTRY_BITS = 25, 16
ENTRY_MASK = (1 << ENTRY_BITS) - 1

# How many values an index takes. A lead's kind is the seat's role, and whether it is trump.
# Another card's kind is how it comes to the trick, and whether a partner is winning that.
_KIND, _ROLE, _SIGN, _HELD, _OUT, _LATE = 8, 4, 7, 8, 11, 8
_EITHER, _TO_2, _TO_3 = 2, 3, 4


class LeadTables(NamedTuple):
    """Each default is the table's shape."""

    top_trumps: Any = (_KIND, _TO_3, _HELD)
    length: Any = (_KIND, _HELD, _OUT)
    all_signs: Any = (_EITHER, _SIGN, _SIGN, _SIGN)
    trumps: Any = (_KIND, _HELD, _OUT)
    danger: Any = (_EITHER, _SIGN, _OUT, _EITHER)
    holding: Any = (_KIND, _TO_3, _TO_3, _TO_3)
    partners_signs: Any = (_KIND, _SIGN, _SIGN)
    lateness: Any = (_KIND, _LATE, _HELD)
    opponents_signs: Any = (_KIND, _SIGN, _SIGN)
    counters_out: Any = (_EITHER, _HELD, _OUT)


class FollowTables(NamedTuple):
    higher_out: Any = (_KIND, _SIGN, _TO_2)
    later_signs: Any = (_KIND, _SIGN, _SIGN)
    length: Any = (_KIND, _HELD, _OUT)
    pot: Any = (_KIND, _ROLE, _TO_2, _TO_3)
    holding: Any = (_KIND, _TO_3, _TO_3, _TO_3)
    lateness: Any = (_KIND, _LATE, _SIGN)
    trumps: Any = (_KIND, _HELD, _OUT)
    led_out: Any = (_KIND, _SIGN, _OUT)
    suit_signs: Any = (_KIND, _SIGN, _SIGN)
    trump_sign: Any = (_KIND, _ROLE, _SIGN)


Tables = tuple[LeadTables, FollowTables]


def family_of(rules: Rules) -> str:
    """The forms that are played alike share their tables."""
    if rules.players != 4:
        return "crowded" if rules.partnerships else "alone"
    return "single" if COPIES[rules.deck] == 2 else "double"


@lru_cache(maxsize=2)
def tables_of(family: str) -> Tables:
    return unpacked(zlib.decompress(Path(__file__).with_name(f"cards_{family}.bin").read_bytes()))


def unpacked(entries: bytes) -> Tables:
    """From every row in order, with a byte for each entry."""
    wide, size = bytearray(2 * len(entries)), 2 * COLUMNS
    wide[::2] = entries
    rows = (int.from_bytes(wide[at : at + size], "little") for at in range(0, len(wide), size))
    shared: dict[int, int] = {}  # many rows never arise, and are alike
    return shaped(shared.setdefault(row, row) for row in rows)


def shaped(rows: Iterator[Any]) -> Tables:
    def table(shape: tuple[int, ...]) -> list[Any]:
        return [table(shape[1:]) if shape[1:] else next(rows) for _ in range(shape[0])]

    return LeadTables(*map(table, LeadTables())), FollowTables(*map(table, FollowTables()))
