"""Where Pentagon's cards lie, for the conformance suite."""

from dataclasses import replace

from engine import parse_cards
from engine.pentagon import CardDrawn, Dealt


def all_cards(round_):
    return [card for pile in (*round_.hands, round_.deck, round_.pile) for card in pile]


def full_deck(round_):
    return list(parse_cards(" ".join(rank + suit for rank in "6789TJQKA" for suit in "SHDC")))


def scramble(round_, seat, rng):
    """Shuffle, in place, every card that the seat cannot see. A finished round shows the hands."""
    hidden = [hand for holder, hand in enumerate(round_.hands) if holder != seat]
    piles = [round_.deck, *([] if round_.over else hidden)]
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        for place in range(len(pile)):
            pile[place] = cards.pop()

    deck = full_deck(round_)
    for place, event in enumerate(round_.events):
        if isinstance(event, Dealt):
            hands = (
                hand if holder == seat else tuple(rng.sample(deck, len(hand)))
                for holder, hand in enumerate(event.hands)
            )
            round_.events[place] = replace(event, hands=tuple(hands))
        elif isinstance(event, CardDrawn) and event.seat != seat:
            round_.events[place] = replace(event, card=rng.choice(deck))
