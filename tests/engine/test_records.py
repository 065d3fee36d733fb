import dataclasses
from dataclasses import field

import pytest

from engine import records


def behaviour(dataclass):
    @dataclass(frozen=True)
    class Card:
        rank: int
        notes: list = field(default_factory=list, hash=False)
        seen: bool = field(default=False, compare=False, repr=False)

    @dataclass(frozen=True)
    class Trump(Card):
        suit: str = "S"

    @dataclass(frozen=True, repr=False)
    class Plain(Card):
        pass

    @dataclass
    class Hand:
        size: int

    @dataclass(eq=False)
    class Table:
        size: int

    assert Hand(1) == Hand(1) and Hand.__hash__ is None and len({Table(1), Table(1)}) == 2
    cards = [Card(1), Card(1, seen=True), Card(1, [2]), Card(2), Trump(1), Trump(1, suit="H")]
    cards += [Plain(1), dataclasses.replace(cards[3], rank=1)]
    with pytest.raises(dataclasses.FrozenInstanceError):
        cards[0].rank = 2
    pairs = [(one == other, hash(one) == hash(other)) for one in cards for other in cards]
    return pairs, list(map(repr, cards)), list(map(dataclasses.asdict, cards)), cards[0] == (1, [])


def test_the_quick_dataclass_behaves_as_the_standard_one():
    assert behaviour(records.dataclass) == behaviour(dataclasses.dataclass)
