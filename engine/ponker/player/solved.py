"""Head to head at both presets, as `build/ponker_duels.py` solved it: how to play, and who wins.

`duels.bin` holds five arrays:

    edges    the share of showdowns won at which each five-card band begins, in ten-thousandths
    chances  for each preset, round and cash of the first to act: their chance of first place
    starts   for each of those too, where its rows begin in `numbers`
    numbers  for each row of each tree, the place in `rows` of one that is much like it
    rows     four bits a band, the lowest band in the lowest bits: in fifteenths, the chance of
             that move or a lower one
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul, sub
from typing import NamedTuple

from engine.ponker.odds import DEALT, after_draw
from engine.ponker.player.duel import FOLD, Duel, Node, Point, duel_of, grow
from engine.ponker.stakes import MAX_RAISES, STARTING_CASH, UNIT, Stakes
from engine.ponker.tables import read_tables, table_path

SOLVED = (Stakes(), Stakes(doubling=True, pot_limit=False))
ALL_CASH = 2 * STARTING_CASH
CASH_STEPS = ALL_CASH // UNIT + 1
CERTAIN = 65_534  # a chance of 1
BAND_BITS = 4
ALWAYS = (1 << BAND_BITS) - 1


@cache
def _tables() -> list[array[int]]:
    return read_tables(table_path("player/duels"))


def five_card_edges() -> list[float]:
    return [edge / 10_000 for edge in _tables()[0]]


@lru_cache(maxsize=32)
def _first_entry(stakes: Stakes, number: int) -> int | None:
    """Where a round begins in `chances`, if a solved match has the same rounds still to come."""
    antes, entry = stakes.antes_after(number - 1), 0
    for solved in SOLVED:
        before = solved.rounds - len(antes)
        alike = solved.pot_limit == stakes.pot_limit and 0 <= before < solved.rounds
        if alike and solved.antes_after(before) == antes:
            return entry + before * CASH_STEPS
        entry += solved.rounds * CASH_STEPS
    return None


def chances_of_first(stakes: Stakes, number: int) -> list[float] | None:
    """For the first to act in that round, by their cash in units, if both play by the table."""
    entry = _first_entry(stakes, number)
    if entry is None:
        return None
    return [chance / CERTAIN for chance in _tables()[1][entry : entry + CASH_STEPS]]


class Track(NamedTuple):
    """A node that the real betting may stand for. A raise between two of the tree's has both."""

    node: Node | None  # None if the tree has ended, and the real betting has not
    hands: list[float]  # for each band, the chance of being dealt it and coming this way
    stubborn: bool = False  # the raise was too small to fold to


class Plan(NamedTuple):
    """How the table plays one round. Its methods follow one player through the real betting."""

    duel: Duel
    root: Node
    start: int

    def begin(self) -> list[Track]:
        return [Track(self.root, DEALT)]

    def choices(self, tracks: Sequence[Track], point: Point) -> dict[int, list[Track]]:
        """Each move that the player may make, and the hands that make it."""
        level, position = point.level, point.position
        most = self.duel.most(position, level) if point.raises < MAX_RAISES else level
        if point.put_in[position] >= self.duel.caps[1 - position]:
            return {max(most, level): [Track(None, track.hands) for track in tracks]}
        choices: dict[int, list[Track]] = {}
        for node, hands, stubborn in tracks:
            if node is None:
                choices.setdefault(level, []).append(Track(None, hands))
                continue
            stay = node.point.level
            for move, chances in zip(node.children, self._chances(node, len(hands)), strict=True):
                if move > stay and most > level:
                    real = min(max(move, level + 1), most)
                elif move == FOLD and not stubborn:
                    real = FOLD
                else:
                    real, move = level, stay
                track = Track(node.children[move], list(map(mul, hands, chances)))
                choices.setdefault(real, []).append(track)
        return choices

    def _chances(self, node: Node, bands: int) -> list[list[float]]:
        *_, numbers, rows = _tables()
        first = self.start + node.row
        shifts = range(0, BAND_BITS * bands, BAND_BITS)
        below, chances = [0.0] * bands, []
        for number in numbers[first : first + len(node.children) - 1]:
            row = rows[number]
            # A stored row is only near the true one, and may dip below the row before it.
            so_far = list(map(max, below, [(row >> shift & ALWAYS) / ALWAYS for shift in shifts]))
            chances.append(list(map(sub, so_far, below)))
            below = so_far
        return [*chances, [1 - chance for chance in below]]


def follow(tracks: Sequence[Track], point: Point, move: int) -> list[Track]:
    """After a move that tells nothing of this player's hand: the rival's, as a rule."""
    after = []
    for node, hands, _ in tracks:
        stay = node.point.level if node else 0
        raises = [size for size in node.children if size > stay] if node else []
        if node is None or (move > point.level and not raises):
            after.append(Track(None, hands))
        elif move == point.level or move in raises or move > raises[-1]:
            taken = stay if move == point.level else min(move, raises[-1])
            after.append(Track(node.children[taken], hands))
        else:
            high = next(size for size in raises if size > move)
            low = max((size for size in raises if size < move), default=min(stay, point.level))
            # Shared so that neither a bluff nor a good hand gains much by a size in between.
            lower = (high - move) * (low + stay) / ((high - low) * (move + stay))
            tiny = low <= stay
            after += [
                Track(node.children[high if tiny else low], [lower * one for one in hands], tiny),
                Track(node.children[high], [(1 - lower) * one for one in hands]),
            ]
    return after


def drawn(tracks: Sequence[Track]) -> list[Track]:
    """After the second five cards."""
    return [Track(node, after_draw(hands)) for node, hands, _ in tracks]


_grown = lru_cache(maxsize=2)(grow)


def plan_for(stakes: Stakes, number: int, cash: tuple[int, int]) -> Plan | None:
    """`cash` is by position, before the antes. There is none once a lead cannot be caught."""
    entry = _first_entry(stakes, number)
    if entry is None or sum(cash) != ALL_CASH or not is_open(stakes, number, cash[0]):
        return None
    duel = duel_of(stakes, number, cash)
    return Plan(duel, _grown(duel)[0], _tables()[2][entry + cash[0] // UNIT])


def is_open(stakes: Stakes, number: int, cash: int) -> bool:
    """Whether either can still win, when one of them has that much before the round's antes."""
    return max(cash, ALL_CASH - cash) < min(ALL_CASH, stakes.safe_cash(number - 1, ALL_CASH))
