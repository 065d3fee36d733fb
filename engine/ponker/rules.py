"""A round of Ponker.

Everybody antes and gets five cards, and bets. Those still in get five more, and bet again. At
the showdown each pot goes to the best layout among those who paid it in full. The most cash
after the last round wins the match.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from engine.cards import CARD_COUNT, Card, quoted
from engine.events import History
from engine.game import Round
from engine.options import Setup
from engine.ponker import moves
from engine.ponker.betting import Betting, best_of, split
from engine.ponker.evaluator import evaluate
from engine.ponker.events import (
    Acted,
    Action,
    Anted,
    BetReturned,
    Deal,
    Dealt,
    DealtMore,
    PotWon,
    RoundEnded,
    Showdown,
    Shown,
    dollars,
)
from engine.ponker.hands import FIRST_CARDS, MAX_CARDS
from engine.ponker.stakes import MAX_RAISES, STARTING_CASH, UNIT, stakes_of
from engine.ponker.view import Player, PonkerView, Stage, State
from engine.shuffle import Shuffler


def first_round(setup: Setup) -> PonkerRound:
    return PonkerRound(setup, 1, [STARTING_CASH] * setup.players, dealer=setup.given.dealer or 0)


class PonkerRound(Round):
    game = "ponker"

    def __init__(self, setup: Setup, number: int, cash: Sequence[int], dealer: int) -> None:
        super().__init__(setup, number, cash)
        self.dealer = dealer
        self.stakes = stakes_of(setup.options)
        self.stage = Stage.FIVE_CARDS
        self.shown: tuple[Shown, ...] = ()
        self.last_actions: list[Acted | None] = [None] * setup.players
        ante = self.stakes.ante(number)
        self.betting = Betting(self.scores, dealer, ante, self.stakes.pot_limit)
        self.states = [State.IN if held else State.OUT for held in cash]

        # Every seat has its ten set aside, so that a fold changes nobody's cards.
        deck = self._shuffled()
        self.set_aside = [deck[seat * MAX_CARDS :][:MAX_CARDS] for seat in range(setup.players)]
        self.deck = deck[setup.players * MAX_CARDS :]

        seats = tuple(self.betting.still_in)
        all_in = tuple(seat for seat in seats if not self.scores[seat])
        short = tuple((seat, cash[seat]) for seat in all_in if cash[seat] < ante)
        self.events += [
            Dealt(number, dealer, self._deal_five()),
            Anted(number, seats, ante, all_in, short),
        ]
        self._start_betting()

    def moves(self) -> tuple[str, ...]:
        plain = (moves.FOLD, moves.CALL) if self.betting.owed(self.turn) else (moves.CHECK,)
        return (*plain, *map(moves.raise_to, self.betting.raise_range(self.turn)))

    def apply(self, move: str) -> None:
        seat, betting = self.turn, self.betting
        owed, cash = betting.owed(seat), self.scores[seat]
        word, _, amount = move.partition(" ")
        action = Action(word) if betting.raises or word != moves.RAISE else Action.BET
        if word == moves.RAISE:
            betting.raise_to(seat, int(amount))
        elif word == moves.FOLD:
            betting.fold(seat)
            self.states[seat] = State.FOLDED
        else:
            betting.call(seat)
        left = self.scores[seat]
        acted = Acted(
            self.number, seat, action, owed, cash - left, betting.bets[seat], betting.pot, not left
        )
        self.events.append(acted)
        self.last_actions[seat] = acted
        self._move_on()

    def why_not(self, move: str) -> str | None:
        owed = self.betting.owed(self.turn)
        word, _, amount = move.partition(" ")
        if move == moves.CHECK:
            return f"you owe {dollars(owed)}, so you cannot check"
        if move in (moves.CALL, moves.FOLD):
            return f"you owe nothing, so check rather than {move}"
        if word == moves.RAISE:
            return self.betting.why_no_raise(self.turn) or self._why_not_amount(amount)
        return "the moves are written 'check', 'call', 'fold' and 'raise 60'"

    def open_hands(self) -> list[list[Card]]:
        """In the order dealt. After a fold on five cards come the five that it gave up."""
        parts = zip(self.hands, self.set_aside, self.states, strict=True)
        return [hand + later * (state is State.FOLDED) for hand, later, state in parts]

    def following(self) -> PonkerRound:
        return PonkerRound(self.setup, self.number + 1, self.scores, dealer=self.turn)

    def view(self, seat: int | None, events: History) -> PonkerView:
        betting = self.betting
        playing = seat is not None and seat in betting.still_in
        owed = betting.owed(seat) if seat is not None and playing and self.scores[seat] else 0
        to_move = seat == self.turn and not self.over
        players = zip(
            self.scores,
            betting.bets,
            betting.put_in,
            self.states,
            map(len, self.hands),
            self.last_actions,
            strict=True,
        )
        return PonkerView(
            **self.common_view(seat, events),
            dealer=self.dealer,
            rounds=self.stakes.rounds,
            stage=self.stage,
            pot=0 if self.over else betting.pot,
            seats=tuple(Player(*fields) for fields in players),
            raises_left=MAX_RAISES - betting.raises,
            owed=owed,
            call_cost=0 if seat is None else min(owed, self.scores[seat]),
            raise_range=betting.raise_range(self.turn) if to_move else range(0),
            shown=self.shown,
            stakes=self.stakes,
        )

    def _why_not_amount(self, text: str) -> str:
        amounts = self.betting.raise_range(self.turn)
        if not re.fullmatch("0|[1-9][0-9]*", text):
            wrong = f", not {quoted(text)}" if text else ""
            return f"a raise names its amount in plain digits, as in 'raise {amounts[0]}'{wrong}"
        if not self.stakes.pot_limit:
            by = amounts[0] - max(self.betting.bets)
            size = "the ante" if by == self.betting.ante else "all that you have left"
            return f"you can only raise to {dollars(amounts[0])}, which is a raise by {size}"
        # The length comes first, since int refuses thousands of digits.
        if len(text) > len(str(amounts[-1])) or int(text) > amounts[-1]:
            all_in = amounts[-1] == self.betting.bets[self.turn] + self.scores[self.turn]
            limit = "all your cash" if all_in else "a raise by the size of the pot"
            return f"the most you can raise to is {dollars(amounts[-1])}, which is {limit}"
        if int(text) < amounts[0]:
            return f"the least you can raise to is {dollars(amounts[0])}"
        return f"every amount is a multiple of {dollars(UNIT)}"

    def _shuffled(self) -> list[Card]:
        deck = Shuffler(self.setup.seed, self.number).shuffled(range(CARD_COUNT))
        tens = [range(at * MAX_CARDS, (at + 1) * MAX_CARDS) for at in range(self.setup.players)]
        return self.arranged.stacked(deck, tens, rest=range(0))

    def _deal_five(self) -> Deal:
        dealt: list[tuple[int, ...]] = [()] * self.setup.players
        for seat in self.betting.still_in:
            dealt[seat] = tuple(self.set_aside[seat][:FIRST_CARDS])
            self.hands[seat] += dealt[seat]
            del self.set_aside[seat][:FIRST_CARDS]
        return tuple(dealt)

    def _start_betting(self) -> None:
        self.betting.start()
        for seat in self.betting.can_act:
            self.last_actions[seat] = None
        self._move_on()

    def _move_on(self) -> None:
        """Find the next player to act, or else close this round of betting."""
        betting = self.betting
        to_act = betting.to_act()
        if to_act is None:
            seat, uncalled = betting.return_uncalled()
            if uncalled:
                self.events.append(BetReturned(self.number, seat, uncalled))
        for seat in betting.still_in:
            self.states[seat] = State.IN if self.scores[seat] else State.ALL_IN
        if to_act is not None:
            self.turn = to_act
        elif self.stage is Stage.FIVE_CARDS and len(betting.still_in) > 1:
            self.stage = Stage.TEN_CARDS
            self.events.append(DealtMore(self.number, self._deal_five()))
            self._start_betting()
        else:
            self._end(self._award_pots(self._show_down()))

    def _show_down(self) -> dict[int, int]:
        """The strength of each player still in. A player left alone shows nothing."""
        strengths = {seat: evaluate(self.hands[seat]) for seat in self.betting.still_in}
        if len(strengths) > 1:
            self.shown = tuple(
                Shown(
                    seat,
                    tuple(sorted(self.hands[seat])),
                    place=1 + sum(other > strength for other in strengths.values()),
                )
                for seat, strength in strengths.items()
            )
            self.events.append(Showdown(self.number, self.shown))
        return strengths

    def _award_pots(self, strengths: dict[int, int]) -> tuple[PotWon, ...]:
        pots = self.betting.pots()
        awarded = []
        for number, (amount, contenders) in enumerate(pots):
            winners = best_of(contenders, strengths)
            shares = split(amount, len(winners))
            awarded.append(
                PotWon(self.number, number, len(pots), amount, contenders, winners, shares)
            )
        self.events += awarded
        return tuple(awarded)

    def _end(self, pots: tuple[PotWon, ...]) -> None:
        cash, put_in = self.scores, self.betting.put_in
        seats = range(self.setup.players)
        won = [0] * len(seats)
        for pot in pots:
            for seat, share in zip(pot.winners, pot.shares, strict=True):
                won[seat] += share
                cash[seat] += share
        self.betting.clear()
        self.stage = Stage.OVER
        self.over = True
        self.turn = self.left_of(self.dealer)
        while not cash[self.turn]:
            self.turn = self.left_of(self.turn)
        if self.number == self.stakes.rounds or max(cash) == sum(cash):
            self.winners = tuple(seat for seat in seats if cash[seat] == max(cash))
        self.events.append(
            RoundEnded(
                self.number,
                self.shown,
                pots,
                put_in=tuple(put_in),
                won=tuple(won),
                gains=tuple(won[seat] - put_in[seat] for seat in seats),
                scores=tuple(cash),
                knocked_out=tuple(seat for seat in seats if put_in[seat] and not cash[seat]),
                winners=self.winners,
            )
        )
