"""A JSON file with a spare copy beside it, and the way back when the file is damaged."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from engine.saves import NewerSaveError, SaveError
from handheld.storage import disk
from handheld.storage.folder import Folder
from handheld.storage.notices import cause_of, shortened

SPARE = ".bak"
DAMAGED = ".damaged"
_IS_DAMAGED = "is damaged"

T = TypeVar("T")
Reader = Callable[[bytes], T]  # raises SaveError


class KeptFile:
    """`load` and `peek` are for any time. The rest is for whoever holds the folder's lock."""

    def __init__(self, folder: Folder, name: str, if_lost: str, spare: bool = True) -> None:
        self._name = name
        self._folder = folder
        self._path = folder.path_of(name)
        self._spare = self._path + SPARE
        self._notices = folder.notices
        self._if_lost, self._has_spare = if_lost, spare

    @property
    def name(self) -> str:
        """Fit for a notice."""
        return shortened(self._name)

    def exists(self) -> bool:
        return os.path.lexists(self._path)

    def load(self, reader: Reader[T]) -> T | None:
        """The best that the disk has to give. Any trouble is told, and none is raised."""
        try:
            return _read(self._path, reader)
        except NewerSaveError:
            self._tell_newer()
            return None
        except SaveError as error:
            what, cause = _IS_DAMAGED, str(error)
        except OSError as error:
            what, cause = "cannot be read", cause_of(error)
        if what == _IS_DAMAGED:
            try:
                with suppress(OSError), self._folder.locked():
                    return self.current(reader)
            except NewerSaveError:
                return None
        spare = None
        with suppress(SaveError, OSError):
            spare = _read(self._spare, reader)
        outcome = f"It was left where it is. {self._outcome(spare)}"
        self._notices.fault(f"{self.name} {what}", cause, outcome)
        return spare

    def peek(self, reader: Reader[T]) -> T | None:
        """What the file holds, if it is sound. Nothing is told or mended."""
        with suppress(SaveError, OSError):
            return _read(self._path, reader)
        return None

    def current(self, reader: Reader[T]) -> T | None:
        """What the file holds, mended if need be. If this raises, it must not be written over."""
        try:
            try:
                return _read(self._path, reader)
            except NewerSaveError:
                raise
            except SaveError as damage:
                return self._mend(reader, damage)
        except NewerSaveError:
            self._tell_newer()
            raise

    def write(self, text: str) -> bytes:
        """Returns what was written. If this raises, the file is as it was."""
        data = f"{text}\n".encode()
        disk.replace(self._path, data)
        if self._has_spare:
            with suppress(OSError):
                disk.replace(self._spare, data)
        disk.sync_folder(self._folder.path)
        return data

    def move_to(self, other: "KeptFile") -> None:
        """Its spare copy does not go with it."""
        with suppress(FileNotFoundError):
            os.remove(self._spare)
        disk.rename(self._path, other._path)
        disk.sync_folder(self._folder.path)

    def remove(self) -> None:
        for path in (self._spare, self._path):
            with suppress(FileNotFoundError):
                os.remove(path)
        disk.sync_folder(self._folder.path)

    def keep_aside(self) -> str:
        """Give the file's bytes a second name, which is returned, before it is replaced."""
        aside = _name_aside(self._path)
        if not os.path.lexists(aside):
            try:
                os.link(self._path, aside)  # unlike a rename, it leaves no moment without a file
            except OSError:
                disk.rename(self._path, aside)
        return shortened(os.path.basename(aside))

    def _mend(self, reader: Reader[T], damage: SaveError) -> T | None:
        try:
            spare = _read(self._spare, reader)
        except NewerSaveError:
            raise
        except SaveError:
            disk.rename(self._spare, _name_aside(self._spare))
            spare = None
        aside = self.keep_aside()
        if spare is None:
            self.remove()
        else:
            disk.rename(self._spare, self._path)  # needs no room on a full disk
            with suppress(OSError):
                disk.replace(self._spare, disk.read_bytes(self._path))
        outcome = f"It was kept as {aside}. {self._outcome(spare)}"
        self._notices.fault(f"{self.name} is damaged", str(damage), outcome)
        return spare

    def _outcome(self, spare: object) -> str:
        return self._if_lost if spare is None else "The last good copy is in use."

    def _tell_newer(self) -> None:
        self._notices.say(
            f"{self.name} is from a newer version of Pocket Cards. "
            "This version will leave it as it is, and can neither use it nor save to it."
        )


def _read(path: str, reader: Reader[T]) -> T | None:
    try:
        data = disk.read_bytes(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return reader(data)


def _name_aside(path: str) -> str:
    """A free name for a damaged file, or the one that an earlier attempt gave it."""

    def suits(aside: str) -> bool:
        if not os.path.lexists(aside):
            return True
        status = os.lstat(aside)  # on some network drives all files have the same number
        return status.st_nlink > 1 and os.path.samestat(status, os.lstat(path))

    return next(filter(suits, disk.numbered(path + DAMAGED)))
