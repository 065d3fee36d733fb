"""Serves the page, and carries messages to and from the phones.

`websockets` speaks the protocol, and the sockets never block, so all of it is done on the loop's
thread and no phone can hold that up. A second thread only waits for something to read.
"""

from __future__ import annotations

import errno
import os
import select
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from websockets.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from handheld.beam.addresses import Place
from handheld.device.sound import SOUNDS
from handheld.files import asset

USUAL_PORTS = range(8240, 8250)
MAX_CONNECTIONS = 96
MAX_STRANGERS = 32  # connections from one address that have not said hello
MAX_REQUEST, MAX_MESSAGE, MAX_UNSENT = 16_384, 1024, 1 << 20  # bytes
RATE, BURST = 200, 400  # messages a second, and at once
HELLO_MS, SILENCE_MS, HEARTBEAT_MS = 5000, 8000, 2000
HEARTBEAT = '{"is":"heartbeat"}'

FILES = {
    "/": (("beam", "page.html"), "text/html; charset=utf-8"),
    "/page.css": (("beam", "page.css"), "text/css; charset=utf-8"),
    "/page.js": (("beam", "page.js"), "text/javascript; charset=utf-8"),
    "/icon.png": (("icon.png",), "image/png"),
    **{f"/{name}.wav": (("sounds", f"{name}.wav"), "audio/wav") for name in SOUNDS},
}
SOCKET = "/table"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{place}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class CannotBeam(Exception):
    def __init__(self, words: str, number: int | None = None) -> None:
        """The words say what to do. The number is the system's."""
        super().__init__(words)
        self.words, self.errno = words, number


