"""Starting the player of player.py in a process of its own, and reading what it tells."""

import multiprocessing
from contextlib import contextmanager, suppress

import engine
from tests.handheld.storage import player as program

# Hundreds of starts are affordable only from a server that has loaded the code already.
_FORKS = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT = multiprocessing.get_context("forkserver" if _FORKS else "spawn")
_CONTEXT.set_forkserver_preload([program.__name__, "engine.pinochle", "engine.ponker"])


@contextmanager
def player(folder, *arguments):
    """A process and the pipe to it. It opens the folder when it is sent anything."""
    ours, theirs = _CONTEXT.Pipe()
    process = _CONTEXT.Process(target=program.play, args=(theirs, str(folder), *arguments))
    process.start()
    theirs.close()
    try:
        assert ours.recv() == {"ready": True}
        yield process, ours
    finally:
        process.kill()
        process.join()
        ours.close()


def news_from(pipe):
    """All that it tells until it ends. A kill may cut the last item short."""
    news = []
    with suppress(EOFError, OSError):
        while True:
            news.append(pipe.recv())
    return news


def matches_counted(store):
    return sum(store.statistics.record(game, None, False).played for game in engine.GAMES)
