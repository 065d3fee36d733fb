"""A JSON file with a spare copy beside it, and the way back when the file is damaged."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from engine.saves import NewerSaveError, SaveError
from handheld.storage import disk
from handheld.storage.folder import Folder
from handheld.storage.notices import cause_of, shortened

T = TypeVar("T")
Reader = Callable[[bytes], T]  # raises SaveError


class Untouchable(Exception):
    """The file is from a newer version, and the player has been told."""


class PartlyDamaged(SaveError):
    """The sound part of the file is better than its spare copy."""

    def __init__(self, cause: str, sound_part: bytes, outcome: str) -> None:
        super().__init__(cause)
        self.sound_part, self.outcome = sound_part, outcome


class KeptFile:
    """`load` and `peek` are for any time. The rest is for whoever holds the folder's lock."""

    def __init__(self, folder: Folder, name: str, if_lost: str, spare: bool = True) -> None:
        self.name = shortened(name)  # fit for a notice
        self._path, self._spare = folder.path_of(name), folder.path_of(f"{name}.bak")
        self._folder, self._if_lost, self._has_spare = folder, if_lost, spare

    def exists(self) -> bool:
        return os.path.lexists(self._path)

    def load(self, reader: Reader[T]) -> T | None:
        """The best that the disk has to give. Any trouble is told, and none is raised."""
        with suppress(Untouchable):
            try:
                return self._read(self._path, reader)
            except (SaveError, OSError) as error:
                if isinstance(error, SaveError):
                    with suppress(OSError), self._folder.locked():
                        return self.current(reader)
                spare = reader(error.sound_part) if isinstance(error, PartlyDamaged) else None
                spare = spare or _peek(self._spare, reader)
                self._tell(error, "It was left where it is.", spare)
                return spare
        return None

    def peek(self, reader: Reader[T]) -> T | None:
        """What the file holds, if it is sound. Nothing is told or mended."""
        return _peek(self._path, reader)

    def current(self, reader: Reader[T]) -> T | None:
        """What the file holds, mended if need be. If this raises, it must not be written over."""
        try:
            return self._read(self._path, reader)
        except SaveError as damage:
            return self._mend(reader, damage)

    def write(self, data: bytes) -> None:
        """If this raises, the file is as it was."""
        disk.replace(self._path, data)
        if self._has_spare:
            with suppress(OSError):
                disk.replace(self._spare, data)
        disk.sync_folder(self._folder.path)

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

    def _read(self, path: str, reader: Reader[T]) -> T | None:
        try:
            return reader(disk.read_bytes(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerSaveError:
            self._folder.notices.say(
                f"{self.name} is from a newer version of Pocket Cards. "
                "This version will leave it as it is, and can neither use it nor save to it."
            )
            raise Untouchable from None

    def _mend(self, reader: Reader[T], damage: SaveError) -> T | None:
        if isinstance(damage, PartlyDamaged):
            disk.replace(self._spare, damage.sound_part)
        try:
            spare = self._read(self._spare, reader)
        except SaveError:
            _set_aside(self._spare)
            spare = None
        aside = shortened(os.path.basename(_set_aside(self._path)))
        if spare is None:
            self.remove()
        else:
            disk.rename(self._spare, self._path)  # needs no room on a full disk
            with suppress(OSError):
                disk.replace(self._spare, disk.read_bytes(self._path))
        self._tell(damage, f"It was kept as {aside}.", spare)
        return spare

    def _tell(self, error: Exception, fate: str, spare: object) -> None:
        what = "is damaged" if isinstance(error, SaveError) else "cannot be read"
        outcome = self._if_lost if spare is None else "The last good copy is in use."
        outcome = error.outcome if isinstance(error, PartlyDamaged) else outcome
        self._folder.notices.fault(f"{self.name} {what}", cause_of(error), f"{fate} {outcome}")


def _peek(path: str, reader: Reader[T]) -> T | None:
    with suppress(SaveError, OSError):
        return reader(disk.read_bytes(path))
    return None


def _set_aside(path: str) -> str:
    """Give a damaged file a second name, unless an earlier attempt has. Returns that name."""
    for aside in disk.numbered(f"{path}.damaged"):
        if not os.path.lexists(aside):
            break
        status = os.lstat(aside)  # on some network drives all files have the same number
        if status.st_nlink > 1 and os.path.samestat(status, os.lstat(path)):
            return aside
    try:
        os.link(path, aside)  # unlike a rename, it leaves no moment without a file
    except OSError:
        disk.rename(path, aside)
    return aside
