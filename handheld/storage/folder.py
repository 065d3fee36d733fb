"""The data folder, and the lock by which copies of the app take turns to change it."""

import errno
import os
import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from handheld.storage import disk
from handheld.storage.notices import Notices, shortened

LOCK = "lock"
PATIENCE = 0.2  # seconds; a turn is a few writes long

_OURS = re.compile(r"lock|table\.png|.*\.json(\..*)?|\.pocket-cards.*|\.DS_Store")
_TAKEN = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)

# These locks belong to an open file, so the system frees them when a process dies.
if sys.platform == "win32":
    import ctypes
    import msvcrt

    # Under Wine, msvcrt.locking fails without saying why, which would pass for a lack of locks.
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    def _lock(handle: int) -> None:
        if not _kernel.LockFile(ctypes.c_void_p(msvcrt.get_osfhandle(handle)), 0, 0, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())

    def _unlock(handle: int) -> None:
        _kernel.UnlockFile(ctypes.c_void_p(msvcrt.get_osfhandle(handle)), 0, 0, 1, 0)

else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_UN)


class LockHeld(TimeoutError):
    def __init__(self) -> None:
        super().__init__(errno.ETIMEDOUT, "another copy of Pocket Cards is holding it")


def usual_folder(platform: str = sys.platform) -> str:
    """The platform's place for a user's data."""
    home = os.path.expanduser("~")
    if platform == "win32":
        data = os.environ.get("APPDATA") or os.path.join(home, "AppData", "Roaming")
        return os.path.join(data, "Pocket Cards")
    if platform == "darwin":
        return os.path.join(home, "Library", "Application Support", "Pocket Cards")
    data = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(data):
        data = os.path.join(home, ".local", "share")
    return os.path.join(data, "pocket-cards")


class Folder:
    """It is made when something is first written. Reading needs no lock, as writes are atomic."""

    def __init__(self, path: str | None, read_only: bool = False) -> None:
        self.path = usual_folder() if path is None else os.path.expanduser(path)
        with suppress(OSError):  # the working folder may be gone
            self.path = os.path.abspath(self.path)
        self.shown = shortened(self.path, 70)  # in a notice
        self.read_only = read_only
        self.notices = Notices()
        self._existed = os.path.isdir(self.path)
        self._made_again = False
        self._threads = threading.Lock()
        self._tidied = False

    @property
    def vanished(self) -> bool:
        """Whether it has been removed or moved while the app ran."""
        return self._made_again or (self._existed and not os.path.isdir(self.path))

    def path_of(self, name: str) -> str:
        return os.path.join(self.path, name)

    def names(self) -> list[str]:
        return sorted(os.listdir(self.path)) if os.path.isdir(self.path) else []

    def make(self) -> None:
        if self.read_only:
            raise PermissionError(errno.EROFS, "nothing is to be stored")
        if not os.path.isdir(self.path):
            try:
                os.makedirs(self.path, 0o700, exist_ok=True)
            except FileExistsError:
                raise NotADirectoryError(errno.ENOTDIR, "it is not a folder") from None
            self._made_again = self._existed
            disk.sync_folder(os.path.dirname(self.path))
        self._existed = True

    def create(self, stem: str, data: bytes, ending: str = ".json") -> str:
        """Write a file under a name that nothing has yet. Returns its path; or `OSError`."""
        self.make()
        return disk.create(self.path, stem, data, ending)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A turn to change the folder, or OSError."""
        with self._threads:
            self.make()
            handle = os.open(self.path_of(LOCK), os.O_RDWR | os.O_CREAT, 0o666)
            try:
                _wait_for_turn(handle)
                if not self._tidied:
                    self._tidy()
                yield
            finally:
                with suppress(OSError):
                    _unlock(handle)
                os.close(handle)

    def _tidy(self) -> None:
        """Clear away the drafts that a kill has left, and shut out the machine's other users.

        Not from a folder that holds other things too, or that anybody may write in.
        """
        self._tidied = True
        with suppress(OSError):
            names, mode = self.names(), os.stat(self.path).st_mode
            for name in (it for it in names if it.startswith(disk.DRAFT)):
                os.remove(self.path_of(name))
            if mode & 0o077 and not mode & 0o002 and all(map(_OURS.fullmatch, names)):
                os.chmod(self.path, mode & 0o700)


def _wait_for_turn(handle: int) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return _lock(handle)
        except OSError as error:
            if error.errno not in _TAKEN:
                return None  # a file system without locks: saving matters more
        if time.monotonic() > deadline:
            raise LockHeld
        time.sleep(0.002)
