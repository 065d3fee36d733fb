"""A round of any form with an auction.

The highest bidder takes the widow if there is one, names trump, exchanges cards with their partner,
and buries as many as the widow held. All show their meld, and the tricks are played. The declarer's
side scores its meld and tricks if they reach the bid, and otherwise loses the bid.
"""

from functools import cache

from engine.cards import NINE, Card, Suit, parse_card, parse_suit, rank_of
from engine.events import History
from engine.pinochle import moves
from engine.pinochle.events import (
    AuctionWon,
    Bid,
    CardsBuried,
    CardsGiven,
    Conceded,
    MeldShown,
    MisdealCalled,
    MoonShot,
    Passed,
    TrumpNamed,
    WidowTaken,
)
from engine.pinochle.named_melds import cards_shown
from engine.pinochle.round import PinochleRound
from engine.pinochle.rules import NINES_FOR_MISDEAL
from engine.pinochle.scoring import Outcome
from engine.pinochle.view import Phase, PinochleView

_bid_move = cache(moves.bid)


class AuctionRound(PinochleRound):
    def begin(self) -> None:
        self.phase = Phase.BIDDING
        self.calls: list[Bid | Passed | None] = [None] * self.rules.players
        self.bidder: int | None = None
        self.widow: tuple[Card, ...] = ()  # once shown
        self.chosen: list[Card] = []  # out of the hand, and not yet given or buried
        self.given: dict[int | None, tuple[Card, ...]] = {}
        self.received: dict[int | None, tuple[Card, ...]] = {}

    def moves(self) -> tuple[str, ...]:
        hand = self.hands[self.turn]
        if self.phase is Phase.PLAYING:
            cards = tuple(map(moves.play, self.playable()))
            if self.trick or self.last_trick or self.shooting:
                return cards
            return (*cards, moves.CONCEDE, *[moves.SHOOT] * bool(self.rules.moon))
        if self.phase is Phase.BIDDING:
            return (
                *map(_bid_move, self._bids()),
                moves.PASS,
                *[moves.HELP] * self.rules.partnerships,
                *[moves.MISDEAL] * self._may_call_misdeal(),
            )
        if self.phase is Phase.NAMING_TRUMP:
            return tuple(map(moves.trump, self.rules.trump_choices(hand))) or (moves.CONCEDE,)
        return tuple(map(moves.give if self.phase is Phase.GIVING else moves.bury, sorted({*hand})))

    def apply(self, move: str) -> None:
        verb, _, word = move.partition(" ")
        if verb == "play":
            self.play_card(parse_card(word))
        elif verb == "bid":
            self.bid, self.bidder, jump = int(word), self.turn, int(word) > self._bids()[0]
            self._call(Bid(self.number, self.turn, self.bid, jump))
        elif verb in (moves.PASS, moves.HELP):
            self._call(Passed(self.number, self.turn, verb == moves.HELP))
        elif verb == moves.MISDEAL:
            self.events.append(MisdealCalled(self.number, self.turn, self._nines()))
            self.end(Outcome.MISDEAL)
        elif verb == "trump":
            self._name_trump(parse_suit(word))
        elif verb == moves.SHOOT:
            self.shooting = True
            self.events.append(MoonShot(self.number, self.turn, self.rules.moon))
        elif verb == moves.CONCEDE:
            self.events.append(Conceded(self.number, self.turn))
            self.end(Outcome.NO_MARRIAGE if self.trump is None else Outcome.CONCEDED)
        else:
            self._choose(parse_card(word))

    def view(self, seat: int | None, events: History) -> PinochleView:
        doing = self.phase if seat == self.turn else None
        naming = doing is Phase.NAMING_TRUMP
        return PinochleView(
            **self.table_view(seat, events),
            calls=tuple(self.calls),
            bid=self.bid,
            bidder=self.bidder,
            declarer=self.declarer,
            bids=self._bids() if doing is Phase.BIDDING else (),
            trump_choices=self.rules.trump_choices(self.hands[self.turn]) if naming else (),
            to_choose=self._to_choose(),
            chosen=tuple(self.chosen) if doing else (),
            given=self.given.get(seat, ()),
            received=self.received.get(seat, ()),
            buried=tuple(self.buried) if seat == self.declarer else (),
            shooting=self.shooting,
            widow=self.widow,
            widow_size=len(self.undealt),
        )

    def _bids(self) -> tuple[int, ...]:
        return self.rules.bids_above(self.bid or 0)

    def _nines(self) -> tuple[Card, ...]:
        return tuple(sorted(card for card in self.hands[self.turn] if rank_of(card) == NINE))

    def _may_call_misdeal(self) -> bool:
        first_turn = self.calls[self.turn] is None
        return self.rules.misdeal and first_turn and len(self._nines()) >= NINES_FOR_MISDEAL

    def _call(self, call: Bid | Passed) -> None:
        self.calls[self.turn] = call
        self.events.append(call)
        rules = self.rules
        round_the_table = ((self.turn + step) % rules.players for step in range(1, rules.players))
        to_call = [
            seat
            for seat in round_the_table
            if seat != self.bidder
            and (self.calls[seat] is None or not rules.one_call)
            and not isinstance(self.calls[seat], Passed)
        ]
        if self.bidder is None and len(to_call) == 1 and rules.stick_dealer:
            self._win_auction(self.dealer)
        elif to_call:
            self.turn = to_call[0]
        elif self.bidder is None:
            self.end(Outcome.PASSED_OUT)
        else:
            self._win_auction(self.bidder)

    def _win_auction(self, seat: int) -> None:
        stuck = self.bid is None
        self.declarer = self.bidder = self.turn = seat
        self.bid = self.bid or self.rules.stuck_bid
        self.events.append(AuctionWon(self.number, self.turn, self.bid, stuck))
        if self.undealt:
            self.widow, self.undealt = tuple(self.undealt), []
            self.received[self.turn] = self.widow
            self.hands[self.turn] += self.widow
            self.events.append(WidowTaken(self.number, self.turn, self.widow))
        self.phase = Phase.NAMING_TRUMP

    def _name_trump(self, suit: Suit) -> None:
        self.trump = suit
        self.events.append(TrumpNamed(self.number, self.turn, suit))
        if self.rules.pass_cards:
            self.phase = Phase.GIVING
            (self.turn,) = self.rules.partners_of(self.turn)
        else:
            self._after_exchange()

    def _after_exchange(self) -> None:
        if self.widow:
            self.phase = Phase.BURYING
        else:
            self._show_meld()

    def _to_choose(self) -> int:
        if self.phase not in (Phase.GIVING, Phase.BURYING):
            return 0
        count = self.rules.pass_cards if self.phase is Phase.GIVING else len(self.widow)
        return count - len(self.chosen)

    def _choose(self, card: Card) -> None:
        self.hands[self.turn].remove(card)
        self.chosen.append(card)
        if self._to_choose():
            return
        seat, cards, self.chosen = self.turn, tuple(self.chosen), []
        self.given[seat] = self.given.get(seat, ()) + cards
        if self.phase is Phase.BURYING:
            self.buried += cards
            self.events.append(CardsBuried(self.number, seat, cards))
            self._show_meld()
            return
        (partner,) = self.rules.partners_of(seat)
        self.hands[partner] += cards
        self.received[partner] = self.received.get(partner, ()) + cards
        self.events.append(CardsGiven(self.number, seat, partner, cards))
        if partner == self.declarer:
            self.turn = partner
        else:
            self._after_exchange()

    def _show_meld(self) -> None:
        assert self.trump is not None
        rules = self.rules
        for step in range(rules.players):
            seat = (self.turn + step) % rules.players
            hand = self.hands[seat]
            self.melds[seat] = melds = rules.melds_in(hand, self.trump)
            self.meld_points[seat] = points = rules.meld_in(hand, self.trump)
            self.events.append(MeldShown(self.number, seat, melds, cards_shown(melds), points))
        self.phase = Phase.PLAYING
