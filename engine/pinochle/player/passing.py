"""Which cards a club player gives to the declarer, gives back, or buries.

A plan is worth the meld that it leaves in both piles, what a partner expects of it, and the sum
of some weights that `build/pinochle_weights.py` fits: for each card sent, and each side suit kept.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import (
    ACE,
    CARD_COUNT,
    DIAMONDS,
    FOUR_SUITS,
    KING,
    QUEEN,
    SPADES,
    TEN,
    Card,
    Suit,
    rank_of,
    suit_of,
)
from engine.pinochle.deck import COPIES, STRENGTH
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player.weights import WEIGHTS
from engine.pinochle.rules import Rules
from engine.pinochle.view import Phase, PinochleView

GIFT, RETURN, BURIAL = "gift", "return", "burial"

# What a partner expects, in points. In a gift: trump and aces, then kings and queens, nines
# last, and the pinochle only with spades or diamonds. In return: the pinochle with other trumps.
_WANTED, _SPARE_ROYAL, _NINE, _UNWANTED = 35, 8, -15, -500
_TRUMP_SHED, _ACE_SHED, _SPARE_PINOCHLE = -60, -15, 100
_SPLIT = -1000  # a double pinochle

# Where each group of weights starts: a side card and a trump by rank, a second copy of either,
# a pinochle card with hearts or clubs and with the others, and a side suit by what it holds.
_SIDE, _TRUMP, _AGAIN, _PINOCHLE, _HOLDING, PLACES = 0, 6, 12, 24, 26, 50
# A side suit is counted as one number, from its aces, its tens and its other cards.
_COUNTS = tuple({ACE: 100, TEN: 20}.get(rank_of(card), 1) for card in range(CARD_COUNT))
_HOLDINGS = tuple(
    _HOLDING + 8 * min(count // 100, 2) + 4 * (count % 100 >= 20) + min(count % 20, 3)
    for count in range(500)
)


class Plan(NamedTuple):
    worth: float
    cards: tuple[Card, ...]  # in order
    manners: int  # the part of its worth that is what a partner expects


def is_wanted(card: Card, trump: Suit) -> bool:
    """Whether the declarer expects to be given it."""
    if card in PINOCHLE_CARDS:
        return trump in (SPADES, DIAMONDS)
    return suit_of(card) == trump or rank_of(card) == ACE


def purpose_of(view: PinochleView) -> str:
    if view.phase is Phase.BURYING:
        return BURIAL
    return RETURN if view.seat == view.declarer else GIFT


def plans(
    rules: Rules,
    hand: Sequence[Card],
    trump: Suit,
    count: int,
    purpose: str,
    width: int = 1,
    begun: Sequence[Card] = (),
) -> list[Plan]:
    """The `width` best, built a card at a time. Each includes the hand's cards in `begun`."""
    whole = rules.meld_in(hand, trump)
    first, again, expected, holdings = worths_for(name_of(rules, purpose), purpose, trump)
    spare = _spare(rules, hand, trump, purpose)
    doubled = min(map(hand.count, PINOCHLE_CARDS)) > 1
    suits = [0] * 4
    for card in hand:
        suits[card & 7] += _COUNTS[card]
    # Each plan so far, its worth but for meld, the cards that it keeps, and their suits' counts.
    beam = [(Plan(0, (), 0), 0.0, sorted(hand), suits)]
    for picked in range(count):
        steps = []
        for at, (plan, worth, kept, suits) in enumerate(beam):
            for card in begun[picked : picked + 1] or set(kept):
                manners = expected[card]
                if card in spare and plan.cards.count(card) < spare.count(card):
                    manners += _SPARE_ROYAL if purpose == GIFT else _SPARE_PINOCHLE
                gain = manners + (again if card in plan.cards else first)[card]
                if (suit := card & 7) != trump:
                    gain += holdings[suits[suit] - _COUNTS[card]] - holdings[suits[suit]]
                steps.append((worth + gain, at, card, manners))
        grown: list[tuple[Plan, float, list[Card], list[int]]] = []
        met = set()
        for worth, at, card, manners in sorted(steps, reverse=True):
            if len(grown) == width and worth + whole <= grown[-1][0].worth:
                break
            plan, _, kept, suits = beam[at]
            if (cards := tuple(sorted((*plan.cards, card)))) in met:
                continue
            met.add(cards)
            kept, suits = kept[:], suits[:]
            kept.remove(card)
            suits[card & 7] -= _COUNTS[card]
            meld = meld_after(rules, kept, cards, trump, purpose)
            if doubled and _pinochles(rules, kept) + _pinochles(rules, cards) < _pinochles(
                rules, hand
            ):
                meld, manners = meld + _SPLIT, manners + _SPLIT
            grown.append((Plan(worth + meld, cards, plan.manners + manners), worth, kept, suits))
            grown.sort(reverse=True)
            del grown[width:]
        beam = grown
    return [plan for plan, *_ in beam]


