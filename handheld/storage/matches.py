"""The matches, one file each: all that are unfinished, and the last twenty that have ended.

A match ends in three steps: its file is written as over, it is counted unless it has been, and the
file is renamed. After a kill between any two, the next start takes all three again.

A file is written over only if it is as this copy of the app last saw it. Otherwise the match in
hand *forks*: it goes on in a file of its own, and both are listed. No sitting is ever changed
here, so a match's id is the name of its file only until then.
"""

import json
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from engine import find_game
from engine.saves import NewerSaveError, SaveError, check_version, write_json
from handheld.model.sitting import Occasion, Sitting
from handheld.storage.disk import Document, decode, document_in
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.match_file import (
    MAX_TIME,
    Label,
    match_document,
    read_label,
    read_sitting,
    skim,
)
from handheld.storage.notices import Notices, cause_of, shortened
from handheld.storage.writer import Writer

FINISHED_KEPT = 20

_PLAYING, _FINISHED, _ENDING = "match-", "finished-", ".json"
_ELSEWHERE = "perhaps by another copy of Pocket Cards"

# Counts a finished match at once, and returns what will write that down.
Counter = Callable[[Sitting], Callable[[], None]]


class StoredMatch(NamedTuple):
    id: str
    game: str
    summary: str
    played: int = 0  # milliseconds since 1970
    occasion: Occasion | None = None


@dataclass(eq=False, repr=False)
class _Place:
    """One stored match."""

    stem: str  # of its file's name
    file: KeptFile
    label: Label
    saved: bytes | None = None  # what the file held when it was last read or written here
    unsaved: Document | None = None
    opened: tuple[object, ...] | None = None  # its progress, from being opened until a move


