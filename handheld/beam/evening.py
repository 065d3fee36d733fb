"""Beaming, from the first link to the last match. No socket is open before it or after it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from engine import new_match
from engine.shuffle import secret_seed
from handheld.beam.addresses import Place
from handheld.beam.lobby import Lobby, Waiting
from handheld.beam.messages import written
from handheld.beam.party import Party
from handheld.beam.phone import Phone
from handheld.beam.reach import GuestStore
from handheld.beam.server import CannotBeam, Server
from handheld.beam.tables import GuestTable, HostTable
from handheld.model.names import alike
from handheld.model.sitting import A_PHONE, VISITOR, YOU, Seat, Sitting
from handheld.sittings.play_table import referee_for
from handheld.sittings.referee import Terms
from handheld.storage.beam_file import Beamed, settings_with
from handheld.tables.games import GAME_SETTINGS
from handheld.tables.table import board_class
from handheld.ui.app import App, Layer, Ways
from handheld.ui.dialog import tell
from handheld.ui.frames import milliseconds

ENDED = "The host has stopped beaming. Thank you for playing!"
PAUSED = "The host has put the match away. This page comes back when it is continued."
NO_ROOM = "The next match has no seat for you."
NEW_ADDRESS = "The table has moved. Scan the new code."
NOT_FOUND = "The phones may not find this match by themselves. Give each a new link under Phones."

MakeWays = Callable[[App], Ways]


class Evening:
    """A duty of the host's loop, for as long as the host's lobby or table is open."""

    def __init__(self, app: App, ways: MakeWays, sitting: Sitting, server: Server) -> None:
        self.app, self._ways = app, ways
        self.party = Party(app, server, sitting, self)
        self._screen: Layer | None = None  # the host's
        app.duties.append(self)
        app.device.stays_awake = True

    def turn(self) -> None:
        party = self.party
        self._answer_taps()
        for phone in list(party.phones.values()):
            phone.turn()
            self._answer_taps()  # a move redraws every table, and no tap should wait for them all
        if party.want_again and party.want_again >= {*party.sitting.people} - {*party.away}:
            self.play_again()

    def _answer_taps(self) -> None:
        self.party.listen()
        for phone in self.party.phones.values():
            if phone.touched:
                phone.turn()

    def longest_sleep(self) -> int:
        phones = (phone.longest_sleep() for phone in self.party.phones.values())
        return min([self.party.server.longest_sleep(milliseconds()), *phones])

    def gather(self, sitting: Sitting) -> None:
        """Show the link. Guests of the last match keep a seat, as far as this one has enough."""
        party, seats = self.party, [A_PHONE if it.phone else it for it in self._named(sitting)]
        party.referee = None
        board_class(sitting.match.game)  # loaded now, it will not hold up the deal
        free, staying = [at for at, it in enumerate(seats) if it.phone], sorted(party.door.digests)
        for seat in staying[len(free) :]:
            party.send_away(seat, NO_ROOM)
        moves = dict(zip(staying, free, strict=False))
        for was, at in moves.items():
            guest = party.sitting.seats[was]
            seated = guest.person and guest.person in (other.person for other in seats)
            if seated or any(alike(guest.name, other.name) for other in seats):
                guest = replace(guest, name=f"Phone {at + 1}", person=VISITOR)
            seats[at] = guest
        party.sitting = sitting
        party.rearrange(tuple(seats), moves)
        party.want_again.clear()
        party.door.links.clear()
        party.door.new_link()
        for phone in party.phones.values():
            phone.show(Waiting(phone.app, party, phone))
        self._screen = lobby = Lobby(self.app, party)
        self.app.go_home()
        self.app.open(lobby)

    def resume(self, stored: Beamed | None) -> None:
        party = self.party
        if stored:
            party.hints, party.settings = stored.hints, stored.settings
            party.door.digests = {at: it for at, it in stored.digests.items() if at in party.away}
        self.deal(fresh=False)
        if not stored or party.server.place != (stored.address, stored.port):
            tell(self.app, "New links", NOT_FOUND)

    def deal(self, fresh: bool = True) -> None:
        party, app = self.party, self.app
        if not party.sitting.beamed:  # the regulars have been given every phone's seat
            app.go.table(party.sitting)
            return
        for left_over in (party.door.links, party.claims, party.want_again):
            left_over.clear()
        party.referee = referee_for(app, party.sitting, Terms(app.store, party.hints, undo=False))
        party.keep()
        self._screen = table = HostTable(app, party)
        table.sit_down(fresh)
        for seat, phone in party.phones.items():
            phone.show(GuestTable(phone.app, party, seat), fresh)

    def play_again(self) -> None:
        old, seats = self.party.sitting, self.party.sitting.seats
        match = new_match(old.match.game, secret_seed(), len(seats), old.match.options)
        self.party.sitting = Sitting(match, seats, guest=self.app.settings.guest)
        self.deal()

    def move(self, address: str) -> None:
        party = self.party
        try:
            server = Server(Place(address, party.server.place.port), self.app.device.wake)
        except CannotBeam as error:
            tell(self.app, "Cannot beam", error.words)
            return
        old, party.server = party.server, server
        for seat in list(party.door.digests):
            party.send_away(seat, NEW_ADDRESS)
        old.close()

    def phone_for(self, seat: int) -> Phone:
        """A new guest has the usual settings, but counts and sorts as the host does."""
        party, host = self.party, self.app
        if phone := party.phones.get(seat):
            phone.catch_up(lambda app: GuestTable(app, party, seat))
            return phone
        settings = settings_with(party.settings.get(seat, host.settings.of_games), GAME_SETTINGS)
        phone = Phone(host, self._ways, GuestStore(host.store, party.keep), settings)
        app = phone.app
        phone.show(GuestTable(app, party, seat) if party.referee else Waiting(app, party, phone))
        return phone

    def left(self, screen: Layer) -> None:
        """Unless the host has only gone from one of our screens to the next, that is the end."""
        if screen is not self._screen:
            return
        party = self.party
        paused = party.referee is not None and not party.sitting.over
        farewell = written("pause", words=PAUSED) if paused else written("goodbye", words=ENDED)
        for phone in party.phones.values():
            phone.close()
        for connection in party.server.connections:
            connection.send(farewell)
        party.server.close()
        self.app.duties.remove(self)
        self.app.device.stays_awake = False

    def _named(self, sitting: Sitting) -> list[Seat]:
        """On a phone, "You" would be somebody else."""
        seats, people = list(sitting.seats), self.app.store.people
        here = [at for at in sitting.people if not seats[at].phone]
        if len(here) == 1:
            seat = seats[here[0]]
            name = people[seat.person].name if seat.person and seat.person in people else seat.name
            seats[here[0]] = replace(seat, name="Host" if name in ("", YOU) else name)
        return seats
