"""A form with its house rules: the one place that the rounds and the computer players ask."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from engine.cards import FOUR_SUITS, KING, QUEEN, Card, Suit, card_of, of_suit
from engine.pinochle.deck import CARD_POINTS, COPIES
from engine.pinochle.meld import MeldCounter, meld_counter
from engine.pinochle.meld_table import MeldTable, parse_melds
from engine.pinochle.named_melds import Meld, list_melds
from engine.pinochle.tricks import Trick, beats, suit_led, winning_play

NINES_FOR_MISDEAL = 5
_FIFTIES_FROM = 600  # where bids go up by fifties, at a table that bids high


@dataclass(frozen=True)
class Rules:
    name: str
    players: int
    deck: int
    hand_size: int
    sides: int
    lowest_bid: int  # 0 where there is no auction
    target: int
    bids_high: bool = False  # by fifties above 600, and up to 6,000
    double_deck: bool = False
    card_points: str = "tens"
    pass_cards: int = 0
    misdeal: bool = False
    stick_dealer: bool = True
    extra_royals: bool = False
    must_beat: str = "always"
    dealer_discount: int = 0
    one_call: bool = False
    kitty: bool = False
    trump_marriage: bool = False
    meld_minimum: int = 0
    trick_minimum: int = 0
    moon: int = 0
    set_scoring: str = "lose"
    bid_to_win: bool = False
    rounds: int = 0
    melds: str = ""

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
    def always_beat(self) -> bool:
        """Whether the duty to beat also holds when no trump was led."""
        return self.must_beat == "always" and not self.two_handed

    @property
    def stuck_bid(self) -> int:
        """What a dealer to whom all have passed must make."""
        return self.lowest_bid - self.dealer_discount

    @property
    def meld_table(self) -> MeldTable:
        return parse_melds(self.melds)

    @property
    def meld_in(self) -> MeldCounter:
        """`meld_in(cards, trump)`: what they meld at this table. Fetch it once for a hot loop."""
        return meld_counter(self.melds, self.deck, self.extra_royals)

    def melds_in(self, cards: Sequence[Card], trump: Suit) -> tuple[Meld, ...]:
        return list_melds(cards, trump, self.deck, self.extra_royals, self.melds)

    def meld_that_counts(self, meld: int) -> int:
        """Of a whole side's meld."""
        return meld if meld >= self.meld_minimum else 0

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.players, self.sides))

    def partners_of(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.seats_of(self.side_of(seat)) if other != seat)

    def bids_above(self, bid: int) -> tuple[int, ...]:
        return _bids_above(self.lowest_bid, self.bids_high, bid)

    def trump_choices(self, hand: Sequence[Card]) -> tuple[Suit, ...]:
        return tuple(
            suit
            for suit in FOUR_SUITS
            if not self.trump_marriage
            or (card_of(KING, suit) in hand and card_of(QUEEN, suit) in hand)
        )

    def points_in(self, cards: Sequence[Card]) -> int:
        points = CARD_POINTS[self.card_points]
        return sum([points[card] for card in cards])

    def duty_to_beat(self, trump: Suit) -> tuple[bool, ...]:
        """By the suit led, whether a player must beat the winning card if they can."""
        return _ALWAYS if self.always_beat else _WHEN_LED[trump]

    def playable(self, hand: Sequence[Card], trick: Trick, trump: Suit) -> list[Card]:
        """Follow suit, else trump; and beat the winning card if you can."""
        if not trick:
            return list(hand)
        led = suit_led(trick)
        allowed = of_suit(hand, led) or of_suit(hand, trump) or list(hand)
        if not self.duty_to_beat(trump)[led]:
            return allowed
        _, winning = winning_play(trick, trump)
        return [card for card in allowed if beats(card, winning, trump)] or allowed


_ALWAYS = (True,) * len(FOUR_SUITS)
_WHEN_LED = tuple(tuple(led == trump for led in FOUR_SUITS) for trump in FOUR_SUITS)


@cache
def _bids_above(lowest: int, high: bool, bid: int) -> tuple[int, ...]:
    if high:
        ladder = [*range(lowest, _FIFTIES_FROM, 10), *range(_FIFTIES_FROM, 6001, 50)]
    else:
        ladder = [*range(lowest, 3001, 10)]
    return tuple(ladder[bisect(ladder, bid) :])
