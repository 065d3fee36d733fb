"""Fits the tables of `engine/pinochle/player/card_tables.py` by self-play.

    python build/pinochle_play.py [FAMILY ...]

The tables start at nothing and play random deals against themselves. At each choice the likeliest
cards are all played out on the true deal, and the entries move towards the differences found. A
seat's entries depend only on what it can see, so they come to hold the mean over what it cannot.
The playing is done by `pinochle_play.c`, so this needs gcc or clang as `cc`.
"""

from __future__ import annotations

import ctypes
import subprocess
import sys
import zlib
from collections.abc import Sequence
from ctypes import c_float, c_int, c_uint8, c_uint64, c_void_p
from dataclasses import replace
from math import prod
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from pinochle_deals import families_and_share, first_lead, random_contract, rules_for

from engine.pinochle.player.card_tables import (
    COLUMNS,
    SHAPES,
    STEPS_A_POINT,
    Tables,
    path_of,
    shaped,
)
from engine.pinochle.player.position import Position

# How many deals, and the forms that they are drawn from: players, deck, cards passed.
FAMILIES = {
    "single": (30_000, [(4, 48, 4)] * 7 + [(4, 48, 0), (4, 48, 3), (4, 64, 4)]),
    "double": (16_000, [(4, 80, 0)] * 8 + [(4, 96, 0), (4, 80, 4)]),
    "alone": (6_000, [(3, 48, 0)]),
    "crowded": (2_500, [(6, 96, 0), (8, 96, 0)]),
}
PASSES = 5  # over those deals
STRAY = 6  # in a hundred cards: a deal goes on with a random one, so that mistakes are met too
LOOSE_DUTY = 0.12  # the share of deals with `must_beat` as "trump"
LIKELIEST = 3  # cards played out, beside one at random
CAUTION = 150  # as if each entry had been seen this often to be nothing
ENTRIES = COLUMNS * sum(map(prod, SHAPES))

_NUMBERS = ("trump", "players", "sides", "last_trick", "tricks_left")
_TRICK = ("turn", "after", "pot", "led", "winner", "best_suit", "best")


class Twin(ctypes.Structure):
    """A `Position`, as the C file has it."""

    _fields_ = (
        *((name, c_uint64 * 32) for name in ("hands", "shown", "told")),
        ("unplayed", c_uint64 * 4),
        ("signs", c_uint8 * 32),
        ("roles", c_uint8 * 8),
        ("side_of", c_uint8 * 8),
        ("points", c_uint8 * 9),
        ("must_beat", c_uint8 * 4),
        *((name, c_int) for name in _NUMBERS),
        ("taken", c_int * 4),
        *((name, c_int) for name in _TRICK),
    )


def twin_of(position: Position) -> Twin:
    def words(suits: Sequence[Sequence[int]]) -> tuple[int, ...]:
        return tuple([sum([1 << 8 * strength for strength in held]) >> 8 for held in suits])

    return Twin(
        hands=words([held for hand in position.hands for held in hand]),
        shown=words([held for hand in position.shown for held in hand]),
        told=words([held for hand in position.told for held in hand]),
        unplayed=words(position.unplayed),
        side_of=tuple([seat % position.sides for seat in range(8)]),
        signs=tuple([sign for signs in position.signs for sign in signs]),
        **{
            name: tuple(getattr(position, name))
            for name in ("roles", "points", "must_beat", "taken")
        },
        **{name: getattr(position, name) for name in _NUMBERS + _TRICK},
    )


def compiled(folder: str) -> ctypes.CDLL:
    source, target = Path(__file__).with_suffix(".c"), Path(folder, "play.so")
    subprocess.run(["cc", "-O3", "-shared", "-fPIC", source, "-o", target, "-lm"], check=True)
    library = ctypes.CDLL(str(target))
    starts, shapes = (c_int * 20).in_dll(library, "starts"), (c_int * 80).in_dll(library, "shapes")
    for at, shape in enumerate(SHAPES):
        starts[at] = COLUMNS * sum(map(prod, SHAPES[:at]))
        for axis, size in enumerate((*shape, 1)[:4]):
            shapes[4 * at + axis] = size
    return library


def fitted(family: str, library: ctypes.CDLL, share: float) -> bytes:
    count, forms = FAMILIES[family]
    strict, dice = [rules_for(*form) for form in forms], Random(family)
    loose = [replace(rules, must_beat="trump") for rules in strict]

    def position(tables: Tables = ()) -> Position:
        rules = dice.choice(loose if dice.random() < LOOSE_DUTY else strict)
        return first_lead(rules, tables, *random_contract(rules, dice))

    entries, counts = (c_float * ENTRIES)(), (c_float * ENTRIES)()
    c_void_p.in_dll(library, "entries").value = ctypes.addressof(entries)
    c_void_p.in_dll(library, "counts").value = ctypes.addressof(counts)
    deals = [twin_of(position()) for _ in range(round(count * share))] * PASSES
    for done, deal in enumerate(deals):
        rate = c_float(min(1.0, 1.4 * (1 - done / len(deals))))
        library.learn_from(ctypes.byref(deal), rate, LIKELIEST, STRAY, c_float(CAUTION))

    data = bytes(max(0, min(255, 128 + round(STEPS_A_POINT * entry))) for entry in entries)
    entries[:] = list(data)
    tables = shaped(data[at : at + COLUMNS] for at in range(0, ENTRIES, COLUMNS))
    for _ in range(200):
        ours = position(tables)
        twin = twin_of(ours)
        ours.play_out()
        library.play_out(ctypes.byref(twin))
        if ours.taken != twin.taken[: ours.sides]:
            sys.exit("pinochle_play.c does not play as position.py does")
    return zlib.compress(data, 9)


def main() -> None:
    families, share = families_and_share("Fits Pinochle's tables for judging a card.", FAMILIES)
    for family in families:
        with TemporaryDirectory() as folder:
            data = fitted(family, compiled(folder), share)
        Path(path_of(family)).write_bytes(data)
        print(f"{path_of(family)}: {len(data):,} bytes", flush=True)


if __name__ == "__main__":
    main()
