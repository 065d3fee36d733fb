"""Writing in the background, so that drawing never waits for the disk."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

from handheld.storage.folder import Folder
from handheld.storage.notices import Notices

Job = Callable[[], None]


class Writer:
    """Runs jobs in order, each under the folder's lock. Its thread lives only while there are any.

    A job replaces one that waits with the same subject. One that fails is tried again along with
    the next job and on closing, so a disk that recovers gets all that it missed.
    """

    def __init__(self, folder: Folder, notices: Notices, wake: Callable[[], None]) -> None:
        self._folder = folder
        self._notices = notices
        self._wake = wake
        self._guard = threading.Lock()
        self._waiting: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, Job] = {}
        self._thread: threading.Thread | None = None
        self._working = self._held = False

    @property
    def busy(self) -> bool:
        with self._guard:
            return self._working or bool(self._waiting)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Start no thread until the end of the block."""
        self._held = True
        try:
            yield
        finally:
            self._held = False
            if self._waiting:
                self._start({})

    def submit(self, subject: Hashable, job: Job) -> None:
        self._start({subject: job})

    def flush(self, timeout: float | None = None) -> None:
        """Wait until all is written, or has failed once more."""
        self._held = False
        self._start({})
        if self._thread is not None:
            self._thread.join(timeout)

    def _start(self, jobs: dict[Hashable, Job]) -> None:
        with self._guard:
            self._waiting = self._failed | self._waiting | jobs
            self._failed = {}
            if self._waiting and not (self._working or self._held):
                self._thread = threading.Thread(target=self._work, name="storage")
                self._thread.start()
                self._working = True

    def _work(self) -> None:
        more = True
        while more:
            with self._guard:
                jobs, self._waiting = self._waiting, {}
            failed = self._run(jobs)
            with self._guard:
                self._failed |= failed
                for subject in self._waiting:
                    self._failed.pop(subject, None)
                more = self._working = bool(self._waiting)
            with suppress(Exception):  # the window may have closed; the writes still matter
                self._wake()

    def _run(self, jobs: dict[Hashable, Job]) -> dict[Hashable, Job]:
        """Returns those that failed."""
        failed = dict(jobs)
        try:
            with self._folder.locked():
                for subject, job in jobs.items():
                    try:
                        job()
                        del failed[subject]
                    except Exception as error:  # whatever it is, the game must not wait for ever
                        self._notices.cannot_save(self._folder.path, error)
        except OSError as error:
            self._notices.cannot_save(self._folder.path, error)
        return failed
