"""The computer thinks on a thread of its own, and stands aside whenever the screen has work."""

import sys
import threading
import time
from collections.abc import Callable

from engine import Advice, View, advise

# Python's usual 5 ms between threads is 50 ms on a machine a tenth as fast.
SWITCH_INTERVAL = 0.0005
# On one core, the screen's thread cannot even ask for its turn until ours lets go of the core.
# Windows would make even the shortest nap last 16 ms, but lets go for a nap of 0.
STRETCH, NAP = 0.001, 0 if sys.platform == "win32" else 0.000_001


class _Cancelled(Exception):
    pass


class Thought:
    """One question to the computer. `wake` is called, from its thread, when it is answered."""

    def __init__(
        self, view: View, level: str, seed: int, floor: threading.Event, wake: Callable[[], None]
    ) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        self._floor, self._wake = floor, wake
        self._cancelled = False
        self._next_nap = time.perf_counter() + STRETCH
        self._outcome: Advice | Exception | None = None
        self.thread = threading.Thread(target=self._think, args=(view, level, seed), daemon=True)
        self.thread.start()

    def answer(self) -> Advice | None:
        """The advice, once there is any. A fault in the search is raised here, to be reported."""
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def cancel(self) -> None:
        self._cancelled = True

    def _think(self, view: View, level: str, seed: int) -> None:
        try:
            self._pulse()
            self._outcome = advise(view, level, seed, self._pulse)
        except _Cancelled:
            return
        except Exception as error:
            self._outcome = error
        if not self._cancelled:
            self._wake()

    def _pulse(self) -> None:
        if time.perf_counter() >= self._next_nap:
            time.sleep(NAP)
            self._next_nap = time.perf_counter() + STRETCH
        if not self._floor.is_set():
            self._floor.wait()
        if self._cancelled:
            raise _Cancelled
