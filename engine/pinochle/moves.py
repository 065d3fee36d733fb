"""The texts of Pinochle's moves."""

from collections.abc import Iterable

from engine.cards import Card, Suit, card_text, suit_text
from engine.pinochle.deck import by_rank

PASS = "pass"
HELP = "help"
MISDEAL = "misdeal"
CONCEDE = "concede"
SHOOT = "shoot"
DIX = "dix"
DRAW = "draw"


def bid(amount: int) -> str:
    return f"bid {amount}"


def trump(suit: Suit) -> str:
    return f"trump {suit_text(suit)}"


def give(card: Card) -> str:
    return f"give {card_text(card)}"


def bury(card: Card) -> str:
    return f"bury {card_text(card)}"


def play(card: Card) -> str:
    return f"play {card_text(card)}"


def meld(cards: Iterable[Card]) -> str:
    return f"meld {' '.join(map(card_text, by_rank(cards)))}"
