"""statistics.json. Changes are made to what the file holds, so two copies of the app add up."""

import threading
from collections.abc import Callable

from engine.cards import quoted
from engine.saves import NewerSaveError, SaveError, check_version, field, write_json
from handheld.statistics import RECENT, REMEMBERED, Heading, Outcome, Record, Result, Statistics
from handheld.storage.disk import Document
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.match_file import read_game
from handheld.storage.notices import Notices

NAME = "statistics.json"
FORMAT = 1

Change = Callable[[Statistics], Statistics]


def statistics_document(statistics: Statistics) -> Document:
    records = [
        heading._asdict()
        | record._asdict()
        | {"recent": [outcome._asdict() for outcome in record.recent]}
        for heading, record in statistics.records.items()
    ]
    return {"format": FORMAT, "records": records, "counted": list(statistics.counted)}


def read_statistics(document: Document) -> Statistics:
    check_version(document, "format", FORMAT)
    records = {}
    for entry in _objects(document, "records"):
        form = None if entry.get("form", "") is None else field(entry, "form", str)
        if form is not None and not (form and form.isprintable()):
            raise SaveError(f"{quoted(form)} is not the name of a form")
        heading = Heading(read_game(entry), form, field(entry, "helped", bool))
        if heading in records:
            raise SaveError(f"it has the same record of {quoted(heading.game)} twice")
        records[heading] = _read_record(entry)
    counted = field(document, "counted", list)
    if not all(isinstance(id_, str) for id_ in counted):
        raise SaveError("its 'counted' must be a list of texts")
    return Statistics(records, tuple(counted[-REMEMBERED:]))


def _read_record(entry: Document) -> Record:
    played, won, streak, best_streak, best = (
        field(entry, name, int) for name in ("played", "won", "streak", "best_streak", "best")
    )
    recent = tuple(
        Outcome(field(outcome, "won", bool), field(outcome, "score", int))
        for outcome in _objects(entry, "recent")[-RECENT:]
    )
    if not 0 <= streak <= best_streak <= won <= played or len(recent) > played:
        raise SaveError(f"the figures in a record of {quoted(entry['game'])} do not add up")
    return Record(played, won, streak, best_streak, best, recent)


def _objects(document: Document, name: str) -> list[Document]:
    entries = field(document, name, list)
    if not all(isinstance(entry, dict) for entry in entries):
        raise SaveError(f"its {name!r} must be a list of objects")
    return entries


class StatisticsFile:
    """A change shows in `statistics` at once, and reaches the disk at the next `write`."""

    def __init__(self, folder: Folder, notices: Notices) -> None:
        self._file = KeptFile(folder, NAME, notices, "The statistics start afresh.")
        self._guard = threading.Lock()
        self._changes: list[Change] = []
        self._saved = self.statistics = self._file.load(read_statistics) or Statistics()

    def count(self, result: Result) -> None:
        self._change(lambda statistics: statistics.after(result))

    def reset(self) -> None:
        self._change(Statistics.cleared)

    def write(self) -> None:
        with self._guard:
            changes = list(self._changes)
        try:
            saved = _changed(self._file.current(read_statistics) or self._saved, changes)
            self._file.write(write_json(statistics_document(saved)))
        except NewerSaveError:
            saved = _changed(self._saved, changes)
        with self._guard:
            del self._changes[: len(changes)]
            self._saved = saved
            self.statistics = _changed(saved, self._changes)

    def _change(self, change: Change) -> None:
        with self._guard:
            self._changes.append(change)
            self.statistics = change(self.statistics)


def _changed(statistics: Statistics, changes: list[Change]) -> Statistics:
    for change in changes:
        statistics = change(statistics)
    return statistics
