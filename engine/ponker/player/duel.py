"""One round between two players, cut down to a game that is small enough to solve.

Amounts are *levels*: all that a player has put in this round, in antes. Position 0 acts first,
and position 1 deals. A move is the level that it goes to, or `FOLD`.
"""

from __future__ import annotations

from typing import NamedTuple

from engine.ponker.stakes import MAX_RAISES, Stakes

FOLD = 0
_BEYOND_THE_LIMIT = 2 * MAX_RAISES + 2  # raises of one ante never reach this level

# At pot limit, the shares of the pot that the tree has for a bet and for each raise after it.
_SIZES = ((0.2, 0.5, 1), (0.2, 0.5, 1), (0.4, 1), (1,))
_LATER_SIZES = ((0.4, 1), (1,), (1,), (1,))  # with ten cards, after a raise with five


class Duel(NamedTuple):
    """All that shapes the tree."""

    pot_limit: bool
    # By position, the most that is worth playing for: to win it settles the match, or takes all
    # that can be won. So a player who has put in the other's cap has nothing to fold for.
    caps: tuple[int, int]

    def most(self, position: int, level: int) -> int:
        """The highest level worth raising to."""
        return min(self.caps[position], 3 * level if self.pot_limit else level + 1)


def duel_of(stakes: Stakes, number: int, cash: tuple[int, int]) -> Duel:
    """`cash` is by position, before the antes."""
    safe, ante = stakes.safe_cash(number, sum(cash)), stakes.ante(number)
    first, second = (max(1, -(-min(safe - mine, *cash) // ante)) for mine in cash)
    if stakes.pot_limit:
        return Duel(True, (first, second))
    return Duel(False, (min(first, _BEYOND_THE_LIMIT), min(second, _BEYOND_THE_LIMIT)))


class Point(NamedTuple):
    """A point in the betting."""

    ten_cards: bool = False
    turns: int = 0  # taken in this round of betting
    raises: int = 0
    put_in: tuple[int, int] = (1, 1)

    @property
    def position(self) -> int:
        return self.turns % 2

    @property
    def level(self) -> int:
        return max(self.put_in)

    def after(self, move: int) -> Point | None:
        """None after a fold, and at the showdown."""
        if move > self.level:
            put_in = (self.level, move) if self.position else (move, self.level)
            return Point(self.ten_cards, self.turns + 1, self.raises + 1, put_in)
        if move == FOLD or (self.turns and self.ten_cards):
            return None
        return Point(True, put_in=(move, move)) if self.turns else self._replace(turns=1)


class Node(NamedTuple):
    point: Point
    children: dict[int, Node | None]  # by move, lowest first
    row: int  # each move but the last has a row of the table, and this is the first of them


def grow(duel: Duel) -> tuple[Node, int]:
    """The tree, and how many rows it takes."""
    rows = 0

    def node_at(point: Point, early_raises: int) -> Node:
        nonlocal rows
        moves = _moves(
            duel, point, _LATER_SIZES if point.ten_cards and early_raises > 1 else _SIZES
        )
        node = Node(point, {}, rows)
        rows += len(moves) - 1
        for move in moves:
            after = point.after(move)
            early = early_raises if point.ten_cards else point.raises
            node.children[move] = after and node_at(after, early)
        return node

    return node_at(Point(), 0), rows


def _moves(duel: Duel, point: Point, sizes: tuple[tuple[float, ...], ...]) -> list[int]:
    position, level = point.position, point.level
    moves = {level}
    if point.put_in[position] < min(level, duel.caps[1 - position]):
        moves.add(FOLD)
    most = duel.most(position, level)
    if point.raises < MAX_RAISES and most > level:
        # Once the match is at stake either way, there is no cause to raise by less than the most.
        shares = sizes[point.raises] if level < min(duel.caps) else (1,)
        moves |= {min(most, level + max(1, round(2 * level * share))) for share in shares}
    return sorted(moves)
