"""For `ponker_tables.py`: the layouts that some values can make, and the steps that tell which."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple

from engine.ponker.hands import HANDS, KINDS, MAX_CARDS, value_of

Values = tuple[int, ...]  # of some cards, in order, with an ace as 1
Counts = int  # the same, as five bits for the count of each value

FLUSH, WEAK_FLUSH = KINDS["Flush"].strength, KINDS["Weak Flush"].strength


def counts_of(values: Iterable[int]) -> Counts:
    return sum(1 << 5 * (value - 1) for value in values)


def values_of(counts: Counts) -> Values:
    return tuple(value for value in range(1, 11) for _ in range(counts >> 5 * (value - 1) & 31))


_SPARE_BITS = counts_of(range(1, 11)) << 4


def holds(counts: Counts, part: Counts) -> bool:
    return (counts | _SPARE_BITS) - part & _SPARE_BITS == _SPARE_BITS


def combinations_of(size: int, among: Iterable[int] = range(1, 11)) -> Iterator[Values]:
    """Every combination of that many values that the deck can give."""
    for values in combinations_with_replacement(among, size):
        if all(values.count(value) <= 8 for value in set(values) - {10}):
            yield values


class Way(NamedTuple):
    """One way to make a hand."""

    strength: int
    cards: Counts
    matching: Counts = 0  # the cards that must be of one colour


class Layout(NamedTuple):
    strength: int
    flushes: tuple[Way, ...]


class Step(NamedTuple):
    strength: int
    deep: bool
    flushes: frozenset[Way]


def totalling(size: int, lowest: int) -> list[Counts]:
    """The combinations of that many values that total from `lowest` to 21."""
    return [
        counts_of(values)
        for values in combinations_with_replacement(range(1, 11), size)
        if lowest <= sum(values) <= 21 or (1 in values and lowest <= sum(values) + 10 <= 21)
    ]


@cache
def ways_to_make() -> tuple[tuple[Way, ...], ...]:
    """For each of `HANDS`. A flush with a card to spare is left out: it is never better."""
    flushes: list[Counts] = []
    for size in range(3, MAX_CARDS + 1):
        flushes += [new for new in totalling(size, 16) if not any(holds(new, f) for f in flushes)]
    one_colour = counts_of([*range(1, 11)] * 2)
    found = []
    for kind in HANDS:
        if kind.strength == FLUSH:
            ways = [Way(FLUSH, cards, cards) for cards in flushes]
        elif kind.strength == WEAK_FLUSH:
            ways = [
                Way(WEAK_FLUSH, cards, cards - counts_of([odd]))
                for cards in flushes
                for odd in sorted(set(values_of(cards)))
            ]
        elif kind.name.endswith("-card Ponk"):
            ways = [Way(kind.strength, cards) for cards in totalling(len(kind.example), 21)]
        else:
            ways = [Way(kind.strength, counts_of(map(value_of, kind.example)))]
        found.append(tuple(way for way in ways if holds(one_colour, way.matching)))
    return tuple(found)


@cache
def all_flushes() -> tuple[Way, ...]:
    return tuple(way for ways in ways_to_make() for way in ways if way.matching)


@cache
def _first_flush_matching(matching: Counts) -> Way:
    return next(way for way in all_flushes() if way.matching == matching)


@cache
def _implies(matched: tuple[Counts, ...], wanted: tuple[Counts, ...]) -> bool:
    """Whether cards that match in the first groups are sure to match in the second."""
    return not wanted or any(
        holds(group, wanted[0])
        and _implies((*matched[:place], group - wanted[0], *matched[place + 1 :]), wanted[1:])
        for place, group in enumerate(matched)
    )


@cache
def layouts_of(counts: Counts, first_kind: int = 0) -> tuple[Layout, ...]:
    """Every layout that is the best for some colours, best first. The last needs no flush."""
    layouts = {Layout(0, ())}
    spare = counts | _SPARE_BITS
    for kind, every_way in enumerate(ways_to_make()[first_kind:], first_kind):
        ways = [way for way in every_way if spare - way.cards & _SPARE_BITS == _SPARE_BITS]
        for way in ways:
            for strength, flushes in layouts_of(counts - way.cards, kind):
                with_this = tuple(sorted((*flushes, way))) if way.matching else flushes
                layouts.add(Layout(way.strength + strength, with_this))
        if ways and not ways[0].matching:
            break
    kept: dict[tuple[Counts, ...], Layout] = {}
    for layout in sorted(layouts, key=lambda one: (-one.strength, _cards_matching(one), one)):
        matched = tuple(way.matching for way in layout.flushes)
        if not any(_implies(matched, better) for better in kept):
            kept[matched] = layout
    return tuple(kept.values())


def _cards_matching(layout: Layout) -> int:
    return sum(way.matching for way in layout.flushes) % 31  # the sum of its base-32 digits


def steps_for(values: Values) -> list[Step]:
    """The chain that the evaluator follows for these values."""
    *layouts, last = layouts_of(counts_of(values))
    steps = []
    for kind in (FLUSH, WEAK_FLUSH):
        # A layout's flushes are in order, so its last is its best.
        led = [layout for layout in layouts if layout.flushes[-1].strength == kind]
        if any(len(layout.flushes) > 1 for layout in led):
            steps.append(Step(led[0].strength, True, _one_from_each(led, kind)))
            continue
        for strength, equals in groupby(led, key=lambda layout: layout.strength):
            ways = (_first_flush_matching(layout.flushes[0].matching) for layout in equals)
            steps.append(Step(strength, False, frozenset(ways)))
    steps.sort(key=lambda step: -step.strength)
    return [*steps, Step(last.strength, False, frozenset())]


def _one_from_each(layouts: Sequence[Layout], kind: int) -> frozenset[Way]:
    """Few flushes of that kind, such that each layout has one of them."""
    chosen = set()
    while layouts:
        uses = Counter(way for one in layouts for way in set(one.flushes) if way.strength == kind)
        commonest = max(uses, key=lambda way: (uses[way], way))
        chosen.add(commonest)
        layouts = [one for one in layouts if commonest not in one.flushes]
    return frozenset(chosen)
