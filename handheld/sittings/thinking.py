"""The search at a live table, for a computer's move or a hint, and the dots that show it."""

from functools import partial

from engine import Advice, Match, advise
from handheld.ui.app import App
from handheld.ui.jobs import Job

DOT_MS = 300


class Thinking:
    def __init__(self, app: App) -> None:
        self._app = app
        self.job: Job[Advice] | None = None
        self.dots = self._since = 0

    def begin(self, match: Match, level: str, regular: str | None = None) -> None:
        """For the seat to move."""
        view = match.view(match.to_move)
        self.job = Job(partial(advise, view, level, match.seed, regular=regular))
        self._since = self._app.now
        self._app.runner(self.job)

    def answer(self) -> Advice | None:
        return self.job.answer() if self.job else None

    def drop(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self.dots = None, 0

    def show(self, after: int) -> int:
        """The dots run once it has taken that long. Returns when the next is due."""
        start = self._since + after
        steps = max(-1, (self._app.now - start) // DOT_MS)
        dots = 0 if steps < 0 else steps % 3 + 1
        if dots != self.dots:
            self.dots = dots
            self._app.redraw()
        return start + (steps + 1) * DOT_MS
