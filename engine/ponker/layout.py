"""Which cards make which hand. The evaluator knows only the names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from engine.cards import Card, card_text, quoted
from engine.ponker.evaluator import evaluate
from engine.ponker.hands import MAX_CARDS, Kind, kinds_in, value_of
from engine.sentences import listed


@dataclass(frozen=True)
class Hand:
    kind: Kind
    cards: tuple[Card, ...]

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def short_name(self) -> str:
        return self.kind.short_name

    @property
    def counts(self) -> tuple[int, ...]:
        """What each card counts in this hand: an ace is 11 wherever there is room for it."""
        counts = list(map(value_of, self.cards))
        if _is_pairs(self.kind):
            return tuple(11 if count == 1 else count for count in counts)
        if 1 in counts and sum(counts) <= 11:
            counts[counts.index(1)] = 11
        return tuple(counts)

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def sum_text(self) -> str:
        """Why the cards are this hand: "2+4+5+10 = 21", "2 pairs of 21" or "4 tens"."""
        if min(self.counts) == max(self.counts) == 10:
            return f"{len(self.cards)} tens"
        if _is_pairs(self.kind) and len(self.cards) > 2:
            return f"{len(self.cards) // 2} pairs of 21"
        return f"{'+'.join(map(str, self.counts))} = {self.total}"


def lay_out(cards: Iterable[Card]) -> tuple[Hand, ...]:
    """The best layout of up to ten cards, best hand first. Cards may be left over."""
    rest = sorted(checked(cards), key=lambda card: (value_of(card), card))
    hands = []
    for kind in kinds_in(evaluate(rest)):
        taken = _take(kind, rest)
        rest = [card for card in rest if card not in taken]
        hands.append(Hand(kind, _paired(taken) if _is_pairs(kind) else taken))
    return tuple(hands)


def layout_text(layout: Sequence[Hand]) -> str:
    return listed((hand.name for hand in layout), "and") if layout else "no hand"


def checked(cards: Iterable[Card]) -> list[Card]:
    """The cards, if one player could hold them. Otherwise a ValueError says why not."""
    if isinstance(cards, str | bytes) or not isinstance(cards, Iterable):
        raise ValueError(f"{quoted(cards)} is not a sequence of cards; cards come from parse_cards")
    held: list[Card] = []
    for card in cards:
        text = card_text(card)
        if card in held:
            raise ValueError(f"{text} is given twice, and Ponker's deck has only one")
        held.append(card)
    if len(held) > MAX_CARDS:
        raise ValueError(f"a player holds at most ten cards, not {len(held)}")
    return held


def _take(kind: Kind, cards: list[Card]) -> tuple[Card, ...]:
    """The fewest cards that make this hand and leave the rest of the best layout whole."""
    remainder = evaluate(cards) - kind.strength
    return next(
        taken
        for size in range(len(kind.example), len(cards) + 1)
        for taken in combinations(cards, size)
        if evaluate(taken) == kind.strength
        and evaluate([card for card in cards if card not in taken]) == remainder
    )


def _is_pairs(kind: Kind) -> bool:
    return {value_of(card) for card in kind.example} == {1, 10}


def _paired(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Aces and then tens, put ace, ten, ace, ten."""
    half = len(cards) // 2
    return tuple(card for pair in zip(cards[:half], cards[half:], strict=True) for card in pair)
