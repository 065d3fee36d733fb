"""The forms of Pinochle, one row each, and the options that each allows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from engine.cards import Card, Suit
from engine.options import Form, Option, Setup, Value
from engine.pinochle.deck import CARD_POINTS, COPIES
from engine.pinochle.meld import count_extra_royals, count_meld

DOUBLE_DECK_MINIMUM = 200  # of meld, and of points in tricks
NINES_FOR_MISDEAL = 5


@dataclass(frozen=True)
class Rules:
    """A form with its options. In the rows below, the options stand at their defaults."""

    name: str
    players: int
    deck: int
    hand_size: int
    sides: int
    lowest_bid: int  # 0 where there is no auction
    target: int
    double_deck: bool = False  # trump needs a marriage, and meld and tricks have a minimum
    card_points: str = "tens"
    pass_cards: int = 0
    misdeal: bool = False
    stick_dealer: bool = True
    extra_royals: bool = False
    must_beat: str = "always"

    @property
    def two_handed(self) -> bool:
        return self.players == 2

    @property
    def partnerships(self) -> bool:
        return self.sides < self.players

    @property
    def widow_size(self) -> int:
        return 0 if self.two_handed else self.deck - self.players * self.hand_size

    @property
    def last_trick(self) -> int:
        """The points for taking the last trick."""
        return 5 * COPIES[self.deck]

    @property
    def trick_points(self) -> int:
        """All that a round's tricks are worth."""
        return 125 * COPIES[self.deck]

    @property
    def minimum(self) -> int:
        """A side's meld, or its points in tricks, count only from here up."""
        return DOUBLE_DECK_MINIMUM if self.double_deck else 0

    @property
    def always_beat(self) -> bool:
        """Whether the duty to beat also holds when no trump was led."""
        return self.must_beat == "always" and not self.two_handed

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.players, self.sides))

    def partners_of(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.seats_of(self.side_of(seat)) if other != seat)

    def bids_above(self, bid: int) -> tuple[int, ...]:
        return _bids_above(self.lowest_bid, bid)

    def points_in(self, cards: list[Card] | tuple[Card, ...]) -> int:
        points = CARD_POINTS[self.card_points]
        return sum([points[card] for card in cards])

    def meld_in(self, cards: list[Card] | tuple[Card, ...], trump: Suit) -> int:
        points = count_meld(cards, trump, self.deck)
        return points + count_extra_royals(cards, trump) if self.extra_royals else points

    def meld_that_counts(self, meld: int) -> int:
        return meld if meld >= self.minimum else 0


# fmt: off
_ROWS = (
    #      name                     players deck hand sides bid target
    (Rules("Partnership",                4, 48, 12, 2, 250, 1500, pass_cards=4),
     "Two against two: bid, pass cards and meld"),
    (Rules("Partnership, 64 cards",      4, 64, 16, 2, 250, 1500, pass_cards=4),
     "Two against two, with sevens and eights"),
    (Rules("Cut-throat",                 3, 48, 15, 3, 250, 1500),
     "Three players, each alone, bid for a widow"),
    (Rules("Double deck",                4, 80, 20, 2, 500, 5000, double_deck=True),
     "Two against two, with 80 cards and no nines"),
    (Rules("Double deck with nines",     4, 96, 24, 2, 500, 5000, double_deck=True),
     "Two against two, with 96 cards"),
    (Rules("Six-handed",                 6, 96, 16, 2, 500, 5000),
     "Three against three, with 96 cards"),
    (Rules("Eight-handed",               8, 96, 12, 4, 250, 1500),
     "Four pairs, with partners sitting opposite"),
    (Rules("Two-handed",                 2, 48, 12, 2,   0, 1000, card_points="classic"),
     "Draw from a stock, and meld trick by trick"),
    (Rules("Two-handed, 64 cards",       2, 64, 16, 2,   0, 1000, card_points="classic"),
     "The game for two, with sevens and eights"),
)
# fmt: on

_WORDS = {
    "deck": ("Deck", "How many cards are in the deck."),
    "target": ("Play to", "The match ends when a side reaches this score."),
    "card_points": (
        "Card points",
        "Tens: A, 10 and K count. Fives: the queen too. Classic: the jack too.",
    ),
    "pass_cards": (
        "Cards passed",
        "The declarer gets this many from partner, and gives as many back.",
    ),
    "misdeal": ("Misdeal on nines", "A player dealt five or more nines may ask for a new deal."),
    "stick_dealer": ("Stick the dealer", "If all pass, the dealer must take the lowest bid."),
    "extra_royals": (
        "Extra royals",
        "Beside a run, each further trump king or queen counts as a royal marriage.",
    ),
    "must_beat": (
        "Must beat",
        "Beat the winning card if you can: always, or only when trump is led.",
    ),
}


def _options(row: Rules) -> tuple[Option, ...]:
    allowed: dict[str, tuple[Value, ...] | range] = {
        "target": range(100, 10_001),
        "card_points": tuple(CARD_POINTS),
    }
    if not row.two_handed:
        allowed["stick_dealer"] = allowed["extra_royals"] = (False, True)
        allowed["must_beat"] = ("always", "trump")
        if row.players == 4:
            allowed["pass_cards"] = (0, 3, 4)
        if row.deck == 48:
            allowed["misdeal"] = (False, True)
    return tuple(
        Option(
            name,
            label,
            explanation,
            default=getattr(row, name),
            values=allowed.get(name, (getattr(row, name),)),
            step=100 if name == "target" else 1,
        )
        for name, (label, explanation) in _WORDS.items()
    )


FORMS = tuple(
    Form(row.name, summary, row.players, row.sides, _options(row), chosen_by="deck")
    for row, summary in _ROWS
)


def rules_of(setup: Setup) -> Rules:
    options: Mapping[str, Any] = setup.options
    return replace(next(row for row, _ in _ROWS if row.name == setup.form.name), **options)


@cache
def _bids_above(lowest: int, bid: int) -> tuple[int, ...]:
    if lowest == 500:
        ladder = [*range(500, 600, 10), *range(600, 6001, 50)]
    else:
        ladder = [*range(lowest, 3001, 10)]
    return tuple(amount for amount in ladder if amount > bid)
