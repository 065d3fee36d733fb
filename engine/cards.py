"""A card is a small int, `rank << 3 | suit`. This file also has its texts."""

from collections.abc import Iterable

Card = int
Rank = int
Suit = int

TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(13)
SPADES, HEARTS, DIAMONDS, CLUBS, ROSES, DOVES, AXES, TRIDENTS = range(8)
FOUR_SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)
CARD_COUNT = 13 * 8

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "SHDCRVXT"
SUIT_SYMBOLS = "♠♥♦♣"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs", "roses", "doves", "axes", "tridents")

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS)} | {"10": TEN}
_SUITS = {
    sign: suit for signs in (SUIT_LETTERS, SUIT_SYMBOLS, "♤♡♢♧") for suit, sign in enumerate(signs)
}
# Phones put this mark after a suit's symbol to have it drawn in colour.
_EMOJI_MARK = "\ufe0f"


def card_of(rank: Rank, suit: Suit) -> Card:
    return rank << 3 | suit


def rank_of(card: Card) -> Rank:
    return card >> 3


def suit_of(card: Card) -> Suit:
    return card & 7


def of_suit(cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if card & 7 == suit]


def card_text(card: Card) -> str:
    """The card as moves write it: "TH"."""
    _check_card(card)
    return RANK_LETTERS[rank_of(card)] + SUIT_LETTERS[suit_of(card)]


def cards_text(cards: Iterable[Card]) -> str:
    """What `parse_cards` reads: "AS TH"."""
    return " ".join(map(card_text, cards))


def suit_text(suit: Suit) -> str:
    """The suit as moves write it: "H"."""
    if type(suit) is not int or not 0 <= suit < len(SUIT_LETTERS):
        raise ValueError(f"{quoted(suit)} is not a suit; suits come from parse_suit")
    return SUIT_LETTERS[suit]


def card_name(card: Card) -> str:
    """The card in words: "ten of hearts"."""
    _check_card(card)
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"


def card_label(card: Card) -> str:
    """The card in short, for a player to read: "10♥". Ponker's own suits keep their letters."""
    rank = "10" if rank_of(card) == TEN else RANK_LETTERS[rank_of(card)]
    return rank + (SUIT_SYMBOLS + SUIT_LETTERS[4:])[suit_of(card)]


def parse_suit(text: str) -> Suit:
    """A suit from its letter, its symbol or its name."""
    if isinstance(text, str):
        word = text.replace(_EMOJI_MARK, "").strip()
        if word.lower() in SUIT_NAMES:
            return SUIT_NAMES.index(word.lower())
        if _capitals(word) in _SUITS:
            return _SUITS[_capitals(word)]
    raise ValueError(f"{quoted(text)} is not a suit; the suits are {', '.join(SUIT_LETTERS)}")


def parse_card(word: str) -> Card:
    letters = _capitals(word.replace(_EMOJI_MARK, ""))
    if letters[:-1] in _RANKS and letters[-1] in _SUITS:
        return card_of(_RANKS[letters[:-1]], _SUITS[letters[-1]])
    raise ValueError(
        f"{quoted(word)} is not a card: write a rank ({' '.join(RANK_LETTERS)}) "
        f"and then a suit ({' '.join(SUIT_LETTERS)}), as in QS"
    )


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards from words such as "AS 10h, q♦"."""
    if not isinstance(text, str):
        raise ValueError(f"cards are written as text, such as 'AS TH', not as {quoted(text)}")
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def quoted(value: object, limit: int = 40) -> str:
    """Somebody's input, fit to be shown in an error: escaped, and cut if it is long."""
    if isinstance(value, int) and value.bit_length() > 4 * limit:
        return "a huge number"
    try:
        text = repr(value[: limit + 1] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # it holds a huge number, or is nested too deeply
        return f"a huge {type(value).__name__}"
    return text if len(text) <= limit else text[:limit] + "…"


def _check_card(card: object) -> None:
    if type(card) is not int or not 0 <= card < CARD_COUNT:
        raise ValueError(f"{quoted(card)} is not a card; cards come from parse_cards")


def _capitals(word: str) -> str:
    # str.upper alone would also turn letters such as the long s into a suit.
    return "".join(letter.upper() if letter.isascii() else letter for letter in word)
