"""Make the tables that ship in engine/ponker/: `python build/ponker_tables.py [--check]`.

It takes several minutes. With --check it writes nothing, and fails if a shipped file differs.
engine/ponker/evaluator.py says what the evaluator's tables hold, and odds.py the others.
"""

from __future__ import annotations

import argparse
import sys
from array import array
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    # The package's __init__ loads the very tables that are about to be made, so it is passed by.
    _ROOT = Path(__file__).resolve().parent.parent
    sys.path.insert(0, str(_ROOT))
    sys.modules["engine.ponker"] = ModuleType("engine.ponker")
    sys.modules["engine.ponker"].__path__ = [str(_ROOT / "engine" / "ponker")]

from ponker_layouts import Step, Values, Way, all_flushes, combinations_of, steps_for, values_of

from engine.ponker.hands import MAX_CARDS
from engine.ponker.packing import HALF_BITS, colour_key, other_bits, value_key
from engine.ponker.tables import HEADER, table_path


def _index() -> tuple[array[int], array[int], list[Values]]:
    """The columns and the rows, and every combination of values in the order of row + column.

    The low halves are numbered shortest first, so a row holds just those that fit beside it.
    """
    lows, highs = (
        [values for size in range(MAX_CARDS + 1) for values in combinations_of(size, among)]
        for among in (range(1, 6), range(6, 11))
    )
    columns = {value_key(low): column for column, low in enumerate(lows)}
    rows, combinations = {}, list[Values]()
    for high in highs:
        rows[value_key(high) >> HALF_BITS] = len(combinations)
        combinations += [low + high for low in lows if len(low) + len(high) <= MAX_CARDS]
    assert (len(columns), len(rows)) == (len(lows), len(highs)), "two halves have one key"
    return _spread("H", columns), _spread("I", rows), combinations


def _spread(typecode: str, entries: dict[int, int]) -> array[int]:
    return array(typecode, [entries.get(key, 0) for key in range(max(entries) + 1)])


def _link(lists: set[frozenset[Way]]) -> tuple[dict[frozenset[Way], int], list[tuple[int, int]]]:
    """Each list's first link, and each link's flush and next. Common flushes go in the tails."""
    numbers = {way: number for number, way in enumerate(all_flushes())}
    uses = Counter(way for ways in lists for way in ways)
    firsts, links = {frozenset[Way](): 0}, [(0, 0)]
    for ways in sorted(lists, key=lambda ways: (len(ways), sorted(ways))):
        heads, tail = [], ways
        while tail not in firsts:
            shared = [way for way in tail if tail - {way} in firsts]
            heads.append(min(shared or tail, key=lambda way: (uses[way], way)))
            tail -= {heads[-1]}
        for way in reversed(heads):
            links.append((numbers[way], firsts[tail]))
            tail |= {way}
            firsts[tail] = len(links) - 1
    return firsts, links


def evaluator_tables() -> list[array[int]]:
    columns, rows, combinations = _index()
    chains = [tuple(steps_for(values)) for values in combinations]
    # A step is known by the chain from it to the end, so that chains share their tails.
    longer = dict.fromkeys(chain[place:] for chain in chains for place in range(len(chain) - 1))
    strengths = sorted({step.strength for chain in chains for step in chain})
    tails: list[tuple[Step, ...]] = [(Step(last, False, frozenset()),) for last in strengths]
    tails += sorted(longer, key=lambda tail: tail[0].deep)
    numbers = {tail: number for number, tail in enumerate(tails)}
    steps = [tail[0] for tail in tails]
    firsts, links = _link({step.flushes for step in steps})
    flushes = all_flushes()
    return [
        columns,
        rows,
        array("H", [numbers[chain] for chain in chains]),
        array("I", strengths),
        array("B", [strengths.index(step.strength) for step in steps]),
        array("H", [firsts[step.flushes] for step in steps]),
        array("H", [numbers.get(tail[1:], 0) for tail in tails]),
        array("H", [flush for flush, _ in links]),
        array("H", [following for _, following in links]),
        array("I", [way.strength for way in flushes]),
        array("I", [value_key(values_of(way.cards)) for way in flushes]),
        array("I", [colour_key(values_of(way.matching)) for way in flushes]),
        array("I", [other_bits(values_of(way.matching)) for way in flushes]),
        array("H", [len(strengths), sum(not step.deep for step in steps)]),
    ]


def file_of(tables: Iterable[array[int]]) -> bytes:
    """What `read_tables` reads."""
    parts = []
    for table in tables:
        entries = table[:]
        if sys.byteorder == "big":
            entries.byteswap()
        parts += [HEADER.pack(table.typecode.encode(), len(table)), entries.tobytes()]
    return b"".join(parts)


def ship(name: str, tables: Iterable[array[int]], check: bool = False) -> None:
    path, made = Path(table_path(name)), file_of(tables)
    if not check:
        # By a rename, so that a running program never finds half a file.
        path.with_suffix(".new").write_bytes(made)
        path.with_suffix(".new").replace(path)
    elif path.read_bytes() != made:
        sys.exit(f"{path} is not what this script makes")
    print(f"{path.name}: {len(made):,} bytes, {'as shipped' if check else 'written'}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the tables that ship in engine/ponker/.")
    parser.add_argument("--check", action="store_true", help="only compare with the shipped files")
    check = parser.parse_args().check
    ship("evaluator", evaluator_tables(), check)

    from ponker_odds import (  # only now, since it loads the evaluator's tables
        draws_table,
        odds_tables,
    )

    ship("odds", odds_tables(), check)
    ship("draws", [draws_table()], check)


if __name__ == "__main__":
    main()
