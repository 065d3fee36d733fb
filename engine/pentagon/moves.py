"""The texts of Pentagon's moves."""

from engine.cards import Card, Suit, card_text, suit_text

DRAW = "draw"
PASS = "pass"


def play(card: Card, ordered: Suit | None = None) -> str:
    """Lay a card: "play 7H". A queen also orders a suit: "play QS H"."""
    order = "" if ordered is None else f" {suit_text(ordered)}"
    return f"play {card_text(card)}{order}"
