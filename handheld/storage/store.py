"""The app's one way to the disk. Its methods are for the app's own thread."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from engine.saves import SaveError, write_json
from handheld.sitting import Sitting
from handheld.statistics import Statistics
from handheld.storage import disk
from handheld.storage.folder import PATIENCE, Folder
from handheld.storage.match_file import match_document, read_sitting
from handheld.storage.notices import Notices, cause_of
from handheld.storage.settings_file import SettingsFile
from handheld.storage.shelf import Shelf, Shelved
from handheld.storage.statistics_file import StatisticsFile
from handheld.storage.writer import Writer

PICTURE = "table.png"


class Store:
    """Trouble with the stored files is never raised: it is told, through `take_notices`."""

    def __init__(self, folder: str | None, wake: Callable[[], None]) -> None:
        """None is the platform's folder. `wake` is called, from another thread, after writes."""
        self._folder = Folder(folder)
        self._notices = Notices()
        self._writer = Writer(self._folder, self._notices, wake)
        self._settings = SettingsFile(self._folder, self._writer, self._notices)
        self._statistics = StatisticsFile(self._folder, self._notices)
        self._shelf = Shelf(self._folder, self._writer, self._notices, self._statistics)
        self.folder = self._folder.path
        self.picture_path = self._folder.path_of(PICTURE)
        self.settings = self._settings.settings

    @property
    def busy(self) -> bool:
        """Whether a write is pending. One that has failed is not."""
        return self._writer.busy

    @property
    def statistics(self) -> Statistics:
        return self._statistics.statistics

    @property
    def shelf(self) -> list[Shelved]:
        """The unfinished matches, the most recently played first."""
        return self._shelf.listing()

    def writing_afterwards(self) -> AbstractContextManager[None]:
        """Writes asked for within this block begin at its end."""
        return self._writer.held()

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def save_settings(self) -> None:
        self._settings.save()

    def reset_statistics(self) -> None:
        self._statistics.reset()
        self._writer.submit(self._statistics, self._statistics.write)

    def open(self, id: str) -> Sitting | None:
        """Replay a shelved match. One that cannot go on leaves the shelf, with a notice."""
        return self._shelf.open(id)

    def check(self) -> None:
        """Replay all that are not yet open, so that damage is told now."""
        self._shelf.check()

    def keep(self, sitting: Sitting, summary: str) -> None:
        """Store the match as it stands; or, if it is over, count it and take it off the shelf.

        The sitting's id changes if another copy of the app turns out to have played it too.
        """
        self._shelf.keep(sitting, summary)

    def discard(self, id: str) -> None:
        self._shelf.discard(id)

    def keep_picture(self, png: bytes) -> None:
        def write() -> None:
            disk.replace(self.picture_path, png)
            disk.sync_folder(self.folder)

        self._writer.submit(PICTURE, write)

    def read_file(self, path: str) -> Sitting:
        """Anybody's match file, save or report, as a new and helped sitting; or `SaveError`."""
        try:
            document = disk.read_document(path)
        except OSError as error:
            raise SaveError(f"it cannot be read: {cause_of(error)}") from None
        if "game" not in document:
            raise SaveError("it holds no match")
        sitting = read_sitting(document)
        sitting.helped = True
        if sitting.match.to_move is None:
            self._shelf.never_count(sitting)
        return sitting

    def export(self, sitting: Sitting) -> str:
        """Write a copy to share, and return its path; or `OSError`."""
        match = sitting.match
        text = write_json(match_document(sitting, self._summary(sitting), 0))
        self._folder.make()
        return disk.create(self.folder, f"{match.game}-{match.seed}", f"{text}\n".encode())

    def report(self, error: BaseException, sitting: Sitting | None) -> str | None:
        """Save the match and write a report. Returns its path, if any place would take it."""
        with suppress(Exception):
            if sitting is not None:
                self.keep(sitting, self._summary(sitting))
            self._writer.flush(PATIENCE)
        with suppress(Exception):
            from handheld.storage.report import write_report  # slow to import, and seldom needed

            return write_report(self._folder, error, sitting)
        return None

    def close(self) -> None:
        """Finish the pending writes, and try the failed ones once more."""
        self._writer.flush()

    def _summary(self, sitting: Sitting) -> str:
        known = (shelved.summary for shelved in self.shelf if shelved.id == sitting.id)
        return next(known, f"Round {sitting.match.round}")
