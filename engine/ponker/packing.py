"""Up to ten cards as one int, which is the sum of a key for each card.

    bit   137 .. 111   110 .. 84   83 .. 57   56 .. 30   29 .. 15    14 .. 0
          blue         grey        red        black      six to ten  ace to five

The two low fields add up `WEIGHTS`, and so tell how many cards of each value there are. Each
colour then counts its own cards:

    bit   26      25 .. 22   21 .. 18   17 16   ..   3 2    1 0
          guard   tens + 6   tens + 7   nines + 1    twos + 1   aces + 1

A colour has at most two cards of a value, so with `NO_CARDS` added for the 1, a pair of bits
reads 01, 10 or 11: the high bit means one card at least, and both bits mean two. A colour has
eight tens, but a flush uses two at most: the top bits of their fields mean one and two at least.
So whether a colour holds some cards is whether some bits are set, and one addition asks that of
all four colours: set every other bit, add 1, and see if it carries into a guard.
"""

from collections.abc import Sequence

# By value. In each half, a weight is the smallest that keeps the sums of up to ten cards apart.
# Tens do not get the largest, because ten of them would overflow the field.
WEIGHTS = (*(1, 9, 75, 558, 3649), *(1, 9, 75, 3649, 558))
HALF_BITS = 15
HALF_MASK = (1 << HALF_BITS) - 1
VALUES_MASK = (1 << 2 * HALF_BITS) - 1

GUARD_BIT = 26
COLOUR_UNITS = tuple(1 << 2 * HALF_BITS + colour * (GUARD_BIT + 1) for colour in range(4))
EVERY_COLOUR = sum(COLOUR_UNITS)
GUARDS = EVERY_COLOUR << GUARD_BIT

_ONE_TEN, _TWO_TENS = 18, 22
_EMPTY_COLOUR = sum(1 << 2 * place for place in range(9)) | 7 << _ONE_TEN | 6 << _TWO_TENS
NO_CARDS = _EMPTY_COLOUR * EVERY_COLOUR


def value_key(values: Sequence[int]) -> int:
    """The two low fields, for cards of these values."""
    return sum(WEIGHTS[value - 1] << HALF_BITS * (value > 5) for value in values)


def colour_key(values: Sequence[int]) -> int:
    """What cards of these values add to their colour's field."""
    ten = 1 << _ONE_TEN | 1 << _TWO_TENS
    return sum(ten if value == 10 else 1 << 2 * (value - 1) for value in values)


def other_bits(values: Sequence[int]) -> int:
    """The bits of a colour's field that may be clear although it holds cards of these values."""
    needed = 0
    for value in set(values):
        two = values.count(value) > 1
        if value == 10:
            needed |= 8 << (_TWO_TENS if two else _ONE_TEN)
        else:
            needed |= (0b11 if two else 0b10) << 2 * (value - 1)
    return (1 << GUARD_BIT) - 1 - needed
