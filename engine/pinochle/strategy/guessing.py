"""Guesses at the hidden hands once trump is named, in keeping with all that a seat has seen.

What is certain binds every guess: the cards shown or given, the meld that a hand did not have,
and each failure to follow or to beat. The calls and the exchange only weight the lots.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from engine.cards import ACE, Card, rank_of, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.events import Bid, Passed
from engine.pinochle.meld import count_meld
from engine.pinochle.strategy.contract import Deal
from engine.pinochle.strategy.memory import Memory
from engine.pinochle.strategy.passing import GIFTS, WANTED
from engine.pinochle.view import Phase

# How much likelier than another card a trump, and a side ace, is to lie in a place. They are
# set so that the guesses hold as many of each as club players' hands do.
_DECLARER = (1.5, 1.45)
_DECLARER_WITH_WIDOW = (2.6, 2.0)
_DECLARER_WITH_GIFT = (5.0, 8.0)
_DECLARER_BESIDE_GIFT = (5.0, 6.0)  # as its partner sees it, who knows the gift
_GAVE_UNSEEN = (0.06, 0.3)
_GAVE_ALL = (0.02, 0.05)
_GAVE_ONLY_GOOD = (0.12, 0.5)
_BURIED = (0.02, 0.05)
_SPOKE_UP = (1.0, 1.4)

_ATTEMPTS = 12


class _Unseen(NamedTuple):
    card: Card
    weights: dict[int, float]  # by the places where it may lie: seats, and then the buried cards
    turn: tuple[int, int]  # cards with only one place are dealt first, and then trump and aces


_Piles = list[list[_Unseen]]


class PlayGuesser:
    def __init__(self, memory: Memory, dice: Random) -> None:
        view = memory.view
        self._memory, self._dice = memory, dice
        self._known = list(memory.known)
        self._room = [
            size - len(known) for size, known in zip(view.hand_sizes, memory.known, strict=True)
        ]
        self._room[memory.seat] = 0
        if buried := len(memory.unseen) - sum(self._room):
            self._known.append([])
            self._room.append(buried)
        # Each seat's hand when it melded, as far as it is known. That holds all its meld.
        self._melded = [
            known + played for known, played in zip(memory.known, memory.played, strict=True)
        ]
        self._melds = [count_meld(cards, memory.trump, view.rules.deck) for cards in self._melded]
        self._unseen = self._weighed()

    def deal(self) -> Deal:
        for attempt in range(_ATTEMPTS):
            self._dice.shuffle(self._unseen)
            self._unseen.sort(key=lambda unseen: unseen.turn)
            # The last attempt may give a hand more meld than it showed, and so cannot fail.
            mind_meld = self._memory.view.phase is Phase.PLAYING and attempt < _ATTEMPTS - 1
            dealt: _Piles = [[] for _ in self._room]
            if all(self._place(unseen, dealt, mind_meld) for unseen in self._unseen):
                piles = zip(self._known, dealt, strict=True)
                return [known + [unseen.card for unseen in pile] for known, pile in piles]
        raise ValueError("no deal fits this view: it is not from a match")

    def _place(self, unseen: _Unseen, dealt: _Piles, mind_meld: bool) -> bool:
        """Draw lots among the places, by their weight and the room that they have left."""
        room, random = self._room, self._dice.random
        refused: tuple[int, ...] = ()
        while True:
            chosen, total = -1, 0.0
            for place, weight in unseen.weights.items():
                if (lot := weight * (room[place] - len(dealt[place]))) and place not in refused:
                    total += lot
                    if random() * total <= lot:
                        chosen = place
            if chosen < 0:
                return self._make_room(unseen, dealt, mind_meld, set())
            if not (mind_meld and self._adds_meld(chosen, dealt[chosen], unseen.card)):
                dealt[chosen].append(unseen)
                return True
            refused += (chosen,)

    def _make_room(self, unseen: _Unseen, dealt: _Piles, mind_meld: bool, tried: set[int]) -> bool:
        """Place a card whose places are full, by moving another on from one of them."""
        for place in unseen.weights:
            cards = dealt[place]
            if place in tried or (mind_meld and self._adds_meld(place, cards, unseen.card)):
                continue
            tried.add(place)
            if len(cards) < self._room[place]:
                cards.append(unseen)
                return True
            for at in reversed(range(len(cards))):
                if self._make_room(cards[at], dealt, mind_meld, tried):
                    cards[at] = unseen
                    return True
        return False

    def _adds_meld(self, place: int, pile: list[_Unseen], card: Card) -> bool:
        if place == len(self._melded):
            return False
        hand = [*self._melded[place], card]
        for unseen in pile:
            hand.append(unseen.card)
        memory = self._memory
        return count_meld(hand, memory.trump, memory.view.rules.deck) > self._melds[place]

    def _weighed(self) -> list[_Unseen]:
        memory, view = self._memory, self._memory.view
        assert view.declarer is not None
        leanings = {at: (*self._leaning(at), 1.0) for at, room in enumerate(self._room) if room}
        # What has not been seen again of the widow is with the declarer, or buried.
        widow = Counter(view.widow if view.declarer != memory.seat else ())
        widow -= Counter(self._melded[view.declarer])
        weighed = []
        for card in memory.unseen:
            places = [place for place in leanings if self._fits(card, place)]
            if widow[card]:
                widow[card] -= 1
                places = [place for place in places if place in (view.declarer, view.players)]
            kind = 0 if suit_of(card) == memory.trump else 1 if rank_of(card) == ACE else 2
            weights = {place: leanings[place][kind] for place in places}
            weighed.append(_Unseen(card, weights, (len(places) > 1, kind)))
        return weighed

    def _fits(self, card: Card, place: int) -> bool:
        memory = self._memory
        if place == memory.view.players:
            return True
        if memory.view.phase is Phase.PLAYING and self._adds_meld(place, [], card):
            return False
        return STRENGTH[card] <= memory.ceilings[place][suit_of(card)]

    def _leaning(self, place: int) -> tuple[float, float]:
        view = self._memory.view
        exchange = view.rules.pass_cards
        if place == view.players:
            return _BURIED
        if place == view.declarer:
            if exchange:
                return _DECLARER_BESIDE_GIFT if view.given else _DECLARER_WITH_GIFT
            return _DECLARER_WITH_WIDOW if view.widow else _DECLARER
        if exchange and view.declarer in view.rules.partners_of(place):
            if view.seat != view.declarer:
                return _GAVE_UNSEEN
            ran_out = any(GIFTS[self._memory.trump][card] < WANTED for card in view.received)
            return _GAVE_ALL if ran_out else _GAVE_ONLY_GOOD
        for call in view.events.this_round:
            if (type(call) is Bid or (type(call) is Passed and call.help)) and call.seat == place:
                return _SPOKE_UP
        return 1.0, 1.0
