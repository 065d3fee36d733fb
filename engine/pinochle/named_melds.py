"""Melds by name, with their cards, as a player lays them on the table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from engine.cards import (
    ACE,
    DIAMONDS,
    FOUR_SUITS,
    JACK,
    KING,
    QUEEN,
    SPADES,
    SUIT_LETTERS,
    Card,
    Suit,
    card_of,
    card_text,
    quoted,
    suit_text,
)
from engine.pinochle.deck import COPIES, RANKS, by_rank, dix_of, full_deck
from engine.pinochle.meld_table import MeldTable, Row, parse_melds
from engine.sentences import listed

PINOCHLE_CARDS = (card_of(QUEEN, SPADES), card_of(JACK, DIAMONDS))
_TIMES = ("", "", "Double", "Triple", "Quadruple")


@dataclass(frozen=True)
class Meld:
    name: str
    points: int
    cards: tuple[Card, ...]


class Kind(Enum):
    """What a card can serve in. Runs and marriages are one class."""

    RUN = "run"
    MARRIAGE = "marriage"
    PINOCHLE = "pinochle"
    AROUND = "around"
    DIX = "dix"


@dataclass(frozen=True)
class Pattern:
    """A row of the meld table."""

    name: str
    kind: Kind
    cards: tuple[Card, ...]
    points: Row

    def times(self, count: int) -> Meld:
        name = self.name
        if count > 1:
            name = f"{_TIMES[count]} {name.lower().removesuffix(' around')}"
        return Meld(name, self.points[count], by_rank(self.cards * count))

    def held(self, count: int) -> list[Meld]:
        """Marriages and dixes are told one by one, unless several are worth more or less."""
        singly = self.kind in (Kind.MARRIAGE, Kind.DIX)
        if singly and self.points[count] == count * self.points[1]:
            return [self.times(1)] * count
        return [self.times(count)] if count else []


@lru_cache(maxsize=32)
def patterns(trump: Suit, deck: int, table: MeldTable) -> tuple[Pattern, ...]:
    """The meld table for one trump, with the run first."""

    def marriage(name: str, suit: Suit, points: Row) -> Pattern:
        return Pattern(name, Kind.MARRIAGE, (card_of(KING, suit), card_of(QUEEN, suit)), points)

    def around(name: str, rank: int, points: Row) -> Pattern:
        return Pattern(name, Kind.AROUND, tuple(card_of(rank, s) for s in FOUR_SUITS), points)

    return (
        Pattern("Run", Kind.RUN, tuple(card_of(rank, trump) for rank in RANKS[:5]), table.run),
        marriage("Royal marriage", trump, table.royal),
        *(marriage("Marriage", suit, table.marriage) for suit in FOUR_SUITS if suit != trump),
        Pattern("Pinochle", Kind.PINOCHLE, PINOCHLE_CARDS, table.pinochle),
        around("Aces around", ACE, table.aces),
        around("Kings around", KING, table.kings),
        around("Queens around", QUEEN, table.queens),
        around("Jacks around", JACK, table.jacks),
        Pattern("Dix", Kind.DIX, (dix_of(trump, deck),), table.dix),
    )


def list_melds(
    cards: Iterable[Card], trump: Suit, deck: int = 48, extra_royals: bool = False, melds: str = ""
) -> tuple[Meld, ...]:
    """Each meld in these cards that scores. Input that no such deck could hold is a `ValueError`.

    `extra_royals` and `melds` are the options of those names.
    """
    held = _checked(cards, trump, deck)
    if not isinstance(melds, str):
        raise ValueError(f"melds is a text such as 'run 250', not {quoted(melds)}")
    run, royal_marriage, *others = patterns(trump, deck, parse_melds(melds))
    runs = min(held[card] for card in run.cards)
    spare = {card: held[card] - runs for card in royal_marriage.cards}
    found = run.held(runs)
    if runs and extra_royals:
        for name, card in zip(("Extra king", "Extra queen"), spare, strict=True):
            found += [Meld(name, royal_marriage.points[1], (card,))] * spare[card]
    elif count := min(spare.values()):
        found += royal_marriage.held(count)
    for pattern in others:
        if count := min([held[card] for card in pattern.cards]):
            found += pattern.held(count)
    return tuple(meld for meld in found if meld.points)


def cards_shown(melds: Iterable[Meld]) -> tuple[Card, ...]:
    """The fewest cards that show one hand's melds: a card serves once in each class."""
    in_suits: Counter[Card] = Counter()
    across_suits: Counter[Card] = Counter()
    for each in melds:
        if len({card & 7 for card in each.cards}) == 1:
            in_suits.update(each.cards)
        else:
            across_suits |= Counter(each.cards)
    return tuple(sorted((in_suits | across_suits).elements()))


def _checked(cards: Iterable[Card], trump: Suit, deck: int) -> Counter[Card]:
    if type(deck) is not int or deck not in COPIES:
        sizes = listed(map(str, COPIES))
        raise ValueError(f"there is no deck of {quoted(deck)} cards; a deck has {sizes}")
    if suit_text(trump) not in SUIT_LETTERS[:4]:
        suits = listed(SUIT_LETTERS[:4])
        raise ValueError(f"{suit_text(trump)} is no suit of Pinochle; trump is {suits}")
    if isinstance(cards, str | bytes) or not isinstance(cards, Iterable):
        raise ValueError(f"{quoted(cards)} is not a hand; cards come from parse_cards")
    held: Counter[Card] = Counter()
    for card in cards:
        text = card_text(card)
        if card not in full_deck(deck):
            raise ValueError(f"{text} is not in the {deck}-card deck")
        held[card] += 1
        if held[card] > COPIES[deck]:
            raise ValueError(
                f"{text} is given too often: the {deck}-card deck has only {COPIES[deck]}"
            )
    return held
