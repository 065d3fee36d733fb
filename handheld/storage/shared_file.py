"""A file that is changed from what it holds at the time, so that two copies of the app add up."""

import threading
from collections.abc import Callable
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from engine.saves import NewerSaveError, check_size, check_version, read_json, write_json
from handheld.storage.disk import FORMAT, Document
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.shapes import kinds_in, read_field, read_object, to_json
from handheld.storage.writer import Writer

T = TypeVar("T", bound="Personal")


class Personal(Protocol):
    """What such a file holds. It is never changed in place, and is empty with no arguments."""

    def without(self: T, person: str) -> T:
        """After Remove: with nothing of that person's, and no name or id of theirs."""

    def cleared(self: T, person: str) -> T:
        """After Reset statistics: without that person's record, and with everybody else's."""


class SharedFile(Generic[T]):
    """It is read when it is first wanted.

    A change shows in `value` at once. It is made again to whatever the file holds when it is
    written, and may refuse then by a ValueError, whose words the player is told.
    """

    def __init__(
        self,
        folder: Folder,
        writer: Writer,
        name: str,
        kind: type[T],
        from_format: Callable[[int, Document], Document] = lambda _, document: document,
    ) -> None:
        self._file = KeptFile(folder, f"{name}.json", "It starts afresh.")
        self._writer, self._notices = writer, folder.notices
        self._name, self._kind, self._from_format = name, kind, from_format
        self._guard = threading.Lock()
        self._changes: list[Callable[[T], T]] = []
        self._saved = kind()

    @cached_property
    def value(self) -> T:
        self._saved = self._file.load(self.read) or self._saved
        return self._saved

    def read(self, data: bytes) -> T:
        document = read_json(data)
        document = self._from_format(check_version(document, "format", FORMAT), document)
        first, kind = next(iter(kinds_in(self._kind).items()))
        if first not in document:  # it is some other file, and must not pass for an empty one
            read_field(document, first, kind)
        return read_object(self._kind, document)

    def catch_up(self) -> None:
        """Take in what another copy of the app has written."""
        if not self._changes and (saved := self._file.peek(self.read)):
            self.value = self._saved = saved

    def change(self, change: Callable[[T], T]) -> bool:
        """Returns whether it made any difference. One that makes none is not written."""
        if changed := self.change_unwritten(change):
            self._writer.submit(self, self.write, lambda: f"changes to the {self._name}")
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
        with self._guard:
            changes = list(self._changes)
        if not changes:
            return
        try:
            saved = self._changed(self._file.current(self.read) or self._saved, changes)
            text = write_json({"format": FORMAT} | to_json(saved))
            check_size(text.encode())  # a file that has outgrown the limits would not open again
            self._file.write(text)
        except NewerSaveError:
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
                self._notices.say(f"A change to the {self._name} was not made. {refusal}")
        return value
