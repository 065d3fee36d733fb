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


class Background:
    """One job at a time, and what is to be done with its answer."""

    def __init__(self, run: Runner) -> None:
        self._run = run
        self._job: Job[Any] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Pulse], T], then: Callable[[T], None]) -> None:
        self.stop()
        self._job, self._then = Job(work), then
        self._run(self._job)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def deliver(self) -> bool:
        """On the loop's thread. Returns whether the answer had come."""
        if self._job is None or not self._job.done.is_set():
            return False
        answer: Any = self._job.answer
        self._job = None
        self._then(answer())
        return True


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
