"""Writing in the background, so that drawing never waits for the disk."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from handheld.storage.folder import Folder, LockHeld
from handheld.storage.notices import cause_of

LOCK_PATIENCE = 5.0  # seconds for which the lock is asked for again, before the player is told
_CANNOT_SAVE = "cannot save"


class Write(NamedTuple):
    run: Callable[[], None]
    loss: Callable[[], str]  # what is lost if it never runs, in a player's words


class Trouble(NamedTuple):
    cause: str
    lost: tuple[str, ...]  # by switching off now


class Writer:
    """Runs writes in order, under the folder's lock. Its thread lives only while there are any.

    A write replaces one that waits with the same subject. One that fails is tried again along with
    the next write and at a flush, so a disk that recovers gets all that it missed.
    """

    def __init__(self, folder: Folder, wake: Callable[[], None]) -> None:
        self.folder, self._wake = folder, wake
        self._guard = threading.Lock()
        self._writes: dict[Hashable, Write] = {}  # each stays until it has succeeded
        self._cause: str | None = None  # from a failure until all is written
        self._thread: threading.Thread | None = None
        self._asked = self._working = self._held = self._locked_out = False

    @property
    def busy(self) -> bool:
        """Whether a write is worth waiting for: one that another copy holds up is not."""
        with self._guard:
            return (self._asked or self._working) and not self._locked_out

    @property
    def trouble(self) -> Trouble | None:
        with self._guard:
            cause, writes = self._cause, list(self._writes.values())
        if not (cause and writes):
            return None
        return Trouble(cause, tuple(dict.fromkeys(write.loss() for write in writes)))

    @contextmanager
    def held(self) -> Iterator[None]:
        """Start no thread until the end of the block."""
        self._held = True
        try:
            yield
        finally:
            self._held = False
            self._start()

    def submit(self, subject: Hashable, run: Callable[[], None], loss: Callable[[], str]) -> None:
        if not self.folder.read_only:
            with self._guard:
                self._writes[subject], self._asked = Write(run, loss), True
            self._start()

    def flush(self, timeout: float | None = None) -> None:
        """Wait until all is written, or has failed once more. Later writes are still taken."""
        with self._guard:
            self._held, self._asked = False, bool(self._writes)
        self._start()
        if self._thread is not None:
            self._thread.join(timeout)

    def _start(self) -> None:
        with self._guard:
            if self._asked and not (self._working or self._held):
                self._thread = threading.Thread(target=self._work, name="storage")
                self._thread.start()
                self._working = True

    def _work(self) -> None:
        more = True
        while more:
            error = self._take_turn()
            if error:
                self.folder.notices.fault(
                    f"Pocket Cards cannot save in {self.folder.shown}",
                    cause_of(error),
                    "You can play on, but what is not saved will be lost when you switch off.",
                    _CANNOT_SAVE,
                )
            else:
                self.folder.notices.may_repeat(_CANNOT_SAVE)
            with self._guard:
                self._cause = cause_of(error) if error else None
                more = self._working = self._asked
            self.wake_app()

    def _take_turn(self) -> Exception | None:
        """Run the writes, and return the first error."""
        give_up = time.monotonic() + (0 if self._locked_out else LOCK_PATIENCE)
        while True:
            with self._guard:
                writes, self._asked = dict(self._writes), False
            try:
                with self.folder.locked():
                    self._locked_out = False
                    errors = [self._run(subject, write) for subject, write in writes.items()]
                return next(filter(None, errors), None)
            except LockHeld as error:
                if time.monotonic() >= give_up:
                    self._locked_out = True
                    return error
                if not self._locked_out:  # play goes on from here, so the player must see it
                    self._cause, self._locked_out = cause_of(error), True
                    self.wake_app()
            except OSError as error:
                return error

    def _run(self, subject: Hashable, write: Write) -> Exception | None:
        try:
            write.run()
        except Exception as error:  # whatever it is, the game must not wait for ever
            return error
        with self._guard:
            if self._writes[subject] is write:
                del self._writes[subject]
        return None

    def wake_app(self) -> None:
        with suppress(Exception):  # the window may have closed; the writes still matter
            self._wake()
