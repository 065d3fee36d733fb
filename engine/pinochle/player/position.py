"""The tricks of a round with an auction, played on by seats that see only their own cards.

Each seat judges its cards by `card_tables`, from its hand and from what the table has shown.
Normal plays its own card so, and expert plays everybody's, on guessed deals.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from typing import Any

from engine.cards import FOUR_SUITS, Card, Suit
from engine.pinochle.deck import full_deck
from engine.pinochle.player.card_tables import (
    ENTRY_BITS,
    ENTRY_MASK,
    STEPS_A_POINT,
    family_of,
    tables_of,
)
from engine.pinochle.player.playout import ACE, ANY, KING, Playout, Suits, copied, in_suits
from engine.pinochle.rules import Rules

# What a seat has shown of a suit, the most dangerous first.
TRUMPS_IT, SHORT, HAS_ACE, UNKNOWN, HAS_SOME, CAPPED, HARMLESS = range(7)
# How a card comes to a trick.
_FOLLOWING, _FOLLOWING_TRUMP, _RUFFING, _DISCARDING = range(0, 8, 2)

# Counts as indexes: by the count, up to as many as there can be.
_TO_2, _TO_3, _TO_4 = (tuple(min(count, top) for count in range(97)) for top in (2, 3, 4))
_HELD = (0, 1, 2, 3, 4, 5, 6, 6, *[7] * 24)
_OUT = (0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 9, *[10] * 16)
_LATE = (0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, *[7] * 16)
_FIRST_COLUMN = (0, 0, 0, 0, 0, 5, 10, 15, 20)  # by strength

# A card that may be played: its suit and strength, its column, and the sum of the tables' rows.
Option = tuple[Suit, int, int, Any]


class Position(Playout):
    def __init__(
        self,
        rules: Rules,
        trump: Suit,
        declarer: int,
        hands: Sequence[Sequence[Card]],
        shown: Sequence[Sequence[Card]],
        told: Sequence[Sequence[Card]],
    ) -> None:
        """Before the first lead. By seat: the cards `shown` to all, and `told` to its partner."""
        super().__init__(rules, trump, declarer, list(map(in_suits, hands)))
        self.tables = tables_of(family_of(rules))
        # The declarer, its partners, the defender to its left, and the other defenders.
        steps = [(seat - declarer) % self.players for seat in range(self.players)]
        self.roles = [(2 + (step > 1)) if step % self.sides else int(step > 0) for step in steps]
        self.shown, self.told = list(map(in_suits, shown)), list(map(in_suits, told))
        self.unplayed = in_suits(full_deck(rules.deck))
        self.signs = [[UNKNOWN] * 4 for _ in range(self.players)]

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
        seat, led = self.turn, self.led
        self.unplayed[suit].remove(strength)
        if strength in (told := self.told[seat][suit]):
            told.remove(strength)
            if strength in (shown := self.shown[seat][suit]):
                shown.remove(strength)
        Playout.play(self, suit, strength)
        if led == ANY:
            return
        signs = self.signs[seat]
        if suit != led:
            signs[led] = TRUMPS_IT
            if suit != self.trump:
                signs[self.trump] = TRUMPS_IT
        if seat != self.winner:
            if strength == ACE or (strength >= KING and (seat - self.winner) % self.sides):
                signs[suit] = SHORT
            elif suit == self.best_suit and self.best < ACE and self.must_beat[led]:
                signs[suit] = CAPPED

    def play_out(self) -> None:
        while self.tricks_left:
            hand = self.hands[self.turn]
            suit, held, _ = self.allowed(hand)
            if held and held[0] == held[-1]:
                self.play(suit, held[0])
                continue
            most = -1
            for option in self.options(hand):
                if (worth := option[3] >> ENTRY_BITS * option[2] & ENTRY_MASK) > most:
                    most, best = worth, option
            self.play(best[0], best[1])

    def worths(self, hand: Suits) -> dict[tuple[Suit, int], float]:
        """By each card of `options`, the points in tricks that it leads to, beside the others."""
        return {
            (suit, strength): (rows >> ENTRY_BITS * column & ENTRY_MASK) / STEPS_A_POINT
            for suit, strength, column, rows in self.options(hand)
        }

    def options(self, hand: Suits) -> list[Option]:
        """The different cards that this hand may play next, each suit's lowest first."""
        return self._leads(hand) if self.led == ANY else self._follows(hand)

    def _sign(self, seats: Sequence[int], suit: Suit, known: Sequence[Suits]) -> int:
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

    def _holding(self, table: Any, suit: Suit, held: list[int]) -> tuple[list[int], Any]:
        """The others' cards of the suit; and the row for our winners, our other counters, and
        how many they have of their best."""
        out = self.unplayed[suit][:]
        for strength in held:
            out.remove(strength)
        top = out[-1] if out else 0
        losers = bisect_left(held, top)
        winners, counters = len(held) - losers, losers - bisect_left(held, KING, 0, losers)
        return out, table[_TO_3[winners]][_TO_3[counters]][_TO_3[out.count(top)]]

    def _leads(self, hand: Suits) -> list[Option]:
        seat, trump, sign, shown, told = self.turn, self.trump, self._sign, self.shown, self.told
        opponents, partners = self.seating[seat][-1]
        first, others = opponents[:1], opponents[1:]
        trumps = hand[trump]
        own_trumps, trumps_out = _HELD[len(trumps)], _OUT[len(self.unplayed[trump]) - len(trumps)]
        top_trumps, late = _TO_3[trumps.count(ACE)], _LATE[self.tricks_left]
        partners_trump, tables, options = sign(partners, trump, told), self.tables[0], []
        for suit, held in enumerate(hand):
            if not held:
                continue
            is_trump = 1 if suit == trump else 0
            kind = 2 * self.roles[seat] + is_trump
            out, holding = self._holding(tables.holding[kind], suit, held)
            count = len(out)
            length, spread = _HELD[len(held)], _OUT[count]
            left, right = sign(first, suit, shown), sign(others, suit, shown)
            partner, danger = sign(partners, suit, told), left if left < right else right
            rows = (
                holding
                + tables.top_trumps[kind][top_trumps][own_trumps]
                + tables.length[kind][length][spread]
                + tables.all_signs[is_trump][left][right][partner]
                + tables.trumps[kind][own_trumps][trumps_out]
                + tables.danger[is_trump][danger][spread][trumps_out > 0]
                + tables.partners_signs[kind][partner][partners_trump]
                + tables.lateness[kind][late][length]
                + tables.opponents_signs[kind][left][right]
                + tables.counters_out[is_trump][_HELD[count - bisect_left(out, KING)]][spread]
            )
            last, top = 0, out[-1] if out else 0
            for strength in held:
                if strength != last:
                    last = strength
                    # Unrivalled, or only equalled, or under one, two or more cards.
                    standing = strength <= top and _TO_4[1 + count - bisect_right(out, strength)]
                    options.append((suit, strength, _FIRST_COLUMN[strength] + standing, rows))
        return options

    def _follows(self, hand: Suits) -> list[Option]:
        seat, led, trump, best, sign = self.turn, self.led, self.trump, self.best, self._sign
        unplayed, shown, told, tables = self.unplayed, self.shown, self.told, self.tables[1]
        only, allowed, to_beat = self.allowed(hand)
        if only == led:
            kind = _FOLLOWING_TRUMP if led == trump else _FOLLOWING
        else:
            kind = _RUFFING if only == trump else _DISCARDING
        kind += not (seat - self.winner) % self.sides
        rivals, helpers = self.seating[seat][self.after]
        opponents, partners = self.seating[seat][-1]
        danger, role, trumps = sign(rivals, led, shown), self.roles[seat], len(hand[trump])
        theirs, ours = unplayed[self.best_suit], hand[self.best_suit]
        higher = len(theirs) - bisect_right(theirs, best) - len(ours) + bisect_right(ours, best)
        for_the_trick = (
            tables.higher_out[kind][danger][_TO_2[higher]]
            + tables.later_signs[kind][danger][sign(helpers, led, told)]
            + tables.pot[kind][role][_TO_2[self.after]][_TO_3[self.pot // 10]]
            + tables.lateness[kind][_LATE[self.tricks_left]][danger]
            + tables.trumps[kind][_HELD[trumps]][_OUT[len(unplayed[trump]) - trumps]]
            + tables.led_out[kind][danger][_OUT[len(unplayed[led]) - len(hand[led])]]
            + tables.trump_sign[kind][role][sign(rivals, trump, shown)]
        )
        options = []
        for suit in FOUR_SUITS if only == ANY else (only,):
            if not (held := hand[suit]):
                continue
            out, holding = self._holding(tables.holding[kind], suit, held)
            rows = (
                for_the_trick
                + holding
                + tables.length[kind][_HELD[len(held)]][_OUT[len(out)]]
                + tables.suit_signs[kind][sign(opponents, suit, shown)][sign(partners, suit, told)]
            )
            last = 0
            for strength in allowed or held:
                if strength != last:
                    last = strength
                    # A winner under no, one or more cards; a loser; a loser that tops its suit.
                    if strength > to_beat:
                        standing = _TO_2[len(out) - bisect_right(out, strength)]
                    else:
                        standing = 3 if out and strength < out[-1] else 4
                    options.append((suit, strength, _FIRST_COLUMN[strength] + standing, rows))
        return options
