"""The event loop. It sleeps until something happens, and serves the window's app and its duties."""

from collections.abc import Callable

from handheld.device.sound import Speaker
from handheld.device.window import Device
from handheld.ui import unsaved
from handheld.ui.app import App
from handheld.ui.dialog import tell
from handheld.ui.frames import FRAME, Frames

ERRORS_IN_A_ROW = 3


class Loop:
    def __init__(
        self, app: App, device: Device, speaker: Speaker | None, clock: Callable[[], int]
    ) -> None:
        self.app, self._device, self._speaker = app, device, speaker
        self._skipped = 0
        self._unsaved = False
        self.frames = Frames(app, lambda: clock() + self._skipped)

    @property
    def due(self) -> int | None:
        return self.frames.due

    def run(self, survive: bool = True) -> None:
        """Run until told to quit. A fault is reported and survived, unless it keeps coming."""
        app, errors = self.app, 0
        while app.running:
            try:
                self.turn(sleep=not app.chores)
                if app.chores:
                    app.chores.pop(0)()
                    app.woken = True  # for another turn, but no new frame
                errors = 0
            except Exception as error:
                errors += 1
                if errors >= ERRORS_IN_A_ROW or not survive:
                    raise
                self._report(error)

    def shut_down(self) -> None:
        self.app.go_home()
        self._device.asleep.set()
        self.app.store.close()
        if self._speaker:
            self._speaker.close()
        self._device.close()

    def turn(self, sleep: bool = True) -> None:
        """One turn of the loop: wait, take the input, let time pass, and show the result."""
        app = self.app
        # On one slow core, a search or a write would hold up the answer to a tap.
        lend = not app.stylus.is_down
        arrived = self._device.wait(self._longest_sleep() if sleep else 0, lend=lend)
        self._device.asleep.clear()
        with app.store.writing_afterwards():
            self.frames.advance(arrived)
            for duty in app.duties.copy():
                duty.turn()
            self._mind_the_store()
            self.frames.show()

    def fast_forward(self) -> None:
        """A turn that waits for a search or for the disk, but for no pause or animation."""
        top = self.app.top
        timed = self.due is not None and not top.thinking
        if timed:
            self._skipped += max(0, (self.due or 0) - self.app.now) + FRAME * 8 * top.moving
        self.turn(sleep=not timed)

    def _mind_the_store(self) -> None:
        app = self.app
        if not (app.running or app.warned):
            unsaved.hold_back(app)
        if self._unsaved != (trouble := app.store.trouble is not None):
            self._unsaved = trouble
            app.redraw()
        warning = isinstance(app.top, unsaved.LastWarning)
        for notice in () if warning else reversed(app.store.take_notices()):
            tell(app, "Stored data", notice)
            app.surprise()

    def _longest_sleep(self) -> int:
        waits = [it.longest_sleep() for it in (self.frames, *self.app.duties)]
        if self._speaker and (silence := self._speaker.rest()) is not None:
            waits.append(silence)
        return min(waits)

    def _report(self, error: Exception) -> None:
        app = self.app
        path = app.store.report(error, app.sitting)
        app.go_home()
        where = f"A report is in {path}" if path else f"No report could be written: {error!r}"
        kept = "Pocket Cards met a fault. Your match is kept as it was after the last move."
        tell(app, "Sorry", f"{kept}\n{where}")
        app.surprise()
