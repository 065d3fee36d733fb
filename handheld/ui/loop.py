"""The event loop. It sleeps until something happens, and draws only what has changed."""

import time
from collections.abc import Callable

from handheld.device import inputs
from handheld.ui import focus, unsaved
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.dialog import tell

FRAME = 16
ERRORS_IN_A_ROW = 3


def milliseconds() -> int:
    return time.perf_counter_ns() // 1_000_000  # `monotonic` steps by 16 ms on Windows


class Loop:
    def __init__(self, app: App, clock: Callable[[], int] = milliseconds) -> None:
        self.app, self._device = app, app.device
        self._clock = clock
        self._skipped = 0
        self._still = app.device.screen.copy()
        self._unshown = True
        self._keys_in_use = self._unsaved = False
        self._minute = self._shown_at = 0
        app.now = clock()
        self.due: int | None = app.now

    def run(self, survive: bool = True) -> None:
        """Run until told to quit. A fault is reported and survived, unless it keeps coming."""
        app, errors = self.app, 0
        while app.running:
            try:
                self.turn(sleep=not app.chores)
                if app.chores:
                    app.chores.pop(0)()
                    self.due = app.now
                errors = 0
            except Exception as error:
                errors += 1
                if errors >= ERRORS_IN_A_ROW or not survive:
                    raise
                self._report(error)

    def shut_down(self) -> None:
        app = self.app
        app.go_home()
        self._device.asleep.set()
        app.store.close()
        if app.speaker:
            app.speaker.close()
        self._device.close()

    def turn(self, sleep: bool = True) -> None:
        """One turn of the loop: wait, take the input, let time pass, and show the result."""
        # On one slow core, a search or a write would hold up the answer to a tap.
        lend = not self.app.stylus.is_down
        arrived = self._device.wait(self._longest_sleep() if sleep else 0, lend=lend)
        self._device.asleep.clear()
        with self.app.store.writing_afterwards():
            self._answer(arrived)

    def fast_forward(self) -> None:
        """A turn that waits for a search or for the disk, but for no pause or animation."""
        top = self.app.top
        timed = self.due is not None and not top.thinking
        if timed:
            self._skipped += max(0, (self.due or 0) - self.app.now) + FRAME * 8 * top.moving
        self.turn(sleep=not timed)

    def _answer(self, arrived: list[inputs.Input]) -> None:
        app = self.app
        app.now = now = self._clock() + self._skipped
        for event in arrived:
            self._compose()
            self._take(event)
        if app.stylus.tick() | app.guard.tick(now):
            app.redraw()
        top = app.top
        self.due = top.tick()
        if not (app.running or app.warned):
            unsaved.hold_back(app)
        if self._unsaved != (trouble := app.store.trouble is not None):
            self._unsaved = trouble
            app.redraw()
        warning = isinstance(app.top, unsaved.LastWarning)
        for notice in () if warning else reversed(app.store.take_notices()):
            tell(app, "Stored data", notice)
            app.surprise()
        if self._minute != (minute := int(time.time() // 60)):
            self._minute = minute
            app.redraw()
        moving = self._device.visible and (app.top.moving or app.stylus.circling)
        if app.top is not top:
            self.due = now
        if moving:
            self.due = min(now + FRAME, self.due or now + FRAME)
        left_out = app.top.rushing and not arrived and now < self._shown_at + FRAME
        if self._device.visible and (app.stale or self._unshown or moving) and not left_out:
            self._show(moving)

    def _longest_sleep(self) -> int:
        """At most until the title bar's clock changes."""
        stylus, speaker = self.app.stylus, self.app.speaker
        waits = [60_001 - int(time.time() * 1000) % 60_000]
        dots = None if stylus.circling else stylus.hold_due
        dues = self.due, dots, self.app.guard.ends if self.app.guard.holding else None
        waits += [due - self._clock() - self._skipped for due in dues if due is not None]
        if speaker and (silence := speaker.rest()) is not None:
            waits.append(silence)
        return max(0, min(waits))

    def _compose(self) -> None:
        """Draw all that keeps still, if it has changed."""
        app = self.app
        if not app.stale:
            return
        bottom = max(depth for depth, layer in enumerate(app.stack) if layer.opaque)
        for _ in range(3):
            self._still.set_clip(None)
            canvas = Canvas(self._still, app.settings.back)
            for layer in app.stack[bottom:]:
                canvas.begin_layer()
                canvas.pressed = app.stylus.pressed if layer is app.top else None
                layer.draw(canvas)
            if not canvas.unsettled:
                break
        if self._keys_in_use:
            focus.draw_focus(canvas, app.top)
        app.canvas, app.stale, self._unshown = canvas, False, True

    def _show(self, moving: bool) -> None:
        app = self.app
        self._compose()
        self._device.screen.blit(self._still, (0, 0))
        if moving:
            canvas = Canvas(self._device.screen, app.settings.back)
            canvas.inks, canvas.badges = app.canvas.inks, app.canvas.badges
            app.top.draw_motion(canvas)
            app.stylus.draw_dots(canvas)
        self._device.show()
        self._shown_at = app.now
        self._unshown = moving  # the last moving frame has to be wiped

    def _take(self, event: inputs.Input) -> None:
        app, stylus = self.app, self.app.stylus
        if isinstance(event, inputs.StylusMove):
            app.stale = stylus.move(event.pos) or app.stale
            return
        app.redraw()
        if isinstance(event, inputs.StylusDown):
            self._keys_in_use = False
            stylus.down(event.pos)
        elif isinstance(event, inputs.StylusUp):
            stylus.up(event.pos)
        elif isinstance(event, inputs.StylusLost):
            stylus.cancel()
        elif isinstance(event, inputs.Hold):
            stylus.hold(event.pos)
        elif isinstance(event, inputs.Wheel):
            if app.canvas.scroller:
                app.canvas.scroller.scroll_by(event.steps * focus.SCROLL_STEP)
        elif isinstance(event, inputs.Key):
            self._key(event.name)
        elif isinstance(event, inputs.Typed):
            app.guard.end_run()
            app.top.typed(event.text)
        elif isinstance(event, inputs.Dropped):
            from handheld.ui.table_top import take_picture

            take_picture(app, event.path)
        else:
            app.quit()

    def _key(self, name: str) -> None:
        app, canvas, layer = self.app, self.app.canvas, self.app.top
        app.stylus.cancel()
        self._keys_in_use = True
        if target := self._target_of(name):
            if target.tap and app.guard.allows(target, name, app.now, app.now):
                layer.focus = target.key if name == "action" else layer.focus
                target.tap()
            return
        app.guard.end_run()
        if layer.key(name):
            return
        if name in ("up", "down", "left", "right", "tab"):
            focus.move_focus(canvas, layer, name)
        elif name == "hold":
            focus.hold(canvas, layer)
        elif name in ("page_up", "page_down") and canvas.scroller:
            canvas.scroller.scroll_page(1 if name == "page_down" else -1)

    def _target_of(self, key: str) -> Target | None:
        """What that key presses. Like a tap, it can press only what is on the screen."""
        canvas = self.app.canvas
        own = next((it for it in canvas.targets if it.shortcut == key), None)
        return own or (focus.focused(canvas, self.app.top) if key == "action" else None)

    def _report(self, error: Exception) -> None:
        app = self.app
        path = app.store.report(error, app.sitting)
        app.go_home()
        where = f"A report is in {path}" if path else f"No report could be written: {error!r}"
        kept = "Pocket Cards met a fault. Your match is kept as it was after the last move."
        tell(app, "Sorry", f"{kept}\n{where}")
        app.surprise()
        self.due = app.now
