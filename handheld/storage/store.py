"""The app's one way to the disk. Its methods are for the app's own thread."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from engine.saves import SaveError, check_version, field, write_json
from handheld.model.people import People, Person
from handheld.model.settings import GameSetting
from handheld.model.sitting import OWNER, Sitting, new_id
from handheld.model.statistics import Judged, Statistics, finishes
from handheld.storage import disk
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.match_file import match_document, read_sitting
from handheld.storage.matches import Matches, StoredMatch
from handheld.storage.notices import Notices, cause_of
from handheld.storage.settings_file import SettingsFile
from handheld.storage.shapes import read_object
from handheld.storage.shared_file import SharedFile
from handheld.storage.statistics_file import read_statistics
from handheld.storage.writer import LOCK_PATIENCE, Trouble, Writer

PICTURE = "table.png"

T = TypeVar("T")


class Store:
    """Trouble with the stored files is never raised: see `take_notices` and `trouble`."""

    def __init__(
        self,
        folder: str | None,
        wake: Callable[[], None],
        read_only: bool = False,
        game_settings: Sequence[GameSetting[Any]] = (),
    ) -> None:
        """None is the platform's folder. `wake` is called, from another thread, after writes."""
        self._folder = Folder(folder, read_only)
        self._notices = notices = Notices()
        self._writer = Writer(self._folder, notices, wake)
        self._settings = SettingsFile(self._folder, self._writer, notices, game_settings)
        file = KeptFile(self._folder, "statistics.json", notices, "The statistics start afresh.")
        self._statistics = SharedFile(file, read_statistics, Statistics())
        file = KeptFile(self._folder, "people.json", notices, "The owner starts afresh, alone.")
        self._people = SharedFile(file, read_people, People())
        self._new_bests: dict[str, tuple[int, ...]] = {}  # of the last match to end
        self._last_step = ""  # the id of the last match to change a person
        self._matches = Matches(self._folder, self._writer, notices, self._count)
        self._wake, self._picture_refused = wake, False
        self.folder = self._folder.path
        self.picture_path = self._folder.path_of(PICTURE)
        self.settings = self._settings.settings

    # The disk

    @property
    def busy(self) -> bool:
        """Whether the next move should wait for a write. One that has failed holds up nothing."""
        return self._writer.busy

    @property
    def trouble(self) -> Trouble | None:
        """None while all is being kept; else why not, and what switching off would lose."""
        return self._writer.trouble

    def writing_afterwards(self) -> AbstractContextManager[None]:
        """Writes asked for within this block begin at its end."""
        return self._writer.held()

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def close(self, timeout: float | None = None) -> None:
        """Finish the pending writes, and try the failed ones once more. The store stays usable."""
        self._writer.flush(timeout)

    # Matches

    @property
    def unfinished(self) -> list[StoredMatch]:
        """The unfinished matches, the most recently played first."""
        return self._matches.listing(over=False)

    @property
    def finished(self) -> list[StoredMatch]:
        """The last twenty that have ended, the latest first. A guest's is not among them."""
        return self._matches.listing(over=True)

    def open(self, id: str) -> Sitting | None:
        """Replay a match from either list. One that cannot be leaves it, with a notice."""
        return self._matches.open(id)

    def keep(self, sitting: Sitting, summary: str) -> None:
        """Store the match as it stands, and count it if it is over."""
        self._matches.keep(sitting, summary)

    def discard(self, id: str) -> None:
        self._matches.discard(id)

    def read_file(self, path: str) -> Sitting:
        """Anybody's match file, save or report, as a new and helped sitting; or `SaveError`."""
        return read_match_file(path)

    def export(self, sitting: Sitting) -> str:
        """Write a copy to share, and return its path; or `OSError`."""
        match = sitting.match
        text = write_json(match_document(sitting, self._summary(sitting)))
        self._folder.make()
        return disk.create(self.folder, f"{match.game}-{match.seed}", f"{text}\n".encode())

    def report(self, error: BaseException, sitting: Sitting | None) -> str | None:
        """Save the match and write a report. Returns its path, if any place would take it."""
        with suppress(Exception):
            if sitting is not None:
                self.keep(sitting, self._summary(sitting))
            self._writer.flush(LOCK_PATIENCE)
        with suppress(Exception):
            from handheld.storage.report import write_report  # slow to import, and seldom needed

            return write_report(self._folder, error, sitting)
        return None

    # Settings

    def save_settings(self) -> None:
        self._settings.save()

    def keep_picture(self, png: bytes) -> None:
        def write() -> None:
            disk.replace(self.picture_path, png)
            disk.sync_folder(self.folder)

        self._writer.submit(PICTURE, write, lambda: "your picture for the table")

    def read_picture(self, read: Callable[[str], T]) -> T | None:
        """What `read` makes of the stored picture. After a ValueError, it is not asked again."""
        if self._picture_refused or not os.path.lexists(self.picture_path):
            return None
        try:
            return read(self.picture_path)
        except ValueError as error:
            self._picture_refused = True
            outcome = "The table is green until you drop another picture on the window."
            self._notices.fault(f"{PICTURE} cannot be used", str(error), outcome)
            self._wake()
            return None

    # Statistics

    @property
    def statistics(self) -> Statistics:
        return self._statistics.value

    def new_bests(self, sitting: Sitting) -> tuple[int, ...]:
        """Once it is kept as over: the seats whose people beat their best score in its form."""
        return self._new_bests.get(sitting.id, ())

    def note_choices(
        self, sitting: Sitting, seat: int, round_: int, choices: int, mistakes: int
    ) -> None:
        """What the coach made of a round. It counts once, however often it is reviewed."""
        person = sitting.counts_for.get(seat)
        if choices and not sitting.guest and person and person in self.people:
            game, match = sitting.match.game, sitting.counted_as
            judged = Judged(person, game, match, round_, choices, mistakes)
            self._change(self._statistics, lambda statistics: statistics.with_judged(judged))

    def reset_statistics(self, person: str = OWNER) -> None:
        self._change(self._statistics, lambda statistics: statistics.cleared(person))

    # People

    @property
    def people(self) -> People:
        return self._people.value

    @property
    def playing(self) -> str:
        """The id of whoever has the device."""
        return self.settings.playing if self.settings.playing in self.people else OWNER

    def has_climbed(self, sitting: Sitting) -> bool:
        """Once it is kept as over: whether it took its player up the ladder."""
        return sitting.rung is not None and sitting.id == self._last_step

    def add_person(self, person: Person) -> str:
        id_ = new_id()
        self._change(self._people, lambda people: people.with_person(id_, person))
        return id_

    def change_person(self, id_: str, change: Callable[[Person], Person]) -> None:
        self._change(self._people, partial(_with_changed, id_, change))

    def remove_person(self, id_: str) -> None:
        """With all that is known of them. The owner's place stays, empty."""
        self._change(self._people, lambda people: people.without(id_))
        self.reset_statistics(id_)
        self.settings.forget(id_)
        self.save_settings()

    def _change(self, file: SharedFile[T], change: Callable[[T], T]) -> None:
        what = "people" if file is self._people else "statistics"
        if file.change(change):
            self._writer.submit(file, file.write, lambda: f"changes to the {what}")

    def _count(self, sitting: Sitting) -> Callable[[], None]:
        results = {seat: it for seat, it in finishes(sitting) if it.person in self.people}
        for seat, result in results.items():
            after = partial(Person.after, sitting=sitting, seat=seat)
            if self._people.change(partial(_with_changed, result.person, after)):
                self._last_step = sitting.id
        if sitting.day is None and sitting.last_round is None:  # a few rounds are no match
            match = sitting.counted_as
            bests = tuple(seat for seat in results if self.statistics.is_new_best(results[seat]))
            if self._statistics.change(lambda figures: figures.after(match, *results.values())):
                self._new_bests = {sitting.id: bests}

        def write() -> None:
            self._people.write()
            self._statistics.write()

        return write

    def _summary(self, sitting: Sitting) -> str:
        known = (stored.summary for stored in self.unfinished if stored.id == sitting.id)
        return next(known, f"Round {sitting.match.round}")


def _with_changed(id_: str, change: Callable[[Person], Person], people: People) -> People:
    return people.with_person(id_, change(people[id_])) if id_ in people else people


def read_people(data: bytes) -> People:
    document = disk.document_in(data)
    check_version(document, "format", disk.FORMAT)
    field(document, "people", dict)
    return read_object(People, document)


def read_match_file(path: str) -> Sitting:
    """Its people, its ladder and its day are another device's. If it is over, it never counts."""
    try:
        document = disk.document_in(disk.read_bytes(path))
    except OSError as error:
        raise SaveError(f"it cannot be read: {cause_of(error)}") from None
    if "game" not in document:
        raise SaveError("it holds no match")
    read = read_sitting(document)
    seats = tuple(replace(seat, person=None) for seat in read.seats)
    guest = read.guest or read.over
    return replace(read, seats=seats, helped=True, guest=guest, rung=None, day=None)
