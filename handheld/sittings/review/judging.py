"""The coach goes through finished matches whenever nothing else is going on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from handheld.ui.app import App
from handheld.ui.jobs import Background

if TYPE_CHECKING:
    from handheld.sittings.review.study import Study

QUIET_MS = 1500  # with no tap and nothing moving
NEVER = 1 << 30


class Judging:
    """A duty of the loop. A match that the power cuts short is taken up at the next start."""

    def __init__(self, app: App) -> None:
        self._app, self._background = app, Background(app.runner)
        self._match = ""  # the id of the one in hand
        self._studies: list[Study] = []
        self._busy_at = app.now

    def turn(self) -> None:
        app = self._app
        if app.stylus.is_down or app.top.thinking or not app.top.at_rest:
            self._busy_at = app.now
            self._background.stop()
        elif self._background.busy or not self.longest_sleep():
            self._go_on()

    def longest_sleep(self) -> int:
        app = self._app
        if self._background.busy or not app.store.practice.value.unjudged:
            return NEVER
        return max(0, max(self._busy_at, app.guard.ends) + QUIET_MS - app.now)

    def _go_on(self) -> None:
        practice, id_ = self._app.store.practice, self._match
        try:
            if not id_:
                id_ = self._match = practice.value.unjudged[-1]
                self._studies = self._studies_of(id_)
            elif id_ not in practice.value.of(self._studies[0].person).unjudged:
                self._next()  # its person has been removed meanwhile
            elif self._background.busy:
                self._background.deliver()
            else:
                self._studies[0].begin(self._background, self._next)
        except Exception:
            self._studies = []  # a fault is reported once, and not at every start
            raise
        finally:
            if not self._studies:
                self._match = ""
                practice.change(lambda it: it.judged(id_))

    def _next(self) -> None:
        self._background.stop()
        del self._studies[0]

    def _studies_of(self, id_: str) -> list[Study]:
        from engine.reviews import has_coach
        from handheld.sittings.review.study import Study, rounds_played

        store = self._app.store
        if (sitting := store.peek(id_)) is None or not has_coach(sitting.match.game):
            return []
        return [
            Study(self._app, sitting, seat, number)
            for seat, person in sitting.counts_for.items()
            for number in range(1, rounds_played(sitting.match, seat) + 1)
            if not store.practice.value.of(person).has_noted(sitting.counted_as, number)
        ]
