"""What a seat that forgets nothing can tell about the cards that it cannot see."""

from random import Random

from engine.pentagon.events import CardDrawn, CardLaid, Dealt, Passed, PileTurnedOver
from engine.pentagon.player.position import (
    EVERY_CARD,
    Cards,
    Lay,
    Position,
    each_bit,
    lays_by_bit,
    packed,
)
from engine.pentagon.view import PentagonView


class Memory:
    """For each card in another seat's hand, oldest first, the set of cards that it may be.

    A seat that draws or passes holds nothing that covers. And a turned-over pile is not shuffled,
    so whoever watched it being laid knows each card that is drawn from it.
    """

    def __init__(self, view: PentagonView, seat: int) -> None:
        self._view, self._seat = view, seat
        self.may_be: list[list[Cards]] = []
        self._known_deck: list[Cards] = []  # the next card to draw is the last
        self._recall()
        self.may_be[seat] = []
        unseen = EVERY_CARD & ~packed(view.hand + view.pile) & ~sum(self._known_deck)
        self._unseen = list(each_bit(unseen))
        self.may_be = [[cards & unseen for cards in hand] for hand in self.may_be]

    def _recall(self) -> None:
        lays = lays_by_bit(self._view.options)
        covers = 0
        for event in self._view.events.this_round:
            match event:
                case CardLaid():
                    covers = lays[1 << event.card][event.ordered or 0].covers
                    self._take_from(self.may_be[event.seat], 1 << event.card)
                case CardDrawn():
                    if not event.penalty:
                        self._could_not_cover(event.seat, covers)
                    drawn = self._known_deck.pop() if self._known_deck else EVERY_CARD
                    self.may_be[event.seat].append(drawn)
                case Passed():
                    self._could_not_cover(event.seat, covers)
                case PileTurnedOver():
                    self._known_deck = [1 << card for card in reversed(event.cards)]
                case Dealt():
                    self.may_be = [[EVERY_CARD] * len(hand) for hand in event.hands]

    @staticmethod
    def _take_from(hand: list[Cards], bit: Cards) -> None:
        """Of the cards that it may have been, take the narrowest: that rules out the least."""
        if fitting := [cards for cards in hand if cards & bit]:
            hand.remove(min(fitting, key=int.bit_count))

    def _could_not_cover(self, seat: int, covers: Cards) -> None:
        self.may_be[seat] = [cards & ~covers for cards in self.may_be[seat]]

    def stumps_next(self, lay: Lay) -> bool:
        """Whether another seat moves after that lay, and surely holds nothing that covers it."""
        hand = self._next_hand(lay)
        return bool(hand) and not any(cards & lay.covers for cards in hand)

    def last_card_after(self, lay: Lay) -> Cards:
        """What the next to move may hold, if that is one card and is sure to cover the lay."""
        hand = self._next_hand(lay)
        return hand[0] if len(hand) == 1 and not hand[0] & ~lay.covers else 0

    def draws_to_cover(self, lay: Lay) -> int:
        """How far down a turned-over pile the first card is that covers; 0 if that is unknown."""
        deck = self._known_deck[::-1][lay.penalty :]
        return next((count for count, bit in enumerate(deck, 1) if bit & lay.covers), 0)

    def _next_hand(self, lay: Lay) -> list[Cards]:
        """It is empty if this seat moves again."""
        return self.may_be[(self._seat + 1 + lay.skips) % self._view.players]

    def imagine(self, dice: Random) -> Position:
        """One way in which the unseen cards may lie."""
        view, unseen = self._view, self._unseen[:]
        dice.shuffle(unseen)
        places = [(seat, cards) for seat, hand in enumerate(self.may_be) for cards in hand]
        placed = _fill([cards for _, cards in places], unseen)
        hands = [0] * view.players
        hands[self._seat] = packed(view.hand)
        for bit, place in placed.items():
            hands[places[place][0]] |= bit
        deck = self._known_deck[:] or [bit for bit in unseen if bit not in placed]
        if not self._known_deck:
            dice.shuffle(deck)  # or the cards that the hands refused would come first
        pile = [1 << card for card in view.pile]
        return Position(
            hands, deck, pile, sum(pile), self._seat, view.turn_overs_left, view.options.draw_one
        )


def _fill(places: list[Cards], bits: list[Cards]) -> dict[Cards, int]:
    """The place of each card that gets one: every place takes a card that it may hold."""
    placed: dict[Cards, int] = {}

    def fill(place: int, tried: set[Cards]) -> bool:
        fitting = [bit for bit in bits if bit & places[place]]
        for bit in fitting:
            if bit not in placed:
                placed[bit] = place
                return True
        # All are taken, so take one whose place can make do with another.
        for bit in fitting:
            if bit not in tried:
                tried.add(bit)
                if fill(placed[bit], tried):
                    placed[bit] = place
                    return True
        return False

    for place in sorted(range(len(places)), key=lambda place: places[place].bit_count()):
        fill(place, set())
    return placed
