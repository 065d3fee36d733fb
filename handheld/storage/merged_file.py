"""A file that is changed from what it holds at the time, so that two copies of the app add up."""

import threading
from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from engine.saves import check_size, check_version, read_json
from handheld.storage.disk import FORMAT, Document, encoded
from handheld.storage.kept_file import KeptFile, Untouchable
from handheld.storage.shapes import kinds_in, read_field, read_object, to_json
from handheld.storage.writer import Writer

T = TypeVar("T")


class MergedFile(Generic[T]):
    """It holds one value, which is never changed in place, and is read when it is first wanted.

    A change shows in `value` at once. It is made again to whatever the file holds when it is
    written, and may refuse then by a ValueError, whose words the player is told.
    """

    def __init__(self, writer: Writer, name: str, kind: type[T], contents: str = "") -> None:
        """`contents` is what a player would call them, if not by the file's name."""
        self._file = KeptFile(writer.folder, f"{name}.json", "It starts afresh.")
        self._writer, self._kind, self._contents = writer, kind, contents or name
        self._guard = threading.Lock()
        self._changes: list[Callable[[T], T]] = []
        self._saved = kind()

    @cached_property
    def value(self) -> T:
        self._saved = self._file.load(self.read) or self._saved
        return self._saved

    def read(self, data: bytes) -> T:
        document = read_json(data)
        check_version(document, "format", FORMAT)
        return self._from_json(document)

    def _from_json(self, document: Document) -> T:
        first, kind = next(iter(kinds_in(self._kind).items()))  # type: ignore[arg-type]
        if first not in document:  # it is some other file, and must not pass for an empty one
            read_field(document, first, kind)
        return read_object(self._kind, document)

    def encoded(self, value: T) -> bytes:
        return encoded({"format": FORMAT} | to_json(value))

    def catch_up(self) -> None:
        """Take in what another copy of the app has written."""
        if not self._changes and (saved := self._file.peek(self.read)):
            self.value = self._saved = saved

    def change(self, change: Callable[[T], T]) -> bool:
        """Returns whether it made any difference. One that makes none is not written."""
        if changed := self.change_unwritten(change):
            self._writer.submit(self, self.write, lambda: f"changes to the {self._contents}")
        return changed

    def change_unwritten(self, change: Callable[[T], T]) -> bool:
        """For a caller that will `write` it, in step with other files."""
        with self._guard:
            before, self.value = self.value, self._changed(self.value, [change])
            if self.value != before:
                self._changes.append(change)
            return self.value != before

    def write(self) -> None:
        """On the writer's thread, under the folder's lock."""
        if not (changes := self._changes.copy()):
            return
        try:
            saved = self._changed(self._file.current(self.read) or self._saved, changes)
            check_size(data := self.encoded(saved))  # past the limits, it would not open again
            self._file.write(data)
        except Untouchable:
            saved = self._changed(self._saved, changes)
        with self._guard:
            self._saved = saved
            self.value = self._changed(saved, self._changes[len(changes) :])
            del self._changes[: len(changes)]

    def _changed(self, value: T, changes: list[Callable[[T], T]]) -> T:
        for change in changes:
            try:
                value = change(value)
            except ValueError as refusal:
                words = f"A change to the {self._contents} was not made. {refusal}"
                self._writer.folder.notices.say(words)
        return value
