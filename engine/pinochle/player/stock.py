"""Two-handed, while there is a stock: what a card is worth keeping, and a club player's choice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import ACE, CARD_COUNT, TEN, Card, Suit, of_suit, rank_of, suit_of
from engine.pinochle.deck import CARD_POINTS, STRENGTH, dix_of, full_deck, without
from engine.pinochle.events import CardPlayed, DixShown, MeldLaid
from engine.pinochle.face_up import LaidCard, layable
from engine.pinochle.named_melds import Kind, Meld
from engine.pinochle.player.weights import WEIGHTS
from engine.pinochle.rules import Rules
from engine.pinochle.tricks import beats
from engine.pinochle.view import PinochleView


class Weights(NamedTuple):
    # What a card is worth, in points, for the tricks that it may take.
    trump: float
    trump_rank: float
    side_rank: float
    ace: float
    ten: float
    # What a meld adds to each of its cards, for each of its points.
    ready: float
    no_time: float
    hoped_for: float
    double_hoped_for: float
    trick: float  # the lead, and keeping the other player from melding
    patience: float  # how much less pressing a meld is, for each trick that there is to spare
    # A guess at a lead: the share of higher cards that get played on it, how often it is trumped,
    # and what the other card is likely to count.
    topped: float
    trumped: float
    losing_reply: float
    winning_reply: float


FITTED = Weights(**WEIGHTS["stock"])
_KINDS = (Kind.RUN, Kind.MARRIAGE, Kind.PINOCHLE, Kind.AROUND)


class Stock:
    """The game with one trump, as tables by card."""

    def __init__(self, rules: Rules, trump: Suit, weights: Weights) -> None:
        self.weights = weights
        self.trump, self.dix = trump, dix_of(trump, rules.deck)
        self.dix_points = rules.meld_table.dix[1]
        self.points = CARD_POINTS[rules.card_points]
        # Each meld with its class, its different cards, and how many it takes of each.
        self.melds = [
            (_KINDS.index(kind), meld, cards, len(meld.cards) // len(cards))
            for kind, meld in sorted(layable(rules, trump), key=lambda pair: -pair[1].points)
            if (cards := tuple(dict.fromkeys(meld.cards)))
        ]
        self.strengths = [self._strength(card) for card in range(CARD_COUNT)]

    def _strength(self, card: Card) -> float:
        weights = self.weights
        ace = weights.ace * (rank_of(card) == ACE)
        if suit_of(card) == self.trump:
            return weights.trump + weights.trump_rank * STRENGTH[card] + ace
        return weights.side_rank * STRENGTH[card] + ace + weights.ten * (rank_of(card) == TEN)


stock_for = lru_cache(maxsize=16)(Stock)


class Keeping:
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
        stock, unseen, weights = self.stock, self.unseen, self.stock.weights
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
                    worth = meld.points * (
                        weights.ready if len(ready) <= draws + 1 else weights.no_time
                    )
                else:
                    share = weights.double_hoped_for if copies > 1 else weights.hoped_for
                    worth = meld.points * chance * share
                for card in cards:
                    if 0 < free[card] <= copies:
                        keep[card] += worth
        if self.held[stock.dix] > self.face_up.count(stock.dix):
            ready.append(Meld("Dix", stock.dix_points, (stock.dix,)))
            keep[stock.dix] += stock.dix_points
        return keep, ready


def worth_of_winning(stock: Stock, ready: Sequence[Meld], draws: int) -> float:
    """What taking this trick is worth beyond its cards. At the last chance, all of a meld."""
    waiting = sum([meld.points for meld in ready[: draws + 1]])
    return stock.weights.trick + waiting * stock.weights.patience ** max(0, draws + 1 - len(ready))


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
    worth, weights = {}, stock.weights
    for card, cost in keep.items():
        higher = sum(STRENGTH[other] > STRENGTH[card] for other in of_suit(unplayed, suit_of(card)))
        stands = absent ** (higher * weights.topped) * (
            1 if suit_of(card) == stock.trump else 1 - weights.trumped
        )
        points = stock.points[card]
        worth[card] = (
            stands * (points + weights.losing_reply + winning)
            - (1 - stands) * (points + weights.winning_reply)
            - cost
        )
    return worth


class StockMemory:
    """The cards that a seat knows to be in the other hand, and those that it has not seen."""

    def __init__(self, view: PinochleView, weights: Weights = FITTED) -> None:
        assert view.seat is not None and view.trump is not None
        self.view, self.seat, self.other, self.trump = view, view.seat, 1 - view.seat, view.trump
        self.stock = stock_for(view.rules, view.trump, weights)
        self.led = view.trick[0][1] if view.trick else None
        self.draws = view.stock_size // 2  # that come before the last chance to meld
        self.unseen = list(full_deck(view.rules.deck))
        taken: list[Card] = []  # seen to go into the other hand, and still concealed there
        for event in view.events.this_round:
            if type(event) is CardPlayed:
                self.unseen.remove(event.card)
                if event.seat == self.other and not event.face_up and event.card in taken:
                    taken.remove(event.card)
            elif type(event) is DixShown and event.seat == self.other and event.taken is not None:
                taken.append(event.taken)
            elif type(event) is MeldLaid and event.seat == self.other:
                taken = without(taken, event.from_hand)
        self.known = taken + [each.card for each in view.laid[self.other]]
        for card in (
            *view.hand,
            *self.known,
            *([] if view.turned_up is None else [view.turned_up]),
        ):
            self.unseen.remove(card)
        self.keeping = Keeping(self.stock, view.hand, view.laid[self.seat], counted(self.unseen))


def counted(cards: list[Card]) -> list[int]:
    counts = [0] * CARD_COUNT
    for card in cards:
        counts[card] += 1
    return counts
