"""Guesses at the hidden hands before any card is shown, in keeping with the calls."""

import math
from collections import Counter
from random import Random

from engine.cards import Card
from engine.pinochle.deck import full_deck
from engine.pinochle.strategy.bidding import Story, stories
from engine.pinochle.strategy.contract import Deal
from engine.pinochle.view import PinochleView

_SILENT = Story()
_TRIES = 8
_TRIES_FOR_DECLARER = 30


class AuctionGuesser:
    """Deals each seat a few hands, and keeps the one that best fits what it has called."""

    def __init__(self, view: PinochleView, dice: Random) -> None:
        assert view.seat is not None
        self._view, self._dice, self._seat = view, dice, view.seat
        self._hand = sorted(view.hand + view.chosen)
        self._unseen = list((Counter(full_deck(view.rules.deck)) - Counter(self._hand)).elements())
        # The seat that has said most gets the first pick.
        told = stories(view)
        self._others: list[tuple[int, Story]] = sorted(
            ((seat, told[seat]) for seat in range(view.players) if seat != view.seat),
            key=lambda pair: (pair[1].trump is None, -pair[1].least, pair[1] == _SILENT),
        )

    def deal(self) -> Deal:
        rules = self._view.rules
        deal: Deal = [self._hand] * rules.players
        left = self._unseen[:]
        for seat, story in self._others:
            deal[seat] = self._hand_for(story, left)
            for card in deal[seat]:
                left.remove(card)
        return [*deal, left] if left else deal

    def _hand_for(self, story: Story, cards: list[Card]) -> list[Card]:
        rules = self._view.rules
        if len(cards) == rules.hand_size:
            return cards[:]
        best, least = cards, math.inf
        for _ in range(_TRIES if story.trump is None else _TRIES_FOR_DECLARER):
            hand = self._dice.sample(cards, rules.hand_size)
            if story == _SILENT or not (misfit := story.misfit(rules, hand)):
                return hand
            if misfit < least:
                best, least = hand, misfit
        return best
