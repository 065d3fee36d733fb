"""Two-handed, once the stock is gone: both hands are known, so the last tricks can be solved."""

from collections.abc import Sequence

from engine.cards import Card, Suit
from engine.computer import Pulse
from engine.pinochle.deck import CARD_POINTS, STRENGTH
from engine.pinochle.player.playout import Playout, in_suits
from engine.pinochle.rules import Rules
from engine.pinochle.tricks import beats

Hand = tuple[Card, ...]  # best first

_AT_ONCE = 5  # cards
_BEYOND = 999  # more than any margin


class _Spent(Exception):
    """The search has looked at as many positions as it may."""


class Endgame:
    """Alpha-beta search, a trick deeper each time; past that depth a playout judges."""

    def __init__(self, rules: Rules, trump: Suit, effort: int, pulse: Pulse) -> None:
        self._trump, self._effort, self._pulse = trump, effort, pulse
        self._points, self._last_trick = CARD_POINTS[rules.card_points], rules.last_trick
        self._rules = rules
        self._bounds: dict[tuple[Hand, Hand, int], tuple[int, int]] = {}

    def best(
        self, mine: list[Card], theirs: list[Card], led: Card | None, among: Sequence[Card] = ()
    ) -> tuple[Card, int, bool]:
        """The best card, the points that it takes from here, and whether that is certain."""
        ours, others = (tuple(sorted(hand, key=_best_first)) for hand in (mine, theirs))
        cards = list(dict.fromkeys(ours) if led is None else self._replies(ours, led))
        cards = [card for card in cards if card in among] or cards
        left = sum(self._points[card] for card in (*ours, *others, *([] if led is None else [led])))
        left += self._last_trick
        margin, solved = 0, False
        try:
            for depth in range(1, len(ours) + 1):
                # With few cards left, going straight to the end is cheaper than judging.
                if depth < len(ours) <= _AT_ONCE:
                    continue
                top, best = -_BEYOND, cards[0]
                for card in cards:
                    if led is None:
                        value = self._led(_less(ours, card), others, card, depth, top, _BEYOND)
                    else:
                        value = -self._trick(
                            others, _less(ours, card), led, card, depth, -_BEYOND, -top
                        )
                    if value > top:
                        top, best = value, card
                cards.sort(key=lambda card: card != best)
                margin, solved = top, depth == len(ours)
        except _Spent:
            pass
        return cards[0], (left + margin) // 2, solved

    def _margin(self, leader: Hand, other: Hand, depth: int, alpha: int, beta: int) -> int:
        """By how much the leader comes out ahead from here."""
        if not leader:
            return self._last_trick
        key = (leader, other, depth)
        low, high = self._bounds.get(key, (-_BEYOND, _BEYOND))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._effort -= 1 if depth else len(leader) // 2
        if self._effort < 0:
            raise _Spent
        self._pulse()
        if not depth:
            playout = Playout(self._rules, self._trump, 0, [in_suits(leader), in_suits(other)])
            playout.play_quickly(None)
            ours, theirs = playout.taken
            self._bounds[key] = (ours - theirs, ours - theirs)
            return ours - theirs
        best = -_BEYOND
        for at, card in enumerate(leader):
            if not at or card != leader[at - 1]:
                rest = leader[:at] + leader[at + 1 :]
                best = max(best, self._led(rest, other, card, depth, max(alpha, best), beta))
                if best >= beta:
                    break
        self._bounds[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _led(self, leader: Hand, other: Hand, led: Card, depth: int, alpha: int, beta: int) -> int:
        least = _BEYOND
        for card in self._replies(other, led):
            value = self._trick(
                leader, _less(other, card), led, card, depth, alpha, min(beta, least)
            )
            least = min(least, value)
            if least <= alpha:
                break
        return least

    def _trick(
        self, leader: Hand, other: Hand, led: Card, reply: Card, depth: int, alpha: int, beta: int
    ) -> int:
        pot = self._points[led] + self._points[reply]
        if beats(reply, led, self._trump):
            return -pot - self._margin(other, leader, depth - 1, -beta - pot, -alpha - pot)
        return pot + self._margin(leader, other, depth - 1, alpha - pot, beta - pot)

    def _replies(self, hand: Hand, led: Card) -> list[Card]:
        """The different cards that may follow, the likeliest first: low winners, low losers."""
        allowed = dict.fromkeys(self._rules.playable(hand, ((0, led),), self._trump))
        return sorted(allowed, key=lambda card: (not beats(card, led, self._trump), STRENGTH[card]))


def _best_first(card: Card) -> tuple[int, Card]:
    return -STRENGTH[card], card


def _less(hand: Hand, card: Card) -> Hand:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]
