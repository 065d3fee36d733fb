"""The coach at work on one seat's round, in the background."""

from __future__ import annotations

from functools import lru_cache, partial

from engine import Match
from engine.computer import Pulse
from engine.reviews import (
    MISTAKE,
    Choice,
    Remark,
    Summary,
    choices_in,
    moves_of,
    remark_on,
    rounds_finished,
    said_once,
    summarise,
)
from handheld.model.practice import Mistakes, Position, packed
from handheld.model.sitting import VISITOR, Sitting
from handheld.tables.table import board_class
from handheld.ui.app import App
from handheld.ui.jobs import Job

PROGRESS_MS = 200


@lru_cache(maxsize=64)
def _found(sitting: str, seat: int, moves: tuple[str, ...]) -> dict[int, Remark]:
    """The remarks so far on the round that those moves end, so that no choice is judged twice."""
    return {}


def rounds_played(match: Match, seat: int) -> int:
    """The finished rounds, up to the one that put the seat out."""
    customs, last = board_class(match.game).customs, rounds_finished(match)
    while last > 1 and customs.is_out(match.copy(moves_of(match, last).start).view(seat), seat):
        last -= 1
    return last


class Study:
    def __init__(self, app: App, sitting: Sitting, seat: int, round_: int) -> None:
        self._app, self.sitting, self.seat, self.round = app, sitting, seat, round_
        self.person = sitting.counts_for.get(seat, VISITOR)
        self.moves = moves_of(sitting.match, round_)
        self._found = _found(sitting.id, seat, sitting.match.moves[: self.moves.stop])
        self.choices: list[Choice] = []
        self.remarks: list[Remark] = []  # once every choice has one
        self.summary: Summary | None = None
        self.silent = False  # the round is only to be watched
        self._job: Job[tuple[list[Remark], Summary, list[Position]]] | None = None

    @property
    def working(self) -> bool:
        return self.summary is None and not self.silent

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done.is_set()

    @property
    def share_done(self) -> float:
        return 1 if self.summary else len(self._found) / (len(self.choices) or 1e9)

    def remark_at(self, index: int) -> Remark | None:
        return next((remark for remark in self.remarks if remark.index == index), None)

    def stop(self) -> None:
        """The next tick takes the work up where it was."""
        if self._job:
            self._job.cancel()
        self._job = None

    def tick(self) -> int | None:
        if not self.working:
            return None
        if self._job is None:
            self._job = Job(partial(self._judge, self.sitting.match.copy(self.moves.stop)))
            self._app.runner(self._job)
        if (answer := self._job.answer()) is None:
            return self._app.now + PROGRESS_MS
        self._job, (self.remarks, self.summary, positions) = None, answer
        self._note(positions)
        self._app.redraw()
        return self._app.now

    def _judge(self, match: Match, pulse: Pulse) -> tuple[list[Remark], Summary, list[Position]]:
        """On the job's thread, with a match of its own."""
        self.choices = list(choices_in(match, self.seat, self.moves))
        for choice in self.choices:
            if choice.at not in self._found:
                self._found[choice.at] = remark_on(choice, pulse)
        remarks = list(said_once([self._found[choice.at] for choice in self.choices]))
        regulars = tuple(seat.regular or "" for seat in self.sitting.seats)
        ideas = {it.idea: it for it in reversed(remarks) if it.verdict == MISTAKE}
        positions = []
        for remark in reversed(ideas.values()):
            pulse()
            at, save = remark.index, packed(match.copy(remark.index + len(remark.moves)))
            positions.append(Position(f"{self.sitting.id} {at}", match.game, save, at, regulars))
        return remarks, summarise(match, self.seat, self.round, remarks), positions

    def _note(self, positions: list[Position]) -> None:
        store, sitting = self._app.store, self.sitting
        person, match = self.person, sitting.counted_as
        if sitting.guest or self._app.beamed or person not in store.people:
            return
        if not store.practice.value.of(person).has_noted(match, self.round):
            kinds = [remark.kind for remark in self.remarks if remark.verdict == MISTAKE]
            store.note_choices(sitting, self.seat, self.round, len(self.remarks), len(kinds))

            def add(mistakes: Mistakes) -> Mistakes:
                return mistakes.with_round(sitting.match.game, match, self.round, positions, kinds)

            store.practice.change(lambda practice: practice.changed(person, add))
