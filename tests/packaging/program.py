"""One packaged form of the app, and the little that it is given to run with."""

import subprocess
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import engine
from tests.handheld.beam.pages import Page, open_socket
from tests.handheld.real_window import PIPES, opened

ROOT = Path(engine.__file__).parents[1]
PATIENCE = 600  # seconds


def output_of(*command, cwd=ROOT):
    """What a tool prints, on both streams. It has to succeed."""
    done = subprocess.run(
        command,
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


@dataclass
class Program:
    command: list
    # With no PATH at all, programs would be looked for in the usual places.
    environment: dict = field(default_factory=lambda: {"PATH": "/nowhere"})

    def run(self, words, folder, **environment):
        return subprocess.run(
            [*self.command, *words.split()],
            cwd=folder,
            env=self.environment | environment,
            input="",
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def says(self, words, folder, **environment):
        done = self.run(words, folder, **environment)
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
        return done.stdout

    def beams(self, display, folder):
        """Sit down to a beamed match. Returns the page, once it has been dealt a card."""
        flags = "--game ponker --players 2 --beam 1 --listen 127.0.0.1:0 --mute --data-dir data"
        environment = self.environment | {"DISPLAY": display.name}
        host = subprocess.Popen(
            [*self.command, *flags.split()], cwd=folder, env=environment, text=True, **PIPES
        )
        try:
            link = urlsplit(said := host.stdout.readline().strip())
            assert link.hostname == "127.0.0.1", said
            with closing(HTTPConnection(link.netloc, timeout=60)) as web:
                web.request("GET", "/")
                assert b"Sit down" in web.getresponse().read()
            with open_socket(said) as socket:
                page = Page(socket.send, link.fragment)
                page.hear(socket.recv(60))
                page.say("sit", name="Ann")
                for _ in range(200):
                    page.hear(socket.recv(60))
                    if any(it["role"] == "card" for it in page.elements):
                        break
            return page
        finally:
            host.terminate()
            host.communicate()

    def opened(self, display, folder, game=None, **environment):
        return opened(self.command, display, folder, game, self.environment | environment)
