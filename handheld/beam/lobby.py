"""Before the deal: the host's screen, and a guest's."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from engine import REGULARS
from handheld.art.font import BOLD
from handheld.art.theme import INK, NAVY, RED
from handheld.beam.party import Party
from handheld.beam.phone import Phone
from handheld.beam.seats import CODE, ROW, SCAN, Seats, draw_link, draw_seat
from handheld.model.names import alike
from handheld.model.sitting import VISITOR, regular_seat
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import check_box, heading
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item
from handheld.ui.screen import Screen, SoftKey

PATIENCE_MS = 30_000
NOBODY = (
    "Nobody yet? The phone may be on another Wi-Fi or a guest network, or a firewall here may "
    "block port {port}."
)


class Lobby(Seats):
    closer = "x"

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self._worries_at, self._worried = app.now + PATIENCE_MS, False

    def title(self) -> str:
        return f"Beam {GAMES[self.party.sitting.match.game].title}"

    def closed(self) -> None:
        self.party.screens.left(self)

    def left_key(self) -> SoftKey:
        return SoftKey("Deal", self._deal)

    def middle_key(self) -> SoftKey | None:
        return SoftKey("Address", self.ask_address) if len(self.addresses) > 1 else None

    def tick(self) -> int | None:
        party, now = self.party, self.app.now
        if party.claims:
            self._ask_about(*party.claims.popitem())
        elif party.deals_when_full and not party.vacant:
            party.deals_when_full = False
            party.screens.deal()
        if self._worried != (worried := now >= self._worries_at and not party.server.visited):
            self._worried = worried
            self.app.redraw()
        return self._worries_at if now < self._worries_at else None

    def _ask_about(self, phone: Phone, id_: str) -> None:
        party, name = self.party, self.app.store.people.name_of(id_)

        def agree() -> None:
            if phone in party.phones.values():
                party.count_for(party.seat_of(phone), id_)

        words = f"A guest has sat down as {name}. If that is the {name} of this device, the "
        answers = {"Yes": agree, "No": None}
        self.app.open(Dialog(self.app, f"Is it {name}?", f"{words}match counts for them.", answers))
        self.app.surprise()

    def draw_body(self, canvas: Canvas) -> None:
        party = self.party
        top, right = self.scroller.begin(canvas), self.scroller.right
        words = NOBODY.format(port=party.server.place.port) if self._worried else SCAN
        words = words if party.vacant else "Everybody is here. Tap Deal."
        y = draw_link(canvas, party.link() or "", words, top, right, RED if self._worried else INK)
        allow = partial(setattr, party, "hints", not party.hints)
        box = Rect(CODE - 2, top + CODE - 27, right - CODE + 2, 22)
        check_box(canvas, box, "Allow hints", party.hints, allow)
        few = len(party.sitting.seats) <= 3
        self.scroller.end(canvas, self.draw_seats(canvas, y, across=1 if few else 2))

    def items(self, number: int) -> list[Item]:
        party, seats = self.party, self.party.sitting.seats
        swaps = [
            Item(f"Seat {at + 1}: {seat.name}", partial(party.swap, number, at))
            for at, seat in enumerate(seats)
            if at != number
        ]
        items = [Item("Change seats with", items=swaps)]
        if number in party.vacant:
            regulars = [Item(it, partial(self._give, number, it)) for it in self._regulars()]
            items += [Item("Give it to a regular", items=regulars)]
        elif seats[number].phone:
            items += [
                Item("Counts for", items=self._people(number)),
                Item("Send away", partial(party.send_away, number)),
            ]
        return items

    def _regulars(self) -> list[str]:
        seats = self.party.sitting.seats
        names = [name for seat in seats for name in (seat.name, seat.regular or "")]
        return [name for name in REGULARS if not any(alike(name, other) for other in names)]

    def _give(self, number: int, name: str) -> None:
        if number in self.party.vacant:  # somebody may have sat down under the menu
            self.party.put(number, regular_seat(name, "normal"))

    def _people(self, number: int) -> list[Item]:
        party, names = self.party, self.party.claimable(number)
        now = party.sitting.seats[number].person
        return [
            Item(name, partial(party.count_for, number, id_), ticked=id_ == now)
            for id_, name in [(VISITOR, "Nobody"), *names.items()][:12]
            if names
        ]

    def _deal(self) -> None:
        party = self.party

        def fill() -> None:
            for number, name in zip(party.vacant, self._regulars(), strict=False):
                self._give(number, name)
            party.screens.deal()

        if party.vacant:
            words = "Some seats are still free. The regulars can take them."
            self.app.open(Dialog(self.app, "Deal now?", words, {"Deal": fill, "Wait": None}))
        else:
            party.screens.deal()


class Waiting(Screen):
    closer = ""

    def __init__(self, app: App, party: Party, phone: Phone) -> None:
        super().__init__(app)
        self._party, self._phone = party, phone

    def title(self) -> str:
        return GAMES[self._party.sitting.match.game].title

    def left_key(self) -> SoftKey:
        return SoftKey("How to play", partial(self.app.go.help, self._party.sitting.match.game))

    def draw_body(self, canvas: Canvas) -> None:
        party, sitting = self._party, self._party.sitting
        y, right = self.scroller.begin(canvas), self.scroller.right
        name = sitting.names[party.seat_of(self._phone)]
        y = canvas.paragraph(f"Welcome, {name}.", 6, y + 6, right - 12, NAVY, BOLD)
        y = canvas.paragraph("The host deals when everybody is here.", 6, y, right - 12)
        y = heading(canvas, sitting.match.form.name, y + 2, right)
        for number in range(len(sitting.seats)):
            draw_seat(canvas, party, number, Rect(4, y, right - 8, ROW + 2), None)
            y += ROW + 1
        self.scroller.end(canvas, y + 4)