class Matches:
    def __init__(self, folder: Folder, writer: Writer, notices: Notices, count: Counter) -> None:
        self._folder = folder
        self._writer = writer
        self._notices = notices
        self._count = count
        self._guard = threading.RLock()  # never held while the disk is at work
        self._places = self._stored(_PLAYING)
        self._finished_read = False
        for id_ in [id_ for id_, place in self._places.items() if place.label.over]:
            self._replay(id_)

    def listing(self, over: bool) -> list[StoredMatch]:
        """The most recently played first."""
        if over and not self._finished_read:
            finished, self._finished_read = self._stored(_FINISHED), True
            with self._guard:
                taken = {place.stem for place in self._places.values() if place.label.over}
                self._places |= {
                    f"{stem}-" if stem in self._places else stem: place
                    for stem, place in finished.items()
                    if stem not in taken and place.label.over
                }
        with self._guard:
            labels = [(id_, place.label) for id_, place in self._places.items()]
        found = [StoredMatch(id_, *it[:3], it.occasion) for id_, it in labels if it.over == over]
        found.sort(key=lambda stored: stored.played, reverse=True)
        return found[:FINISHED_KEPT] if over else found

    def open(self, id_: str) -> Sitting | None:
        place = self._places.get(id_)
        if place is None:
            return None
        if unsaved := place.unsaved:
            return read_sitting(unsaved, id_)
        there, over = place.file.exists(), place.label.over
        if over and place.saved:  # it never changes, and its file may be on the move
            with suppress(SaveError):
                return read_sitting(document_in(place.saved), id_)
        sitting = self._replay(id_, ended=over)
        if sitting is None and (not there or place.label.over != over):
            self._tell_gone(place, "That match is not there to open.")
        return sitting

    def keep(self, sitting: Sitting, summary: str) -> None:
        with self._guard:
            place = self._places.get(sitting.id)
            ended = place is not None and place.label.over
            if not sitting.people or (ended and sitting.over):
                return
            if place is not None and place.opened == _progress(sitting):
                return
            document = match_document(sitting, summary, self._now())
            label = read_label(document)
            if place is None or ended:
                place = _Place(sitting.id, self._file(_PLAYING, sitting.id), label)
                self._places[sitting.id] = place
            place.label, place.unsaved, place.opened = label, document, None
            if sitting.over:
                self._end(place, sitting)
            else:
                self._writer.submit(place, partial(self._write, place), partial(_moves_lost, place))

    def discard(self, id_: str) -> None:
        with self._guard:
            place = self._places.get(id_)
            if place is not None and not place.label.over:
                self._drop(id_)

    def _stored(self, prefix: str) -> dict[str, _Place]:
        try:
            names = self._folder.names()
        except OSError as error:
            what = f"The folder {shortened(self._folder.path, 70)} cannot be read"
            self._notices.fault(what, cause_of(error), "Saved matches are not on show.")
            return {}
        places = {}
        for name in names:
            if name.startswith(prefix) and name.endswith(_ENDING):
                stem = name[len(prefix) : -len(_ENDING)]
                file = self._file(prefix, stem)
                if read := file.load(lambda data: (skim(data), data)):
                    places[stem] = _Place(stem, file, *read)
        return places

    def _file(self, prefix: str, stem: str) -> KeptFile:
        if_lost = "That match cannot be opened."
        return KeptFile(self._folder, prefix + stem + _ENDING, self._notices, if_lost)

    def _now(self) -> int:
        """Later than all that are stored, even if the clock has been put back."""
        later = (place.label.played + 1 for place in self._places.values())
        return min(max([time.time_ns() // 1_000_000, 0, *later]), MAX_TIME)

    def _replay(self, id_: str, ended: bool = False) -> Sitting | None:
        """None if the match cannot go on, unless it was known to have ended."""

        def replay(data: bytes) -> tuple[bytes, Label, Sitting]:
            document = document_in(data)
            return data, read_label(document), read_sitting(document, id_)

        place = self._places[id_]
        replayed = place.file.load(replay)
        with self._guard:
            if replayed is None:
                del self._places[id_]
                return None
            place.saved, label, sitting = replayed
            place.label, place.opened = label._replace(over=sitting.over), _progress(sitting)
            if sitting.over and not ended:
                self._end(place, sitting)
                return None
            return sitting

    def _end(self, place: _Place, sitting: Sitting) -> None:
        if sitting.guest or not sitting.people:
            self._drop(sitting.id)
        else:
            finish = partial(self._finish, place, self._count(sitting))
            self._writer.submit(place, finish, lambda: f"a result in {place.label.game.title()}")

    def _drop(self, id_: str) -> None:
        place = self._places.pop(id_)
        comes_back = f"the erasing of a match of {place.label.game.title()}"
        self._writer.submit(place, partial(self._remove, place), lambda: comes_back)

    def _tell_gone(self, place: _Place, outcome: str) -> None:
        if self._folder.vanished:
            what = f"The folder {shortened(self._folder.path, 70)} was removed or moved"
            self._notices.say(f"{what}, with all that was in it. {outcome}")
        else:
            self._notices.say(f"{place.file.name} was finished or removed, {_ELSEWHERE}. {outcome}")

    # The rest runs on the writer's thread, under the folder's lock.

    def _finish(self, place: _Place, write_count: Callable[[], None]) -> None:
        self._write(place)
        write_count()
        finished = self._file(_FINISHED, place.stem)
        if place.file.exists():  # or another copy has been quicker
            place.file.move_to(finished)
        place.file = finished
        self._forget_oldest(place.stem)

    def _forget_oldest(self, newest: str) -> None:
        names = [name for name in self._folder.names() if name.startswith(_FINISHED)]
        labels = {}
        for name in names if len(names) > FINISHED_KEPT else ():
            stem = name[len(_FINISHED) : -len(_ENDING)]
            if name.endswith(_ENDING) and stem != newest:
                labels[stem] = self._file(_FINISHED, stem).peek(skim)
        # A file that cannot be understood is nobody's to remove.
        by_age = sorted((label.played, stem) for stem, label in labels.items() if label)
        for _, stem in by_age[: 1 - FINISHED_KEPT]:
            self._file(_FINISHED, stem).remove()
            with self._guard:
                for id_, place in list(self._places.items()):
                    if place.stem == stem and place.label.over:
                        del self._places[id_]

    def _write(self, place: _Place) -> None:
        document = place.unsaved
        if document is None:
            return
        if self._changed_elsewhere(place):
            self._notices.say(
                f"{place.file.name} has been changed, {_ELSEWHERE}. "
                "Yours is saved apart, so neither is lost. Only the first to finish is counted."
            )
            place.stem = _fork_of(place.stem)
            place.file, place.saved = self._file(_PLAYING, place.stem), None
        elif place.saved and not place.file.exists():
            self._tell_gone(place, "Yours is saved again, and will not be counted twice.")
        saved = place.file.write(write_json(document))
        with self._guard:
            place.saved = saved
            if place.unsaved is document:
                place.unsaved = None

    def _remove(self, place: _Place) -> None:
        if self._changed_elsewhere(place, thorough=True):
            self._notices.say(f"{place.file.name} was kept: it has been changed, {_ELSEWHERE}.")
        else:
            place.file.remove()

    def _changed_elsewhere(self, place: _Place, thorough: bool = False) -> bool:
        """If so, the match as it now stands in the file gets a place of its own."""
        if not thorough and place.file.peek(bytes) == place.saved is not None:
            return False
        try:
            theirs = place.file.current(_within_our_rules)
        except NewerSaveError:
            return True
        if theirs is None or (place.saved and _same(theirs, place.saved)):
            return False
        if not (label := skim(theirs)).over:
            with self._guard:
                self._places[_fork_of(place.stem)] = _Place(place.stem, place.file, label, theirs)
        return True


def _progress(sitting: Sitting) -> tuple[object, ...]:
    """What is worth a write. Who holds the device, and has seen what, can wait for a move."""
    return sitting.match.moves, sitting.helped


def _moves_lost(place: _Place) -> str:
    game, saved, unsaved = place.label.game.title(), place.saved, place.unsaved
    if saved is None or unsaved is None:
        return f"a match of {game}"
    moves = unsaved["moves"]
    kept = takewhile(bool, map(eq, moves, json.loads(decode(saved)).get("moves", ())))
    lost = len(moves) - sum(kept)
    return f"the last {f'{lost} moves' if lost > 1 else 'move'} of {game}"


def _fork_of(stem: str) -> str:
    return f"{stem.partition('-')[0]}-{os.urandom(3).hex()}"


def _same(one: bytes, other: bytes) -> bool:
    """An editor may have saved it again in its own way."""
    return one == other or json.loads(decode(one)) == json.loads(decode(other))


def _within_our_rules(data: bytes) -> bytes:
    """This loads the game, which a look at the label does not."""
    document = document_in(data)
    check_version(document, "rules", find_game(read_label(document).game).rules_version)
    return data
