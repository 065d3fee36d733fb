"""The server's checks and limits, on real sockets on loopback, with a clock of the test's own."""

import socket
import threading

import pytest
from websockets.frames import Frame, Opcode

from handheld.beam import server as limits
from handheld.beam.addresses import Place
from handheld.beam.server import CannotBeam, Server

UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
)


class Host:
    def __init__(self):
        self.woken, self.heard, self.now, self.clients = threading.Event(), [], 0, []
        self.server = Server(Place("127.0.0.1", 0), self.woken.set)
        self.place = str(self.server.place)

    def serve_until(self, done):
        for _ in range(2000):
            self.woken.clear()
            self.heard += self.server.receive(self.now)
            if result := done():
                return result
            self.woken.wait(0.005)
        raise AssertionError("it never happened")

    def connect(self):
        self.clients.append(client := socket.create_connection(self.server.place))
        client.setblocking(False)
        return client

    def read(self, client, until=None):
        """All up to the connection's end, or until those bytes have come."""
        got = bytearray()

        def done():
            try:
                got.extend(more := client.recv(1 << 20))
            except BlockingIOError:
                return False
            except ConnectionError:
                return True
            return not more or (until is not None and until in got)

        self.serve_until(done)
        return bytes(got)

    def ask(self, path, headers, until=None):
        client = self.connect()
        client.send(f"GET {path} HTTP/1.1\r\n{headers.format(self.place)}\r\n".encode())
        return client, self.read(client, until)

    def open(self):
        """A socket that has been made welcome, and the server's end of it."""
        headers = "Host: {0}\r\nOrigin: http://{0}\r\n" + UPGRADE
        client, answer = self.ask("/table", headers, b"\r\n\r\n")
        assert answer.startswith(b"HTTP/1.1 101")
        self.server.connections[-1].greet(self.now)
        return client, self.server.connections[-1]


@pytest.fixture
def host():
    host = Host()
    yield host
    host.server.close()
    for client in host.clients:
        client.close()


def frame(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("path", ["/", "/page.js", "/page.css", "/icon.png", "/win.wav"])
def test_the_page_is_served_under_a_strict_policy(host, path):
    head, _, body = host.ask(path, "Host: {}\r\n")[1].partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert f"Content-Length: {len(body)}\r\n".encode() in head
    assert b"Content-Security-Policy: default-src 'none'; script-src 'self';" in head


@pytest.mark.parametrize("path", ["/../LICENSE", "/%2e%2e/README.md", "/help/index.md", "//"])
def test_no_other_file_is_served(host, path):
    assert host.ask(path, "Host: {}\r\n")[1].startswith(b"HTTP/1.1 404")


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", "Host: cards.invalid\r\n"),
        ("/", ""),
        ("/", "Host: {0}\r\nHost: {0}\r\n"),
        ("/", "Host: {}\r\nOrigin: http://cards.invalid\r\n"),
        ("/table", "Host: {}\r\n" + UPGRADE),
        ("/table", "Host: {}\r\nOrigin: null\r\n" + UPGRADE),
        ("/table", "Host: cards.invalid\r\nOrigin: http://cards.invalid\r\n" + UPGRADE),
    ],
)
def test_another_host_or_origin_is_refused(host, path, headers):
    assert host.ask(path, headers)[1].startswith(b"HTTP/1.1 403")


@pytest.mark.parametrize(
    "sent",
    [
        frame(b"x" * (limits.MAX_MESSAGE + 1)),
        frame(b"{}", Opcode.BINARY),
        frame(b"{", fin=False),
        frame(b"", Opcode.PING) * (limits.BURST + 1),
        frame(b"{}") * (limits.BURST + 1),
        b"\xff" * 20,
    ],
    ids=["long", "binary", "in pieces", "pings", "messages", "noise"],
)
def test_a_connection_past_a_limit_is_closed_and_another_is_still_heard(host, sent):
    (rude, its_end), (polite, others_end) = host.open(), host.open()
    rude.send(sent)
    host.read(rude)
    polite.send(frame(b"good evening"))
    host.serve_until(lambda: (others_end, b"good evening") in host.heard)
    assert its_end.closed


@pytest.mark.parametrize(
    "sent", [b"POST / HTTP/1.1\r\n\r\n", b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 4000]
)
def test_a_request_that_is_wrong_or_too_long_gets_no_page(host, sent):
    client = host.connect()
    client.send(sent)
    assert b"200" not in host.read(client)[:15]


def test_there_are_five_seconds_to_say_hello_however_slowly_it_comes(host):
    client = host.connect()
    host.serve_until(lambda: host.server.connections)
    host.now = 4999
    client.send(b"GET / HT")
    assert not list(host.server.receive(host.now)) and host.server.connections
    host.now = 5000
    assert host.read(client) == b""


def test_a_page_is_sent_heartbeats_and_is_away_when_it_answers_none(host):
    client, its_end = host.open()
    host.now = 7000
    assert limits.HEARTBEAT.encode() in host.read(client, b"}")
    assert not its_end.closed
    host.now = 8000
    host.read(client)
    assert its_end.closed


def test_strangers_past_the_limit_are_turned_away_and_a_guest_stays(host):
    _, guests_end = host.open()
    strangers = [host.connect() for _ in range(limits.MAX_STRANGERS + 1)]
    assert host.read(strangers[-1]) == b""
    assert len(host.server.connections) == limits.MAX_STRANGERS + 1 and not guests_end.closed


def test_a_page_that_reads_nothing_is_let_go_and_holds_up_nobody(host):
    _, its_end = host.open()
    for _ in range(400):
        its_end.send(bytes(200_000))
    assert its_end.closed


def test_a_port_in_use_is_named_and_is_free_once_beaming_stops(host):
    host.open()
    with pytest.raises(CannotBeam, match=f"Port {host.server.place.port} is in use"):
        Server(host.server.place, list)
    host.server.close()
    Server(host.server.place, list).close()
