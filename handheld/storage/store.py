"""The app's one way to the disk. Its methods are for the app's own thread."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from handheld.model.days import days_numbered
from handheld.model.pads import Pads
from handheld.model.people import DayDeal, People, Person
from handheld.model.practice import Practice
from handheld.model.settings import GameSetting
from handheld.model.sitting import OWNER, Sitting, new_id
from handheld.storage import copies, disk
from handheld.storage.folder import Folder
from handheld.storage.match_file import StoredMatch, changed, without_name, without_person
from handheld.storage.matches import Matches
from handheld.storage.merged_file import MergedFile
from handheld.storage.settings_file import SettingsFile
from handheld.storage.writer import LOCK_PATIENCE, Trouble, Writer

if TYPE_CHECKING:
    from handheld.model.statistics import Statistics
    from handheld.storage.beam_file import Beamed, BeamedMatches

PICTURE = "table.png"
REMOVED = (
    "Somebody at this table has been removed, in another copy of Pocket Cards. Nothing more is "
    "saved from it. If the match goes on for others, continue it from Today."
)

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
        self._writer = writer = Writer(self._folder, wake)
        self._settings = SettingsFile(writer, game_settings)
        self._people = MergedFile(writer, "people", People)
        self.pads = MergedFile(writer, "pads", Pads)
        self.practice = MergedFile(writer, "practice", Practice)
        self._new_bests: dict[str, tuple[int, ...]] = {}  # of the last match to end
        self._last_step = ""  # the id of the last match to change a person
        self._named: dict[str, set[str]] = {}  # the people with names at each match, by its id
        self._picture_refused = False
        self._matches = Matches(writer, self._count)

        self.folder, self.picture_path = self._folder.path, self._folder.path_of(PICTURE)
        self.settings = self._settings.in_use
        self.peek = self._matches.peek
        self.read_file, self.create_file = copies.read_copy, self._folder.create
        self.export = partial(copies.write_copy, self._folder)
        self.take_notices = self._folder.notices.take
        self.close, self.writing_afterwards = writer.flush, writer.held

    # The first screen needs neither of these two, so they are imported when they are wanted.

    @cached_property
    def _statistics(self) -> MergedFile[Statistics]:
        from handheld.model.statistics import Statistics
        from handheld.storage.statistics_file import StatisticsFile

        return StatisticsFile(self._writer, "statistics", Statistics)

    @cached_property
    def _beam(self) -> MergedFile[BeamedMatches]:
        from handheld.storage.beam_file import BeamedMatches

        return MergedFile(self._writer, "beam", BeamedMatches, "phones' seats")

    @property
    def _records(self) -> list[MergedFile[Any]]:
        """Each is `cleared` of a person by Reset statistics, and `without` them after Remove."""
        return [self._statistics, self.pads, self.practice]

    # The disk

    @property
    def busy(self) -> bool:
        """Whether the next move should wait for a write. One that has failed holds up nothing."""
        return self._writer.busy

    @property
    def trouble(self) -> Trouble | None:
        """None while all is being kept; else why not, and what switching off would lose."""
        return self._writer.trouble

    def catch_up(self) -> None:
        """Take in the people, figures and sets of rules that another copy of the app has stored."""
        self._settings.catch_up()
        for file in (self._people, *self._records):
            file.catch_up()

    # Matches

    def everybodys(self, over: bool = False) -> list[StoredMatch]:
        """The most recently played first. A match of people who are not known is the owner's."""
        return [
            it._replace(people=known)
            if (known := tuple(id_ for id_ in it.people if id_ in self.people))
            else it._replace(people=(OWNER,), rung=None, day=None)
            for it in self._matches.listing(over)
        ]

    @property
    def unfinished(self) -> list[StoredMatch]:
        """Those of whoever has the device."""
        return [it for it in self.everybodys() if self.playing in it.people]

    @property
    def finished(self) -> list[StoredMatch]:
        """Those of whoever has the device. A guest's is not kept."""
        return [it for it in self.everybodys(over=True) if self.playing in it.people]

    def open(self, id_: str) -> Sitting | None:
        if sitting := self._matches.open(id_):
            self._named[id_] = self._named_at(sitting)
        return sitting

    def _named_at(self, sitting: Sitting) -> set[str]:
        """The owner's place outlasts a removal, but not the name."""
        named = {id_ for id_, person in self.people.people.items() if person.name}
        return named & {*sitting.counts_for.values()}

    def keep(self, sitting: Sitting, summary: str) -> None:
        """Store the match as it stands, and count it if it is over."""
        named = self._named.setdefault(sitting.id, set())
        named |= self._named_at(sitting)
        self._people.catch_up()
        if named - self._named_at(sitting):
            self._folder.notices.say(REMOVED, f"removed from {sitting.id}")
            return
        if not (sitting.counts_for or sitting.begun_by):
            sitting.begun_by = self.playing
        self._matches.keep(sitting, summary)

    def people_at(self, sitting: Sitting) -> set[str]:
        """Who is there: those who are seated, and whoever has the device."""
        return {self.playing, *sitting.counts_for.values()}

    def lost_if_given_up(self, id: str) -> bool:
        return bool((sitting := self.peek(id)) and sitting.lost_if_given_up)

    def give_up(self, id: str, people: Collection[str] = ()) -> None:
        """Those people, or whoever has the device, leave a match. It goes on for any others."""
        from handheld.model.statistics import finishes

        sitting, people = self.peek(id), people or [self.playing]
        if sitting and sitting.lost_if_given_up:
            seated = {*sitting.counts_for.values()} & {*self.people.people}
            losses = [it for _, it in finishes(sitting) if it.person in seated & {*people}]
            # If it goes on, its own id is kept for its result.
            counted = sitting.counted_as + ("" if seated <= {*people} else "".join(sorted(people)))
            self._statistics.change(lambda statistics: statistics.after(counted, *losses))
        for stored in self.everybodys():
            if stored.id == id:
                self._leave(stored, people)

    def _leave(self, stored: StoredMatch, people: Collection[str]) -> None:
        if {*stored.people} <= {*people}:
            self._matches.drop(stored.id)
        for person in people:
            self._matches.edit(stored.id, partial(without_person, person=person))

    def spoilt_by(self, sitting: Sitting) -> list[StoredMatch]:
        """Anybody's unfinished, unaided matches whose cards this one would show."""
        if sitting.recorded and not sitting.helped:
            return []
        deal = sitting.match.game, sitting.match.seed
        unaided = (it for it in self.everybodys() if it.unaided and it.id != sitting.id)
        return [it for it in unaided if (it.game, it.seed) == deal]

    def note_seen(self, sitting: Sitting) -> None:
        """Those who are there will have seen these cards, in any other match that deals them."""
        there, game = self.people_at(sitting), sitting.match.game
        for stored in self.spoilt_by(sitting):
            if there & {*stored.people}:
                late = self.lost_if_given_up(stored.id)
                marked = partial(changed, helped=True, helped_late=late, copied=True)
                self._matches.edit(stored.id, marked)
        for day in days_numbered(game, sitting.match.seed):
            if day != sitting.day or sitting.guest:
                seen = partial(Person.with_deal, new=DayDeal(game, day, ""))
                for person in there:
                    self.change_person(person, seen)

    def report(self, error: BaseException, sitting: Sitting | None) -> str | None:
        """Save the match and write a report. Returns its path, if any place would take it."""
        with suppress(Exception):
            if sitting is not None:
                summaries = {it.id: it.summary for it in self.everybodys()}
                self.keep(sitting, summaries.get(sitting.id, f"Round {sitting.match.round}"))
            self._writer.flush(LOCK_PATIENCE)
        with suppress(Exception):
            from handheld.storage.report import write_report  # slow to import, and seldom needed

            return write_report(self._folder, error, sitting)
        return None

    # Beam

    def beamed(self, sitting: Sitting) -> Beamed | None:
        self._beam.catch_up()
        return self._beam.value.matches.get(sitting.counted_as)

    def keep_beamed(self, sitting: Sitting, beamed: Beamed) -> None:
        id_ = sitting.counted_as
        self._beam.change(lambda matches: matches.with_match(id_, beamed))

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
            self._folder.notices.fault(f"{PICTURE} cannot be used", str(error), outcome)
            self._writer.wake_app()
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
        from handheld.model.statistics import Judged

        person = sitting.counts_for.get(seat)
        if choices and not sitting.guest and person and person in self.people:
            game, match = sitting.match.game, sitting.counted_as
            judged = Judged(person, game, match, round_, choices, mistakes)
            self._statistics.change(lambda statistics: statistics.with_judged(judged))

    def reset_statistics(self, person: str = OWNER) -> None:
        self.catch_up()
        for file in self._records:
            file.change(lambda held: held.cleared(person))

    def _count(self, sitting: Sitting) -> Callable[[], None]:
        from handheld.model.statistics import finishes

        files = self._people, self._statistics, self.practice
        results = {seat: it for seat, it in finishes(sitting) if it.person in self.people}
        for seat, result in results.items():
            after = partial(Person.after, sitting=sitting, seat=seat)
            step = partial(People.changed, id_=result.person, change=after)
            if self._people.change_unwritten(step):
                self._last_step = sitting.id
            awaiting = partial(Practice.awaiting, person=result.person, match=sitting.id)
            self.practice.change_unwritten(awaiting)
        if results and sitting.day is None and sitting.last_round is None:  # a few rounds: no match
            match = sitting.counted_as
            bests = tuple(seat for seat in results if self.statistics.is_new_best(results[seat]))
            if self._statistics.change_unwritten(lambda it: it.after(match, *results.values())):
                self._new_bests = {sitting.id: bests}

        def write() -> None:
            for file in files:
                file.write()

        return write

    # People

    @property
    def people(self) -> People:
        return self._people.value

    @property
    def playing(self) -> str:
        """The id of whoever has the device."""
        return self.settings.playing if self.settings.playing in self.people else OWNER

    def hand_to(self, person: str) -> None:
        self.settings.playing, self.settings.company = person, (self.people.seat_for(person),)
        self.save_settings()

    def has_climbed(self, sitting: Sitting) -> bool:
        """Once it is kept as over: whether it took its player up the ladder."""
        return sitting.rung is not None and sitting.id == self._last_step

    def add_person(self, person: Person) -> str:
        id_ = new_id()
        self._people.change(lambda people: people.with_person(id_, person))
        return id_

    def change_person(self, id_: str, change: Callable[[Person], Person]) -> None:
        self._people.change(lambda people: people.changed(id_, change))

    def remove_person(self, id_: str) -> None:
        """With all that is known of them. The owner's place stays, empty. No table may be open."""
        name = self.people[id_].name
        self._writer.flush(LOCK_PATIENCE)
        self.catch_up()
        self._matches.catch_up()
        for stored in (*self.everybodys(), *self.everybodys(over=True)):
            if id_ in stored.people:
                self._leave(stored, [id_])
            self._matches.edit(stored.id, partial(without_name, person=id_, name=name))
        forget = partial(copies.forget_name, self._folder, id_, name)
        self._writer.submit(forget, forget, lambda: "the erasing of a name")
        self.settings.forget(id_, name)
        self.save_settings()
        self.pads.change(lambda pads: pads.without_name(id_, name))
        for file in (*self._records, self._people):  # a kill leaves the person, to remove again
            file.change(lambda held: held.without(id_))
