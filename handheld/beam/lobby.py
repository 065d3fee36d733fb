"""The host's screens for the link and the seats, and what a guest sees until the deal."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

import segno
from pygame import Rect, Surface

from engine import REGULARS
from handheld.art.faces import face
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BLACK, BODY, CREAM, FAINT, INK, NAVY, RED, RULE, SKY, WHITE
from handheld.beam.addresses import home_addresses
from handheld.beam.party import Party
from handheld.beam.phone import Phone
from handheld.model.names import alike
from handheld.model.sitting import VISITOR, regular_seat
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import check_box, heading, row_of
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen, SoftKey

CODE = 148  # pixels: four for each module of the usual link
ROW, WIDE_ROW = 23, 28
PATIENCE_MS = 30_000
SCAN = "Scan this with a phone that is on the same Wi-Fi."
NOBODY = (
    "Nobody yet? The phone may be on another Wi-Fi or a guest network, or a firewall here may "
    "block port {port}."
)


@lru_cache(maxsize=1)
def _code(link: str) -> Surface:
    rows = list(segno.make_qr(link, error="l").matrix_iter(border=4))
    size = CODE // len(rows)
    picture, margin = Surface((CODE, CODE), depth=32), (CODE - size * len(rows)) // 2
    picture.fill(WHITE)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            picture.fill(BLACK, (margin + size * x, margin + size * y, size, size))
    return picture


def _draw_link(canvas: Canvas, link: str, words: str, y: int, right: int, worried: bool) -> int:
    """The code, with those words beside it and the link below. Returns the y under that."""
    canvas.blit(_code(link), (0, y))
    canvas.describe("QR code of the link", Rect(0, y, CODE, CODE))
    ink = RED if worried else INK
    canvas.paragraph(words, CODE, y + 10, right - CODE - 1, ink, room=CODE - 40)
    y += CODE - 2
    for part in link.replace("#", " #").split():
        canvas.text(part, Rect(0, y, right, LINE), NAVY, align="centre")
        y += LINE
    return y + 2


def _draw_seat(canvas: Canvas, party: Party, number: int, row: Rect, tap: Action | None) -> None:
    seat, state = party.sitting.seats[number], _state(party, number)
    empty = number in party.vacant and party.referee is None
    canvas.box(row, SKY if canvas.pressed == number else CREAM if empty else WHITE, RULE)
    picture = face(seat.face)
    canvas.blit(picture.subsurface(0, 0, 20, min(24, row.h - 2)), (row.x + 2, row.y + 1))
    words = Rect(row.x + 26, row.y, row.w - 29, row.h)
    name = "Free" if empty else seat.name
    if BOLD.width(name) + REGULAR.width(state) + 4 <= words.w:
        canvas.text(state, words, RED if state == "away" else FAINT, align="right")
    canvas.text(BOLD.shorten(name, words.w), words, FAINT if empty else NAVY, BOLD)
    if tap:
        canvas.add(Target(number, row, tap, label=f"Seat {number + 1}: {name}, {state}"))


def _state(party: Party, number: int) -> str:
    seat, form = party.sitting.seats[number], party.sitting.match.form
    if party.referee and number in party.referee.stand_ins:
        return "the computer plays"
    if number in party.away and (party.referee or number not in party.vacant):
        return "away"
    if party.referee is None and form.sides < form.players:
        return f"side {number % form.sides + 1}"
    return seat.level or ("phone" if seat.phone else "device")


class _Seats(Screen):
    """The seats, each with a menu."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self.party = party

    def items(self, number: int) -> list[Item]:
        raise NotImplementedError

    def draw_seats(self, canvas: Canvas, y: int, across: int, height: int) -> int:
        count = len(self.party.sitting.seats)
        for number in range(count):
            line = Rect(2, y + number // across * (height - 1), self.scroller.right - 4, height)
            row = row_of(line, across, 2)[number % across]
            _draw_seat(canvas, self.party, number, row, partial(self._ask, number, row))
        return line.bottom

    def _ask(self, number: int, row: Rect) -> None:
        if items := self.items(number):
            self.app.open(Menu(self.app, items, row.bottomleft))

    def address_items(self) -> list[Item]:
        addresses = {} if self.app.listen else home_addresses()
        now, move = self.party.server.place.address, self.party.screens.move
        choices = [
            Item(
                REGULAR.shorten(f"{it}  {adapter}", 190),
                partial(move, it) if it != now else lambda: None,
                ticked=it == now,
            )
            for it, adapter in list(addresses.items())[:10]
        ]
        return [Item("Another address", items=choices)] if addresses.keys() - {now} else []


class Lobby(_Seats):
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
        others = self.address_items()
        return SoftKey("Address", partial(self._choose, others[0])) if others else None

    def menu(self) -> list[Item]:
        helping = Item("About Beam", partial(self.app.go.help, "beam"), "help")
        return [*self.address_items(), helping, *super().menu()]

    def _choose(self, item: Item) -> None:
        self.app.open(Menu(self.app, item.items))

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
        y = _draw_link(canvas, party.link() or "", words, top, right, self._worried)
        allow = partial(setattr, party, "hints", not party.hints)
        box = Rect(CODE - 2, top + CODE - 27, right - CODE + 2, 22)
        check_box(canvas, box, "Allow hints", party.hints, allow)
        few = len(party.sitting.seats) <= 3
        self.scroller.end(
            canvas, self.draw_seats(canvas, y, 1 if few else 2, WIDE_ROW if few else ROW)
        )

    def items(self, number: int) -> list[Item]:
        party, seats = self.party, self.party.sitting.seats
        swaps = [
            Item(f"Seat {at + 1}: {seat.name}", partial(party.swap, number, at))
            for at, seat in enumerate(seats)
            if at != number
        ]
        items = [Item("Change seats with", items=swaps)]
        if number in party.vacant:
            give = partial(self._give, number)
            items += [Item("Give it to a regular", items=_items(self._regulars(), give))]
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
        people, seats = self.app.store.people, self.party.sitting.seats
        others = {seat.person for at, seat in enumerate(seats) if at != number}
        names = {id_: people.name_of(id_) for id_ in people.people if id_ not in others}
        return [
            Item(
                name, partial(self.party.count_for, number, id_), ticked=id_ == seats[number].person
            )
            for id_, name in [(VISITOR, "Nobody"), *names.items()][:12]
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


def _items(names: list[str], choose: Callable[[str], None]) -> list[Item]:
    return [Item(name, partial(choose, name)) for name in names]


class Phones(_Seats):
    """Once the cards are dealt."""

    def title(self) -> str:
        return "Phones"

    def menu(self) -> list[Item]:
        helping = Item("About Beam", partial(self.app.go.help, "beam"), "help")
        return [*self.address_items(), helping]

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas), self.scroller.right
        words = (
            f"Beaming at {self.party.server.place}. A phone that is away comes back by itself. "
            "Tap its seat to let the computer play meanwhile, or to use another phone."
        )
        y = self.draw_seats(canvas, y + 2, 1, WIDE_ROW)
        self.scroller.end(canvas, canvas.paragraph(words, 6, y + 4, right - 12, FAINT) + 4)

    def items(self, number: int) -> list[Item]:
        party, referee = self.party, self.party.referee
        if not (referee and party.sitting.seats[number].phone):
            return []
        playing = number in referee.stand_ins
        turn = partial(party.stand_in, number, not playing)
        return [
            Item("Let the computer play", turn if number in party.away else None, ticked=playing),
            Item("Give to another phone…", partial(self._ask_to_give, number)),
        ]

    def _ask_to_give(self, number: int) -> None:
        party, app = self.party, self.app

        def give() -> None:
            if party.link(number) is None:
                party.send_away(number)
            app.open(OneLink(app, party, number))

        if number in party.vacant:
            give()
            return
        words = (
            f"{party.sitting.names[number]}'s phone loses the seat, and a new link gives it once."
        )
        app.open(Dialog(app, "Use another phone?", words, {"New link": give, "Cancel": None}))


class OneLink(Screen):
    """It closes when the link has been used."""

    def __init__(self, app: App, party: Party, seat: int) -> None:
        super().__init__(app)
        self._party, self._seat = party, seat

    def title(self) -> str:
        return f"For {self._party.sitting.names[self._seat]}"

    def tick(self) -> None:
        if self._party.link(self._seat) is None:
            self.close()

    def draw_body(self, canvas: Canvas) -> None:
        if link := self._party.link(self._seat):
            y = _draw_link(canvas, link, SCAN, BODY.top, BODY.w, worried=False)
            words = "This link works once, and shows this seat's cards to whoever uses it."
            canvas.paragraph(words, 6, y + 8, BODY.w - 12, FAINT)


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
            _draw_seat(canvas, party, number, Rect(4, y, right - 8, ROW + 2), None)
            y += ROW + 1
        self.scroller.end(canvas, y + 4)
