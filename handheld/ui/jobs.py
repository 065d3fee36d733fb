"""Slow work, such as a search. The app runs it on a thread, and a test at once."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from engine.computer import Pulse, carry_on

T = TypeVar("T")

# On one core, the screen's thread cannot even ask for its turn until ours lets go of the core.
# Windows would make even the shortest nap last 16 ms, but lets go for a nap of 0.
STRETCH, NAP = 0.001, 0 if sys.platform == "win32" else 0.000_001


class _Cancelled(Exception):
    pass


class Job(Generic[T]):
    """The work calls its pulse often: that is where it is paused, or ended."""

    def __init__(self, work: Callable[[Pulse], T]) -> None:
        self._work = work
        self._answer: T | None = None
        self._fault: Exception | None = None
        self._cancelled = False
        self.done = threading.Event()

    def run(self, pause: Pulse) -> None:
        def pulse() -> None:
            pause()
            if self._cancelled:
                raise _Cancelled

        try:
            pulse()
            self._answer = self._work(pulse)
        except _Cancelled:
            pass
        except Exception as error:
            self._fault = error
        self.done.set()

    def answer(self) -> T | None:
        """The answer, once there is one. A fault in the work is raised here, to be reported."""
        if self._fault:
            raise self._fault
        return self._answer

    def cancel(self) -> None:
        self._cancelled = True


Runner = Callable[[Job[Any]], None]


def inline(job: Job[Any]) -> None:
    job.run(carry_on)


def on_threads(asleep: threading.Event, wake: Callable[[], None]) -> Runner:
    """Jobs go on only while `asleep` is set, so that none holds up the answer to a tap."""

    def run(job: Job[Any]) -> None:
        next_nap = time.perf_counter() + STRETCH

        def stand_aside() -> None:
            nonlocal next_nap
            if time.perf_counter() >= next_nap:
                time.sleep(NAP)
                next_nap = time.perf_counter() + STRETCH
            if not asleep.is_set():
                asleep.wait()

        job.run(stand_aside)
        wake()

    return lambda job: threading.Thread(target=run, args=(job,), daemon=True).start()
