"""What each meld is worth, and the text of the option `melds`, which changes that."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.cards import quoted
from engine.sentences import listed

MOST = 5000
Row = tuple[int, ...]  # the points for holding a meld no times, once, and up to four times


class MeldTable(NamedTuple):
    run: Row = (0, 150, 1500, 2250, 3000)
    royal: Row = (0, 40, 80, 120, 160)
    marriage: Row = (0, 20, 40, 60, 80)  # suit by suit
    dix: Row = (0, 10, 20, 30, 40)
    pinochle: Row = (0, 40, 300, 600, 900)
    aces: Row = (0, 100, 1000, 1500, 2000)
    kings: Row = (0, 80, 800, 1200, 1600)
    queens: Row = (0, 60, 600, 900, 1200)
    jacks: Row = (0, 40, 400, 600, 800)

    @property
    def text(self) -> str:
        """The shortest value of `melds` that gives this table."""
        changes = []
        for name, row, usual in zip(self._fields, self, USUAL, strict=True):
            if last := max((at for at in range(len(row)) if row[at] != usual[at]), default=0):
                changes.append(" ".join([name, *map(str, row[1 : last + 1])]))
        return ", ".join(changes)


USUAL = MeldTable()


@lru_cache(maxsize=16)
def parse_melds(text: str) -> MeldTable:
    """The table that a text such as "run 250, pinochle 40 300 450" makes of the usual one."""
    rows: dict[str, Row] = {}
    for change in text.split(",") if text.strip() else ():
        name, *words = change.split() or [""]
        if name not in MeldTable._fields:
            raise ValueError(f"there is no row {quoted(name)}")
        if name in rows:
            raise ValueError(f"{name} is given twice")
        if not 1 <= len(words) <= 4:
            raise ValueError(f"{name} has {len(words) or 'no'} values")
        row = (0, *map(_value, words), *getattr(USUAL, name)[len(words) + 1 :])
        if any(more < less for less, more in pairwise(row)):
            raise ValueError(f"{name} would fall: {listed(map(str, row[1:]), 'and')}")
        rows[name] = row
    return MeldTable(**rows)


def _value(word: str) -> int:
    whole = word.isascii() and word.isdigit() and len(word) <= len(str(MOST))
    if not whole or int(word) > MOST or int(word) % 10:
        raise ValueError(f"{quoted(word)} is no value for a meld")
    return int(word)
