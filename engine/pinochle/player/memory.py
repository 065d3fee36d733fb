"""What a seat can work out about the other hands from all that it has seen this round."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Card, Suit, suit_of
from engine.pinochle.deck import STRENGTH, full_deck
from engine.pinochle.events import CardPlayed, MeldShown
from engine.pinochle.player.playout import ACE, in_suits
from engine.pinochle.tricks import Play, Trick, beats, suit_led
from engine.pinochle.view import PinochleView


class Memory:
    """For a form with an auction, once trump is named."""

    def __init__(self, view: PinochleView) -> None:
        assert view.seat is not None and view.trump is not None
        self.view, self.seat, self.trump = view, view.seat, view.trump
        seats = range(view.players)
        self.opponents = [seat for seat in seats if (seat - self.seat) % view.rules.sides]
        self.plays: tuple[Play, ...] = ()
        self.played: list[list[Card]] = [[] for _ in seats]
        # By seat and suit, the strongest card that it may still hold; 0 where it has none.
        self.ceilings = [[ACE] * 4 for _ in seats]
        # By seat, the cards that it is sure to hold.
        self.known: list[list[Card]] = [[] for _ in seats]
        for event in view.events.this_round:
            if type(event) is CardPlayed:
                self.plays += ((event.seat, event.card),)
            elif type(event) is MeldShown:
                self.known[event.seat] = list(event.cards)
        for at in range(0, len(self.plays), view.players):
            self._note(self.plays[at : at + view.players])
        self._note_the_exchange()
        for known, played in zip(self.known, self.played, strict=True):
            for card in played:
                if card in known:
                    known.remove(card)
        self.known[self.seat] = [*view.hand, *view.chosen]

        self.unseen = list(full_deck(view.rules.deck))
        for cards in (*self.known, *self.played, view.buried):
            for card in cards:
                self.unseen.remove(card)
        self._unseen_suits = in_suits(self.unseen)

    def yet_to_play(self, seats: Sequence[int]) -> list[int]:
        """Those of the seats that have no card in this trick."""
        done = [seat for seat, _ in self.view.trick]
        return [seat for seat in seats if seat not in done]

    def may_hold(self, seat: int, suit: Suit) -> list[int]:
        """The strengths of that suit which another seat holds, or may."""
        cards = [STRENGTH[card] for card in self.known[seat] if card & 7 == suit]
        if len(self.known[seat]) < self.view.hand_sizes[seat]:
            ceiling = self.ceilings[seat][suit]
            cards += [strength for strength in self._unseen_suits[suit] if strength <= ceiling]
        return cards

    def likely_void(self, seat: int, suit: Suit) -> bool:
        """It has shown none of the suit, and there are too few left for it to expect one."""
        if any(card & 7 == suit for card in self.known[seat]):
            return False
        sharing = sum(
            ceilings[suit] > 0 for other, ceilings in enumerate(self.ceilings) if other != self.seat
        )
        return 2 * len(self.may_hold(seat, suit)) <= sharing

    def will_trump(self, seat: int, suit: Suit) -> bool:
        return (
            suit != self.trump
            and self.likely_void(seat, suit)
            and bool(self.may_hold(seat, self.trump))
        )

    def holds(self, card: Card, led: Suit, against: list[int]) -> bool:
        """Whether that card, now winning, should survive those seats."""
        for seat in against:
            trumps_in = self.will_trump(seat, led)
            if suit_of(card) == led and trumps_in:
                return False
            rivals = self.may_hold(seat, suit_of(card)) if suit_of(card) == led or trumps_in else []
            if max(rivals, default=0) > STRENGTH[card]:
                return False
        return True

    def _note(self, trick: Trick) -> None:
        """Each failure to follow, to trump or to beat says what a hand lacks."""
        led, winning = suit_led(trick), trick[0][1]
        must_beat = self.view.rules.duty_to_beat(self.trump)[led]
        for seat, card in trick:
            self.played[seat].append(card)
            ceilings, suit = self.ceilings[seat], card & 7
            if suit != led:
                ceilings[led] = 0
                if suit != self.trump:
                    ceilings[self.trump] = 0
            if beats(card, winning, self.trump):
                winning = card
            elif must_beat and suit == winning & 7 and seat != trick[0][0]:
                ceilings[suit] = min(ceilings[suit], STRENGTH[winning])

    def _note_the_exchange(self) -> None:
        view = self.view
        if view.given and view.rules.pass_cards:
            (partner,) = view.partners
            there = Counter(view.given) - Counter(view.buried)
            if self.seat != view.declarer:
                if view.widow:  # any of them may have been buried
                    return
                there -= Counter(view.received)
            self.known[partner] = list((there | Counter(self.known[partner])).elements())
