"""What happens in a round of Pinochle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.cards import SUIT_NAMES, Card, Suit, card_label
from engine.events import Event, RoundEnd, RoundStart
from engine.pinochle.named_melds import Meld
from engine.pinochle.scoring import Outcome, SideScore
from engine.pinochle.tricks import Trick
from engine.sentences import Points, listed, say, say_all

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
class Dealt(RoundStart):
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
        return say(
            "{} {} {}.", names[self.seat], "jumped to" if self.jump else "bid", Points(self.amount)
        )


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
        return say("{} {} {}.", names[self.seat], how, Points(self.bid))


@dataclass(frozen=True)
class WidowTaken(Event):
    seat: int
    cards: tuple[Card, ...]

    def tell(self, names: Sequence[str]) -> str:
        pile = "widow" if len(self.cards) == 3 else "kitty"
        return f"{names[self.seat]} took the {pile}: {labels(self.cards)}."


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
    """All of them, once the last is chosen."""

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
        return say("{} melded {}: {}.", names[self.seat], Points(self.points), melds)


@dataclass(frozen=True)
class Conceded(Event):
    seat: int

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} conceded."


@dataclass(frozen=True)
class MoonShot(Event):
    """The declarer undertakes to take every trick."""

    seat: int
    stake: int

    def tell(self, names: Sequence[str]) -> str:
        return say("{} went for the moon, at {}.", names[self.seat], Points(self.stake))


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
        worth = say(", worth {}", Points(self.points)) if self.points else ""
        return say("{} took the {}trick{}.", names[self.seat], "last " * self.last, worth)


@dataclass(frozen=True)
class TrumpTurned(Event):
    seat: int  # the dealer
    card: Card
    points: int  # for turning up the dix

    def tell(self, names: Sequence[str]) -> str:
        dix = say(", and scored {} for the dix", Points(self.points)) if self.points else ""
        return say("{} turned up {} for trump{}.", names[self.seat], card_label(self.card), dix)


@dataclass(frozen=True)
class MeldLaid(Event):
    seat: int
    meld: Meld
    from_hand: tuple[Card, ...]  # those of its cards that were concealed

    def tell(self, names: Sequence[str]) -> str:
        meld = f"{self.meld.name.lower()}, {labels(self.meld.cards)}"
        return say("{} melded {}: {}.", names[self.seat], Points(self.meld.points), meld)


@dataclass(frozen=True)
class DixShown(Event):
    seat: int
    card: Card
    taken: Card | None  # the turned-up card that it replaced; None if the dix stays, face up
    points: int

    def tell(self, names: Sequence[str]) -> str:
        swap = "" if self.taken is None else f", and changed it for {card_label(self.taken)}"
        worth = say(" for {}", Points(self.points)) if self.points else ""
        return say("{} showed the dix{}{}.", names[self.seat], worth, swap)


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
class RoundEnded(RoundEnd):
    outcome: Outcome
    declarer: int | None
    bid: int | None
    trump: Suit | None
    sides: tuple[SideScore, ...]
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]

    def tell(self, names: Sequence[str]) -> str:
        if self.outcome is Outcome.PLAYED:
            scored = (say("{} scored {}", names[s.seats[0]], Points(s.change)) for s in self.sides)
            return say("{}.", say_all(scored))
        if self.declarer is None:
            return "Nobody scored." if self.outcome is Outcome.MISDEAL else "Nobody bid."
        side = self.sides[self.declarer % len(self.sides)]
        if side.moon > 0:
            return say(
                "{} made the moon, and scored {}.", names[self.declarer], Points(side.change)
            )
        if side.moon < 0:
            lost = Points((self.bid or 0) - side.moon)
            return say("{} missed the moon, at a cost of {}.", names[self.declarer], lost)
        template = {
            Outcome.MADE: "{} made the bid of {} with {}.",
            Outcome.SET: "{} lost the bid of {} with {}.",
            Outcome.CONCEDED: "{} lost the bid of {}.",
            Outcome.NO_MARRIAGE: "{} lost the bid of {} for want of a marriage.",
        }[self.outcome]
        return say(template, names[self.declarer], Points(self.bid or 0), Points(side.total))
