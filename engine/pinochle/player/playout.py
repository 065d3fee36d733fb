"""The one fast copy of the trick rules, and a rule of thumb that plays them out.

A hand is four lists, one for each suit, of its cards' strengths in rising order. A test holds
`allowed` and `play` to the real rules.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.cards import FOUR_SUITS, Card, Suit, card_of
from engine.pinochle.deck import CARD_POINTS, RANKS, STRENGTH
from engine.pinochle.rules import Rules

Suits = list[list[int]]

KING, TEN, ACE = 6, 7, 8  # as strengths
ANY = -1  # as a suit: none has been led, or the hand may play any


def in_suits(cards: Iterable[Card]) -> Suits:
    suits: Suits = [[], [], [], []]
    for card in cards:
        suits[card & 7].append(STRENGTH[card])
    for held in suits:
        held.sort()
    return suits


def card_from(suit: Suit, strength: int) -> Card:
    return card_of(RANKS[-strength], suit)


def copied(hands: Sequence[Suits]) -> list[Suits]:
    return [
        [spades[:], hearts[:], diamonds[:], clubs[:]] for spades, hearts, diamonds, clubs in hands
    ]


_POINTS = {
    name: (0, *(points[card_from(0, strength)] for strength in range(1, ACE + 1)))
    for name, points in CARD_POINTS.items()
}


@lru_cache(maxsize=16)
def _seating(players: int, sides: int) -> list[list[tuple[list[int], list[int]]]]:
    """By seat, and by how many are to play after it: the opponents and partners among those."""
    return [
        [
            (
                [(seat + step) % players for step in range(1, after + 1) if step % sides],
                [(seat + step) % players for step in range(sides, after + 1, sides)],
            )
            for after in range(players)
        ]
        for seat in range(players)
    ]


class Playout:
    """The tricks of a round, from a lead. It uses up the hands that it is given."""

    def __init__(self, rules: Rules, trump: Suit, leader: int, hands: list[Suits]) -> None:
        self.trump, self.players, self.sides = trump, rules.players, rules.sides
        self.points, self.must_beat = _POINTS[rules.card_points], rules.duty_to_beat(trump)
        self.last_trick, self.seating = rules.last_trick, _seating(rules.players, rules.sides)
        self.hands, self.tricks_left = hands, sum(map(len, hands[leader]))
        self.taken, self.tricks = [0] * rules.sides, [0] * rules.sides
        # The trick: how many are to play after `turn`, and the play that is winning.
        self.turn, self.after, self.pot, self.led = leader, rules.players - 1, 0, ANY
        self.winner, self.best_suit, self.best = leader, trump, 0

    def allowed(self, hand: Suits) -> tuple[Suit, list[int], int]:
        """The suit that the hand must play, its strengths that may be, and the one to beat."""
        suit = led = self.led
        if led == ANY:
            return ANY, [], 0
        if not (held := hand[led]):
            suit = self.trump
            if not (held := hand[suit]):
                return ANY, held, ACE
        to_beat = self.best if suit == self.best_suit else 0 if suit == self.trump else ACE
        if held[0] <= to_beat < held[-1] and self.must_beat[led]:
            held = held[bisect_right(held, to_beat) :]
        return suit, held, to_beat

    def play(self, suit: Suit, strength: int) -> None:
        seat = self.turn
        self.hands[seat][suit].remove(strength)
        self.pot += self.points[strength]
        if self.led == ANY:
            self.led, self.best_suit, self.best = suit, suit, strength
        elif strength > self.best if suit == self.best_suit else suit == self.trump:
            self.winner, self.best_suit, self.best = seat, suit, strength
        if self.after:
            self.after -= 1
            self.turn = (seat + 1) % self.players
            return
        side = self.winner % self.sides
        self.tricks_left -= 1
        self.taken[side] += self.pot if self.tricks_left else self.pot + self.last_trick
        self.tricks[side] += 1
        self.turn, self.after, self.pot, self.led = self.winner, self.players - 1, 0, ANY

    def play_quickly(self, declarer: int | None) -> None:
        """To the end. It looks at all the hands: they are a guess, and that stands for memory."""
        while self.tricks_left:
            if self.led == ANY:
                self.play(*self._quick_lead(self.turn == declarer))
                continue
            hand = self.hands[self.turn]
            suit, held, to_beat = self.allowed(hand)
            if suit == ANY:
                held = max(hand, key=len)
                suit = hand.index(held)
            if held[0] == held[-1]:
                self.play(suit, held[0])
            else:
                self.play(suit, self._quick_follow(suit, held, to_beat))

    def _quick_follow(self, suit: Suit, held: list[int], to_beat: int) -> int:
        ours, later = not (self.turn - self.winner) % self.sides, self.after
        if held[-1] > to_beat and (held[0] > to_beat or not ours):
            # The lowest card that will hold, or else the lowest that wins for now.
            threat = self._threat(later, suit) if later and suit == self.led else 0
            return held[bisect_left(held, threat if to_beat < threat <= held[-1] else to_beat + 1)]
        if ours and held[0] < KING <= held[-1] and (suit == self.led or suit != self.trump):
            counter = held[bisect_left(held, KING)]
            safe = self.best_suit != self.led or self._threat(later, self.led) <= self.best
            if safe and counter < ACE:
                return counter
        return held[0]

    def _quick_lead(self, declaring: bool) -> tuple[Suit, int]:
        hand, trump, everybody = self.hands[self.turn], self.trump, self.after
        longest, length = trump, 0
        for suit in FOUR_SUITS:
            if suit != trump and (held := hand[suit]):
                if held[-1] >= KING and held[-1] >= self._threat(everybody, suit):
                    return suit, held[-1]
                if len(held) > length:
                    longest, length = suit, len(held)
        trumps = hand[trump]
        if not length or (declaring and len(trumps) > length):
            threat = self._threat(everybody, trump)
            if threat or not length:
                longest = trump
                if trumps[-1] >= threat:
                    return trump, trumps[-1]
        # The best card that is no counter makes the others spend a good one to beat it.
        held = hand[longest]
        return longest, held[max(0, bisect_left(held, KING) - 1)]

    def _threat(self, after: int, led: Suit) -> int:
        """The best that the opponents among so many next seats can do to a trick of that suit."""
        threat = 0
        for seat in self.seating[self.turn][after][0]:
            if held := self.hands[seat][led]:
                if held[-1] > threat:
                    threat = held[-1]
            elif self.hands[seat][self.trump]:
                return ACE + 1
        return threat
