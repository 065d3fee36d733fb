"""The matches, one file each: all that are unfinished, and each person's last that have ended.

A match ends in three steps: its file is written as over, it is counted unless it has been, and the
file is renamed. After a kill between any two, the next start takes all three again.

A file is written over only if it is as this copy of the app last saw it. Otherwise the match in
hand *forks*: it goes on in a file of its own, and both are listed. No sitting is ever changed
here, so a match's id is the name of its file only until then.
"""

import os
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from operator import eq

from engine import find_game
from engine.saves import SaveError, check_version, read_json
from handheld.model.sitting import Sitting
from handheld.storage.disk import Document, encoded
from handheld.storage.kept_file import KeptFile, Untouchable
from handheld.storage.match_file import (
    MAX_TIME,
    StoredMatch,
    match_document,
    read_label,
    read_sitting,
)
from handheld.storage.notices import cause_of
from handheld.storage.writer import Writer

FINISHED_KEPT = 20  # of each person's matches, and as many of their deals of the day
PLAYING, FINISHED = "match-", "finished-"

_ELSEWHERE = "perhaps by another copy of Pocket Cards"

# Counts a finished match at once, and returns what will write that down.
Count = Callable[[Sitting], Callable[[], None]]


@dataclass(eq=False, repr=False)
class _Place:
    stem: str  # of its file's name
    file: KeptFile
    label: StoredMatch
    saved: bytes | None = None  # what the file held when it was last read or written here
    unsaved: Document | None = None
    opened: tuple[object, ...] | None = None  # its progress, from being opened until a move

    @property
    def document(self) -> Document:
        return self.unsaved or read_json(self.saved or b"")


