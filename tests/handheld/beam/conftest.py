"""A host with guests, on the test's own clock. Their network is made up, so no socket is opened."""

import time
from collections import deque
from dataclasses import replace

import pytest

from tests.handheld.user import PAUSE

# isort: split
import engine
from handheld.beam.addresses import Place
from handheld.beam.evening import Evening
from handheld.model.sitting import A_PHONE, Sitting, usual_seats
from tests.handheld.beam.pages import Page, next_button
from tests.handheld.layout import faults_in

NAMES = ("Ann", "Ben", "Cleo", "Dan", "Eve", "Finn", "Gwen", "Hugo")


class Wire:
    """In place of a connection."""

    def __init__(self):
        self.welcome = self.closed = False
        self.to_host, self.to_page = deque(), deque()

    def greet(self, now):
        self.welcome = True

    def send(self, message):
        if not self.closed:
            self.to_page.append(message)

    def close(self):
        self.closed = True


class Network:
    """In place of the server."""

    def __init__(self, place, wake):
        self.place = Place(place.address, place.port or 8240)
        self.connections, self.visited, self.closed = [], False, False

    def receive(self, now):
        for wire in self.connections:
            while wire.to_host and not wire.closed:
                yield wire, wire.to_host.popleft().encode(errors="surrogatepass")

    def longest_sleep(self, now):
        return 60_000

    def close(self):
        self.closed = True
        for wire in self.connections:
            wire.close()


class Room:
    """The host is `user`, and each guest a `Page`."""

    def __init__(self, user):
        self.user, self.pages = user, []
        user.app.listen = "127.0.0.1"
        user.on_frame = self._carry

    @property
    def party(self):
        return next((it.party for it in self.user.app.duties if isinstance(it, Evening)), None)

    @property
    def match(self):
        return self.party.sitting.match

    def _carry(self):
        for page in self.pages:
            while page.wire.to_page:
                page.hear(page.wire.to_page.popleft())

    def settle(self, step=400):
        """Until every screen waits for somebody."""
        user = self.user
        for _ in range(20_000):
            user.let_work_finish()
            user.step()
            wait = min(it.longest_sleep() for it in (user.loop.frames, *user.app.duties))
            talking = any(page.wire.to_host and not page.wire.closed for page in self.pages)
            if wait > 5000 and not (talking or user.app.store.busy):
                break
            user.time += 0 if talking or not wait or wait > 5000 else max(wait, step)
        else:
            raise AssertionError("the room never came to rest")
        user.time += 2 * PAUSE

    def faults(self):
        apps = [self.user.app, *(it.app for it in self.party.phones.values() if it.connection)]
        return [fault for app in apps for fault in faults_in(app.canvas)]

    def visit(self, link=None, **tokens):
        """Open a page: by default at the link that the lobby shows."""
        wire, server = Wire(), self.party.server
        link = link or self.party.link() or "#"
        page = Page(wire.to_host.append, link.partition("#")[2], **tokens)
        page.wire, server.visited = wire, True
        server.connections.append(wire)
        self.pages.append(page)
        self.settle()
        return page

    def join(self, name, link=None, speed="none"):
        page = self.visit(link)
        page.say("sit", name=name)
        self.settle()
        if phone := self.phone_of(page):
            phone.app.settings.speed = speed
        return page

    def phone_of(self, page):
        return next((it for it in self.party.phones.values() if it.connection is page.wire), None)

    def leave(self, page):
        page.wire.close()
        self.settle()

    def gather(self, game, players, phones, seed=1, options=None):
        seats = usual_seats(players)
        seats = (replace(seats[0], person="owner"), *seats[1:])[: players - phones]
        match = engine.new_match(game, seed, players, options)
        self.user.app.go.table(Sitting(match, seats + (A_PHONE,) * phones))
        self.settle()

    def deal(self, game, players, phones, speed="none", **setup):
        self.gather(game, players, phones, **setup)
        pages = [self.join(name, speed=speed) for name in NAMES[:phones]]
        self.host_taps("Deal")
        return pages

    def host_taps(self, *labels):
        user = self.user
        for label in labels:
            target = user.find(label) or next(
                (it for it in user.app.canvas.targets if it.label.startswith(label)), None
            )
            assert target, f"no {label!r} among {user.texts}"
            user.click(user.spot(target))
            self.settle()

    def tap(self, page, *names):
        for name in names:
            assert page.button(name), f"no {name!r} among {page.names}"
            page.press(page.button(name))
            self.settle()

    def play_until(self, done, pages=None):
        """The guests play by the names of their buttons."""
        while not done():
            here = [it for it in pages or self.pages if not it.wire.closed]
            choices = [(page, next_button(page.buttons)) for page in here]
            assert any(button for _, button in choices), [page.names for page in here]
            for page, button in choices:
                if button:
                    page.press(button)
            self.settle()


@pytest.fixture
def new_room(switch_on, monkeypatch):
    """Switches the host on, and off again first if it is on."""
    monkeypatch.setattr("handheld.beam.start.Server", Network)
    monkeypatch.setattr("handheld.beam.evening.Server", Network)
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)
    monkeypatch.setattr("time.localtime", lambda *_, real=time.localtime: real(1_800_000_000))
    return lambda **settings: Room(switch_on(**{"speed": "none"} | settings))


@pytest.fixture
def room(new_room):
    return new_room()
