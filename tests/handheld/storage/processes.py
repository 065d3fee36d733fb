"""Starting player.py, and reading what it tells."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import engine

ROOT = Path(engine.__file__).parent.parent


@contextmanager
def player(folder, *arguments):
    """A process that has loaded its code, and opens the folder when it is told to `go`."""
    # Hundreds of starts are affordable only with compiled modules, and without site-packages.
    cache = f"pycache_prefix={folder.parent / 'compiled'}"
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-S", "-X", cache, "-m", "tests.handheld.storage.player", folder]
    with subprocess.Popen(
        list(map(str, [*command, *arguments])),
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert json.loads(process.stdout.readline()) == {"ready": True}
            yield process
        finally:
            process.kill()


def go(process):
    process.stdin.close()


def news_from(process):
    """All that it tells until it ends. A kill may cut the last line short."""
    return [json.loads(line) for line in process.stdout if line.endswith(b"\n")]


def matches_counted(store):
    return sum(store.statistics.record(game, None, False).played for game in engine.GAMES)
