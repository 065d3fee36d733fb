"""The coach goes through finished matches whenever nothing else is going on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from handheld.ui.app import App

if TYPE_CHECKING:
    from handheld.sittings.review.study import Study

QUIET_MS = 1500  # with no tap and nothing moving
NEVER = 1 << 30


class Judging:
    """A duty of the loop. A match that the power cuts short is taken up at the next start."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._match = ""  # the id of the one in hand
        self._studies: list[Study] = []
        self._busy_at = app.now

    def turn(self) -> None:
        app = self._app
        if app.stylus.is_down or app.top.thinking or not app.top.at_rest:
            self._busy_at = app.now
            for study in self._studies[:1]:
                study.stop()
        elif not self.longest_sleep():
            self._go_on()

    def longest_sleep(self) -> int:
        app = self._app
        if not app.store.practice.value.unjudged or (self._studies and self._studies[0].thinking):
            return NEVER
        return max(0, max(self._busy_at, app.guard.ends) + QUIET_MS - app.now)

    def _go_on(self) -> None:
        practice, id_ = self._app.store.practice, self._match
        # Whoever has been removed meanwhile waits for nothing.
        self._studies = [it for it in self._studies if id_ in practice.value.of(it.person).unjudged]
        try:
            if not id_:
                id_ = self._match = practice.value.unjudged[-1]
                self._studies = self._studies_of(id_)
            elif self._studies:
                self._studies[0].tick()
                self._studies = [study for study in self._studies if study.working]
        except Exception:
            self._studies = []  # a fault is reported once, and not at every start
            raise
        finally:
            if not self._studies:
                self._match = ""
                practice.change(lambda it: it.judged(id_))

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
