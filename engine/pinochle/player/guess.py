"""Guesses at the hidden hands once trump is named, in keeping with all that a seat has seen.

What is certain binds every guess: the cards shown or given, the meld that a hand did not have,
and each failure to follow or to beat. The calls and the exchange only weight the lots.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from engine.cards import ACE, TEN, Card, rank_of, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.events import Bid, Passed
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.passing import is_wanted
from engine.pinochle.player.weights import WEIGHTS
from engine.pinochle.view import Phase

Piles = list[list[Card]]  # by seat, and then the buried cards if they are unseen

_ATTEMPTS = 12


class _Unseen(NamedTuple):
    card: Card
    weights: dict[int, float]  # by the places where it may lie: seats, and then the buried cards
    melds: bool  # whether it could add to a meld


_Lots = list[list[_Unseen]]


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
        self._melds = [view.rules.meld_in(cards, memory.trump) for cards in self._melded]
        self._meld_in, self._trump = view.rules.meld_in, memory.trump
        self.work = 2 + len(memory.unseen) / 2  # for each deal
        self._turns = self._weighed(view.phase is Phase.PLAYING)

    def deal(self) -> Piles:
        if self._memory.view.phase is not Phase.PLAYING:
            deal = self._dealt(self._turns, mind_meld=False)
        else:
            attempts = (self._dealt(self._turns, mind_meld=True) for _ in range(_ATTEMPTS))
            # The last attempt may give a hand more meld than it showed, and so cannot fail.
            deal = next(filter(None, attempts), None) or self._dealt(self._weighed(False), False)
        if not deal:
            raise ValueError("no deal fits this view: it is not from a match")
        return deal

    def _dealt(self, turns: _Lots, mind_meld: bool) -> Piles | None:
        """Each card draws lots among its places, by their weight and the room they have left."""
        random, meld_in, trump, melds = self._dice.random, self._meld_in, self._trump, self._melds
        dealt: _Lots = [[] for _ in self._room]
        room, hands = self._room[:], [cards[:] for cards in self._melded]
        for turn in turns:
            for unseen in sorted(turn, key=lambda _: random()):
                card, weights, may_meld = unseen
                while True:
                    chosen, total = -1, 0.0
                    for place, weight in weights.items():
                        if lot := weight * room[place]:
                            total += lot
                            if chosen < 0 or random() * total <= lot:
                                chosen = place
                    if not 0 <= chosen < len(hands):
                        break
                    hands[chosen].append(card)
                    if (
                        not (may_meld and mind_meld)
                        or meld_in(hands[chosen], trump) <= melds[chosen]
                    ):
                        break
                    hands[chosen].pop()
                    weights = {**weights, chosen: 0}
                if chosen >= 0:
                    dealt[chosen].append(unseen)
                    room[chosen] -= 1
                elif self._make_room(unseen, dealt, mind_meld, set()):
                    room = [size - len(pile) for size, pile in zip(self._room, dealt, strict=True)]
                    hands = _joined(self._melded, dealt)
                else:
                    return None
        return _joined(self._known, dealt)

    def _make_room(self, unseen: _Unseen, dealt: _Lots, mind_meld: bool, tried: set[int]) -> bool:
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
        return self._meld_in(hand, self._trump) > self._melds[place]

    def _weighed(self, mind_meld: bool) -> _Lots:
        """In the turns that they are dealt in: cards with one place, trump, aces and the rest."""
        memory, view = self._memory, self._memory.view
        assert view.declarer is not None
        leanings = {
            place: (*WEIGHTS["leanings"].get(leaning_of(memory, place), (1.0, 1.0)), 1.0)
            for place, room in enumerate(self._room)
            if room
        }
        # What has not been seen again of the widow is with the declarer, passed on, or buried.
        holders = [view.declarer, *view.rules.partners_of(view.declarer)[: view.rules.pass_cards]]
        widow = Counter(view.widow if view.declarer != memory.seat else ())
        for seat in holders:
            widow -= Counter(self._melded[seat])
        turns: _Lots = [[], [], [], []]
        for card in memory.unseen:
            places = [place for place in leanings if self._fits(card, place, mind_meld)]
            if widow[card]:
                widow[card] -= 1
                places = [place for place in places if place in (*holders, view.players)]
            kind = 0 if suit_of(card) == memory.trump else 1 if rank_of(card) == ACE else 2
            weights = {place: leanings[place][kind] for place in places}
            melds = kind == 0 or rank_of(card) > TEN
            turns[(len(places) > 1) * (1 + kind)].append(_Unseen(card, weights, melds))
        return turns

    def _fits(self, card: Card, place: int, mind_meld: bool) -> bool:
        if place == self._memory.view.players:
            return True
        if mind_meld and self._adds_meld(place, [], card):
            return False
        return STRENGTH[card] <= self._memory.ceilings[place][suit_of(card)]


def _joined(known: Piles, dealt: _Lots) -> Piles:
    piles = zip(known, dealt, strict=False)
    return [cards + [unseen.card for unseen in pile] for cards, pile in piles]


def leaning_of(memory: Memory, place: int) -> str:
    """The name of its weights, which say how much likelier a trump, and a side ace, is there."""
    view = memory.view
    exchange = view.rules.pass_cards
    if place == view.players:
        return "buried"
    if place == view.declarer:
        if exchange:
            return "declarer beside gift" if view.given else "declarer with gift"
        return "declarer with widow" if view.widow else "declarer"
    if exchange and view.declarer in view.rules.partners_of(place):
        if view.seat != view.declarer:
            return "gave unseen"
        gift = view.received[-exchange:]
        return "gave only good" if all(is_wanted(c, memory.trump) for c in gift) else "gave all"
    for call in view.events.this_round:
        if (type(call) is Bid or (type(call) is Passed and call.help)) and call.seat == place:
            return "spoke up"
    return ""
