"""The order of the suits in a hand, and which of them share a row."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, pairwise, permutations

from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Suit

PER_ROW = 12  # each card shows 17 px or more
Rows = list[Sequence[Suit]]


def rows_for(count: int) -> int:
    return max(1, -(-count // PER_ROW))


def alternating(suits: Collection[Suit]) -> list[Suit]:
    black = [suit for suit in (SPADES, CLUBS) if suit in suits]
    red = [suit for suit in (HEARTS, DIAMONDS) if suit in suits]
    more, fewer = (red, black) if len(red) > len(black) else (black, red)
    return [*more[:1], *fewer[:1], *more[1:], *fewer[1:]]


def lengths_of(rows: Rows, held: Counter[Suit]) -> list[int]:
    """How many cards each row has; none at all if they do not fit so."""
    lengths = [sum(held[suit] for suit in row) for row in rows]
    fits = len(rows) == rows_for(held.total()) and max(lengths) <= PER_ROW
    return lengths if fits and sum(lengths) == held.total() else []


def suit_rows(held: Counter[Suit], usual: Sequence[Suit], pinned: tuple[int, Suit] | None) -> Rows:
    """Rows of whole suits, if any fit; or else one long row, to be cut evenly.

    `pinned` is a suit that has to stand first (0) or last (-1).
    """
    orders = [it for it in permutations(usual) if not pinned or it[pinned[0]] == pinned[1]]
    whole = [rows for order in orders for rows in _cuts(order, held) if lengths_of(rows, held)]

    def faults(rows: Rows) -> tuple[int, bool, int]:
        red = (HEARTS, DIAMONDS)
        alike = sum((a in red) == (b in red) for row in rows for a, b in pairwise(row))
        moved = [suit for row in rows for suit in row] != list(usual)
        return alike, moved, max(sum(held[suit] for suit in row) for row in rows)

    return min(whole or [[order] for order in orders], key=faults)


def _cuts(order: Sequence[Suit], held: Counter[Suit]) -> Iterator[Rows]:
    for cuts in combinations(range(1, len(order)), rows_for(held.total()) - 1):
        yield [order[start:end] for start, end in pairwise((0, *cuts, len(order)))]
