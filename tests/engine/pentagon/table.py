"""A match of Pentagon with its cards laid out as a test writes them."""

from collections import deque
from dataclasses import replace

from engine import new_match, parse_cards, parse_suit
from engine.pentagon.cards import DECK
from tests.engine.staging import staged


def table(*hands, pile="", deck=None, scores=None, turn_overs_left=10, ordered=None, **options):
    """Seat 0 is to move. The pile ends with its top card, and the deck starts with the next drawn.

    A deck that ends with "…", or is left out, goes on with every card that is not named.
    """

    def lay_out(round_):
        round_.hands = [list(parse_cards(hand)) for hand in hands]
        round_.pile = list(parse_cards(pile))
        round_.deck = deque(parse_cards((deck or "").removesuffix("…")))
        if deck is None or deck.endswith("…"):
            named = {card for cards in (*round_.hands, round_.pile, round_.deck) for card in cards}
            round_.deck.extend(card for card in DECK if card not in named)
        round_.ordered = ordered and parse_suit(ordered)
        round_.scores = list(scores or round_.scores)
        round_.events[0] = replace(
            round_.events[0], hands=tuple(map(tuple, round_.hands)), leader=0
        )

    match = new_match("pentagon", 0, len(hands), options)
    return staged(match, lay_out, turn=0, turn_overs_left=turn_overs_left)


def play(match, moves):
    """Make moves written with commas between them. Returns the events, as their doers saw them."""
    before = len(match.view(None).events)
    for move in moves.split(", "):
        match.play(move)
    public = enumerate(match.view(None).events[before:], before)
    return [match.view(getattr(event, "seat", None)).events[at] for at, event in public]


def card(text):
    (only,) = parse_cards(text)
    return only


def cards(text):
    """In the order of a view's hand."""
    return tuple(sorted(parse_cards(text)))
