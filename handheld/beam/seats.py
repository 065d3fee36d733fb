"""The link and the seats as the host sees them, and what can be done to a seat in mid-match."""

from __future__ import annotations

from functools import lru_cache, partial

import segno
from pygame import Rect, Surface

from handheld.art.faces import face
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BLACK, BODY, CREAM, FAINT, INK, NAVY, RED, RULE, SKY, WHITE, Colour
from handheld.beam.addresses import home_addresses
from handheld.beam.party import Party
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import row_of
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen

CODE = 148  # pixels: four for each module of the usual link
ROW, WIDE_ROW = 23, 28
SCAN = "Scan this with a phone that is on the same Wi-Fi."
AWAY = "Tap a seat to let the computer play while its phone is away, or to use another phone."
LOST = "A phone that has closed its page scans this to get its seat back."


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


def draw_link(canvas: Canvas, link: str, words: str, y: int, right: int, ink: Colour = INK) -> int:
    """The code, with those words beside it and the link below. Returns the y under that."""
    canvas.blit(_code(link), (0, y))
    canvas.describe("QR code of the link", Rect(0, y, CODE, CODE))
    canvas.paragraph(words, CODE, y + 10, right - CODE - 1, ink, room=CODE - 40)
    y += CODE - 2
    for part in link.replace("#", " #").split():
        canvas.text(part, Rect(0, y, right, LINE), NAVY, align="centre")
        y += LINE
    return y + 2


def draw_seat(canvas: Canvas, party: Party, number: int, row: Rect, tap: Action | None) -> None:
    seat, state = party.sitting.seats[number], _state(party, number)
    empty = number in party.vacant and party.referee is None
    canvas.box(row, SKY if canvas.pressed == number else CREAM if empty else WHITE, RULE)
    picture = face(seat.face)
    canvas.blit(picture.subsurface(0, 0, 20, min(24, row.h - 2)), (row.x + 2, row.y + 1))
    words = Rect(row.x + 26, row.y, row.w - 29, row.h)
    name = "Free" if empty else seat.name
    canvas.text(BOLD.shorten(name, words.w), words, FAINT if empty else NAVY, BOLD)
    if BOLD.width(name) + REGULAR.width(state) + 4 <= words.w:
        canvas.text(state, words, RED if state == "away" else FAINT, align="right")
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


class Seats(Screen):
    """The seats, each with a menu."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self.party = party
        self.addresses = {party.server.place.address: ""} | ({} if app.listen else home_addresses())

    def items(self, number: int) -> list[Item]:
        raise NotImplementedError

    def draw_seats(self, canvas: Canvas, y: int, across: int) -> int:
        height = WIDE_ROW if across == 1 else ROW
        for number in range(len(self.party.sitting.seats)):
            line = Rect(2, y + number // across * (height - 1), self.scroller.right - 4, height)
            row = row_of(line, across, 2)[number % across]
            draw_seat(canvas, self.party, number, row, partial(self._ask, number, row))
        return line.bottom

    def _ask(self, number: int, row: Rect) -> None:
        if items := self.items(number):
            self.app.open(Menu(self.app, items, row.bottomleft))

    def menu(self) -> list[Item]:
        other = [Item("Another address", self.ask_address)] if len(self.addresses) > 1 else []
        return [*other, Item("About Beam", partial(self.app.go.help, "beam"), "help")]

    def ask_address(self) -> None:
        now = self.party.server.place.address
        items = [
            Item(
                REGULAR.shorten(f"{it}  {adapter}", 190), partial(self._move, it), ticked=it == now
            )
            for it, adapter in self.addresses.items()
        ]
        self.app.open(Menu(self.app, items[:12]))

    def _move(self, address: str) -> None:
        move = partial(self.party.screens.move, address)
        if address == self.party.server.place.address:
            return
        if self.party.door.digests:
            words = "Each guest who has sat down will need a new link."
            self.app.open(
                Dialog(self.app, f"Use {address}?", words, {"Move": move, "Cancel": None})
            )
        else:
            move()


class Phones(Seats):
    """Once the cards are dealt."""

    def title(self) -> str:
        return "Phones"

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas), self.scroller.right
        y = self.draw_seats(canvas, y + 2, across=1)
        y = canvas.paragraph(AWAY, 6, y + 4, right - 12, FAINT)
        self.scroller.end(canvas, draw_link(canvas, self.party.page, LOST, y, right))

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
            y = draw_link(canvas, link, SCAN, BODY.top, BODY.w)
            words = "This link works once, and shows this seat's cards to whoever uses it."
            canvas.paragraph(words, 6, y + 8, BODY.w - 12, FAINT)
