"""The fitted tables by which a card is judged, in the forms with an auction.

A card's worth is the sum of ten entries, one from each table, in quarters of a point taken in
tricks. The situation picks a row of each table, and the kind of card picks the column; what they
are is in `position.py`. Only the differences between the cards of one choice mean anything.
`build/pinochle_play.py` fits the tables by self-play.
"""

import os
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from engine.pinochle.deck import COPIES
from engine.pinochle.rules import Rules

STEPS_A_POINT = 4
COLUMNS = 25

# How many values each index takes. The first ten tables judge leads, and the rest other cards.
SHAPES = (
    (8, 4, 8),
    (8, 8, 11),
    (2, 7, 7, 7),
    (8, 8, 11),
    (2, 7, 11, 2),
    (8, 4, 4, 4),
    (8, 7, 7),
    (8, 8, 8),
    (8, 7, 7),
    (2, 8, 11),
    #
    (8, 7, 3),
    (8, 7, 7),
    (8, 8, 11),
    (8, 4, 3, 4),
    (8, 4, 4, 4),
    (8, 8, 7),
    (8, 8, 11),
    (8, 7, 11),
    (8, 7, 7),
    (8, 4, 7),
)

Tables = Sequence[Any]  # each is lists within lists, down to its rows


def family_of(rules: Rules) -> str:
    """The forms that are played alike share their tables."""
    if rules.players != 4:
        return "crowded" if rules.partnerships else "alone"
    return "single" if COPIES[rules.deck] == 2 else "double"


def path_of(family: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"cards_{family}.bin")


@lru_cache(maxsize=2)
def tables_of(family: str) -> Tables:
    """The file is every row in order, a byte for each entry, compressed."""
    with open(path_of(family), "rb") as file:
        data = zlib.decompress(file.read())
    shared: dict[bytes, bytes] = {}  # many rows never arise, and are alike
    rows = (data[at : at + COLUMNS] for at in range(0, len(data), COLUMNS))
    return shaped(shared.setdefault(row, row) for row in rows)


def shaped(rows: Iterator[Any]) -> Tables:
    def table(shape: tuple[int, ...]) -> list[Any]:
        return [table(shape[1:]) if shape[1:] else next(rows) for _ in range(shape[0])]

    return [table(shape) for shape in SHAPES]
