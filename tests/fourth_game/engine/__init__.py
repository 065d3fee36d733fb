"""Highs: three cards each, three tricks, and the higher card takes each. Most tricks wins."""

from dataclasses import dataclass, replace

from engine import Event, RoundEnd, RoundStart, View, card_text
from engine.cards import HEARTS, SPADES, card_label, card_of, parse_card, rank_of
from engine.game import Game, Round
from engine.options import Form
from engine.shuffle import Shuffler

DECK = [card_of(rank, (SPADES, HEARTS)[rank % 2]) for rank in range(2, 12)]


@dataclass(frozen=True)
class Dealt(RoundStart):
    hands: tuple

    def seen_by(self, seat):
        hands = (it if at == seat else (None,) * 3 for at, it in enumerate(self.hands))
        return replace(self, hands=tuple(hands))

    def tell(self, names):
        return "The cards were dealt."


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: int

    def tell(self, names):
        return f"{names[self.seat]} played {card_label(self.card)}."


@dataclass(frozen=True)
class RoundEnded(RoundEnd):
    scores: tuple

    def tell(self, names):
        return "All the tricks were played."


@dataclass(frozen=True)
class HighsView(View):
    led: int | None


class HighsRound(Round):
    game = "highs"

    def __init__(self, setup):
        super().__init__(setup, 1, [0, 0])
        deck = Shuffler(setup.seed, 1).shuffled(DECK)
        self.hands, self.led = [deck[:3], deck[3:6]], None
        self.events.append(Dealt(1, tuple(map(tuple, self.hands))))

    def moves(self):
        return tuple(f"play {card_text(card)}" for card in sorted(self.hands[self.turn]))

    def apply(self, move):
        card = parse_card(move.split()[1])
        self.hands[self.turn].remove(card)
        self.events.append(Played(1, self.turn, card))
        if self.led is None:
            self.led, self.turn = card, 1 - self.turn
            return
        self.turn = self.turn if rank_of(card) > rank_of(self.led) else 1 - self.turn
        self.scores[self.turn] += 1
        self.led = None
        if not self.hands[0]:
            self.over, self.winners = True, (self.scores.index(max(self.scores)),)
            self.events.append(RoundEnded(1, tuple(self.scores)))

    def why_not(self, move):
        return None

    def following(self):
        raise AssertionError("a match is one round")

    def view(self, seat, events):
        return HighsView(**self.common_view(seat, events), led=self.led)


GAME = Game("highs", "Highs", 1, (Form("2 players", "A duel", 2, 2, ()),), 2, HighsRound)
