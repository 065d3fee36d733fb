"""A match of Pentagon with its cards laid out as a test writes them."""

from collections import deque
from dataclasses import replace

from engine import new_match, parse_cards
from engine.pentagon.cards import DECK


def table(*hands, pile="", deck=None, scores=None, turn_overs_left=10, **options):
    """Seat 0 is to move. The pile ends with its top card, and the deck starts with the next drawn.

    A deck that ends with "…", or is left out, goes on with every card that is not named.
    """
    match = new_match("pentagon", 0, len(hands), options)
    round_ = match._round
    round_.hands = [list(parse_cards(hand)) for hand in hands]
    round_.pile = list(parse_cards(pile))
    round_.deck = deque(parse_cards((deck or "").removesuffix("…")))
    if deck is None or deck.endswith("…"):
        named = {card for cards in (*round_.hands, round_.pile, round_.deck) for card in cards}
        round_.deck.extend(card for card in DECK if card not in named)
    round_.turn, round_.turn_overs_left = 0, turn_overs_left
    round_.scores = list(scores or round_.scores)
    round_.events[0] = replace(round_.events[0], hands=tuple(map(tuple, round_.hands)), leader=0)
    return match


def play(match, moves):
    """Make moves written with commas between them, and return the true events that they gave."""
    round_ = match._round
    before = len(round_.events)
    for move in moves.split(", "):
        match.play(move)
    return round_.events[before:]


def card(text):
    (only,) = parse_cards(text)
    return only


def cards(text):
    """In the order of a view's hand."""
    return tuple(sorted(parse_cards(text)))
