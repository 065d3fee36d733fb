"""A round of the two-handed game.

A turned-up card makes trump. While there is a stock, any card may be played; the winner of each
trick may lay one meld and show a dix, and then both draw. The last tricks are played strictly.
"""

from engine.cards import Card, parse_card, suit_of
from engine.events import History
from engine.pinochle import face_up, moves
from engine.pinochle.deck import dix_of
from engine.pinochle.events import CardDrawn, DixShown, MeldLaid, TrumpTurned
from engine.pinochle.face_up import LaidCard, MeldOffer
from engine.pinochle.named_melds import Kind, Meld
from engine.pinochle.round import PinochleRound
from engine.pinochle.view import Phase, PinochleView


class TwoHandedRound(PinochleRound):
    def begin(self) -> None:
        card = self.undealt.pop()
        self.turned_up: Card | None = card
        self.trump = suit_of(card)
        self.dix = dix_of(self.trump, self.rules.deck)
        self.laid: list[tuple[LaidCard, ...]] = [(), ()]
        self.has_melded = False
        points = self._score_dix(self.dealer) if card == self.dix else 0
        self.events.append(TrumpTurned(self.number, self.dealer, card, points))

    def moves(self) -> tuple[str, ...]:
        if self.phase is Phase.PLAYING:
            return tuple(map(moves.play, self.playable()))
        has_dix = self.dix in face_up.concealed_in(self.hands[self.turn], self.laid[self.turn])
        return (*(offer.move for offer in self._offers()), *[moves.DIX] * has_dix, moves.DRAW)

    def playable(self) -> list[Card]:
        return sorted(set(self.hands[self.turn])) if self.undealt else super().playable()

    def apply(self, move: str) -> None:
        verb, _, word = move.partition(" ")
        if verb == "play":
            self._play(parse_card(word))
        elif verb == "meld":
            self._meld(next(offer for offer in self._offers() if offer.move == move))
        elif verb == moves.DIX:
            self._show_dix()
        else:
            self._draw()

    def view(self, seat: int | None, events: History) -> PinochleView:
        return PinochleView(
            **self.table_view(seat, events),
            calls=(None, None),
            stock_size=len(self.undealt),
            turned_up=self.turned_up,
            laid=tuple(self.laid),
            meld_offers=self._offers() if seat == self.turn else (),
            has_melded=self.has_melded,
        )

    def _offers(self) -> tuple[MeldOffer, ...]:
        if self.phase is not Phase.MELDING or self.has_melded:
            return ()
        assert self.trump is not None
        hand, laid = self.hands[self.turn], self.laid[self.turn]
        return face_up.meld_offers(hand, laid, self.trump, self.rules)

    def _play(self, card: Card) -> None:
        before = self.laid[self.turn]
        self.laid[self.turn] = after = face_up.after_playing(before, card)
        self.play_card(card, face_up=len(after) < len(before))
        if self.undealt and not self.trick:
            self.phase = Phase.MELDING

    def _meld(self, offer: MeldOffer) -> None:
        self.laid[self.turn] = face_up.after_melding(self.laid[self.turn], offer)
        self.has_melded = True
        self._score_meld(self.turn, offer.meld)
        self.events.append(MeldLaid(self.number, self.turn, offer.meld, offer.from_hand))

    def _show_dix(self) -> None:
        taken = None if self.turned_up == self.dix else self.turned_up
        if taken is None:
            self.laid[self.turn] += (LaidCard(self.dix, (Kind.DIX,)),)
        else:
            self.hands[self.turn].remove(self.dix)
            self.hands[self.turn].append(taken)
            self.turned_up = self.dix
        points = self._score_dix(self.turn)
        self.events.append(DixShown(self.number, self.turn, self.dix, taken, points))

    def _score_dix(self, seat: int) -> int:
        if points := self.rules.meld_table.dix[1]:
            self._score_meld(seat, Meld("Dix", points, (self.dix,)))
        return points

    def _draw(self) -> None:
        last = len(self.undealt) == 1
        for seat in (self.turn, self.left_of(self.turn)):
            turned_up = not self.undealt
            if turned_up:
                assert self.turned_up is not None
                card, self.turned_up = self.turned_up, None
            else:
                card = self.undealt.pop()
            self.hands[seat].append(card)
            self.events.append(CardDrawn(self.number, seat, card, last, turned_up))
        self.phase, self.has_melded = Phase.PLAYING, False

    def _score_meld(self, seat: int, meld: Meld) -> None:
        self.melds[seat] += (meld,)
        self.meld_points[seat] += meld.points
