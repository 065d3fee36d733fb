"""What happens in a round of Pentagon."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards import SUIT_NAMES, Card, Suit, card_label
from engine.events import Event, RoundEnd, RoundStart


@dataclass(frozen=True)
class Dealt(RoundStart):
    hands: tuple[tuple[Card | None, ...], ...]
    deck_size: int
    leader: int
    leader_won: bool  # the last round; if not, the leader holds the most points
    leader_given: bool = False  # or sits at the left of a given dealer

    def seen_by(self, seat: int | None) -> Dealt:
        hands = (
            hand if holder == seat else (None,) * len(hand)
            for holder, hand in enumerate(self.hands)
        )
        return replace(self, hands=tuple(hands))

    def tell(self, names: Sequence[str]) -> str:
        why = "as the last winner" if self.leader_won else "with the most points in hand"
        why = "at the dealer's left" if self.leader_given else why
        return f"{names[self.leader]} took the lead in round {self.round}, {why}."


@dataclass(frozen=True)
class CardLaid(Event):
    seat: int
    card: Card
    ordered: Suit | None  # with a queen

    def tell(self, names: Sequence[str]) -> str:
        order = "" if self.ordered is None else f" and ordered {SUIT_NAMES[self.ordered]}"
        return f"{names[self.seat]} laid {card_label(self.card)}{order}."


@dataclass(frozen=True)
class CardDrawn(Event):
    seat: int
    card: Card | None
    penalty: bool  # after a six or a seven; if not, the seat could not cover

    def seen_by(self, seat: int | None) -> CardDrawn:
        return self if seat == self.seat else replace(self, card=None)

    def tell(self, names: Sequence[str]) -> str:
        card = "a card" if self.card is None else card_label(self.card)
        action = f"took {card} as a penalty" if self.penalty else f"drew {card}"
        return f"{names[self.seat]} {action}."


@dataclass(frozen=True)
class TurnMissed(Event):
    seat: int

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} missed a turn."


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    nothing_to_draw: bool  # if not, the seat has drawn its one card

    def tell(self, names: Sequence[str]) -> str:
        why = ", with nothing to draw" if self.nothing_to_draw else ""
        return f"{names[self.seat]} passed{why}."


@dataclass(frozen=True)
class PileTurnedOver(Event):
    cards: tuple[Card, ...]  # the new deck, in the order in which it will be drawn
    turn_overs_left: int

    def tell(self, names: Sequence[str]) -> str:
        last = "" if self.turn_overs_left else ", for the last time"
        return f"The pile was turned over as the new deck{last}."


@dataclass(frozen=True)
class RoundEnded(RoundEnd):
    winner: int | None  # None if the round was blocked
    hands: tuple[tuple[Card, ...], ...]  # what each seat was left with, shown to all
    points: tuple[int, ...]  # what each hand cost
    scores: tuple[int, ...]  # with those points added

    @property
    def blocked(self) -> bool:
        return self.winner is None

    def tell(self, names: Sequence[str]) -> str:
        if self.winner is None:
            return "Nobody could cover or draw, so the round was blocked."
        return f"{names[self.winner]} went out and won the round."
