"""Ponker's table as it lies just now, for the board to draw and the script to move."""

from collections.abc import Mapping

from pygame import Rect

from engine.cards import Card
from engine.ponker import PonkerView, RoundEnded, State
from engine.ponker.decision import Decision, decide
from handheld.art.font import REGULAR
from handheld.art.theme import WIDTH, Point
from handheld.model.sitting import YOU
from handheld.tables.board import Board
from handheld.tables.course import LOWEST_CHART
from handheld.tables.ponker.holding import Holding, holding_of
from handheld.tables.ponker.places import (
    HEAD,
    OWN_HANDS,
    POT_LINE,
    ROWS,
    STRIP_TOP,
    Row,
    plate_in,
    ring_plate,
    rows_of,
)


class PonkerLayout(Board[PonkerView]):
    in_the_air: frozenset[int] = frozenset()  # the seats whose cards are flying
    face_down: frozenset[int] = frozenset()  # at a showdown, the seats that have yet to show
    turning: Mapping[int, int] = {}  # the seat that is showing, and how many cards so far
    verdict = ""  # while a pot is being won: why
    lit: Decision | None = None
    raising: int | None = None  # the amount on the raise controls, while they are up

    def rest(self, view: PonkerView) -> None:
        super().rest(view)
        self.in_the_air = self.face_down = frozenset()
        self.turning, self.verdict, self.lit, self.raising = {}, "", None, None

    @property
    def ended(self) -> RoundEnded | None:
        """The round's result, once the chips have moved."""
        view = self.shown
        last = view.events[-1] if view.round_over and not view.pot else None
        return last if isinstance(last, RoundEnded) else None

    @property
    def which_round(self) -> str:
        return f"Round {self.shown.round} of {self.scene.last_round or self.shown.rounds}"

    @property
    def decision(self) -> Decision | None:
        """The one that is lit: of the pot being won, and in the end of the main pot."""
        ended = self.ended
        return decide(ended.shown) if ended and ended.shown else self.lit

    @property
    def rows(self) -> dict[int, Row]:
        """The seats whose cards lie in rows. Empty while the seats are in a ring."""
        view = self.shown
        seats = [shown.seat for shown in view.shown]
        if self.scene.face_up:
            seats = [seat for seat, it in enumerate(view.seats) if it.state is not State.OUT]
        seats.sort(key=lambda seat: self.place_of(seat) or view.players)
        return dict(zip(seats, rows_of(len(seats)), strict=True)) if seats else {}

    def plates(self) -> dict[int, Rect]:
        """Under the rows, those who are out of the round keep their plates if all fit."""
        players, rows = self.shown.players, self.rows
        if not rows:
            return {seat: ring_plate(self.place_of(seat), players) for seat in range(players)}
        plates = {seat: row.plate for seat, row in rows.items()}
        rest = sorted(set(range(players)) - set(rows), key=self.place_of)
        top = max(row.bottom for row in rows.values()) + 5
        under = [plate_in(n % 3, top + 28 * (n // 3)) for n in range(len(rest))]
        fitting = (box for box in under if box.bottom <= STRIP_TOP)
        return plates | dict(zip(rest, fitting, strict=False))

    @property
    def pot_at(self) -> Point:
        """Where chips fly to, and cards from."""
        return (HEAD.centerx - 7, HEAD.y + 7) if self.rows else (POT_LINE.centerx - 7, 96)

    def holding(self, seat: int) -> Holding:
        """That seat's cards, as far as they may be seen."""
        view, count = self.shown, self.shown.seats[seat].card_count
        shown = {it.seat: it.cards for it in view.shown if it.seat not in self.face_down}
        cards = view.hand if seat == view.seat else shown.get(seat)
        cards = cards or tuple(self.scene.face_up.get(seat, ())[:count])
        return holding_of(cards) if cards else Holding((None,) * count)

    def safe_lead(self, room: int = WIDTH - 12) -> str:
        """In as many words as fit. A lead is safe only while its owner bets none of it."""
        name = self.names[self.shown.safe_leader or 0]
        unless = "you gamble" if name == YOU else f"{name} gambles"
        ways = (f"{name} cannot be caught, unless {unless}", f"{name} cannot be caught")
        return next((it for it in ways if REGULAR.width(it) <= room), "The leader cannot be caught")

    @property
    def chart(self) -> Rect | None:
        """Where a round's result has room for the course of the match."""
        if not self.ended or self.shown.round == 1 or self.scene.face_up:
            return None
        rows = self.rows
        top = max(box.bottom for box in self.plates().values()) + 3 if rows else OWN_HANDS.y + 1
        room = Rect(2, top, WIDTH - 4, ROWS.bottom - top - 1)
        offered = not rows and self.shown.safe_leader is not None
        return room if room.h >= LOWEST_CHART and not offered else None

    def given_up(self, seat: int) -> tuple[Card, ...]:
        """With every hand face up: the five cards that a fold left undealt."""
        player = self.shown.seats[seat]
        cards = self.scene.face_up.get(seat, ()) if player.state is State.FOLDED else ()
        return tuple(cards[player.card_count :])
