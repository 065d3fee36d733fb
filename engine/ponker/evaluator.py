"""The strength of the best layout of up to ten cards, from tables.

Only flushes depend on colour. So the values of the cards lead to a chain of *steps*, best first.
A step is a strength, and a list of *flushes* of which the colours must allow one. The chain ends
at a step with no list: what the values make whatever their colours. Half of all deals start there.

Layouts with two or three flushes are too many to list. For them a *deep* step names the first
flush alone, and what is left without it is looked up afresh.

`packing.py` has the bits of a hand, and `hands.py` those of a strength.
"""

from collections.abc import Sequence

from engine.cards import CARD_COUNT, Card
from engine.ponker.hands import colour_of, value_of
from engine.ponker.packing import (
    COLOUR_UNITS,
    EVERY_COLOUR,
    GUARD_BIT,
    GUARDS,
    HALF_BITS,
    HALF_MASK,
    NO_CARDS,
    VALUES_MASK,
    colour_key,
    value_key,
)
from engine.ponker.tables import read_tables, table_path

TABLES = read_tables(table_path("evaluator"))
(
    _COLUMN,  # by the field for ace to five
    _ROW,  # by the field for six to ten
    _FIRST_STEP,  # by row + column: one entry for each combination of values
    _STRENGTHS,  # by place; a last step's number is its place
    _PLACE,  # by step: of its strength, or for a deep step of the most that it can give
    _FIRST_LINK,  # by step: its list of flushes
    _NEXT_STEP,
    _FLUSH,  # by link; lists share their tails, and end at link 0
    _NEXT_LINK,
    _FLUSH_STRENGTH,  # by flush: that of a Flush or of a Weak Flush
    _FLUSH_VALUES,  # by flush: the value key of all its cards
    _FLUSH_COLOUR,  # by flush: the colour key of those that must match
    _other_bits,  # by flush
    (_FIRST_PLAIN, _FIRST_DEEP),  # steps are numbered by sort: last steps, plain ones, deep ones
) = TABLES

# These two are wider than any array's entries.
_KEYS = tuple(
    value_key([value_of(card)]) + colour_key([value_of(card)]) * COLOUR_UNITS[colour_of(card)]
    for card in range(CARD_COUNT)
)
_OTHER_BITS = tuple(bits * EVERY_COLOUR for bits in _other_bits)


def evaluate(cards: Sequence[Card]) -> int:
    """The strength of up to ten different cards: higher wins, equal ties. It trusts its input."""
    keys = _KEYS
    if len(cards) == 10:
        a, b, c, d, e, f, g, h, i, j = cards
        hand = keys[a] + keys[b] + keys[c] + keys[d] + keys[e]
        hand += keys[f] + keys[g] + keys[h] + keys[i] + keys[j]
    else:
        hand = 0
        for card in cards:
            hand += keys[card]
    values = hand & VALUES_MASK
    step = _FIRST_STEP[_ROW[values >> HALF_BITS] + _COLUMN[values & HALF_MASK]]
    if step < _FIRST_PLAIN:
        return _STRENGTHS[step]
    return _follow(step, hand + NO_CARDS, 0)


def _follow(step: int, hand: int, best: int) -> int:
    """The strength that the chain from `step` gives this hand, or `best` if that is more."""
    while step >= _FIRST_PLAIN:
        if best and best >= _STRENGTHS[_PLACE[step]]:
            return best
        link = _FIRST_LINK[step]
        while link:
            colours = (hand | _OTHER_BITS[_FLUSH[link]]) + EVERY_COLOUR & GUARDS
            if colours:
                if step < _FIRST_DEEP:
                    return _STRENGTHS[_PLACE[step]]
                best = _with_flush(_FLUSH[link], colours >> GUARD_BIT, hand, best)
                if best >= _STRENGTHS[_PLACE[step]]:
                    return best
            link = _NEXT_LINK[link]
        step = _NEXT_STEP[step]
    strength = _STRENGTHS[step]
    return strength if strength > best else best


def _with_flush(flush: int, colours: int, hand: int, best: int) -> int:
    """The best layout that has this flush in one of these colours, or `best` if that is more.

    The odd card of a Weak Flush leaves the count of its value but not that of any colour: it can
    be whichever card of that value the other hands do not need.
    """
    hand -= _FLUSH_VALUES[flush]
    values = hand & VALUES_MASK
    step = _FIRST_STEP[_ROW[values >> HALF_BITS] + _COLUMN[values & HALF_MASK]]
    strength = _FLUSH_STRENGTH[flush]
    best -= strength
    while colours:
        unit = colours & -colours
        best = _follow(step, hand - _FLUSH_COLOUR[flush] * unit, best)
        colours -= unit
    return strength + best
