"""Where Ponker's cards lie, for the conformance suite."""

from dataclasses import replace

from engine.cards import CARD_COUNT
from engine.ponker import Dealt, DealtMore


def all_cards(round_):
    return [card for pile in (*round_.hands, *round_.set_aside, round_.deck) for card in pile]


def full_deck(round_):
    return list(range(CARD_COUNT))


def scramble(round_, seat, rng):
    """Shuffle, in place, every card that the seat cannot see."""
    seen = {seat, *(shown.seat for shown in round_.shown)}
    hidden = [hand for owner, hand in enumerate(round_.hands) if owner not in seen]
    piles = [*hidden, *round_.set_aside, round_.deck]
    cards = [card for pile in piles for card in pile]
    swapped = dict(zip(cards, rng.sample(cards, len(cards)), strict=True))
    for pile in piles:
        pile[:] = [swapped[card] for card in pile]
    for place, event in enumerate(round_.events):
        if isinstance(event, Dealt | DealtMore):
            hands = tuple(tuple(swapped.get(card, card) for card in hand) for hand in event.hands)
            round_.events[place] = replace(event, hands=hands)