def meld_after(
    rules: Rules, kept: Sequence[Card], sent: Sequence[Card], trump: Suit, purpose: str
) -> int:
    """What the two piles meld. A declarer has little room for a gift of side marriages."""
    meld = rules.meld_in(kept, trump)
    if purpose == GIFT:
        sent = [card for card in sent if is_wanted(card, trump)]
    return meld if purpose == BURIAL else meld + rules.meld_in(sent, trump)


def name_of(rules: Rules, purpose: str) -> str:
    """Of the weights for this."""
    return f"{purpose}, double" if COPIES[rules.deck] > 2 else purpose


def weights_in(hand: Sequence[Card], cards: Sequence[Card], trump: Suit) -> list[int]:
    """For the fit: the places of the weights that `plans` adds up for sending these cards."""
    places, suits = [], [0] * 4
    for card in hand:
        suits[card & 7] += _COUNTS[card]
    for at, card in enumerate(cards):
        places += _places(card, trump, card in cards[:at])
        suits[card & 7] -= _COUNTS[card]
    return places + [_HOLDINGS[suits[suit]] for suit in FOUR_SUITS if suit != trump]


def _places(card: Card, trump: Suit, again: bool) -> list[int]:
    place = (_TRUMP if suit_of(card) == trump else _SIDE) + max(0, STRENGTH[card] - 3)
    pinochle = [_PINOCHLE + (trump in (SPADES, DIAMONDS))] * (card in PINOCHLE_CARDS)
    return [place, *[_AGAIN + place] * again, *pinochle]


@lru_cache(maxsize=24)
def worths_for(name: str, purpose: str, trump: Suit) -> tuple[list[int], ...]:
    """By card: its weight, a second copy's, and what a partner expects. Then by a suit's count."""
    weights, cards = WEIGHTS["passing"][name], range(CARD_COUNT)
    first, again = (
        [sum(weights[place] for place in _places(card, trump, second)) for card in cards]
        for second in (False, True)
    )
    expected = [_expected(card, trump, purpose) for card in cards]
    return first, again, expected, [weights[place] for place in _HOLDINGS]


def _expected(card: Card, trump: Suit, purpose: str) -> int:
    if purpose != GIFT:
        return _TRUMP_SHED if suit_of(card) == trump else _ACE_SHED * (rank_of(card) == ACE)
    if is_wanted(card, trump):
        return _WANTED
    return _UNWANTED if card in PINOCHLE_CARDS else _NINE * (rank_of(card) < TEN)


def _spare(rules: Rules, hand: Sequence[Card], trump: Suit, purpose: str) -> list[Card]:
    """The cards in no meld that may make one for the partner: kings and queens in a gift, and in
    return the pinochle, where hearts or clubs have made the partner keep theirs."""
    cards = []
    if purpose == GIFT:
        royals = [card for card in hand if rank_of(card) in (KING, QUEEN)]
        cards = [card for card in royals if not _expected(card, trump, GIFT)]
    elif purpose == RETURN and trump not in (SPADES, DIAMONDS) and rules.meld_table.pinochle[2]:
        cards = [card for card in hand if card in PINOCHLE_CARDS]
    spare: list[Card] = []
    kept, meld = list(hand), rules.meld_in(hand, trump)
    for card in cards:
        kept.remove(card)
        (spare if rules.meld_in(kept, trump) >= meld else kept).append(card)
    return spare


def _pinochles(rules: Rules, cards: Sequence[Card]) -> int:
    return rules.meld_table.pinochle[min(map(cards.count, PINOCHLE_CARDS))]
