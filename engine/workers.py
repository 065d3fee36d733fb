"""Sharing the arena's deals out among processes.

There is a pipe to each worker and no pool: that of multiprocessing waits for ever on a worker
that has died, and that of concurrent.futures cannot be stopped in the middle of a long match.
A frozen program must call `multiprocessing.freeze_support()` as it starts.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

_MAX_JOBS = 60  # Windows cannot wait on many more pipes at once

T = TypeVar("T")
Pipe = Any  # its class is not the same on Windows


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def share_out(task: Callable[[int], T], seeds: range, jobs: int) -> Generator[T, None, None]:
    """The task's result for every seed, as each is finished. Closing this ends the workers."""
    jobs = min(jobs, len(seeds), _MAX_JOBS)
    if jobs == 1:
        yield from map(task, seeds)
        return
    context = multiprocessing.get_context("spawn")  # the one method that every platform has
    workers = {}
    try:
        with _ctrl_c_ignored():
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_work, args=(task, theirs), daemon=True)
                worker.start()
                workers[ours] = worker
                theirs.close()
        yield from _keep_busy(list(workers), iter(seeds))
    finally:
        for pipe, worker in workers.items():
            worker.terminate()
            worker.join()
            pipe.close()


def _keep_busy(busy: list[Pipe], seeds: Iterator[int]) -> Iterator[Any]:
    with _death_reported():
        for pipe in busy:
            pipe.send(next(seeds))
    while busy:
        # Without a timeout, Windows would not notice Ctrl-C.
        ready: list[Pipe] = wait(busy, timeout=0.2)
        for pipe in ready:
            with _death_reported():
                answer = pipe.recv()
                if (seed := next(seeds, None)) is None:
                    busy.remove(pipe)
                else:
                    pipe.send(seed)
            if isinstance(answer, Exception):
                raise answer
            yield answer


def _work(task: Callable[[int], object], pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the arena itself has gone
        while True:
            seed = pipe.recv()
            try:
                answer = task(seed)
            except Exception as error:
                answer = error
            pipe.send(answer)


@contextmanager
def _death_reported() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise ChildProcessError("one of the arena's processes ended unexpectedly") from None


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, so that Ctrl-C gets no traceback from one that is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
