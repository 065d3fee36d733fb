"""The unfinished matches, one file each.

A match ends in three steps: its file is written as finished, the statistics count its id unless
they hold it, and the file is removed. After a kill between any two, the next start takes all
three again, and so the match counts once.

A file is written over only if it is as this copy of the app last saw it. Otherwise the match in
hand *forks*: it goes on under a new id, and both are on the shelf.
"""

import os
import threading
import time
from functools import partial
from typing import NamedTuple

from engine import find_game
from engine.saves import NewerSaveError, check_version, write_json
from handheld.sitting import Sitting
from handheld.statistics import result_of
from handheld.storage.disk import Document
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.match_file import MAX_TIME, Label, match_document, read_label, read_sitting
from handheld.storage.notices import Notices, cause_of, shortened
from handheld.storage.statistics_file import StatisticsFile
from handheld.storage.writer import Writer

_PREFIX, _ENDING = "match-", ".json"
_ELSEWHERE = "perhaps by another copy of Pocket Cards"


class Shelved(NamedTuple):
    id: str
    game: str
    summary: str


class _Place:
    """One match on the shelf."""

    def __init__(self, id_: str, file: KeptFile, label: Label, saved: Document | None) -> None:
        self.id = id_
        self.file = file
        self.label = label
        self.saved = saved  # what the file held when it was last read or written here
        self.unsaved: Document | None = None
        self.sitting: Sitting | None = None  # once it has been handed out, or kept


