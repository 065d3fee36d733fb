"""A club player's eye for a card. Normal plays by it, and so does every seat in expert's playouts.

It looks at one hand, the pile and the sizes of the other hands, and remembers nothing.
A *plain* card is one that has no effect: an eight, nine, ten, jack or king.
"""

from functools import cache
from typing import NamedTuple

from engine.cards import ACE, QUEEN, SEVEN, SIX, rank_of
from engine.pentagon.cards import DECK
from engine.pentagon.forms import HouseRules
from engine.pentagon.player.position import (
    ATTACKS,
    EVERY_CARD,
    QUEENS,
    SUITS,
    Cards,
    Lay,
    each_bit,
    lays_by_bit,
    packed,
)
from engine.pentagon.player.weights import FITTED
from engine.pentagon.view import PentagonView

_PLAIN = EVERY_CARD & ~ATTACKS & ~QUEENS
# Two rules, which outweigh all that is fitted.
_GOING_OUT = 1000.0
_STOPPING = 100.0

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

    def lays(self, playable: Cards) -> tuple[Lay, ...]:
        # Most turns offer one card, and then nothing need be built.
        return self._lays.get(playable) or tuple(
            [lay for bit in each_bit(playable) for lay in self._lays[bit]]
        )

    def merits(
        self, lay: Lay, hand: Cards, in_pile: Cards, shortest: int, following: int
    ) -> Merits:
        """`shortest` is the size of the shortest other hand, and `following` of the next."""
        weights, rest = self._weights, hand ^ lay.bit
        sheds = lay.points * weights.point_in_danger / shortest
        spends = self._worth[lay.card]
        if lay.bit & QUEENS:
            sheds += weights.queen_in_danger if shortest == 1 else 0
            spends += weights.second_queen if rest & QUEENS else 0
            spends += weights.queen_near_the_end if (rest & _PLAIN).bit_count() <= 1 else 0
        else:
            sheds += lay.points * weights.point
            spends += lay.penalty * weights.penalty_in_danger / following

        in_suit = SUITS[lay.suit] & ~QUEENS
        kept = rest & in_suit
        suit = weights.plain_in_suit * (kept & _PLAIN).bit_count() if kept else weights.none_in_suit
        suit += weights.unseen_in_suit * (in_suit & ~(hand | in_pile)).bit_count()

        stops = _STOPPING if following == 1 and lay.bit & ATTACKS else 0
        if not (self._duel and lay.skips):
            return sheds, spends, suit, stops, 0, 0, 0
        stuck = 0 if rest & lay.covers else weights.stuck
        run = weights.breaks_run * (kept & ATTACKS).bit_count()
        out = _GOING_OUT if self._goes_out(lay, rest) else 0
        return sheds, spends, suit, stops, stuck, run, out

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
    return Judge(rules, players, Weights(*FITTED[players == 2, rules.draw_one]))


def merits_in(view: PentagonView) -> dict[Lay, Merits]:
    """The lays to choose from, best first. Queens are alike, so one stands for all."""
    judge = judge_for(view.options, view.players)
    hand, in_pile, playable = packed(view.hand), packed(view.pile), packed(view.playable)
    queens = playable & QUEENS
    lays = judge.lays(playable ^ queens | queens & -queens)
    sizes = min(view.other_hand_sizes), view.other_hand_sizes[0]
    merits = {lay: judge.merits(lay, hand, in_pile, *sizes) for lay in lays}
    return dict(sorted(merits.items(), key=lambda item: -sum(item[1])))


def shortest_other(hands: list[Cards], seat: int) -> int:
    if len(hands) == 2:
        return hands[1 - seat].bit_count()
    return min([hand.bit_count() for other, hand in enumerate(hands) if other != seat])
