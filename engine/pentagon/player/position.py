"""A round with every card placed, cut down to what a search needs. It mirrors `rules.py`.

A set of cards is an int with bit number `card` set for each, so a hand's cards that cover are
`hand & covers`. The deck and the pile are lists of such bits. Forced moves make themselves.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from engine.cards import ACE, FOUR_SUITS, SEVEN, SIX, Card, Suit, of_suit, rank_of
from engine.pentagon import moves
from engine.pentagon.cards import (
    DECK,
    covering,
    is_queen,
    orders_of,
    penalty_of,
    points_of,
    skips,
    suit_to_follow,
)
from engine.pentagon.forms import HouseRules

Cards = int


def packed(cards: Iterable[Card]) -> Cards:
    return sum(1 << card for card in cards)


def each_bit(cards: Cards) -> Iterator[Cards]:
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


EVERY_CARD = packed(DECK)
QUEENS = packed(filter(is_queen, DECK))
ATTACKS = packed(card for card in DECK if rank_of(card) in (SIX, SEVEN, ACE))
SUITS = tuple(packed(of_suit(DECK, suit)) for suit in FOUR_SUITS)
LAY_NUMBERS = len(DECK) + len(FOUR_SUITS)
# The four cards of each rank that counts, and what one of them costs.
_COUNTING = tuple(
    (packed(card for card in DECK if points_of([card]) == points), points)
    for points in {points_of([card]) for card in DECK} - {0}
)


def points_in(cards: Cards) -> int:
    return sum([(cards & rank).bit_count() * points for rank, points in _COUNTING])


@dataclass(frozen=True, slots=True, eq=False)
class Lay:
    """One way to lay a card, with all that follows from it worked out."""

    move: str
    number: int  # below `LAY_NUMBERS`; no two lays share one, but for queens that order alike
    card: Card
    bit: Cards
    suit: Suit  # that the next card must follow
    in_suit: Cards  # that suit, but for its queen
    covers: Cards  # every card that may come next
    points: int
    penalty: int
    skips: bool

    @property
    def effect(self) -> tuple[Cards, int, int, bool]:
        """Lays with one effect are alike: any two queens, and mostly an eight and a nine."""
        return self.covers, self.points, self.penalty, self.skips


@cache
def lays_by_bit(rules: HouseRules) -> dict[Cards, tuple[Lay, ...]]:
    """Each card's one lay, or a queen's four in the order of the suits."""

    def lay(card: Card, ordered: Suit | None) -> Lay:
        return Lay(
            move=moves.play(card, ordered),
            number=DECK.index(card) if ordered is None else len(DECK) + ordered,
            card=card,
            bit=1 << card,
            suit=suit_to_follow(card, ordered),
            in_suit=SUITS[suit_to_follow(card, ordered)] & ~QUEENS,
            covers=packed(covering(DECK, card, ordered, rules)),
            points=points_of([card]),
            penalty=penalty_of(card),
            skips=skips(card, rules),
        )

    return {1 << card: tuple(lay(card, suit) for suit in orders_of(card)) for card in DECK}


def lay_of(move: str, rules: HouseRules) -> Lay:
    return next(lay for lays in lays_by_bit(rules).values() for lay in lays if lay.move == move)


@dataclass(slots=True)
class Position:
    """Until the round is over, the seat in `turn` has a card to lay."""

    hands: list[Cards]
    deck: list[Cards]  # the next card to draw is the last
    pile: list[Cards]
    in_pile: Cards
    turn: int
    turn_overs_left: int
    draw_one: bool
    playable: Cards = 0  # after a lay; none once the round is over
    steps: int = 0  # cards laid and drawn: the measure of a search's work
    drawn: list[int] = field(default_factory=lambda: [0] * 4)  # by seat

    def copy(self) -> Position:
        return Position(
            self.hands[:],
            self.deck[:],
            self.pile[:],
            self.in_pile,
            self.turn,
            self.turn_overs_left,
            self.draw_one,
        )

    def lay(self, lay: Lay) -> None:
        """Lay the card; then draw and pass until somebody can cover it, or the round is over."""
        hands, seat, players = self.hands, self.turn, len(self.hands)
        hands[seat] ^= lay.bit
        self.pile.append(lay.bit)
        self.in_pile |= lay.bit
        self.steps += 1
        if lay.penalty:
            for _ in range(lay.penalty):
                self._draw((seat + 1) % players)
        if not hands[seat]:
            self.playable = 0
            return
        seat = (seat + 1 + lay.skips) % players
        covers, passes = lay.covers, 0
        while not hands[seat] & covers and passes < players:
            if not self._draw(seat):
                passes += 1
            elif not self.draw_one or hands[seat] & covers:
                continue
            seat = (seat + 1) % players
        self.turn = seat
        self.playable = hands[seat] & covers

    def _draw(self, seat: int) -> bool:
        if not self.deck:
            if len(self.pile) == 1 or not self.turn_overs_left:
                return False
            self.in_pile = top = self.pile.pop()
            self.deck, self.pile = self.pile[::-1], [top]
            self.turn_overs_left -= 1
        self.hands[seat] |= self.deck.pop()
        self.drawn[seat] += 1
        self.steps += 1
        return True
