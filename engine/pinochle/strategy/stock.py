"""Two-handed, while there is a stock: what a card is worth keeping, and a club player's choice."""

from collections.abc import Sequence
from functools import lru_cache

from engine.cards import ACE, CARD_COUNT, TEN, Card, Suit, of_suit, rank_of, suit_of
from engine.pinochle.deck import CARD_POINTS, STRENGTH, dix_of
from engine.pinochle.face_up import LaidCard, layable
from engine.pinochle.forms import Rules
from engine.pinochle.meld import DIX
from engine.pinochle.named_melds import Kind, Meld
from engine.pinochle.tricks import beats

# All in points, and tuned by self-play. What a card is worth for the tricks that it may take:
_TRUMP, _TRUMP_RANK, _SIDE_RANK, _ACE, _TEN = 15.5, 3.0, 0.5, 14.0, 2.0
# What a meld adds to each of its cards, for each of its points:
_READY, _NO_TIME, _HOPED_FOR, _DOUBLE_HOPED_FOR = 1.2, 0.24, 0.8, 0.4
TRICK = 16.5  # the lead, and keeping the other player from melding
_PATIENCE = 0.55  # how much less pressing a meld is, for each trick that there is to spare
# A guess at a lead: the share of higher cards that get played on it, and how often it is trumped.
_TOPPED, _TRUMPED = 0.4, 0.5
_LOSING_REPLY, _WINNING_REPLY = 2, 6  # what the other card is likely to count

_KINDS = (Kind.RUN, Kind.MARRIAGE, Kind.PINOCHLE, Kind.AROUND)


class Stock:
    """The game with one trump, as tables by card."""

    def __init__(self, rules: Rules, trump: Suit) -> None:
        self.trump, self.dix = trump, dix_of(trump, rules.deck)
        self.points = CARD_POINTS[rules.card_points]
        # Each meld with its class, its different cards, and how many it takes of each.
        self.melds = [
            (_KINDS.index(kind), meld, cards, len(meld.cards) // len(cards))
            for kind, meld in sorted(layable(trump, rules.deck), key=lambda pair: -pair[1].points)
            if (cards := tuple(dict.fromkeys(meld.cards)))
        ]
        self.strengths = [self._strength(card) for card in range(CARD_COUNT)]

    def _strength(self, card: Card) -> float:
        ace = _ACE * (rank_of(card) == ACE)
        if suit_of(card) == self.trump:
            return _TRUMP + _TRUMP_RANK * STRENGTH[card] + ace
        return _SIDE_RANK * STRENGTH[card] + ace + _TEN * (rank_of(card) == TEN)


stock_for = lru_cache(maxsize=16)(Stock)


class Holding:
    """One player's cards, and the melds that they may still make."""

    def __init__(
        self, stock: Stock, hand: Sequence[Card], laid: Sequence[LaidCard], unseen: Sequence[int]
    ) -> None:
        """`unseen` counts, by card, those that this player may yet draw."""
        self.stock, self.hand, self.unseen = stock, list(hand), unseen
        self.held = [0] * CARD_COUNT
        for card in hand:
            self.held[card] += 1
        # By class and card, the copies that may still serve.
        self.free = [self.held[:] for _ in _KINDS]
        self.face_up = [each.card for each in laid]
        for each in laid:
            for free, kind in zip(self.free, _KINDS, strict=True):
                free[each.card] -= not each.may_serve(kind)

    def prospects(self, draws: int, hidden: int) -> tuple[dict[Card, float], list[Meld]]:
        """What each card is worth keeping, and the melds that are ready to lay, best first.

        There are `draws` more cards to take before the last chance to meld, from among `hidden`.
        """
        stock, unseen = self.stock, self.unseen
        keep = {card: stock.strengths[card] for card in self.hand}
        missed = 1 - draws / hidden
        ready = []
        for kind, meld, cards, copies in stock.melds:
            free, chance = self.free[kind], 1.0
            for card in cards:
                if (lacking := copies - free[card]) > 0:
                    if lacking > unseen[card]:
                        break
                    chance *= 1 - missed ** unseen[card] if lacking == 1 else (1 - missed) ** 2
            else:
                if chance == 1:
                    ready.append(meld)
                    worth = meld.points * (_READY if len(ready) <= draws + 1 else _NO_TIME)
                else:
                    worth = meld.points * chance * (_DOUBLE_HOPED_FOR if copies > 1 else _HOPED_FOR)
                for card in cards:
                    if 0 < free[card] <= copies:
                        keep[card] += worth
        if self.held[stock.dix] > self.face_up.count(stock.dix):
            ready.append(Meld("Dix", DIX, (stock.dix,)))
            keep[stock.dix] += DIX
        return keep, ready


def worth_of_winning(ready: Sequence[Meld], draws: int) -> float:
    """What taking this trick is worth beyond its cards. At the last chance, all of a meld."""
    waiting = sum([meld.points for meld in ready[: draws + 1]])
    return TRICK + waiting * _PATIENCE ** max(0, draws + 1 - len(ready))


def reply_worth(
    stock: Stock, keep: dict[Card, float], winning: float, led: Card
) -> dict[Card, float]:
    """By card, what playing it to the card led gains."""
    worth = {}
    for card, cost in keep.items():
        pot = stock.points[led] + stock.points[card]
        worth[card] = (pot + winning if beats(card, led, stock.trump) else -pot) - cost
    return worth


def lead_worth(
    stock: Stock, keep: dict[Card, float], winning: float, unplayed: Sequence[Card], hand_size: int
) -> dict[Card, float]:
    """By card, what leading it gains, on a guess at how often it will be beaten."""
    absent = 1 - hand_size / len(unplayed)  # the chance that the other hand lacks a given card
    worth = {}
    for card, cost in keep.items():
        higher = sum(STRENGTH[other] > STRENGTH[card] for other in of_suit(unplayed, suit_of(card)))
        stands = absent ** (higher * _TOPPED) * (
            1 if suit_of(card) == stock.trump else 1 - _TRUMPED
        )
        points = stock.points[card]
        worth[card] = (
            stands * (points + _LOSING_REPLY + winning)
            - (1 - stands) * (points + _WINNING_REPLY)
            - cost
        )
    return worth
