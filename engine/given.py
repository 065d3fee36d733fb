"""A first round from given cards: for a lesson, a puzzle or a test."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.cards import Card, cards_text, parse_cards, quoted


@dataclass(frozen=True)
class Given:
    """What is not left to the seed."""

    hands: tuple[tuple[Card, ...], ...] = ()  # by seat; the seed fills up a short one
    rest: tuple[Card, ...] = ()  # the first of the cards that are dealt to nobody
    dealer: int | None = None

    @classmethod
    def read(cls, players: int, hands: object, rest: Any, dealer: object) -> Given:
        """From the arguments of `new_match`. The deal itself checks the cards against its deck."""
        if hands is None:
            hands = [None] * players
        if not isinstance(hands, list | tuple) or len(hands) != players:
            raise ValueError(
                f"hands are a list of {players}, a text or None for each seat, not {quoted(hands)}"
            )
        if dealer is not None and (type(dealer) is not int or not 0 <= dealer < players):
            raise ValueError(f"the dealer is a seat from 0 to {players - 1}, not {quoted(dealer)}")
        *held, undealt = (() if text is None else parse_cards(text) for text in (*hands, rest))
        return cls(tuple(held) if any(held) else (), undealt, dealer)

    def written(self) -> dict[str, object]:
        """The arguments of `new_match` that give this, which are also the keys of a save."""
        hands = [cards_text(hand) or None for hand in self.hands]
        every = {
            "hands": hands or None,
            "rest": cards_text(self.rest) or None,
            "dealer": self.dealer,
        }
        return {name: value for name, value in every.items() if value is not None}

    def stacked(self, deck: Sequence[Card], hands: Sequence[range], rest: range) -> list[Card]:
        """The deck with the given cards at the places that deal them. Few other cards move."""
        wanted: dict[int, Card] = {}
        parts = [(f"seat {seat}", cards, hands[seat]) for seat, cards in enumerate(self.hands)]
        for owner, cards, places in [*parts, ("the rest", self.rest, rest)]:
            if len(cards) > len(places):
                raise ValueError(
                    f"{owner} has room for {len(places)} cards, and is given {len(cards)}: "
                    f"there is none for {cards_text(cards[len(places) :][:12])}"
                )
            wanted.update(zip(places, cards, strict=False))
        if strangers := [card for card in wanted.values() if card not in deck]:
            raise ValueError(f"this game's deck has no {cards_text(dict.fromkeys(strangers))}")
        if repeated := Counter(wanted.values()) - Counter(deck):
            raise ValueError(f"the deck has fewer of {cards_text(repeated)} than are given")

        stack, loose = list(deck), list(range(len(deck)))
        for place, card in wanted.items():
            # Of a card's copies, take one that would have to move in any case.
            copies = [at for at in loose if stack[at] == card]
            source = max(copies, key=lambda at: (at == place, at in wanted, at))
            stack[source], stack[place] = stack[place], card
            loose.remove(place)
        return stack
