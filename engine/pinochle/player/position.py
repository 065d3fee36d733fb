"""The tricks of a round with an auction, played on by seats that see only their own cards.

Each seat judges its cards by the tables of `card_tables.py`, from its hand and from what the table
has shown. Normal plays its own card so, and expert plays everybody's, on guessed deals.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from engine.cards import FOUR_SUITS, Card, Suit, card_of
from engine.pinochle.deck import RANKS, full_deck
from engine.pinochle.player.card_tables import Tables
from engine.pinochle.player.playout import ACE, KING, Suits, copied, in_suits, playout_for
from engine.pinochle.rules import Rules

# What a seat has shown of a suit, the most dangerous first.
TRUMPS_IT, SHORT, HAS_ACE, UNKNOWN, HAS_SOME, CAPPED, HARMLESS = range(7)
# How a card comes to a trick.
_FOLLOWING, _FOLLOWING_TRUMP, _RUFFING, _DISCARDING = range(0, 8, 2)

# Counts as indexes: by the count, up to as many as there can be.
_TO_2, _TO_3, _TO_4 = (tuple(min(count, top) for count in range(97)) for top in (2, 3, 4))
_HELD = (0, 1, 2, 3, 4, 5, 6, 6, *[7] * 24)
_OUT = (0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 9, *[10] * 16)
_TRICKS = (0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, *[7] * 16)
# By strength, the first of five columns: for a jack or less, a queen, a king, a ten and an ace.
_COLUMN = (0, 0, 0, 0, 0, 5, 10, 15, 20)

# A card that may be played: its suit and strength, its column, and a row of each table.
Option = tuple[Suit, int, int, tuple[Any, ...]]


def card_from(suit: Suit, strength: int) -> Card:
    return card_of(RANKS[-strength], suit)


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


class Position:
    def __init__(
        self,
        rules: Rules,
        trump: Suit,
        declarer: int,
        tables: Tables,
        hands: Sequence[Sequence[Card]],
        shown: Sequence[Sequence[Card]],
        told: Sequence[Sequence[Card]],
    ) -> None:
        """Before the first lead. By seat: the cards `shown` to all, and `told` to its partner."""
        playout, players, sides = playout_for(rules, trump, declarer), rules.players, rules.sides
        self.trump, self.players, self.sides = trump, players, sides
        self.points, self.must_beat = playout.points, playout.duty
        self.last_trick, self.seating = rules.last_trick, _seating(players, sides)
        self.lead_tables, self.follow_tables = tuple(tables[:10]), tuple(tables[10:])
        # The declarer, its partners, the defender to its left, and the other defenders.
        steps = [(seat - declarer) % players for seat in range(players)]
        self.roles = [(2 + (step > 1)) if step % sides else int(step > 0) for step in steps]

        self.hands = list(map(in_suits, hands))
        self.shown, self.told = list(map(in_suits, shown)), list(map(in_suits, told))
        self.unplayed = in_suits(full_deck(rules.deck))
        self.signs = [[UNKNOWN] * 4 for _ in range(players)]
        self.taken, self.tricks = [0] * sides, [0] * sides
        self.tricks_left = rules.hand_size
        # The trick: how many are to play after `turn`, and the play that is winning.
        self.turn, self.after, self.pot, self.led = declarer, players - 1, 0, -1
        self.winner, self.best_suit, self.best = declarer, trump, 0

    def branch(self, hands: Sequence[Suits] | None = None) -> Position:
        """A copy to play on, with these hands if any are given."""
        twin = copy(self)
        twin.hands = copied(hands or self.hands)
        twin.shown, twin.told = copied(self.shown), copied(self.told)
        twin.unplayed = [held[:] for held in self.unplayed]
        twin.signs = [signs[:] for signs in self.signs]
        twin.taken, twin.tricks = self.taken[:], self.tricks[:]
        return twin

    def play(self, suit: Suit, strength: int) -> None:
        seat = self.turn
        self.hands[seat][suit].remove(strength)
        self.unplayed[suit].remove(strength)
        if strength in (told := self.told[seat][suit]):
            told.remove(strength)
            if strength in (shown := self.shown[seat][suit]):
                shown.remove(strength)
        self.pot += self.points[strength]
        if (led := self.led) < 0:
            self.led, self.best_suit, self.best = suit, suit, strength
        else:
            signs = self.signs[seat]
            if suit != led:
                signs[led] = TRUMPS_IT
                if suit != self.trump:
                    signs[self.trump] = TRUMPS_IT
            if strength > self.best if suit == self.best_suit else suit == self.trump:
                self.winner, self.best_suit, self.best = seat, suit, strength
            elif strength == ACE or (strength >= KING and (seat - self.winner) % self.sides):
                signs[suit] = SHORT
            elif suit == self.best_suit and self.best < ACE and self.must_beat[led]:
                signs[suit] = CAPPED
        if self.after:
            self.after -= 1
            self.turn = (seat + 1) % self.players
            return
        side = self.winner % self.sides
        self.tricks_left -= 1
        self.taken[side] += self.pot if self.tricks_left else self.pot + self.last_trick
        self.tricks[side] += 1
        self.turn, self.after, self.pot, self.led = self.winner, self.players - 1, 0, -1

    def play_out(self) -> None:
        while self.tricks_left:
            hand, led = self.hands[self.turn], self.led
            held = led >= 0 and (hand[led] or hand[self.trump])
            if held and held[0] == held[-1]:
                self.play(led if hand[led] else self.trump, held[0])
                continue
            most, options = -1e9, self.options()
            best = options[0]
            if len(options) > 1:
                for option in options:
                    _, _, at, (a, b, c, d, e, f, g, h, i, j) = option
                    worth = a[at] + b[at] + c[at] + d[at] + e[at]
                    worth += f[at] + g[at] + h[at] + i[at] + j[at]
                    if worth > most:
                        most, best = worth, option
            self.play(best[0], best[1])

    def options(self) -> list[Option]:
        """The different cards that the seat in `turn` may play, each suit's lowest first."""
        hand, led, trump = self.hands[self.turn], self.led, self.trump
        if led < 0:
            return self._leads()
        if hand[led]:
            return self._follows(_FOLLOWING_TRUMP if led == trump else _FOLLOWING, (led,))
        if hand[trump]:
            return self._follows(_RUFFING, (trump,))
        return self._follows(_DISCARDING, FOUR_SUITS)

    def sign(self, seats: Sequence[int], suit: Suit, known: Sequence[Suits]) -> int:
        """The most dangerous thing that any of those seats has shown of the suit."""
        worst = HARMLESS
        for seat in seats:
            if held := known[seat][suit]:
                sign = HAS_ACE if held[-1] == ACE else HAS_SOME
            else:
                signs = self.signs[seat]
                sign = signs[suit]
                if sign == TRUMPS_IT and signs[self.trump] == TRUMPS_IT:
                    continue
            if sign < worst:
                worst = sign
        return worst

    def _leads(self) -> list[Option]:
        seat, trump, sign, shown, told = self.turn, self.trump, self.sign, self.shown, self.told
        hand, unplayed = self.hands[seat], self.unplayed
        opponents, partners = self.seating[seat][-1]
        first, others = opponents[:1], opponents[1:]
        trumps = hand[trump]
        own_trumps, trumps_out = _HELD[len(trumps)], _OUT[len(unplayed[trump]) - len(trumps)]
        top_trumps = _TO_3[len(trumps) - bisect_left(trumps, ACE)]
        partners_trump, late = sign(partners, trump, told), _TRICKS[self.tricks_left]
        a, b, c, d, e, f, g, h, i, j = self.lead_tables
        role, options = 2 * self.roles[seat], []
        for suit in FOUR_SUITS:
            if not (held := hand[suit]):
                continue
            out = unplayed[suit][:]
            for strength in held:
                out.remove(strength)
            count, size = len(out), len(held)
            top = out[-1] if out else 0
            losers = bisect_left(held, top)
            is_trump = int(suit == trump)
            kind, length, spread = role + is_trump, _HELD[size], _OUT[count]
            left, right = sign(first, suit, shown), sign(others, suit, shown)
            partner = sign(partners, suit, told)
            rows = (
                a[kind][top_trumps][own_trumps],
                b[kind][length][spread],
                c[is_trump][left][right][partner],
                d[kind][own_trumps][trumps_out],
                e[is_trump][left if left < right else right][spread][1 if trumps_out else 0],
                f[kind][_TO_3[size - losers]][_TO_3[losers - bisect_left(held, KING, 0, losers)]][
                    _TO_3[count - bisect_left(out, top)]
                ],
                g[kind][partner][partners_trump],
                h[kind][late][length],
                i[kind][left][right],
                j[is_trump][_HELD[count - bisect_left(out, KING)]][spread],
            )
            last = 0
            for strength in held:
                if strength != last:
                    last = strength
                    # Unrivalled, or only equalled, or under one, two or more cards.
                    state = strength <= top and _TO_4[1 + count - bisect_right(out, strength)]
                    options.append((suit, strength, _COLUMN[strength] + state, rows))
        return options

    def _follows(self, how: int, suits: Sequence[Suit]) -> list[Option]:
        seat, led, trump, best, sign = self.turn, self.led, self.trump, self.best, self.sign
        hand, unplayed, shown, told = self.hands[seat], self.unplayed, self.shown, self.told
        rivals, helpers = self.seating[seat][self.after]
        opponents, partners = self.seating[seat][-1]
        kind, role = how if (seat - self.winner) % self.sides else how + 1, self.roles[seat]
        danger = sign(rivals, led, shown)
        theirs, ours = unplayed[self.best_suit], hand[self.best_suit]
        over = len(theirs) - bisect_right(theirs, best) - len(ours) + bisect_right(ours, best)
        a, b, c, d, e, f, g, h, i, j = self.follow_tables
        trumps = len(hand[trump])
        a = a[kind][danger][_TO_2[over]]
        b = b[kind][danger][sign(helpers, led, told)]
        d = d[kind][role][_TO_2[self.after]][_TO_3[self.pot // 10]]
        f = f[kind][_TRICKS[self.tricks_left]][danger]
        g = g[kind][_HELD[trumps]][_OUT[len(unplayed[trump]) - trumps]]
        h = h[kind][danger][_OUT[len(unplayed[led]) - len(hand[led])]]
        j = j[kind][role][sign(rivals, trump, shown)]
        options = []
        for suit in suits:
            if not (held := hand[suit]):
                continue
            out = unplayed[suit][:]
            for strength in held:
                out.remove(strength)
            count, size = len(out), len(held)
            top = out[-1] if out else 0
            losers = bisect_left(held, top)
            holding = e[kind][_TO_3[size - losers]][
                _TO_3[losers - bisect_left(held, KING, 0, losers)]
            ][_TO_3[count - bisect_left(out, top)]]
            others = i[kind][sign(opponents, suit, shown)][sign(partners, suit, told)]
            rows = (a, b, c[kind][_HELD[size]][_OUT[count]], d, holding, f, g, h, others, j)
            to_beat = best if suit == self.best_suit else 0 if suit == trump else ACE
            if held[-1] > to_beat and self.must_beat[led]:
                held = held[bisect_right(held, to_beat) :]
            last = 0
            for strength in held:
                if strength != last:
                    last = strength
                    # A winner under no, one or more cards; a loser; a loser that tops its suit.
                    if strength > to_beat:
                        state = _TO_2[count - bisect_right(out, strength)]
                    else:
                        state = 3 if strength < top else 4
                    options.append((suit, strength, _COLUMN[strength] + state, rows))
        return options
