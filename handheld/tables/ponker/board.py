"""Ponker's board: what it offers the player, and which picture of the table it shows."""

from functools import partial

from engine import Advice, View
from engine.ponker import PonkerView, RoundEnded, moves
from engine.ponker.stakes import STARTING_CASH
from handheld.art.theme import BODY
from handheld.tables.board import STRIP, Amounts
from handheld.tables.moments import Moment
from handheld.tables.ponker import script
from handheld.tables.ponker.controls import draw_controls
from handheld.tables.ponker.customs import PonkerCustoms
from handheld.tables.ponker.feelings import reactions_to
from handheld.tables.ponker.hands import HandList
from handheld.tables.ponker.layout import PonkerLayout
from handheld.tables.ponker.places import STRIP_TOP
from handheld.tables.ponker.ring import draw_ring
from handheld.tables.ponker.rows import draw_rows
from handheld.tables.ponker.showdown import GO_TO_THE_END, CloseUp, Result, draw_verdict
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey


class PonkerBoard(PonkerLayout):
    customs = PonkerCustoms()
    animate = script.animate
    reactions_to = staticmethod(reactions_to)
    opening_score = STARTING_CASH

    def draw(self, canvas: Canvas) -> None:
        (draw_rows if self.rows else draw_ring)(canvas, self)
        if self.verdict:
            draw_verdict(canvas, self.verdict)
        if self.waiting:
            draw_controls(canvas, self)
        if self.shown is self.scene.view and (self.waiting or self.ended or self.scene.face_up):
            for seat, box in self.plates().items():
                canvas.add(Target(("player", seat), box, partial(self._look_at, seat)))

    def moment(self, public: PonkerView) -> Moment | None:
        ended = public.events[-1]
        return Result(self, ended, self._offer(public)) if isinstance(ended, RoundEnded) else None

    def amounts(self) -> Amounts:
        view = self.shown
        return Amounts("Raise to" if view.highest_bet else "Bet", view.raise_range, moves.raise_to)

    def take_advice(self, advice: Advice) -> None:
        self.raising = None

    def back(self) -> bool:
        was_raising, self.raising = self.raising is not None, None
        return was_raising

    def strip_top(self) -> int | None:
        if self.scene.face_up and not self.waiting:
            return BODY.bottom - STRIP  # where it has room to grow, as there are no buttons
        staging = self.shown.shown and not self.scene.face_up
        return None if staging or self.raising is not None else STRIP_TOP

    def left_key(self) -> SoftKey:
        if self.shown.shown and not self.ended:  # a tap that is early for Next round
            return SoftKey("Go on", self.host.hurry)
        return SoftKey("Hands", self._open_hands)

    def menu_items(self) -> list[Item]:
        to_end = self._offer(self.scene.view)
        hands = Item("The nineteen hands", self._open_hands, "ponker")
        return [hands, Item(f"{GO_TO_THE_END}…", to_end)] if to_end else [hands]

    def _look_at(self, seat: int) -> None:
        self.host.show(CloseUp(self, seat))

    def _open_hands(self) -> None:
        seat = self.shown.seat
        before = () if seat is None else self.host.held_by(self.scene.seats[seat])
        self.host.show(HandList([hand.kind for hand in self.shown.layout], before))

    def _offer(self, view: View) -> Action | None:
        """To go to the end of the match, once a lead cannot be caught."""
        assert isinstance(view, PonkerView)
        to_end = self.scene.to_end
        if to_end is None or view.safe_leader is None:
            return None
        who = "Each of you" if self.shared else "You"
        text = f"{self.safe_lead()}. {who} will check or fold from here on, and the match counts."
        answers = {GO_TO_THE_END: to_end, "Play on": None}
        return partial(self.host.ask, f"{GO_TO_THE_END}?", text, answers)


BOARD = PonkerBoard
