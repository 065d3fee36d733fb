"""A club player's eye for a card. Normal plays by it, and so does every seat in expert's playouts.

It looks at one hand, the pile and the sizes of the other hands, and remembers nothing.
A *plain* card is one that has no effect: an eight, nine, ten, jack or king.
"""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from engine.cards import ACE, QUEEN, SEVEN, SIX, rank_of
from engine.pentagon.cards import DECK
from engine.pentagon.forms import HouseRules
from engine.pentagon.player.position import (
    ATTACKS,
    EVERY_CARD,
    LAY_NUMBERS,
    QUEENS,
    Cards,
    Lay,
    Position,
    each_bit,
    lays_by_bit,
    packed,
)
from engine.pentagon.player.weights import JUDGEMENTS
from engine.pentagon.view import PentagonView

_PLAIN = EVERY_CARD & ~ATTACKS & ~QUEENS
# Two rules, which outweigh all that is fitted.
_GOING_OUT = 1000.0
_STOPPING = 100.0
WHIM = (
    5.0  # the most merit that chance adds to a lay in a playout, so that none is taken for certain
)

# What speaks for a lay, in this order. Their sum is its merit.
SHEDS, SPENDS, SUIT, STOPS, STUCK, RUN, GOES_OUT = range(7)
Merits = tuple[float, float, float, float, float, float, float]


class Weights(NamedTuple):
    """How much each thing speaks for a lay. They were fitted in self-play."""

    point: float  # each point shed, but for a queen's
    point_in_danger: float  # each point shed, over the cards in the shortest other hand
    queen_in_danger: float  # a queen, when somebody has one card left
    six: float
    seven: float
    ace: float
    queen: float
    queen_near_the_end: float  # with one plain card left at most, she sees it out
    second_queen: float
    plain_in_suit: float  # each plain card kept in the suit to follow
    unseen_in_suit: float  # each card of that suit that the others may hold or draw
    none_in_suit: float
    stuck: float  # moving again, with nothing to cover one's own card
    breaks_run: float  # moving again, for each six, seven and ace kept in that suit
    penalty_in_danger: float  # each card that the next player must take, over those that they hold


