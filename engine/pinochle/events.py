"""What happens in a round of Pinochle.

In `tell`, the only digits are points and card labels, so that a reader may show the points as
a tenth.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.cards import SUIT_NAMES, Card, Suit, card_label
from engine.events import Event
from engine.options import listed
from engine.pinochle.named_melds import Meld
from engine.pinochle.scoring import Outcome, SideScore
from engine.pinochle.tricks import Trick

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

Faces = tuple[Card | None, ...]  # None for a card that is face down


def _face_down(cards: Faces) -> Faces:
    return (None,) * len(cards)


def labels(cards: Iterable[Card | None]) -> str:
    faces = [card_label(card) for card in cards if card is not None]
    return " ".join(faces)


def _told(cards: Faces) -> str:
    return labels(cards) or f"{NUMBERS[len(cards)]} cards"


@dataclass(frozen=True)
class DrewForDealer(Event):
    """Before the first deal. The cards go back into the deck."""

    cards: tuple[Card, ...]  # by seat
    dealer: int

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.dealer]} drew {card_label(self.cards[self.dealer])} and won the deal."


@dataclass(frozen=True)
class Cut(Event):
    seat: int
    depth: int  # how many cards were lifted

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} cut the deck."


@dataclass(frozen=True)
class Dealt(Event):
    dealer: int
    hands: tuple[Faces, ...]  # by seat
    widow_size: int
    stock_size: int  # before a card is turned up

    def seen_by(self, seat: int | None) -> Event:
        hands = (hand if at == seat else _face_down(hand) for at, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.dealer]} dealt."


@dataclass(frozen=True)
class Bid(Event):
    seat: int
    amount: int
    jump: bool

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} {'jumped to' if self.jump else 'bid'} {self.amount}."


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    help: bool

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} passed{' with help' if self.help else ''}."


@dataclass(frozen=True)
class MisdealCalled(Event):
    seat: int
    nines: tuple[Card, ...]

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} showed {NUMBERS[len(self.nines)]} nines and called a misdeal."


@dataclass(frozen=True)
class AuctionWon(Event):
    seat: int
    bid: int
    stuck: bool  # nobody bid, and the dealer has to play

    def tell(self, names: Sequence[str]) -> str:
        how = "got stuck with the bid at" if self.stuck else "won the auction at"
        return f"{names[self.seat]} {how} {self.bid}."


@dataclass(frozen=True)
class WidowTaken(Event):
    seat: int
    cards: tuple[Card, ...]

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} took the widow: {labels(self.cards)}."


@dataclass(frozen=True)
class TrumpNamed(Event):
    seat: int
    suit: Suit

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} named {SUIT_NAMES[self.suit]} as trump."


@dataclass(frozen=True)
class CardsGiven(Event):
    """A whole pass, once its last card is chosen."""

    seat: int
    to: int
    cards: Faces

    def seen_by(self, seat: int | None) -> Event:
        return self if seat in (self.seat, self.to) else replace(self, cards=_face_down(self.cards))

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} gave {names[self.to]} {_told(self.cards)}."


@dataclass(frozen=True)
class CardsBuried(Event):
    """All three, once the last is chosen."""

    seat: int
    cards: Faces

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, cards=_face_down(self.cards))

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} buried {_told(self.cards)}."


@dataclass(frozen=True)
class MeldShown(Event):
    """One for each seat, from the declarer round, before the first lead."""

    seat: int
    melds: tuple[Meld, ...]
    cards: tuple[Card, ...]  # each card once, however many melds it serves in
    points: int

    def tell(self, names: Sequence[str]) -> str:
        if not self.melds:
            return f"{names[self.seat]} had no meld."
        melds = listed((meld.name.lower() for meld in self.melds), "and")
        return f"{names[self.seat]} melded {self.points}: {melds}."


@dataclass(frozen=True)
class Conceded(Event):
    seat: int

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} conceded."


@dataclass(frozen=True)
class CardPlayed(Event):
    seat: int
    card: Card
    face_up: bool = False  # two-handed: it came from the melds on the table

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} played {card_label(self.card)}."


@dataclass(frozen=True)
class TrickWon(Event):
    seat: int
    trick: Trick
    points: int  # with those for the last trick
    last: bool

    def tell(self, names: Sequence[str]) -> str:
        worth = f", worth {self.points}" if self.points else ""
        return f"{names[self.seat]} took the {'last ' if self.last else ''}trick{worth}."


@dataclass(frozen=True)
class TrumpTurned(Event):
    seat: int  # the dealer
    card: Card
    points: int  # for turning up the dix

    def tell(self, names: Sequence[str]) -> str:
        dix = f", and scored {self.points} for the dix" if self.points else ""
        return f"{names[self.seat]} turned up {card_label(self.card)} for trump{dix}."


@dataclass(frozen=True)
class MeldLaid(Event):
    seat: int
    meld: Meld
    from_hand: tuple[Card, ...]  # those of its cards that were concealed

    def tell(self, names: Sequence[str]) -> str:
        meld = self.meld
        return (
            f"{names[self.seat]} melded {meld.points}: {meld.name.lower()}, {labels(meld.cards)}."
        )


@dataclass(frozen=True)
class DixShown(Event):
    seat: int
    card: Card
    taken: Card | None  # the turned-up card that it replaced; None if the dix stays, face up
    points: int

    def tell(self, names: Sequence[str]) -> str:
        swap = "" if self.taken is None else f", and changed it for {card_label(self.taken)}"
        return f"{names[self.seat]} showed the dix for {self.points}{swap}."


@dataclass(frozen=True)
class CardDrawn(Event):
    seat: int
    card: Card | None
    shown: bool = False  # the last two cards are seen by both
    turned_up: bool = False  # it was the turned-up card

    def seen_by(self, seat: int | None) -> Event:
        return self if self.shown or seat == self.seat else replace(self, card=None)

    def tell(self, names: Sequence[str]) -> str:
        verb = "took the turned-up" if self.turned_up else "drew"
        return f"{names[self.seat]} {verb} {labels([self.card]) or 'a card'}."


@dataclass(frozen=True)
class RoundEnded(Event):
    outcome: Outcome
    declarer: int | None
    bid: int | None
    trump: Suit | None
    sides: tuple[SideScore, ...]
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]

    def tell(self, names: Sequence[str]) -> str:
        if self.outcome is Outcome.PLAYED:
            scored = (f"{names[side.seats[0]]} scored {side.change}" for side in self.sides)
            return f"{listed(scored, 'and')}."
        if self.declarer is None:
            return "Nobody scored." if self.outcome is Outcome.MISDEAL else "Nobody bid."
        side = self.sides[self.declarer % len(self.sides)]
        how = {
            Outcome.MADE: f"made the bid of {self.bid} with {side.total}",
            Outcome.SET: f"lost the bid of {self.bid} with {side.total}",
            Outcome.CONCEDED: f"lost the bid of {self.bid}",
            Outcome.NO_MARRIAGE: f"lost the bid of {self.bid} for want of a marriage",
        }
        return f"{names[self.declarer]} {how[self.outcome]}."
