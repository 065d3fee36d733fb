"""Two-handed melding: the cards that lie face up, and the melds that may still be laid."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Card, Suit
from engine.pinochle import moves
from engine.pinochle.named_melds import Kind, Meld, patterns
from engine.pinochle.rules import Rules


@dataclass(frozen=True)
class LaidCard:
    """A card that lies face up, and is still in the hand."""

    card: Card
    served: tuple[Kind, ...]

    def may_serve(self, kind: Kind) -> bool:
        """Once in each class; but a royal marriage may grow into a run."""
        return kind not in self.served and not (kind is Kind.MARRIAGE and Kind.RUN in self.served)


@dataclass(frozen=True)
class MeldOffer:
    """A meld that may be laid now."""

    move: str
    meld: Meld
    kind: Kind
    from_hand: tuple[Card, ...]  # the concealed cards that it takes
    from_table: tuple[int, ...]  # the places, among the seat's face-up cards, of the others


@lru_cache(maxsize=16)
def layable(rules: Rules, trump: Suit) -> tuple[tuple[Kind, Meld], ...]:
    """The meld table's columns One and Two, but for the dix, two marriages and what is worth 0."""
    return tuple(
        (pattern.kind, pattern.times(count))
        for pattern in patterns(trump, rules.deck, rules.meld_table)
        if pattern.kind is not Kind.DIX
        for count in ((1,) if pattern.kind is Kind.MARRIAGE else (1, 2))
        if pattern.points[count]
    )


def concealed_in(hand: Sequence[Card], laid: Sequence[LaidCard]) -> list[Card]:
    concealed = list(hand)
    for each in laid:
        concealed.remove(each.card)
    return concealed


def meld_offers(
    hand: Sequence[Card], laid: Sequence[LaidCard], trump: Suit, rules: Rules
) -> tuple[MeldOffer, ...]:
    held = set(hand)
    offers = (
        _offer(kind, meld, concealed_in(hand, laid), laid)
        for kind, meld in layable(rules, trump)
        if held.issuperset(meld.cards)
    )
    return tuple(offer for offer in offers if offer)


def after_melding(laid: Sequence[LaidCard], offer: MeldOffer) -> tuple[LaidCard, ...]:
    kept = (
        LaidCard(each.card, (*each.served, offer.kind)) if place in offer.from_table else each
        for place, each in enumerate(laid)
    )
    return (*kept, *(LaidCard(card, (offer.kind,)) for card in offer.from_hand))


def after_playing(laid: tuple[LaidCard, ...], card: Card) -> tuple[LaidCard, ...]:
    """Of identical cards, the face-up one that has served most is played."""
    places = [place for place, each in enumerate(laid) if each.card == card]
    if not places:
        return laid
    gone = max(places, key=lambda place: len(laid[place].served))
    return laid[:gone] + laid[gone + 1 :]


def _offer(
    kind: Kind, meld: Meld, concealed: list[Card], laid: Sequence[LaidCard]
) -> MeldOffer | None:
    """Take as few concealed cards as may be, but at least one."""
    # A run grows from the marriage, which leaves a twin free to marry; else the most used serves.
    free = sorted(
        (place for place, each in enumerate(laid) if each.may_serve(kind)),
        key=lambda place: (
            not (kind is Kind.RUN and Kind.MARRIAGE in laid[place].served),
            -len(laid[place].served),
        ),
    )
    from_hand = list(meld.cards)
    from_table = []
    for place in free:
        if laid[place].card in from_hand:
            from_hand.remove(laid[place].card)
            from_table.append(place)
    if not from_hand:
        twinned = [place for place in from_table if laid[place].card in concealed]
        if not twinned:
            return None
        from_table.remove(twinned[-1])
        from_hand.append(laid[twinned[-1]].card)
    if any(from_hand.count(card) > concealed.count(card) for card in from_hand):
        return None
    return MeldOffer(moves.meld(meld.cards), meld, kind, tuple(from_hand), tuple(from_table))
