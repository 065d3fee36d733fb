"""Ponker's board: who has what, the pot, your cards laid out into hands, and the betting."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Rect

from engine import Advice, Event
from engine.ponker import (
    Acted,
    Action,
    Anted,
    BetReturned,
    Dealt,
    DealtMore,
    PonkerView,
    PotWon,
    RoundEnded,
    Showdown,
    Stage,
    State,
    moves,
    share_beaten,
)
from engine.ponker.betting import STARTING_CASH
from handheld.art.font import BOLD, LINE
from handheld.art.icons import icon
from handheld.canvas import Canvas
from handheld.tables import plates
from handheld.tables.board import Board
from handheld.tables.moments import Moment
from handheld.tables.motion import Beat, Flight, Script
from handheld.tables.ponker.hands import HandsScreen
from handheld.tables.ponker.places import (
    CARDS,
    CONTROLS,
    POT,
    STRIP_TOP,
    Group,
    groups_of,
    plate_at,
    spare_cards,
)
from handheld.tables.ponker.showdown import Settlement
from handheld.theme import CONTROL, GOLD, PALE, WIDTH, Point
from handheld.widgets.controls import button, row_of, step_buttons
from handheld.widgets.menu import Item
from handheld.widgets.screen import SoftKey

if TYPE_CHECKING:
    from handheld.tables.play import Play

CHIPS = (("chip_black", 500), ("chip_blue", 100), ("chip_red", 50), ("chip_white", 10))
TALLEST_STACK = 5
MIDDLE = (POT.centerx - 7, POT.y + 8)


class PonkerBoard(Board[PonkerView]):
    opening_score = STARTING_CASH

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._raising: int | None = None  # the amount on the raise controls, while they are up
        self._bubble: tuple[int, str] | None = None
        self._dealing = False

    def rest(self, view: PonkerView) -> None:
        super().rest(view)
        self._raising, self._bubble, self._dealing = None, None, False

    def prompt(self) -> str:
        return self.shown.prompt

    def summary(self, view: PonkerView) -> str:
        stand = (
            f"{view.players} players"
            if self.play.shared
            else self.amount(view.scores[self.play.bottom])
        )
        return f"Round {view.round} of {view.rounds}, {stand}"

    def scores_after(self, event: Event) -> tuple[int, ...] | None:
        return event.scores if isinstance(event, RoundEnded) else None

    def moment(self, public: PonkerView) -> Moment | None:
        ended = public.events[-1]
        return Settlement(self, ended) if isinstance(ended, RoundEnded) else None

    def amount(self, score: int) -> str:
        return f"{'−' * (score < 0)}${abs(score):,}"

    def sits_out(self, view: PonkerView, seat: int) -> bool:
        return view.seats[seat].state is not State.IN

    def is_out(self, view: PonkerView, seat: int) -> bool:
        return view.seats[seat].state is State.OUT

    def take_advice(self, advice: Advice) -> None:
        self._raising = None

    def back(self) -> bool:
        was_raising, self._raising = self._raising is not None, None
        return was_raising

    def strip_top(self) -> int | None:
        return STRIP_TOP if self._raising is None else None

    def left_key(self) -> SoftKey:
        return SoftKey("Hands", self._open_hands)

    def menu_items(self) -> list[Item]:
        return [Item("The nineteen hands", self._open_hands, "ponker")]

    def _open_hands(self) -> None:
        self.app.open(HandsScreen(self.app, [hand.kind for hand in self.shown.layout]))

    def _plate(self, seat: int) -> Rect:
        return plate_at(self.place_of(seat), self.shown.players)

    def _groups(self, view: PonkerView) -> list[Group]:
        if view.seat is None:
            return groups_of((), [None] * view.seats[self.play.bottom].card_count)
        return groups_of(view.layout, spare_cards(view.hand, view.layout))

    def draw(self, canvas: Canvas) -> None:
        view = self.shown
        for seat, player in enumerate(view.seats):
            acted = player.last_action
            line = {State.FOLDED: "Folded", State.OUT: "Out", State.ALL_IN: "All in"}.get(
                player.state, ""
            )
            if acted and (acted.paid or not line):
                line = acted.label.replace(",", "")
            plates.plate(
                canvas,
                self._plate(seat),
                self.names[seat],
                line,
                figure=f"${player.cash}",
                turn=seat == view.to_move,
                out=not player.still_in,
                dealer=seat == view.dealer,
                loud=bool(acted and acted.action in (Action.BET, Action.RAISE)),
            )
        self._draw_pot(canvas)
        if not self._dealing:
            self._draw_cards(canvas)
        if self.play.waiting:
            (self._draw_choices if self._raising is None else self._draw_raise)(canvas)
        if self._bubble:
            plates.bubble(canvas, self._bubble[1], self._plate(self._bubble[0]).center)

    def _draw_pot(self, canvas: Canvas) -> None:
        view, stacks, left = self.shown, [], self.shown.pot
        for name, worth in CHIPS:
            count, left = divmod(left, worth)
            stacks += [(icon(name), min(count, TALLEST_STACK))] if count else []
        for column, (chip, count) in enumerate(stacks):
            x = POT.centerx - 7 * len(stacks) + 14 * column
            for level in range(count):
                canvas.blit(chip, (x, POT.y + 15 - 2 * level))
        line = Rect(POT.x - 2, POT.y + 26, POT.w + 4, LINE)
        canvas.text(f"Pot {self.amount(view.pot)}", line, GOLD, BOLD, "centre", shadow=True)
        rounds = f"Round {view.round} of {view.rounds}"
        canvas.text(rounds, line.move(0, LINE), PALE, align="centre", shadow=True)

    def _draw_cards(self, canvas: Canvas) -> None:
        view = self.shown
        player = view.seats[self.play.bottom]
        for group in self._groups(view):
            dim = not player.still_in or (group.spare and bool(view.layout) and len(view.hand) > 5)
            for card, pos in zip(group.cards, group.places, strict=True):
                canvas.card(card, pos, dim=dim)
            label = Rect(group.box.x, group.box.bottom - LINE, group.box.w, LINE)
            canvas.text(
                group.label, label, PALE if group.spare else GOLD, BOLD, "centre", shadow=True
            )
        if player.state is State.OUT:
            canvas.text("Out of cash", CARDS, PALE, BOLD, "centre", shadow=True)
        elif view.hand and player.still_in:
            share, five = int(100 * share_beaten(view.hand)), len(view.hand) == 5
            deals = "five-card deals; five more to come" if five else "ten-card deals"
            odds = f"Beats {share}% of {deals}"
            canvas.text(
                odds, Rect(0, STRIP_TOP - LINE, WIDTH, LINE), PALE, align="centre", shadow=True
            )

    def _draw_choices(self, canvas: Canvas) -> None:
        view, advice = self.shown, self.play.advice
        fold, stay, more = row_of(CONTROLS, 3)

        def offer(box: Rect, label: str, move: str, first: bool = False) -> None:
            send = partial(self.play.send, move) if move in view.legal_moves else None
            button(canvas, box, label, send, first=first and not advice, marked=self.advised(move))

        offer(fold, "Fold", moves.FOLD)
        if view.can_call:
            offer(stay, f"Call {self.amount(view.call_cost)}", moves.CALL, first=True)
        else:
            offer(stay, "Check", moves.CHECK, first=True)
        start = None
        if view.can_raise:
            start = partial(self._choose, (advice and advice.amount) or view.raise_by_pot(0.5))
        label = "Raise…" if view.highest_bet else "Bet…"
        button(canvas, more, label, start, marked=bool(advice and advice.amount))

    def _choose(self, amount: int | None) -> None:
        self._raising = amount

    def _draw_raise(self, canvas: Canvas) -> None:
        view, amount = self.shown, self._raising
        assert amount is not None
        amounts, me = view.raise_range, view.seats[self.play.bottom]
        top = Rect(CONTROLS.x, STRIP_TOP, CONTROLS.w, CONTROL)
        sizes = {
            "Least": amounts[0],
            "Half pot": view.raise_by_pot(0.5),
            "All in" if amounts[-1] == me.cash + me.bet else "Whole pot": amounts[-1],
        }
        for box, (label, size) in zip(row_of(top, 3), sizes.items(), strict=True):
            button(canvas, box, label, partial(self._choose, size), repeats=True)
        y = top.bottom + 1
        button(canvas, Rect(top.x, y, 52, CONTROL), "Cancel", partial(self._choose, None))
        less, more = Rect(top.x + 55, y, 28, CONTROL), Rect(top.x + 86, y, 28, CONTROL)
        step_buttons(canvas, less, more, "raise", amounts, amount, self._choose)
        label = f"{'Raise to' if view.highest_bet else 'Bet'} {self.amount(amount)}"
        move = moves.raise_to(amount)
        send = partial(self.play.send, move)
        confirm = Rect(more.right + 3, y, top.right - more.right - 3, CONTROL)
        button(canvas, confirm, label, send, key="confirm", first=True, marked=self.advised(move))

    def _change_seat(self, seat: int, **fields: Any) -> None:
        seats = list(self.shown.seats)
        seats[seat] = replace(seats[seat], **fields)
        self.change(seats=tuple(seats))

    def _pay(self, seats: Sequence[int], amounts: Sequence[int]) -> Script:
        """Chips go from the seats to the pot; or, for amounts below zero, the other way."""
        flights = []
        for seat, amount in zip(seats, amounts, strict=True):
            chip = icon(next(name for name, worth in CHIPS if worth <= abs(amount)))
            place = self._plate(seat).center
            ends = (place, MIDDLE) if amount > 0 else (MIDDLE, place)
            flights += [Flight(chip, *ends, 45 * n) for n in range(min(4, abs(amount) // 10))]
        yield Beat(260, flights, "chips")
        for seat, amount in zip(seats, amounts, strict=True):
            self._change_seat(seat, cash=self.shown.seats[seat].cash - amount)
        self.change(pot=self.shown.pot + sum(amounts))

    def animate(self, event: Event, after: PonkerView) -> Script:
        self._raising = None
        if isinstance(event, Dealt):
            self._before_antes(event, after)
            yield from self._deal(event, after)
        elif isinstance(event, DealtMore):
            yield Beat(500)
            for seat, player in enumerate(self.shown.seats):
                if player.state is State.IN:
                    self._change_seat(seat, last_action=None)
            yield from self._deal(event, after)
        elif isinstance(event, Anted):
            yield from self._pay(event.seats, [event.amount] * len(event.seats))
        elif isinstance(event, Acted):
            self._change_seat(event.seat, last_action=event)
            if event.paid:
                yield from self._pay([event.seat], [event.paid])
            elif event.action is Action.FOLD:
                self._change_seat(event.seat, state=State.FOLDED)
                ends = self._plate(event.seat).center, MIDDLE
                yield Beat(220, [Flight(None, *ends, 50 * n, small=True) for n in range(2)], "card")
            else:
                yield Beat(200, sound="knock")
        elif isinstance(event, BetReturned):
            yield from self._pay([event.seat], [-event.amount])
        elif isinstance(event, Showdown):
            self.change(to_move=None)
            yield Beat(500)
        elif isinstance(event, PotWon):
            won = [
                (seat, -share)
                for seat, share in zip(event.winners, event.shares, strict=True)
                if share
            ]
            yield from self._pay(*zip(*won, strict=True))
            self._bubble = won[0][0], f"Wins {self.amount(-won[0][1])}"
            yield Beat(600)
            self._bubble = None

    def _before_antes(self, dealt: Dealt, after: PonkerView) -> None:
        """If the antes put everybody all in, `after` is the round's end: work back from it."""
        ended = after.events[-1]
        seats = (
            replace(
                player,
                cash=player.cash
                + (-ended.gains[seat] if isinstance(ended, RoundEnded) else player.put_in),
                state=State.IN if dealt.hands[seat] else State.OUT,
                card_count=0,
            )
            for seat, player in enumerate(after.seats)
        )
        self.shown = replace(
            after, seats=tuple(seats), pot=0, hand=(), to_move=None, stage=Stage.FIVE_CARDS
        )

    def _deal(self, dealt: Dealt | DealtMore, after: PonkerView) -> Script:
        old = {
            card: pos
            for group in self._groups(self.shown)
            for card, pos in zip(group.cards, group.places, strict=True)
        }
        bottom = self.play.bottom
        new = dealt.hands[bottom]
        self.change(hand=(*self.shown.hand, *(card for card in new if card is not None)))
        self._change_seat(bottom, card_count=self.shown.seats[bottom].card_count + len(new))
        flights = [
            Flight(None, MIDDLE, self._corner(seat), 70 * index + 12 * seat, small=True)
            for seat, hand in enumerate(dealt.hands)
            if seat != bottom
            for index in range(len(hand))
        ]
        self._dealing = bool(new)
        for group in self._groups(self.shown) if new else ():
            for card, pos in zip(group.cards, group.places, strict=True):
                # The cards already held slide at once to their places in the new layout.
                delay = 70 * new.index(card) if card in new else 0
                flights.append(
                    Flight(card, MIDDLE if card in new else old[card], pos, delay, stays=True)
                )
        yield Beat(300, flights, "shuffle" if isinstance(dealt, Dealt) else "deal")
        self._dealing = False

    def _corner(self, seat: int) -> Point:
        box = self._plate(seat)
        return box.centerx, box.y + 2
