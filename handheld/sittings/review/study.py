"""The coach at work on one seat's round, a choice at a time, in the background."""

from __future__ import annotations

from functools import partial

from engine.computer import Pulse
from engine.reviews import Choice, Remark, Summary, choices_in, moves_of, remark_on, summarise
from handheld.model.sitting import Sitting
from handheld.ui.app import App
from handheld.ui.jobs import Job


class Study:
    def __init__(self, app: App, sitting: Sitting, seat: int, round_: int) -> None:
        self._app, self.sitting, self.seat, self.round = app, sitting, seat, round_
        self.moves = moves_of(sitting.match, round_)
        self.choices: list[Choice] | None = None
        self.remarks: list[Remark] = []
        self.summary: Summary | None = None  # once every choice has its remark
        self.stopped = False
        self._job: Job[list[Choice] | Remark] | None = None

    @property
    def working(self) -> bool:
        return self.summary is None and not self.stopped

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done.is_set()

    def remark_at(self, index: int) -> Remark | None:
        return next((remark for remark in self.remarks if remark.index == index), None)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.stopped = None, True

    def go_on(self) -> None:
        self.stopped = False

    def tick(self) -> int | None:
        """Each choice is a job of its own, whose end wakes the screen to show the progress."""
        if not self.working or self.thinking:
            return None
        if self._job:
            answer, self._job = self._job.answer(), None
            if isinstance(answer, Remark):
                self.remarks.append(answer)
            else:
                self.choices = answer
            self._app.redraw()
        if self.choices is None:
            match = self.sitting.match.copy()  # the job's own

            def find(pulse: Pulse) -> list[Choice]:
                return list(choices_in(match, self.seat, self.moves))

            self._job = Job(find)
        elif len(self.remarks) < len(self.choices):
            self._job = Job(partial(remark_on, self.choices[len(self.remarks)]))
        else:
            self._finish()
            return None
        self._app.runner(self._job)
        return None if self.thinking else self._app.now

    def _finish(self) -> None:
        self.summary = summarise(self.sitting.match, self.seat, self.round, self.remarks)
        counts = len(self.remarks), self.summary.mistakes
        self._app.store.note_choices(self.sitting, self.seat, self.round, *counts)
