"""The people at a beamed match: who has which seat, who is away, and what their pages say."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

from handheld.art.faces import PEOPLE
from handheld.beam.door import Door
from handheld.beam.messages import Malformed, Message, read_message, written
from handheld.beam.phone import Phone
from handheld.beam.server import Connection, Server
from handheld.model.names import alike, checked_name
from handheld.model.sitting import A_PHONE, MAX_NAME, VISITOR, Seat, Sitting
from handheld.sittings.referee import Referee
from handheld.storage.beam_file import Beamed, Changes, changes_in
from handheld.tables.games import GAMES
from handheld.ui.app import App, Layer
from handheld.ui.frames import milliseconds

BIRDS = ("Robin", "Wren", "Finch", "Lark", "Swift", "Heron", "Jay", "Crow", "Gull", "Owl")
NO_SEAT = "This link gives no seat now. If you have none in another tab, ask the host for a link."
FULL = "Every seat is taken."
SENT_AWAY = "The host has given your seat to somebody else."
MOVED = "Your seat is open in another tab. Reload this page to bring it back here."


class Screens(Protocol):
    """Whoever opens the host's screens and the guests'."""

    def deal(self) -> None: ...
    def play_again(self) -> None: ...
    def move(self, address: str) -> None: ...
    def left(self, screen: Layer) -> None: ...
    def phone_for(self, seat: int) -> Phone: ...


class Party:
    def __init__(self, host: App, server: Server, sitting: Sitting, screens: Screens) -> None:
        self.host, self.server, self.sitting, self.screens = host, server, sitting, screens
        self.referee: Referee | None = None  # once the cards are dealt
        self.door = Door({})
        self.hints = self.deals_when_full = False
        self.phones: dict[int, Phone] = {}
        self.settings: dict[int, Changes] = {}  # by seat, as they are stored
        self.claims: dict[Phone, str] = {}  # the id of the person whose name each has given
        self.want_again: set[int] = set()  # the guests who have tapped Play again
        self._at_door: dict[Connection, str] = {}  # with the secret that each has shown

    @property
    def vacant(self) -> list[int]:
        seats = enumerate(self.sitting.seats)
        return [at for at, seat in seats if seat.phone and at not in self.door.digests]

    @property
    def away(self) -> list[int]:
        here = {seat for seat, phone in self.phones.items() if phone.connection}
        return [at for at, seat in enumerate(self.sitting.seats) if seat.phone and at not in here]

    @property
    def page(self) -> str:
        return f"http://{self.server.place}/"

    def link(self, seat: int | None = None) -> str | None:
        secret = self.door.links.get(seat)
        return secret and f"{self.page}#{secret}"

    def seat_of(self, phone: Phone) -> int:
        return next(seat for seat, it in self.phones.items() if it is phone)

    def claimable(self, seat: int) -> dict[str, str]:
        """By id, the names of the device's people for whom that seat could count."""
        people = self.host.store.people
        seated = {it.person for at, it in enumerate(self.sitting.seats) if at != seat}
        free = {id_: people.name_of(id_) for id_ in people.people if id_ not in seated}
        return {} if self.sitting.guest else free

    # What the host does

    def put(self, number: int, seat: Seat) -> None:
        seats = self.sitting.seats
        self.sitting.seats = (*seats[:number], seat, *seats[number + 1 :])
        self._changed()

    def rearrange(self, seats: tuple[Seat, ...], moves: dict[int, int]) -> None:
        """`moves` says where each guest goes."""
        self.sitting.seats = seats
        self.settings = {moves[at]: it for at, it in self.settings.items() if at in moves}
        self.phones = {moves[at]: phone for at, phone in self.phones.items()}
        self.door.digests = {moves[at]: it for at, it in self.door.digests.items() if at in moves}
        self._changed()

    def swap(self, one: int, other: int) -> None:
        moves = {at: at for at in range(len(self.sitting.seats))} | {one: other, other: one}
        self.rearrange(tuple(self.sitting.seats[moves[at]] for at in sorted(moves)), moves)

    def count_for(self, seat: int, id_: str) -> None:
        guest, people = self.sitting.seats[seat], self.host.store.people
        if id_ in people:
            name, face = people[id_].name or guest.name, people[id_].face or guest.face
            taken = any(alike(name, it.name) for it in self.sitting.seats if it is not guest)
            guest = replace(guest, name=guest.name if taken else name, face=face)
        self.put(seat, replace(guest, person=id_))

    def stand_in(self, seat: int, playing: bool) -> None:
        """The computer plays for a guest, but only while they are away."""
        if self.referee:
            self.referee.stand_in(seat, playing and seat in self.away)

    def send_away(self, seat: int, words: str = SENT_AWAY) -> None:
        """Their token dies, and so does the link that they came by."""
        if phone := self.phones.pop(seat, None):
            phone.dismiss(words)
            phone.close()
            self.claims.pop(phone, None)
        self.door.digests.pop(seat, None)
        if self.referee is None:  # after the deal, it is the same guest on another phone
            self.settings.pop(seat, None)
        self.door.new_link(seat if self.referee else None)
        self.put(seat, self.sitting.seats[seat] if self.referee else A_PHONE)
        self.keep()

    def keep(self) -> None:
        if self.referee:
            place = self.server.place
            self.settings |= {at: changes_in(it.app.settings) for at, it in self.phones.items()}
            guests = dict(self.door.digests), dict(self.settings)
            beamed = Beamed(place.address, place.port or 0, self.hints, *guests)
            self.host.store.keep_beamed(self.sitting, beamed)

    # What the pages say

    def listen(self) -> None:
        for connection, data in self.server.receive(milliseconds()):
            try:
                self._hear(connection, read_message(data))
            except Malformed:
                connection.close()
        self._at_door = {it: secret for it, secret in self._at_door.items() if not it.closed}
        for seat, phone in self.phones.items():
            if phone.connection and phone.connection.closed:
                phone.connection = None
                self._announce(seat, "is away")

    def _hear(self, connection: Connection, message: Message) -> None:
        kind = message["is"]
        if (kind == "hello") == connection.welcome:
            raise Malformed("a page says hello first, and once")
        phone = next((it for it in self.phones.values() if it.connection is connection), None)
        if kind == "hello":
            self._greet(connection, message)
        elif phone:
            phone.hear(message)
        elif kind == "sit" and connection in self._at_door:
            self._seat(connection, message["name"])

    def _greet(self, connection: Connection, hello: Message) -> None:
        """A token that another tab was given is good only while that tab is away."""
        for token in (hello["token"], *hello["earlier"].split()):
            seat = self.door.seat_of(token)
            if seat is not None and (token == hello["token"] or seat in self.away):
                self._let_in(connection, seat, token)
                return
        if (seat := self._seat_for(connection, hello["secret"])) is not None:
            self._at_door[connection] = hello["secret"]
            connection.greet(milliseconds())
            words = f"There is a seat for you at {GAMES[self.sitting.match.game].title}."
            name, fixed = self._proposed_name(seat), self.referee is not None
            connection.send(
                written("invitation", words=words, name=name, longest=MAX_NAME, fixed=fixed)
            )

    def _seat_for(self, connection: Connection, secret: str) -> int | None:
        """With none, the page is told why and let go."""
        seats = self.door.seats_opened_by(secret, self.vacant)
        if not seats:
            connection.send(written("goodbye", words=NO_SEAT if seats is None else FULL))
            connection.close()
        return seats[0] if seats else None

    def _proposed_name(self, seat: int) -> str:
        if self.referee:
            return self.sitting.seats[seat].name
        free = self._free_names()
        return free[(len(self._at_door) - 1) % len(free)]

    def _free_names(self) -> list[str]:
        people = self.host.store.people.people.values()
        taken = [*self.sitting.names, *(person.name for person in people)]
        return [it for it in BIRDS if not any(alike(it, name) for name in taken)] or ["Guest"]

    def _seat(self, connection: Connection, typed: str) -> None:
        if (seat := self._seat_for(connection, self._at_door[connection])) is None:
            return
        if self.referee is None:
            try:
                name = self._checked(typed)
            except ValueError as error:
                connection.send(written("complaint", words=str(error)))
                return
            faces = [it for it in PEOPLE if it not in (other.face for other in self.sitting.seats)]
            self.put(seat, Seat(name, person=VISITOR, face=faces[0], phone=True))
        del self._at_door[connection]
        self._let_in(connection, seat, self.door.new_token(seat))
        self.keep()
        for id_, own in () if self.referee else self.claimable(seat).items():
            if alike(own, name):
                self.claims[self.phones[seat]] = id_

    def _checked(self, typed: str) -> str:
        """Two who keep the name that was proposed to both must not be turned back for it."""
        if not "".join(typed.split()).isprintable():
            raise ValueError("That name has a letter that cannot be shown.")
        if typed in BIRDS and typed in self.sitting.names:
            return self._free_names()[0]
        return checked_name(typed, self.sitting.names)

    def _let_in(self, connection: Connection, seat: int, token: str) -> None:
        phone = self.phones[seat] = self.screens.phone_for(seat)
        connection.greet(milliseconds())
        phone.dismiss(MOVED)
        phone.connect(connection, token)
        self.stand_in(seat, False)
        self._announce(seat, "is back" if self.referee else "has sat down")

    def _announce(self, seat: int, what: str) -> None:
        for other, phone in self.phones.items():
            if other != seat and phone.connection:
                phone.news.append(f"{self.sitting.names[seat]} {what}")
        self._changed()

    def _changed(self) -> None:
        for app in (self.host, *(phone.app for phone in self.phones.values())):
            app.wake()
