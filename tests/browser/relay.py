"""A link between a page and the host that can be slowed, or cut with no word to either end."""

import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, link):
        self._host = urlsplit(link)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._own = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.link = link.replace(self._host.netloc, self._own)
        self.delay, self.cut, self._sockets = 0, False, []
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        for sock in (self._listener, *self._sockets):
            with suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)
            sock.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                page = self._listener.accept()[0]
                host = socket.create_connection(("127.0.0.1", self._host.port))
                self._sockets += page, host
                for ends in ((page, host), (host, page)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if self.cut:
                    return
                time.sleep(self.delay)
                if data.startswith(b"GET "):  # the host answers only to its own name
                    data = data.replace(self._own.encode(), self._host.netloc.encode())
                sink.sendall(data)
            if not self.cut:
                sink.shutdown(socket.SHUT_WR)
