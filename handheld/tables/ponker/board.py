"""Ponker's board: who has what, the pot, and your cards laid out into hands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from engine import Advice, Event
from engine.ponker import (
    Action,
    PonkerView,
    RoundEnded,
    State,
    share_beaten,
)
from engine.ponker.betting import STARTING_CASH
from engine.ponker.events import dollars
from engine.ponker.hands import MAX_CARDS
from handheld.art.font import BOLD, LINE
from handheld.art.icons import icon
from handheld.canvas import Canvas
from handheld.tables import plates
from handheld.tables.board import Board
from handheld.tables.moments import Moment
from handheld.tables.motion import Script
from handheld.tables.ponker import script
from handheld.tables.ponker.controls import Controls
from handheld.tables.ponker.hands import HandsScreen
from handheld.tables.ponker.places import (
    CARDS,
    CHIPS,
    POT,
    STRIP_TOP,
    Group,
    groups_of,
    plate_at,
    spare_cards,
)
from handheld.tables.ponker.showdown import Settlement
from handheld.theme import GOLD, PALE, WIDTH
from handheld.widgets.menu import Item
from handheld.widgets.screen import SoftKey

if TYPE_CHECKING:
    from handheld.tables.play import Play

TALLEST_STACK = 5


class PonkerBoard(Board[PonkerView]):
    opening_score = STARTING_CASH

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.controls = Controls(self)
        self.dealing = False  # the hand is in the air

    def rest(self, view: PonkerView) -> None:
        super().rest(view)
        self.controls.raising, self.dealing = None, False

    def animate(self, event: Event, after: PonkerView) -> Script:
        return script.animate(self, event, after)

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
        return "−" * (score < 0) + dollars(abs(score))

    def sits_out(self, view: PonkerView, seat: int) -> bool:
        return view.seats[seat].state is not State.IN

    def is_out(self, view: PonkerView, seat: int) -> bool:
        return view.seats[seat].state is State.OUT

    def take_advice(self, advice: Advice) -> None:
        self.controls.raising = None

    def back(self) -> bool:
        was_raising, self.controls.raising = self.controls.raising is not None, None
        return was_raising

    def strip_top(self) -> int | None:
        return STRIP_TOP if self.controls.raising is None else None

    def left_key(self) -> SoftKey:
        return SoftKey("Hands", self._open_hands)

    def menu_items(self) -> list[Item]:
        return [Item("The nineteen hands", self._open_hands, "ponker")]

    def _open_hands(self) -> None:
        self.app.open(HandsScreen(self.app, [hand.kind for hand in self.shown.layout]))

    def plate(self, seat: int) -> Rect:
        return plate_at(self.place_of(seat), self.shown.players)

    def groups(self) -> list[Group]:
        view = self.shown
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
                self.plate(seat),
                self.names[seat],
                line,
                figure=f"${player.cash}",
                turn=seat == view.to_move,
                out=not player.still_in,
                dealer=seat == view.dealer,
                loud=bool(acted and acted.action in (Action.BET, Action.RAISE)),
            )
        self._draw_pot(canvas)
        if not self.dealing:
            self._draw_cards(canvas)
        if self.play.waiting:
            self.controls.draw(canvas)
        if self.bubble:
            plates.speech(canvas, self.bubble[1], self.plate(self.bubble[0]))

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
        plates.caption(canvas, f"Pot {self.amount(view.pot)}", line, GOLD, BOLD)
        rounds = f"Round {view.round} of {view.rounds}"
        plates.caption(canvas, rounds, line.move(0, LINE))

    def _draw_cards(self, canvas: Canvas) -> None:
        view = self.shown
        player = view.seats[self.play.bottom]
        for group in self.groups():
            for card, pos in zip(group.cards, group.places, strict=True):
                canvas.card(card, pos, dim=not player.still_in)
            label = Rect(group.box.x, group.box.bottom - LINE, group.box.w, LINE)
            plates.caption(canvas, group.label, label, PALE if group.spare else GOLD, BOLD)
        if player.state is State.OUT:
            plates.caption(canvas, "Out of cash", CARDS, PALE, BOLD)
        elif view.hand and player.still_in:
            # Five small cards beat nothing yet, and are a fine start: a figure would mislead.
            odds = "Five more cards come after this betting"
            if len(view.hand) == MAX_CARDS:
                odds = f"Beats {int(100 * share_beaten(view.hand))}% of ten-card deals"
            plates.caption(canvas, odds, Rect(0, STRIP_TOP - LINE, WIDTH, LINE))
