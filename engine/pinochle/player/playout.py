"""The tricks of a round, played out on small ints by a quick rule of thumb. Search lives here.

A hand is four lists, one for each suit, of its cards' strengths in rising order. The rule of
thumb looks at all the hands: they are a guess, and looking stands in for a player's memory.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.cards import FOUR_SUITS, Card, Suit, card_of, suit_of
from engine.pinochle.deck import CARD_POINTS, RANKS, STRENGTH
from engine.pinochle.rules import Rules
from engine.pinochle.tricks import Trick, suit_led, winning_play

Suits = list[list[int]]

KING, TEN, ACE = 6, 7, 8  # as strengths
_RUFFED = ACE + 1  # stronger than any card of the suit led


def in_suits(cards: Iterable[Card]) -> Suits:
    suits: Suits = [[], [], [], []]
    for card in cards:
        suits[card & 7].append(STRENGTH[card])
    for held in suits:
        held.sort()
    return suits


def copied(hands: Sequence[Suits]) -> list[Suits]:
    return [
        [spades[:], hearts[:], diamonds[:], clubs[:]] for spades, hearts, diamonds, clubs in hands
    ]


class Playout:
    """The trick rules of one form with one trump, ready to be run many times."""

    def __init__(self, rules: Rules, trump: Suit, declarer: int | None) -> None:
        self.rules, self.trump, self.declarer = rules, trump, declarer
        counts = CARD_POINTS[rules.card_points]
        self.points = (0, *(counts[card_of(rank, 0)] for rank in reversed(RANKS)))
        self.side_suits = tuple(suit for suit in FOUR_SUITS if suit != trump)
        self.duty, self.last_trick = rules.duty_to_beat(trump), rules.last_trick
        # By leader: everybody in playing order, with their side and the opponents after them.
        self.orders = []
        for leader in range(rules.players):
            seats = [(leader + step) % rules.players for step in range(rules.players)]
            self.orders.append(
                [
                    (seat, seat % rules.sides, [s for s in seats[at:] if (s - seat) % rules.sides])
                    for at, seat in enumerate(seats)
                ]
            )
        self.followers = [order[1:] for order in self.orders]

    def run(
        self, hands: list[Suits], leader: int, trick: Trick = ()
    ) -> tuple[list[int], list[int]]:
        """Empty the hands. Returns each side's points and tricks, from this trick on.

        `trick` is what has been played to the first trick already, starting with the leader.
        """
        trump, points, duty = self.trump, self.points, self.duty
        sides = self.rules.sides
        taken, tricks = [0] * sides, [0] * sides
        for _ in range(sum(map(len, hands[leader])) + bool(trick)):
            # `best` is the card to beat in the suit led, and `ruff` the best trump on another.
            if trick:
                followers = self.orders[leader][len(trick) :]
                led, pot = suit_led(trick), sum([points[STRENGTH[card]] for _, card in trick])
                leader, card = winning_play(trick, trump)
                ruff = 0 if suit_of(card) == led else STRENGTH[card]
                best = _RUFFED if ruff else STRENGTH[card]
                trick = ()
            else:
                followers = self.followers[leader]
                led, best = self._lead(hands, leader)
                pot, ruff = points[best], 0
            winning_side, must_beat = leader % sides, duty[led]
            for seat, side, later in followers:
                held = hands[seat][led]
                if held:
                    if held[-1] > best and (must_beat or side != winning_side):
                        # Beat it with the lowest card that will hold, or else the lowest that may.
                        threat = self._threat(hands, later, led) if later else 0
                        if best < threat <= held[-1]:
                            best = held.pop(bisect_left(held, threat))
                        else:
                            best = held.pop(bisect_right(held, best))
                        pot += points[best]
                        leader, winning_side = seat, side
                        continue
                    playing_trump = False
                else:
                    held = hands[seat][trump]
                    playing_trump = True
                    if not held:
                        held = max(hands[seat], key=len)
                        playing_trump = False
                    elif held[-1] > ruff and (must_beat or side != winning_side or not ruff):
                        best, ruff = _RUFFED, held.pop(bisect_right(held, ruff))
                        pot += points[ruff]
                        leader, winning_side = seat, side
                        continue
                # Give a counter to a partner's safe trick, and otherwise the lowest card.
                at = 0
                if (
                    side == winning_side
                    and held[0] < KING <= held[-1]
                    and not playing_trump
                    and (not later or self._threat(hands, later, led) <= best)
                ):
                    at = bisect_left(held, KING)
                    if held[at] == ACE:
                        at = 0
                card = held.pop(at)
                pot += points[card]
                if not must_beat:
                    # Nobody need overtake a partner here, but the card chosen may do so.
                    if playing_trump and card > ruff:
                        leader, ruff = seat, card
                    elif held is hands[seat][led] and card > best:
                        leader, best = seat, card
            taken[winning_side] += pot
            tricks[winning_side] += 1
        taken[leader % sides] += self.last_trick
        return taken, tricks

    def _threat(self, hands: list[Suits], opponents: list[int], led: Suit) -> int:
        """The best that these opponents can do to a trick of that suit."""
        threat = 0
        for seat in opponents:
            held = hands[seat][led]
            if held:
                if held[-1] > threat:
                    threat = held[-1]
            elif hands[seat][self.trump]:
                return _RUFFED
        return threat

    def _lead(self, hands: list[Suits], seat: int) -> tuple[Suit, int]:
        """Take the card to lead out of the hand. Returns its suit and its strength."""
        hand, trump = hands[seat], self.trump
        opponents = self.orders[seat][0][2]
        longest, length = trump, 0
        for suit in self.side_suits:
            held = hand[suit]
            if held:
                if held[-1] >= KING and held[-1] >= self._threat(hands, opponents, suit):
                    return suit, held.pop()
                if len(held) > length:
                    longest, length = suit, len(held)
        trumps = hand[trump]
        if not length or (seat == self.declarer and len(trumps) > length):
            threat = self._threat(hands, opponents, trump)
            if threat or not length:
                longest = trump
                if trumps[-1] >= threat:
                    return trump, trumps.pop()
        # The best card that is no counter makes the others spend a good one to beat it.
        held = hand[longest]
        return longest, held.pop(max(0, bisect_left(held, KING) - 1))


playout_for = lru_cache(maxsize=64)(Playout)
