"""For `ponker_duels.py`: CFR+, on many small games at once.

Each move of each tree has a *slot*, and each slot a number for each band of hands. Nodes that are
alike lie in one block of slots, so that a pass over all the trees is a few hundred array steps.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.ponker.odds import DEALT, band_draws
from engine.ponker.player.duel import FOLD, Duel, Node, grow

Array = np.ndarray[Any, Any]

BANDS = len(band_draws()[0])
# There are fewer five-card bands; the rest are never dealt.
_DEALT = np.pad(np.array(DEALT, "f"), (0, BANDS - len(DEALT)))
_DRAWS = np.pad(np.array(band_draws(), "f"), ((0, BANDS - len(DEALT)), (0, 0)))
_BEATEN_BY = (np.triu(np.ones((BANDS, BANDS)), 1) + np.eye(BANDS) / 2).astype("f")
_ALL = np.ones(BANDS, "f")
_ANY_HAND = 1e-7  # so that a hand that never comes to a node still learns a move for it


class Solution(NamedTuple):
    rows: Array  # for each row of the tree and each band, the chance of that move or a lower one
    weights: Array  # for each of those too, the chance that its player comes there with that band
    endings: Array  # the chance that position 0 loses each level, and that it wins each


class _Block:
    def __init__(self, nodes: Sequence[Node], parents: Sequence[int], first: int) -> None:
        point = nodes[0].point
        self.position, self.draws = point.position, point.ten_cards and not point.turns
        self.shape = (len(nodes[0].children), len(nodes), BANDS)
        self.slots = slice(first, first + self.shape[0] * self.shape[1])
        self.parents = np.array(parents)
        self.regrets, self.played = np.zeros(self.shape, "f"), np.zeros(self.shape, "f")
        self.chances = np.full(self.shape, 1 / self.shape[0], "f")


class Forest:
    """`payoffs` has, for each tree, what position 0 gets by losing each level, and winning it."""

    def __init__(self, duels: Sequence[Duel], payoffs: Sequence[Array]) -> None:
        roots, self._rows = zip(*map(grow, duels), strict=True)
        self._trees, self._levels = len(roots), [each.shape[1] for each in payoffs]
        self._blocks: list[_Block] = []
        self._nodes: list[list[tuple[int, Node]]] = []
        self._ends: list[tuple[int, int, int, int | None]] = []  # slot, tree, level, who folded
        waiting = defaultdict[tuple[bool, int, int], list[tuple[int, Node, int]]](list)

        def wait(tree: int, node: Node, slot: int) -> None:
            key = node.point.ten_cards, node.point.turns, len(node.children)
            waiting[key].append((tree, node, slot))

        for tree, root in enumerate(roots):
            wait(tree, root, tree)
        slot = len(roots)
        while waiting:
            trees, nodes, parents = zip(*waiting.pop(min(waiting)), strict=True)
            self._blocks.append(_Block(nodes, parents, slot))
            self._nodes.append(list(zip(trees, nodes, strict=True)))
            for children in zip(*(node.children.items() for node in nodes), strict=True):
                for tree, node, (move, child) in zip(trees, nodes, children, strict=True):
                    if child:
                        wait(tree, child, slot)
                    elif move == FOLD:
                        self._ends.append((slot, tree, min(node.point.put_in), node.point.position))
                    else:
                        self._ends.append((slot, tree, move, None))
                    slot += 1

        # By position: what an ending pays whatever the cards, and how much more to the better hand.
        self._sure, self._more = np.zeros((2, 2, slot, 1), "f")
        self._reaches = np.zeros((2, slot, BANDS), "f")
        for end, tree, level, folder in self._ends:
            lost, won = payoffs[tree][:, level]
            if folder is not None:
                lost = won = won if folder else lost
            self._sure[:, end, 0], self._more[:, end] = (lost, -won), won - lost

    def solve(self, passes: int) -> list[Solution]:
        for number in range(1, passes + 1):
            for position in (0, 1):
                self._improve(position, self._reach(1 - position, (number / passes) ** 2))
        rows = [np.zeros((2, count, BANDS), "f") for count in self._rows]
        for block, nodes in zip(self._blocks, self._nodes, strict=True):
            block.chances = block.played / block.played.sum(0)
            weights = block.played.sum(0) / (passes / 3)
            so_far = block.chances.cumsum(0)[:-1]
            if not nodes[0][1].point.ten_cards:
                so_far[:, :, len(DEALT) :] = 0
            for place, (tree, node) in enumerate(nodes):
                found = rows[tree][:, node.row : node.row + len(so_far)]
                found[0], found[1] = so_far[:, place], weights[place]
        return [
            Solution(found[0], found[1], endings)
            for found, endings in zip(rows, self._endings(), strict=True)
        ]

    def _reach(self, position: int, weight: float = 0) -> Array:
        """For each slot and band, the chance that this position's cards and moves lead there."""
        reach: Array = self._reaches[position]
        reach[: self._trees] = _DEALT
        for block in self._blocks:
            hands = reach[block.parents] @ _DRAWS if block.draws else reach[block.parents]
            after = reach[block.slots].reshape(block.shape)
            if block.position == position:
                np.multiply(hands, block.chances, out=after)
                block.played += (weight * (hands + _ANY_HAND)) * block.chances
            else:
                after[:] = hands
        return reach

    def _improve(self, position: int, rival: Array) -> None:
        values = np.matmul(rival, _BEATEN_BY, out=self._reaches[position])
        values *= self._more[position]
        values += self._sure[position] * (rival @ _ALL)[:, None]
        for block in reversed(self._blocks):
            moves = values[block.slots].reshape(block.shape)
            if block.position == position:
                value = (moves * block.chances).sum(0)
                block.regrets += moves
                block.regrets -= value
                np.maximum(block.regrets, 1e-15, out=block.regrets)
                np.divide(block.regrets, block.regrets.sum(0), out=block.chances)
            else:
                value = moves.sum(0)
            values[block.parents] = value @ _DRAWS.T if block.draws else value

    def _endings(self) -> list[Array]:
        first, second = self._reach(0), self._reach(1)
        reached, better = first.sum(1) * second.sum(1), (first * (second @ _BEATEN_BY)).sum(1)
        endings = [np.zeros((2, levels)) for levels in self._levels]
        for slot, tree, level, folder in self._ends:
            won = better[slot] if folder is None else folder * reached[slot]
            endings[tree][:, level] += reached[slot] - won, won
        return endings