class Matches:
    def __init__(self, writer: Writer, count: Count) -> None:
        self._folder, self._notices = writer.folder, writer.folder.notices
        self._writer, self._count = writer, count
        self._guard = threading.RLock()  # the writer never holds it while the disk is at work
        self._places: dict[str, _Place] = {}
        self._finished_read = False
        self._read(PLAYING)
        for id_ in [id_ for id_, place in self._places.items() if place.label.over]:
            self._replay(id_)

    def listing(self, over: bool) -> list[StoredMatch]:
        """The most recently played first."""
        if over and not self._finished_read:
            self._read(FINISHED)
        with self._guard:
            found = [it.label._replace(id=id_) for id_, it in self._places.items()]
        return sorted((it for it in found if it.over == over), key=lambda it: -it.order)

    def catch_up(self) -> None:
        """Take in what another copy of the app has stored. No match may be in hand."""
        self._read(PLAYING)
        self._read(FINISHED)

    def _find(self, id_: str) -> _Place | None:
        """The finished matches are read only when one is wanted."""
        if id_ not in self._places:
            self.listing(over=True)
        return self._places.get(id_)

    def open(self, id_: str) -> Sitting | None:
        """Replay a match from any list. One that cannot be leaves it, with a notice."""
        if (place := self._find(id_)) is None:
            return None
        there, over = place.file.exists(), place.label.over
        # A finished match never changes, and its file may be on the move.
        if (place.unsaved or over) and (sitting := self.peek(id_)):
            return sitting
        sitting = self._replay(id_, ended=over)
        if sitting is None and (not there or place.label.over != over):
            self._tell_gone(place, "That match is not there to open.")
        return sitting

    def peek(self, id_: str) -> Sitting | None:
        """A match from any list, as it is known here, if it is sound. It is not mended."""
        if place := self._find(id_):
            with suppress(SaveError):
                return read_sitting(place.document, id_)
        return None

    def keep(self, sitting: Sitting, summary: str) -> None:
        with self._guard:
            place = self._places.get(sitting.id)
            ended = place is not None and place.label.over
            if not sitting.people or (ended and sitting.over):
                return
            if place is not None and place.opened == _progress(sitting):
                return
            now = min(max(time.time_ns() // 1_000_000, 0), MAX_TIME)
            order = max([now, *(it.order + 1 for it in self.listing(sitting.over))])
            document = match_document(sitting, summary, now, min(order, MAX_TIME))
            label = read_label(document)
            if place is None or ended:
                place = _Place(sitting.id, self._file(PLAYING, sitting.id), label)
                self._places[sitting.id] = place
            place.label, place.unsaved, place.opened = label, document, None
            if sitting.over:
                self._end(place, sitting)
            else:
                self._writer.submit(place, partial(self._write, place), partial(_moves_lost, place))

    def edit(self, id_: str, change: Callable[[Document], Document]) -> None:
        """Change a match that is not in hand, and leave its place in the list."""
        with self._guard, suppress(KeyError, SaveError):
            place = self._places[id_]
            if (document := change(place.document)) != place.document:
                place.label, place.unsaved = read_label(document), document
                lost = f"a change to a match of {place.label.game.title()}"
                self._writer.submit((place, "edit"), partial(self._write, place), lambda: lost)

    def drop(self, id_: str) -> None:
        with self._guard:
            if place := self._places.pop(id_, None):
                place.unsaved = None
                comes_back = f"the erasing of a match of {place.label.game.title()}"
                self._writer.submit(place, partial(self._remove, place), lambda: comes_back)

    def _read(self, prefix: str) -> None:
        self._finished_read |= prefix == FINISHED
        try:
            names = self._folder.names()
        except OSError as error:
            what = f"The folder {self._folder.shown} cannot be read"
            self._notices.fault(what, cause_of(error), "Saved matches are not on show.")
            return
        with self._guard:
            known = {(it.stem, it.label.over): it for it in self._places.values()}
        for name in (it for it in names if it.startswith(prefix) and it.endswith(".json")):
            stem = name[len(prefix) : -len(".json")]
            file = self._file(prefix, stem)
            if read := file.load(lambda data: (read_label(read_json(data)), data)):
                with self._guard:
                    if place := known.get((stem, read[0].over)):
                        if not place.unsaved:
                            place.label, place.saved = read
                    elif read[0].over or prefix == PLAYING:
                        id_ = _fork_of(stem) if stem in self._places else stem
                        self._places[id_] = _Place(stem, file, *read)

    def _file(self, prefix: str, stem: str) -> KeptFile:
        if_lost = "That match cannot be opened."
        return KeptFile(self._folder, f"{prefix}{stem}.json", if_lost, spare=prefix == PLAYING)

    def _replay(self, id_: str, ended: bool = False) -> Sitting | None:
        """None if the match cannot go on, unless it was known to have ended."""

        def replay(data: bytes) -> tuple[bytes, StoredMatch, Sitting]:
            document = read_json(data)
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
            self.drop(sitting.id)
            return
        finish = partial(self._finish, place, self._count(sitting))
        self._writer.submit(place, finish, lambda: f"a result in {place.label.game.title()}")
        later: Counter[tuple[str, bool]] = Counter()
        for stored in self.listing(over=True):
            lists = [(person, stored.day is None) for person in stored.people]
            if all(later[it] >= FINISHED_KEPT for it in lists) and stored.id != sitting.id:
                self.drop(stored.id)
            later.update(lists)

    def _tell_gone(self, place: _Place, outcome: str) -> None:
        what = f"{place.file.name} was finished or removed, {_ELSEWHERE}"
        if self._folder.vanished:
            what = f"The folder {self._folder.shown} was removed or moved, with all that was in it"
        self._notices.say(f"{what}. {outcome}")

    # The rest runs on the writer's thread, under the folder's lock.

    def _finish(self, place: _Place, write_count: Callable[[], None]) -> None:
        self._write(place)
        write_count()
        finished = self._file(FINISHED, place.stem)
        if place.file.exists():  # or another copy has been quicker
            place.file.move_to(finished)
        place.file = finished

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
            place.file, place.saved = self._file(PLAYING, place.stem), None
        elif place.saved and not place.file.exists():
            self._tell_gone(place, "Yours is saved again, and will not be counted twice.")
        place.file.write(saved := encoded(document))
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
        except Untouchable:
            return True
        # An editor may only have saved it again in its own way.
        if theirs is None or (place.saved and read_json(theirs) == read_json(place.saved)):
            return False
        if not (label := read_label(read_json(theirs))).over:
            with self._guard:
                self._places[_fork_of(place.stem)] = _Place(place.stem, place.file, label, theirs)
        return True


def _progress(sitting: Sitting) -> tuple[object, ...]:
    """What is worth a write. Who holds the device, and has seen what, can wait for a move."""
    return sitting.match.moves, sitting.helped, sitting.copied


def _moves_lost(place: _Place) -> str:
    game, saved, unsaved = place.label.game.title(), place.saved, place.unsaved
    if saved is None or unsaved is None:
        return f"a match of {game}"
    moves = unsaved["moves"]
    lost = len(moves) - sum(takewhile(bool, map(eq, moves, read_json(saved).get("moves", ()))))
    return f"the last {f'{lost} moves' if lost > 1 else 'move'} of {game}"


def _fork_of(stem: str) -> str:
    return f"{stem.partition('-')[0]}-{os.urandom(3).hex()}"


def _within_our_rules(data: bytes) -> bytes:
    """This loads the game, which a look at the label does not."""
    document = read_json(data)
    check_version(document, "rules", find_game(read_label(document).game).rules_version)
    return data
