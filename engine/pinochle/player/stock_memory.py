"""Two-handed: the cards that a seat knows to be in the other hand, and those it has not seen."""

from engine.cards import CARD_COUNT, Card
from engine.pinochle.deck import full_deck, without
from engine.pinochle.events import CardPlayed, DixShown, MeldLaid
from engine.pinochle.player.stock import FITTED, Holding, Weights, stock_for
from engine.pinochle.view import PinochleView


class StockMemory:
    def __init__(self, view: PinochleView, weights: Weights = FITTED) -> None:
        assert view.seat is not None and view.trump is not None
        self.view, self.seat, self.other, self.trump = view, view.seat, 1 - view.seat, view.trump
        self.stock = stock_for(view.rules, view.trump, weights)
        self.led = view.trick[0][1] if view.trick else None
        self.draws = view.stock_size // 2  # that come before the last chance to meld
        self.unseen = list(full_deck(view.rules.deck))
        taken: list[Card] = []  # seen to go into the other hand, and still concealed there
        for event in view.events.this_round:
            if type(event) is CardPlayed:
                self.unseen.remove(event.card)
                if event.seat == self.other and not event.face_up and event.card in taken:
                    taken.remove(event.card)
            elif type(event) is DixShown and event.seat == self.other and event.taken is not None:
                taken.append(event.taken)
            elif type(event) is MeldLaid and event.seat == self.other:
                taken = without(taken, event.from_hand)
        self.known = taken + [each.card for each in view.laid[self.other]]
        for card in (
            *view.hand,
            *self.known,
            *([] if view.turned_up is None else [view.turned_up]),
        ):
            self.unseen.remove(card)
        self.holding = Holding(self.stock, view.hand, view.laid[self.seat], counted(self.unseen))


def counted(cards: list[Card]) -> list[int]:
    counts = [0] * CARD_COUNT
    for card in cards:
        counts[card] += 1
    return counts
