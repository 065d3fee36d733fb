"""The judge of contracts: what a side will take in tricks, without playing them.

A hand's cards each add their weight to a sum, and a logistic curve turns the sum into a share of
the points in the tricks. `build/pinochle_judge.py` fits the weights to rounds played by normal.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.cards import (
    ACE,
    CARD_COUNT,
    DIAMONDS,
    FOUR_SUITS,
    SPADES,
    TEN,
    Card,
    Suit,
    rank_of,
    suit_of,
)
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player.trick_weights import JUDGES
from engine.pinochle.rules import Rules

TRUMP_ACE, TRUMP_TEN, TRUMP, SIDE_ACE, SIDE_TEN, OTHER = range(6)


def _kind(card: Card, trump: Suit) -> int:
    top = {ACE: 0, TEN: 1}.get(rank_of(card), 2)
    return top if suit_of(card) == trump else SIDE_ACE + top


def _wanted(card: Card, trump: Suit) -> int:
    if suit_of(card) == trump:
        return 4 if rank_of(card) >= TEN else 1
    if card in PINOCHLE_CARDS and trump in (SPADES, DIAMONDS):
        return 3
    return 2 * (rank_of(card) == ACE)


# By trump, and then by card.
KINDS = [[_kind(card, trump) for card in range(CARD_COUNT)] for trump in FOUR_SUITS]
_WANTED = [[_wanted(card, trump) for card in range(CARD_COUNT)] for trump in FOUR_SUITS]


class Weights(NamedTuple):
    """The weights of cards are by kind, from TRUMP_ACE to SIDE_TEN."""

    base: float
    length: float  # for the square of the declarer's trumps, in tens
    longest: float  # for each card in the declarer's longest side suit
    shortest: float
    declarers: Sequence[float]
    partners: Sequence[float]
    rivals: Sequence[float]  # those that they have shown in their meld

    @classmethod
    def from_row(cls, row: Sequence[float]) -> "Weights":
        base, length, longest, shortest, *cards = row
        declarers, partners, rivals = ([*cards[at : at + OTHER], 0] for at in (0, OTHER, 2 * OTHER))
        return cls(base, length, longest, shortest, declarers, partners, rivals)

    def sum_for(
        self,
        trump: Suit,
        declarers: Sequence[Card],
        partners: Sequence[Card],
        rivals: Sequence[Card] = (),
    ) -> float:
        kinds, lengths, total = KINDS[trump], [0, 0, 0, 0], self.base
        weights = self.declarers
        for card in declarers:
            lengths[card & 7] += 1
            total += weights[kinds[card]]
        for cards, weights in (partners, self.partners), (rivals, self.rivals):
            for card in cards:
                total += weights[kinds[card]]
        trumps = lengths.pop(trump)
        total += self.length * trumps * trumps / 10
        return total + self.longest * max(lengths) + self.shortest * min(lengths)


class Judge(NamedTuple):
    before: Weights  # for the hands before the declarer parts with any card
    before_doubt: float  # its standard error, as a share of the points in the tricks
    returned: float  # the meld that the cards given back add, on the usual table of meld
    at_lead: Weights  # for all that the declarer knows at the first lead
    lead_doubt: float
    usual_share: float  # of the points in the tricks, that a declarer's side takes


def judge_for(rules: Rules) -> Judge:
    return _judge(rules.players, rules.deck, rules.pass_cards > 0, rules.kitty)


@cache
def _judge(players: int, deck: int, exchange: bool, kitty: bool) -> Judge:
    before, at_lead, figures = JUDGES[players, deck, exchange, kitty]
    doubt, returned, lead_doubt, usual = figures
    return Judge(
        Weights.from_row(before), doubt, returned, Weights.from_row(at_lead), lead_doubt, usual
    )


def gathered(
    rules: Rules, trump: Suit, hand: Sequence[Card], partners: Sequence[Sequence[Card]]
) -> tuple[Sequence[Card], Sequence[Card], int]:
    """The declarer's cards and the partners', once a gift has been made, and their meld."""
    meld_in = rules.meld_in
    meld = meld_in(hand, trump)
    beside: list[Card] = []
    for cards in partners:
        meld += meld_in(cards, trump)
        beside += cards
    if count := rules.pass_cards:
        beside.sort(key=_WANTED[trump].__getitem__)
        hand, beside = [*hand, *beside[-count:]], beside[:-count]
        # A partner does not break a meld to make a smaller one.
        meld = max(meld, meld_in(hand, trump) + meld_in(beside, trump))
    return hand, beside, meld


def share_of(total: float) -> float:
    return 1 / (1 + math.exp(-total))


def chance_above(margin: float, doubt: float) -> float:
    """That a normal error with that deviation is less than the margin."""
    return 0.5 + 0.5 * math.erf(margin / (doubt * math.sqrt(2)))
