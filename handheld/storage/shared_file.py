"""A file that is changed from what it holds at the time, so that two copies of the app add up."""

import threading
from collections.abc import Callable
from functools import cached_property, reduce
from typing import Generic, TypeVar

from engine.saves import NewerSaveError, write_json
from handheld.storage.disk import FORMAT
from handheld.storage.kept_file import KeptFile, Reader
from handheld.storage.shapes import to_json

T = TypeVar("T")


class SharedFile(Generic[T]):
    """It is read when it is first wanted.

    A change shows in `value` at once, and reaches the disk at the next `write`.
    """

    def __init__(self, file: KeptFile, reader: Reader[T], empty: T) -> None:
        self._file = file
        self._reader = reader
        self._guard = threading.Lock()
        self._changes: list[Callable[[T], T]] = []
        self._saved = empty

    @cached_property
    def value(self) -> T:
        self._saved = self._file.load(self._reader) or self._saved
        return self._saved

    def change(self, change: Callable[[T], T]) -> bool:
        """Returns whether it made any difference. One that makes none is not written."""
        with self._guard:
            before, self.value = self.value, change(self.value)
            if self.value != before:
                self._changes.append(change)
            return self.value != before

    def write(self) -> None:
        with self._guard:
            changes = list(self._changes)
        if not changes:
            return
        try:
            saved = _changed(self._file.current(self._reader) or self._saved, changes)
            self._file.write(write_json({"format": FORMAT} | to_json(saved)))
        except NewerSaveError:
            saved = _changed(self._saved, changes)
        with self._guard:
            del self._changes[: len(changes)]
            self._saved = saved
            self.value = _changed(saved, self._changes)


def _changed(value: T, changes: list[Callable[[T], T]]) -> T:
    return reduce(lambda so_far, change: change(so_far), changes, value)