class Shelf:
    def __init__(
        self, folder: Folder, writer: Writer, notices: Notices, statistics: StatisticsFile
    ) -> None:
        self._folder = folder
        self._writer = writer
        self._notices = notices
        self._statistics = statistics
        self._guard = threading.RLock()  # never held while the disk is at work
        self._places: list[_Place] = []
        self._ended: set[str] = set()
        for id_ in self._stored_ids():
            file = self._file(id_)
            if document := file.load(_labelled):
                self._places.append(_Place(id_, file, read_label(document), document))
        for place in [place for place in self._places if place.label.over]:
            self._replay(place)

    def listing(self) -> list[Shelved]:
        with self._guard:
            places = sorted(self._places, key=lambda place: place.label.played, reverse=True)
            return [Shelved(place.id, place.label.game, place.label.summary) for place in places]

    def open(self, id_: str) -> Sitting | None:
        place = self._find(id_)
        if place is None:
            return None
        there = place.file.exists()
        sitting = self._replay(place)
        if sitting is None and (place.label.over or not there):
            self._notices.say(f"{place.file.name} has been finished or removed, {_ELSEWHERE}.")
        with self._guard:
            if sitting is not None:
                sitting.id, place.sitting = place.id, sitting
                self._ended.discard(place.id)  # what ended here may have been a fork of it
        return sitting

    def check(self) -> None:
        with self._guard:
            unopened = [place for place in self._places if place.sitting is None]
        for place in unopened:
            self._replay(place)

    def keep(self, sitting: Sitting, summary: str) -> None:
        over = sitting.match.to_move is None
        if not sitting.people or (over and sitting.id in self._ended):
            return
        with self._guard:
            if sitting.id in self._ended:  # started again, and so another match
                sitting.id = os.urandom(6).hex()
            document = match_document(sitting, summary, self._now())
            label = read_label(document)
            place = self._find(sitting.id)
            if place is None:
                place = _Place(sitting.id, self._file(sitting.id), label, None)
                self._places.append(place)
            place.label, place.unsaved, place.sitting = label, document, sitting
            if over:
                self._finish(place, sitting)
            else:
                self._writer.submit(place, partial(self._write, place))

    def discard(self, id_: str) -> None:
        with self._guard:
            if place := self._find(id_):
                self._places.remove(place)
                self._writer.submit(place, partial(self._remove, place))

    def never_count(self, finished: Sitting) -> None:
        self._ended.add(finished.id)

    def _stored_ids(self) -> list[str]:
        try:
            names = self._folder.names()
        except OSError as error:
            what = f"The folder {shortened(self._folder.path, 70)} cannot be read"
            self._notices.fault(what, cause_of(error), "Saved matches are not on show.")
            return []
        ours = (name for name in names if name.startswith(_PREFIX) and name.endswith(_ENDING))
        return [name[len(_PREFIX) : -len(_ENDING)] for name in ours]

    def _file(self, id_: str) -> KeptFile:
        if_lost = "That match cannot go on."
        return KeptFile(self._folder, _PREFIX + id_ + _ENDING, self._notices, if_lost)

    def _find(self, id_: str) -> _Place | None:
        with self._guard:
            return next((place for place in self._places if place.id == id_), None)

    def _now(self) -> int:
        """Later than all on the shelf, even if the clock has been put back."""
        later = (place.label.played + 1 for place in self._places)
        return min(max([time.time_ns() // 1_000_000, 0, *later]), MAX_TIME)

    def _replay(self, place: _Place) -> Sitting | None:
        """The match at that place. One that cannot go on leaves the shelf."""
        if unsaved := place.unsaved:
            return read_sitting(unsaved)
        replayed = place.file.load(lambda document: (_labelled(document), read_sitting(document)))
        with self._guard:
            if replayed is None:
                self._places.remove(place)
                return None
            place.saved, sitting = replayed
            sitting.id = place.id
            place.label = read_label(place.saved)._replace(over=sitting.match.to_move is None)
            if place.label.over:
                self._finish(place, sitting)
                return None
            return sitting

    def _finish(self, place: _Place, sitting: Sitting) -> None:
        self._ended.add(sitting.id)
        self._places.remove(place)
        if sitting.guest or not sitting.people:
            self._writer.submit(place, partial(self._remove, place))
        else:
            self._statistics.count(result_of(sitting))
            self._writer.submit(place, partial(self._count, place))

    # The rest runs on the writer's thread, under the folder's lock.

    def _count(self, place: _Place) -> None:
        self._write(place)
        self._statistics.write()
        self._remove(place)

    def _write(self, place: _Place) -> None:
        document = place.unsaved
        if document is None:
            return
        if self._changed_elsewhere(place):
            self._fork(place)
        elif place.saved and not place.file.exists():
            self._notices.say(
                f"{place.file.name} was finished or removed, {_ELSEWHERE}. "
                "You can play on, but a match counts only once in the statistics."
            )
        place.file.write(write_json(document))
        with self._guard:
            place.saved = document
            if place.unsaved is document:
                place.unsaved = None

    def _remove(self, place: _Place) -> None:
        if self._changed_elsewhere(place):
            self._notices.say(f"{place.file.name} was kept: it has been changed, {_ELSEWHERE}.")
        else:
            place.file.remove()

    def _changed_elsewhere(self, place: _Place) -> bool:
        """If so, the match as it now stands in the file gets a place of its own."""
        if place.file.is_as_written():
            return False
        try:
            theirs = place.file.current(_within_our_rules)
        except NewerSaveError:
            return True
        if theirs is None or theirs == place.saved:
            return False
        label = read_label(theirs)
        with self._guard:
            if not label.over:
                self._places.append(_Place(place.id, self._file(place.id), label, theirs))
        return True

    def _fork(self, place: _Place) -> None:
        self._notices.say(
            f"{place.file.name} has been changed, {_ELSEWHERE}. "
            "Yours is saved apart, so neither is lost. Only the first to finish is counted."
        )
        with self._guard:
            place.id = f"{place.id.partition('-')[0]}-{os.urandom(3).hex()}"
            place.file, place.saved = self._file(place.id), None
            if place.sitting is not None:
                place.sitting.id = place.id
                if place.label.over:
                    self._ended.add(place.id)


def _labelled(document: Document) -> Document:
    read_label(document)
    return document


def _within_our_rules(document: Document) -> Document:
    """This loads the game, which a look at the label does not."""
    check_version(document, "rules", find_game(read_label(document).game).rules_version)
    return document