class Connection:
    def __init__(self, sock: socket.socket, peer: str, now: int) -> None:
        sock.setblocking(False)
        self.socket, self.peer = sock, peer
        self.protocol = ServerProtocol(max_size=MAX_MESSAGE)
        self.welcome = False  # it has shown a link or a token
        self.closed = False
        self.deadline = now + HELLO_MS
        self.unsent = b""
        self._received = 0
        self._allowance, self._heard_at = float(BURST), now

    def greet(self, now: int) -> None:
        self.welcome, self.deadline = True, now + SILENCE_MS

    def send(self, message: str | bytes) -> None:
        if self.closed or self.protocol.state is not State.OPEN:
            return
        if isinstance(message, str):
            self.protocol.send_text(message.encode())
        else:
            self.protocol.send_binary(message)
        self.flush()

    def flush(self) -> None:
        self.unsent += b"".join(self.protocol.data_to_send())
        try:
            if self.unsent and not self.closed:
                self.unsent = self.unsent[self.socket.send(self.unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self.close()
        if len(self.unsent) > MAX_UNSENT or (self.protocol.eof_sent and not self.unsent):
            self.close()

    def close(self) -> None:
        self.closed = True
        _close(self.socket)

    def read(self, now: int) -> list[Request | Frame | Response]:
        try:
            data = self.socket.recv(MAX_REQUEST)
        except BlockingIOError:
            return []
        except OSError:
            data = b""
        self._received += len(data)
        if not data or (not self.welcome and self._received > MAX_REQUEST):
            self.close()
            return []
        self.protocol.receive_data(data)
        events = self.protocol.events_received()
        earned = (now - self._heard_at) * RATE / 1000
        self._allowance, self._heard_at = min(BURST, self._allowance + earned) - len(events), now
        if self._allowance < 0:
            self.close()
        elif self.welcome and events:
            self.deadline = now + SILENCE_MS
        return events


class Server:
    def __init__(self, place: Place, wake: Callable[[], None]) -> None:
        """`wake` is called, from another thread, when `receive` has work. Or CannotBeam."""
        self._listener = _listen(place)
        self._listener.setblocking(False)
        self.place = Place(place.address, self._listener.getsockname()[1])
        self.connections: list[Connection] = []
        self.visited = False  # by anybody at all, so the network is not in the way
        self._next_heartbeat = 0
        self._all_read = threading.Event()
        self._called = self._closed = False
        self._watcher = threading.Thread(target=self._watch, args=(wake,), daemon=True)
        self._watcher.start()

    def receive(self, now: int) -> Iterator[tuple[Connection, bytes]]:
        """The text messages that have come. Connections that are past a limit are closed."""
        for connection in self.connections:  # a loop that is awake does not wait to be called
            yield from self._messages(connection, now)
        if self._called:  # the watcher is waiting, and will go on with the new sockets too
            self._accept(now)
            self._called = False
            self._all_read.set()
        beats = now >= self._next_heartbeat
        self._next_heartbeat = now + HEARTBEAT_MS if beats else self._next_heartbeat
        for connection in self.connections:
            if now >= connection.deadline:
                connection.close()
            elif beats and connection.welcome:
                connection.send(HEARTBEAT)
            connection.flush()
        self.connections = [it for it in self.connections if not it.closed]

    def longest_sleep(self, now: int) -> int:
        if any(it.unsent for it in self.connections):
            return 10
        return max(0, min([self._next_heartbeat, *(it.deadline for it in self.connections)]) - now)

    def close(self) -> None:
        self._closed = True
        for connection in self.connections:
            connection.close()
        _close(self._listener)
        self._all_read.set()
        self._watcher.join()  # until then the system may hold on to the port

    def _watch(self, wake: Callable[[], None]) -> None:
        while not self._closed:
            sockets = [self._listener, *(it.socket for it in self.connections if not it.closed)]
            with suppress(OSError, ValueError):  # one has been closed meanwhile
                if select.select(sockets, [], [], 0.5)[0]:
                    self._all_read.clear()
                    self._called = True
                    if not self._closed:
                        wake()
                        self._all_read.wait()

    def _accept(self, now: int) -> None:
        with suppress(OSError):  # nobody else is waiting
            for _ in range(MAX_STRANGERS):
                sock, (peer, *_) = self._listener.accept()
                self.visited = True
                open_ = [it for it in self.connections if not it.closed]
                strangers = sum(it.peer == peer and not it.welcome for it in open_)
                if len(open_) >= MAX_CONNECTIONS or strangers >= MAX_STRANGERS:
                    sock.close()
                else:
                    self.connections = [*open_, Connection(sock, peer, now)]
                    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def _messages(self, connection: Connection, now: int) -> Iterator[tuple[Connection, bytes]]:
        for event in connection.read(now):
            if connection.closed:
                return
            if isinstance(event, Request):
                if connection.protocol.state is State.CONNECTING:
                    connection.protocol.send_response(self._respond(connection, event))
            elif isinstance(event, Frame) and event.opcode is Opcode.TEXT and event.fin:
                if connection.protocol.state is State.OPEN:
                    yield connection, bytes(event.data)
            elif isinstance(event, Frame) and event.opcode < Opcode.CLOSE:
                connection.close()  # the page sends nothing binary, and nothing in pieces

    def _respond(self, connection: Connection, request: Request) -> Response:
        """Host keeps out a name that has been pointed at us, and Origin another site's script."""
        protocol, path = connection.protocol, request.path.partition("?")[0]
        origins, own = request.headers.get_all("Origin"), [f"http://{self.place}"]
        foreign = origins != own if path == SOCKET else origins not in ([], own)
        if foreign or request.headers.get_all("Host") != [str(self.place)]:
            return protocol.reject(403, "Open the link that Pocket Cards shows.\n")
        if path == SOCKET:
            return protocol.accept(request)
        if path not in FILES:
            return protocol.reject(404, "There is no such page.\n")
        parts, kind = FILES[path]
        with open(asset(*parts), "rb") as file:
            body = file.read()
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": POLICY.format(place=self.place),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(200, "OK", Headers(headers), body)


def _listen(place: Place) -> socket.socket:
    family = socket.AF_INET6 if ":" in place.address else socket.AF_INET
    for port in USUAL_PORTS if place.port is None else [place.port]:
        try:
            return socket.create_server((place.address, port), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CannotBeam(
                    f"This device cannot listen on {place}: {os.strerror(error.errno or 0)}. "
                    "Check that it is on that network, or name another address with --listen."
                ) from None
    ports = f"Port {place.port} is" if place.port else "The usual ports are"
    raise CannotBeam(
        f"{ports} in use, perhaps by another copy of Pocket Cards. Close that and try again, or "
        "use another port, for which the phones need a new link.",
        errno.EADDRINUSE,
    )


def _close(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)  # closing alone would not end the watcher's wait
    sock.close()
