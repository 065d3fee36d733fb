"""What one seat knows of a round, in any form."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from engine.cards import (
    FOUR_SUITS,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    Suit,
    cards_text,
    rank_of,
    suit_of,
)
from engine.game import View
from engine.pinochle import moves
from engine.pinochle.events import NUMBERS, Bid, Passed
from engine.pinochle.face_up import LaidCard, MeldOffer, concealed_in
from engine.pinochle.named_melds import Meld
from engine.pinochle.rules import Rules
from engine.pinochle.scoring import still_needed
from engine.pinochle.tricks import Play, Trick, beats, suit_led, winning_play


class Phase(Enum):
    BIDDING = "bidding"
    NAMING_TRUMP = "naming trump"
    GIVING = "giving"
    BURYING = "burying"
    PLAYING = "playing"
    MELDING = "melding"  # two-handed: the trick's winner may meld, and then draws
    OVER = "over"


@dataclass(frozen=True, repr=False)
class PinochleView(View):
    """What a seat may do (`bids`, `playable`, `may_…`) is empty or false unless it is to move."""

    rules: Rules  # the form and its options
    phase: Phase
    dealer: int
    trump: Suit | None
    hand_sizes: tuple[int, ...]
    melds: tuple[tuple[Meld, ...], ...]  # by seat, once shown
    meld_points: tuple[int, ...]  # by seat
    trick: Trick
    last_trick: Trick
    side_points: tuple[int, ...]  # taken so far; buried points only for a seat that knows them
    side_tricks: tuple[int, ...]
    playable: tuple[Card, ...] = ()

    # The forms with an auction.
    calls: tuple[Bid | Passed | None, ...] = ()  # each seat's last
    bid: int | None = None  # the highest so far
    bidder: int | None = None  # who made it
    declarer: int | None = None  # once the auction is over
    bids: tuple[int, ...] = ()  # the legal amounts; any but the first is a jump
    trump_choices: tuple[Suit, ...] = ()
    to_choose: int = 0  # how many more the seat to move must give or bury
    chosen: tuple[Card, ...] = ()  # those that this seat has picked so far, out of `hand`
    given: tuple[Card, ...] = ()  # what this seat gave or buried
    received: tuple[Card, ...] = ()  # from its partner or the widow, even if gone again
    widow: tuple[Card, ...] = ()  # once shown
    widow_size: int = 0  # while it lies face down

    # Two-handed.
    stock_size: int = 0  # without the turned-up card
    turned_up: Card | None = None
    laid: tuple[tuple[LaidCard, ...], ...] = ()  # by seat, in the order laid
    meld_offers: tuple[MeldOffer, ...] = ()
    has_melded: bool = False  # since the last trick

    # For house rules.
    rounds_scored: int = 0  # this one too, once it is; a misdeal or a passed-out deal is not
    buried: tuple[Card, ...] = ()  # those of `given` that this seat buried
    shooting: bool = False  # the declarer has shot the moon

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. Whatever is named `side_…` is in this order."""
        return tuple(map(self.rules.seats_of, range(self.rules.sides)))

    @property
    def partners(self) -> tuple[int, ...]:
        return () if self.seat is None else self.rules.partners_of(self.seat)

    @property
    def side_meld(self) -> tuple[int, ...]:
        """The meld that counts."""
        sides = self.rules.sides
        shown = (sum(self.meld_points[side::sides]) for side in range(sides))
        return tuple(map(self.rules.meld_that_counts, shown))

    @property
    def needed(self) -> int | None:
        """What the declarer's side must still take in tricks; None until the meld is shown."""
        if self.declarer is None or self.bid is None or self.trump is None:
            return None
        if self.phase not in (Phase.PLAYING, Phase.OVER):
            return None
        side = self.rules.side_of(self.declarer)
        return still_needed(self.rules, self.bid, self.side_meld[side], self.side_points[side])

    @property
    def winning(self) -> Play | None:
        """The seat that is winning the trick so far, and its card; None before the lead."""
        if not self.trick or self.trump is None:
            return None
        return winning_play(self.trick, self.trump)

    @property
    def meld_by_trump(self) -> tuple[int, ...]:
        """What this hand melds, by the suit that is trump."""
        return tuple(self.rules.meld_in(self.hand, suit) for suit in FOUR_SUITS)

    @property
    def face_up(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards of `laid`. This seat's are in `hand` too."""
        laid = self.laid or ((),) * self.players
        return tuple(tuple(each.card for each in cards) for cards in laid)

    @property
    def concealed(self) -> tuple[Card, ...]:
        """The hand without its face-up cards."""
        if self.seat is None or not self.laid:
            return self.hand
        return tuple(concealed_in(self.hand, self.laid[self.seat]))

    @property
    def may_pass(self) -> bool:
        return moves.PASS in self.legal_moves

    @property
    def may_help(self) -> bool:
        return moves.HELP in self.legal_moves

    @property
    def help_is_heard(self) -> bool:
        """Whether a pass with help can be made, and a partner who has not passed can use it."""
        return self.may_help and any(not isinstance(self.calls[it], Passed) for it in self.partners)

    @property
    def may_misdeal(self) -> bool:
        return moves.MISDEAL in self.legal_moves

    @property
    def may_concede(self) -> bool:
        return moves.CONCEDE in self.legal_moves

    @property
    def may_shoot(self) -> bool:
        return moves.SHOOT in self.legal_moves

    @property
    def may_draw(self) -> bool:
        return moves.DRAW in self.legal_moves

    @property
    def may_dix(self) -> bool:
        return moves.DIX in self.legal_moves

    @property
    def prompt(self) -> str:
        """What the seat to move may do. Another seat's view says only what all can tell."""
        if self.phase is Phase.OVER:
            return "The match is over" if self.winners else "The round is over"
        if self.phase is Phase.BIDDING:
            if self.may_misdeal:
                return "Bid, pass, or call a misdeal"
            if self.may_pass and not self.bids:
                return "No bid is higher: pass"
            return "Bid or pass" + ": there is only one call each" * self.rules.one_call
        if self.phase is Phase.NAMING_TRUMP:
            if self.may_concede:
                return "You have no marriage: concede"
            return "Name trump" + " in a suit with a marriage" * self.rules.trump_marriage
        if self.phase is Phase.PLAYING:
            return self._trick_prompt()
        if self.phase is Phase.MELDING:
            may = ["meld"] * bool(self.meld_offers) + ["show the dix"] * self.may_dix
            return f"You may {' and '.join(may)}, then draw" if may else "Draw a card"
        cards = f"{NUMBERS[self.to_choose]} card{'s' * (self.to_choose > 1)}"
        if self.phase is Phase.BURYING:
            return f"Bury {cards}"
        return f"Give {cards} {'back' if self.to_move == self.declarer else 'to your partner'}"

    def table_lines(self) -> Iterator[str]:
        facts = [self.rules.name, f"seat {self.dealer} dealt"]
        if self.bid is not None:
            holder = self.bidder if self.declarer is None else self.declarer
            facts.append(f"seat {holder} bid {self.bid}")
        if self.trump is not None:
            facts.append(f"{SUIT_NAMES[self.trump]} are trump")
        if self.stock_size:
            facts.append(f"{self.stock_size} in the stock")
        yield ", ".join(facts)
        if self.phase in (Phase.PLAYING, Phase.MELDING, Phase.OVER):
            meld, taken = (" ".join(map(str, each)) for each in (self.side_meld, self.side_points))
            yield f"By side, meld: {meld}; taken: {taken}"
        if self.winning:
            cards = cards_text(card for _, card in self.trick)
            yield f"Trick: {cards}, led by seat {self.trick[0][0]}; seat {self.winning[0]} has it"

    def why_not(self, card: Card) -> str | None:
        """Why that card may not be played now; None if it may."""
        if card in self.playable:
            return None
        if card not in self.hand:
            return "That card is not in your hand"
        if self.phase is Phase.OVER:
            return self.prompt
        if self.seat != self.to_move:
            return "It is not your turn"
        if self.phase is Phase.MELDING:
            return "Draw before you lead"
        if self.phase is not Phase.PLAYING:
            return "The tricks have not begun"
        led, required = suit_led(self.trick), suit_of(self.playable[0])
        if suit_of(card) == required:
            return f"You must beat the {self._winning_rank()} when you can"
        if required == led:
            return f"You must follow {SUIT_NAMES[led]} when you can"
        return f"You have no {SUIT_NAMES[led]}, so you must play a trump"

    def _trick_prompt(self) -> str:
        if self.may_shoot:
            return "Lead, shoot the moon, or concede"
        if not self.trick:
            return "Lead any card, or concede" if self.may_concede else "Lead any card"
        if self.stock_size:
            return "Play any card"
        if not self.playable or self.trump is None:
            return "Play a card"
        led, first = suit_led(self.trick), self.playable[0]
        if suit_of(first) not in (led, self.trump):
            return "Play any card"
        duty = f"Follow {SUIT_NAMES[led]}" if suit_of(first) == led else "Play a trump"
        _, winning = winning_play(self.trick, self.trump)
        must_beat = self.rules.duty_to_beat(self.trump)[led] and beats(first, winning, self.trump)
        if must_beat and suit_of(winning) == suit_of(first):
            return f"{duty}, and beat the {self._winning_rank()}"
        return duty

    def _winning_rank(self) -> str:
        assert self.trump is not None
        return RANK_NAMES[rank_of(winning_play(self.trick, self.trump)[1])]
