"""Choosing who takes one seat: a regular, or a person."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine import REGULARS
from handheld.art.faces import face
from handheld.art.font import BOLD
from handheld.art.theme import FAINT, NAVY
from handheld.model.names import checked_name
from handheld.model.seating import Seating
from handheld.model.sitting import MAX_NAME, VISITOR
from handheld.screens.ladder_table import REGULAR_ROW, draw_regular
from handheld.screens.people import ASK, ask_name
from handheld.tables.reactions import line_about
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.column import Column
from handheld.ui.controls import list_row
from handheld.ui.entry import Entry
from handheld.ui.screen import Screen, SoftKey

PERSON_ROW = 28


class WhoSits(Screen):
    closer = "x"

    def __init__(self, app: App, game: str, seating: Seating, number: int) -> None:
        super().__init__(app)
        self._game = game
        self._seating, self._number = seating, number
        self._seat = seating.seats[number]

    def title(self) -> str:
        return f"Who takes seat {self._number + 1}?"

    def left_key(self) -> SoftKey:
        nameless = self._seat.person == VISITOR and self.app.store.people.full
        return SoftKey("Rename", None if nameless else self._rename)

    def draw_body(self, canvas: Canvas) -> None:
        parts = [self._draw_people, self._draw_regulars]
        with Column(canvas, self) as page:
            for draw in parts if self._seat.is_person else reversed(parts):
                draw(page)

    def _draw_regulars(self, page: Column) -> None:
        seats = self._seating.seats
        namesakes = [seat.name.casefold() for seat in seats if seat.is_person]
        page.heading("The regulars")
        for name in REGULARS:
            there = next((at for at, seat in enumerate(seats) if seat.regular == name), None)
            choose: Action | None = partial(self._choose, self._seating.seat_regular, name)
            note = "" if there is None else f"Seat {there + 1}"
            if name.casefold() in namesakes:
                choose, note = None, "Has a namesake here"
            row = self._row(page, REGULAR_ROW, name, there, choose)
            about = line_about(name, self._game, len(seats))
            draw_regular(page.canvas, row, name, about, note, there == self._number)

    def _draw_people(self, page: Column) -> None:
        canvas, people, seats = page.canvas, self.app.store.people, self._seating.seats
        seat = partial(self._choose, self._seating.seat_person)
        page.heading("People")
        for id_, person in people.people.items():
            there = next((at for at, it in enumerate(seats) if it.person == id_), None)
            row = self._row(page, PERSON_ROW, id_, there, partial(seat, id_))
            canvas.blit(face(person.face), (6, row.y + 2))
            canvas.text(people.name_of(id_), Rect(32, row.y, row.w - 76, row.h), NAVY, BOLD)
            if there is not None:
                canvas.text(f"Seat {there + 1}", row.inflate(-8, 0), FAINT, align="right")
        others: dict[str, Action] = {"A visitor, with no statistics": partial(seat, VISITOR)}
        if not people.full:
            others = {"Somebody new…": partial(self._ask_name, None)} | others
        for label, tap in others.items():
            row = self._row(page, PERSON_ROW, label, None, tap)
            canvas.blit(face(None), (6, row.y + 2))
            canvas.text(label, Rect(32, row.y, row.w - 36, row.h))

    def _row(self, page: Column, high: int, key: str, seat: int | None, tap: Action | None) -> Rect:
        """`seat` is the one that they have already."""
        row, here = Rect(0, page.y, page.right, high), seat == self._number
        list_row(page.canvas, Target(key, row, tap, first=here), lit=here, ruled=False)
        page.y = row.bottom
        return row

    def _choose(self, seat: Callable[[int, str], None], who: str) -> None:
        self._seating.people = self.app.store.people
        seat(self._number, who)
        self.close()

    def _others(self) -> list[str]:
        return [seat.name for at, seat in enumerate(self._seating.seats) if at != self._number]

    def _ask_name(self, id_: str | None) -> None:
        ask_name(self.app, id_, partial(self._choose, self._seating.seat_person), self._others())

    def _rename(self) -> None:
        """A visitor who is given a name becomes one of the device's people."""
        if self._seat.is_person:
            self._ask_name(self._seat.person or None)
            return

        def accept(typed: str) -> None:
            self._choose(self._seating.rename_computer, checked_name(typed, self._others()))

        self.app.open(Entry(self.app, "Name", ASK, self._seat.name, MAX_NAME, accept))
