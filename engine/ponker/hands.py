"""The nineteen hands, what cards count, and the strength of a layout.

A strength holds how many hands of each kind a layout has, the best kind in the highest bits:

    bit  25 24 23 22   21 20   19-18   17-16   15-14  13-12  11-10  9-8    7-6   5    4-0
         Mega..Double  Seven-  Lucky   Five-   Run    Four-  Flush  Three- Weak  Two- Mega Toon
         Ponk          Six-    Sevens  card           card          card   Flush card ..Toon

So strengths compare as layouts do, and a layout's strength is the sum of its hands' strengths.
"""

from dataclasses import dataclass
from functools import cache

from engine.cards import ACE, Card, parse_cards, rank_of, suit_of
from engine.ponker.tables import read_tables, table_path

FIRST_CARDS = 5
MAX_CARDS = 10

COLOUR_NAMES = ("black", "red", "grey", "blue")
_COLOURS = (0, 1, 2, 3, 1, 2, 0, 3)  # by suit


def colour_of(card: Card) -> int:
    """The card's place in `COLOUR_NAMES`."""
    return _COLOURS[suit_of(card)]


def value_of(card: Card) -> int:
    """What the card counts, with an ace as 1."""
    return 1 if rank_of(card) == ACE else min(rank_of(card) + 2, 10)


@dataclass(frozen=True)
class Kind:
    """One of the nineteen hands."""

    name: str
    short_name: str
    description: str
    example: tuple[Card, ...]  # with as few cards as the hand can have
    strength: int  # what `evaluate` gives for this hand alone

    @property
    def place(self) -> int:
        """Among the nineteen: 1 for the best."""
        return HANDS.index(self) + 1

    @property
    def deals(self) -> int:
        """Exactly how many of all ten-card deals have this as their best hand."""
        return _best_hand_counts()[HANDS.index(self)]

    @property
    def chance(self) -> float:
        """The share of ten-card deals that have this as their best hand."""
        return self.deals / sum(_best_hand_counts())


@cache
def _best_hand_counts() -> tuple[int, ...]:
    """One count for each of `HANDS`, and a last one for the deals with no hand."""
    return tuple(read_tables(table_path("odds"))[0])


_PAIRS = "AS KH AD QC AR JV AX TT AH KS"
_TENS = "KS QH JD TC KR QV JX TT KH QD"
_ROWS = (
    (25, "Mega Ponk", "Mega Ponk", "Five pairs, each an ace and a ten", _PAIRS),
    (24, "Super Ponk", "Super Ponk", "Four pairs, each an ace and a ten", _PAIRS[:23]),
    (23, "Triple Ponk", "Triple Ponk", "Three pairs, each an ace and a ten", _PAIRS[:17]),
    (22, "Double Ponk", "Double Ponk", "Two pairs, each an ace and a ten", _PAIRS[:11]),
    (21, "Seven-card Ponk", "7-card Ponk", "Seven cards that total 21", "AS 2H 2D 3C 3R 4V 6X"),
    (20, "Six-card Ponk", "6-card Ponk", "Six cards that total 21", "AS 2H 3D 4C 5R 6V"),
    (18, "Lucky Sevens", "Lucky Sevens", "Three sevens", "7S 7H 7C"),
    (16, "Five-card Ponk", "5-card Ponk", "Five cards that total 21", "2S 3H 4D 5C 7R"),
    (14, "Three Card Run", "3 Card Run", "A six, a seven and an eight", "6S 7H 8C"),
    (12, "Four-card Ponk", "4-card Ponk", "Four cards that total 21", "2S 4H 5D KC"),
    (10, "Flush", "Flush", "Three or more of a colour, 16 to 21", "3H 6R 9H"),
    (8, "Three-card Ponk", "3-card Ponk", "Three cards that total 21", "5S 6H QC"),
    (6, "Weak Flush", "Weak Flush", "A Flush with one card off colour", "4C 5T 9H"),
    (5, "Two-card Ponk", "2-card Ponk", "An ace and a ten", _PAIRS[:5]),
    (4, "Mega Toon", "Mega Toon", "Ten tens", _TENS),
    (3, "Super Toon", "Super Toon", "Eight tens", _TENS[:23]),
    (2, "Triple Toon", "Triple Toon", "Six tens", _TENS[:17]),
    (1, "Double Toon", "Double Toon", "Four tens", _TENS[:11]),
    (0, "Toon", "Toon", "Two tens: any of 10, J, Q and K", _TENS[:5]),
)
HANDS = tuple(
    Kind(name, short_name, description, parse_cards(example), 1 << bit)
    for bit, name, short_name, description, example in _ROWS
)
KINDS = {kind.name: kind for kind in HANDS}


def kinds_in(strength: int) -> list[Kind]:
    """The hands of a layout with that strength, best first."""
    kinds = []
    for kind in HANDS:
        count, strength = divmod(strength, kind.strength)
        kinds += [kind] * count
    return kinds
