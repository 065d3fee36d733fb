"""One packaged form of the app, and the little that it is given to run with."""

import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import engine
from tests.handheld.real_window import opened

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

    def opened(self, display, folder, game=None, **environment):
        return opened(self.command, display, folder, game, self.environment | environment)