class Judge:
    def __init__(self, rules: HouseRules, players: int, weights: Weights) -> None:
        self._lays = lays_by_bit(rules)
        self._duel = players == 2
        self._weights = weights
        worth = {SIX: weights.six, SEVEN: weights.seven, ACE: weights.ace, QUEEN: weights.queen}
        self._worth = {card: worth.get(rank_of(card), 0.0) for card in DECK}
        self._ends_turn = sum(bit for bit, lays in self._lays.items() if not lays[0].skips)
        self.lays = lru_cache(maxsize=1024)(self._lays_among)
        self._each_by_sizes = cache(self._all_by_sizes)
        self._by_kept = cache(self._for_keeping)

    def _lays_among(self, playable: Cards) -> tuple[Lay, ...]:
        """Queens are alike, so one stands for all."""
        queens = playable & QUEENS
        different = playable ^ queens | queens & -queens
        return tuple(lay for bit in each_bit(different) for lay in self._lays[bit])

    def merits(
        self, lay: Lay, hand: Cards, in_pile: Cards, shortest: int, following: int
    ) -> Merits:
        """`shortest` is the size of the shortest other hand, and `following` of the next."""
        weights, rest = self._weights, hand ^ lay.bit
        sheds, spends, stops = self._by_sizes(lay, shortest, following)
        spends += self._for_queen(rest) if lay.bit & QUEENS else 0
        suit, run = self._by_kept(rest & lay.in_suit)
        suit += weights.unseen_in_suit * (lay.in_suit & ~(hand | in_pile)).bit_count()
        if not (self._duel and lay.skips):
            return sheds, spends, suit, stops, 0, 0, 0
        stuck = 0 if rest & lay.covers else weights.stuck
        out = _GOING_OUT if self._goes_out(lay, rest) else 0
        return sheds, spends, suit, stops, stuck, run, out

    def play_on(self, position: Position, whims: Sequence[float]) -> None:
        """To the end of the round, by the sum of `merits` and a whim.

        Each seat plays from its own hand alone, so no playout profits from seeing the others.
        This is the search's hot loop, so it adds the merits up without listing them.
        """
        hands, duel, by_kept, lays_among = position.hands, self._duel, self._by_kept, self.lays
        for_unseen, for_stuck = self._weights.unseen_in_suit, self._weights.stuck
        while position.playable:
            lays = lays_among(position.playable)
            best = lays[0]
            if len(lays) > 1:
                turn, highest = position.turn, -inf
                hand, following = hands[turn], hands[(turn + 1) % len(hands)].bit_count()
                shortest = following if duel else shortest_other(hands, turn)
                by_sizes = self._each_by_sizes(shortest, following)
                unseen = ~(hand | position.in_pile)
                may_chain = (hand & self._ends_turn).bit_count() <= 1
                for lay in lays:
                    rest = hand ^ lay.bit
                    merit, run = by_kept(rest & lay.in_suit)
                    merit += by_sizes[lay.number] + whims[lay.number]
                    merit += for_unseen * (unseen & lay.in_suit).bit_count()
                    if lay.bit & QUEENS:
                        merit += self._for_queen(rest)
                    if duel and lay.skips:
                        merit += run if rest & lay.covers else run + for_stuck
                        if may_chain and self._goes_out(lay, rest):
                            merit += _GOING_OUT
                    if merit > highest:
                        best, highest = lay, merit
            position.lay(best)

    def _by_sizes(self, lay: Lay, shortest: int, following: int) -> tuple[float, float, float]:
        """What the lay sheds, spends and stops, whatever else is in the hand."""
        weights, spends = self._weights, self._worth[lay.card]
        sheds = lay.points * weights.point_in_danger / shortest
        if lay.bit & QUEENS:
            sheds += weights.queen_in_danger if shortest == 1 else 0
        else:
            sheds += lay.points * weights.point
            spends += lay.penalty * weights.penalty_in_danger / following
        return sheds, spends, _STOPPING if following == 1 and lay.bit & ATTACKS else 0

    def _all_by_sizes(self, shortest: int, following: int) -> Sequence[float]:
        sums = array("d", [0] * LAY_NUMBERS)
        for lay in self.lays(EVERY_CARD):
            sums[lay.number] = sum(self._by_sizes(lay, shortest, following))
        return sums

    def _for_queen(self, rest: Cards) -> float:
        second = self._weights.second_queen if rest & QUEENS else 0
        return second + self._weights.queen_near_the_end * ((rest & _PLAIN).bit_count() <= 1)

    def _for_keeping(self, kept: Cards) -> tuple[float, float]:
        """The merit of those cards of the suit to follow; and of a run, for one who moves again."""
        weights = self._weights
        suit = weights.plain_in_suit * (kept & _PLAIN).bit_count() if kept else weights.none_in_suit
        return suit, weights.breaks_run * (kept & ATTACKS).bit_count()

    def _goes_out(self, lay: Lay, rest: Cards) -> bool:
        """Whether, with two players, the rest can follow that card in one chain of skips."""
        if (rest & self._ends_turn).bit_count() > 1:
            return False
        dead_ends: set[tuple[Cards, Cards]] = set()

        def chains(hand: Cards, covers: Cards) -> bool:
            if hand.bit_count() <= 1:
                return not hand & ~covers
            if (hand, covers) in dead_ends:
                return False
            dead_ends.add((hand, covers))
            links = self.lays(hand & covers & ~self._ends_turn)
            return any(chains(hand ^ link.bit, link.covers) for link in links)

        return chains(rest, lay.covers)


@cache
def judge_for(rules: HouseRules, players: int) -> Judge:
    return Judge(rules, players, Weights(*JUDGEMENTS[players == 2, rules.draw_one]))


def merits_in(view: PentagonView, lays: Sequence[Lay] = ()) -> dict[Lay, Merits]:
    """Of those lays, or else of all that there are to choose from. The best is first."""
    judge = judge_for(view.options, view.players)
    hand, in_pile = packed(view.hand), packed(view.pile)
    lays = lays or judge.lays(packed(view.playable))
    sizes = min(view.other_hand_sizes), view.other_hand_sizes[0]
    merits = {lay: judge.merits(lay, hand, in_pile, *sizes) for lay in lays}
    return dict(sorted(merits.items(), key=lambda item: -sum(item[1])))


def shortest_other(hands: list[Cards], seat: int) -> int:
    if len(hands) == 2:
        return hands[1 - seat].bit_count()
    return min([hand.bit_count() for other, hand in enumerate(hands) if other != seat])
