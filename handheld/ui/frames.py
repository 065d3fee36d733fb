"""Gives one app its input and its time, and draws it when something has changed."""

import time
from collections.abc import Callable, Sequence

from handheld.device import inputs
from handheld.ui import focus
from handheld.ui.app import App
from handheld.ui.canvas import Canvas

FRAME = 16


def milliseconds() -> int:
    return time.perf_counter_ns() // 1_000_000  # `monotonic` steps by 16 ms on Windows


class Frames:
    def __init__(
        self, app: App, clock: Callable[[], int] = milliseconds, interval: int = FRAME
    ) -> None:
        """`interval` is the time between the frames of an animation."""
        self.app, self.clock, self._interval = app, clock, interval
        self._still = app.device.screen.copy()
        self._unshown = True
        self._keys_in_use = self._had_input = False
        self._minute = self._shown_at = 0
        app.now = clock()
        self.due: int | None = app.now  # when the top layer wants its next turn

    def turn(self, arrived: Sequence[inputs.Input] = ()) -> None:
        self.advance(arrived)
        self.show()

    def advance(self, arrived: Sequence[inputs.Input]) -> None:
        """Take the input, and let time pass."""
        app = self.app
        app.now = now = self.clock()
        self._had_input = bool(arrived)
        for event in arrived:
            self.compose()
            self._take(event)
        if app.stylus.tick() | app.guard.tick(now) | app.top.background.deliver():
            app.redraw()
        app.woken = False
        self.due = app.top.tick()
        if self._minute != (minute := int(time.time() // 60)):
            self._minute = minute
            app.redraw()

    def show(self) -> None:
        app, now = self.app, self.app.now
        moving = app.device.visible and (app.top.moving or app.stylus.circling)
        if app.woken:
            self.due = now
        if moving:
            self.due = min(now + self._interval, self.due or now + self._interval)
        left_out = app.top.rushing and not self._had_input and now < self._shown_at + FRAME
        if app.device.visible and (app.stale or self._unshown or moving) and not left_out:
            self._draw(moving)

    def longest_sleep(self) -> int:
        """At most until the title bar's clock changes."""
        app, stylus = self.app, self.app.stylus
        dots = None if stylus.circling else stylus.hold_due
        dues = self.due, dots, app.guard.ends if app.guard.holding else None
        waits = [due - self.clock() for due in dues if due is not None]
        next_minute = 60_001 - int(time.time() * 1000) % 60_000
        return 0 if app.woken else max(0, min([next_minute, *waits]))

    def compose(self) -> None:
        """Draw all that keeps still, if it has changed."""
        app = self.app
        if not app.stale:
            return
        bottom = max(depth for depth, layer in enumerate(app.stack) if layer.opaque)
        for _ in range(3):
            self._still.set_clip(None)
            canvas = Canvas(self._still, app.settings.back, large=app.settings.large_print)
            canvas.tapped = app.guard.tapped
            for layer in app.stack[bottom:]:
                canvas.begin_layer()
                canvas.pressed = app.stylus.pressed if layer is app.top else None
                layer.draw(canvas)
            if not canvas.unsettled:
                break
        canvas.name_targets()
        if self._keys_in_use:
            focus.draw_focus(canvas, app.top)
        app.canvas, app.stale, self._unshown = canvas, False, True

    def _draw(self, moving: bool) -> None:
        app, device = self.app, self.app.device
        self.compose()
        device.screen.blit(self._still, (0, 0))
        if moving:
            canvas = Canvas(device.screen, app.settings.back, large=app.settings.large_print)
            canvas.inks, canvas.badges = app.canvas.inks, app.canvas.badges
            app.top.draw_motion(canvas)
            app.stylus.draw_dots(canvas)
        device.show()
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
        elif isinstance(event, inputs.Typed) and _is_shortcut(app, event.text.lower()):
            self._key(event.text.lower())
        elif isinstance(event, inputs.Typed):
            app.guard.end_run()
            app.top.typed(event.text)
        elif isinstance(event, inputs.Dropped):
            app.go.open_file(event.path)
        else:
            app.quit()

    def _key(self, name: str) -> None:
        app, canvas, layer = self.app, self.app.canvas, self.app.top
        app.stylus.cancel()
        self._keys_in_use = True
        if target := focus.pressed_by(canvas, layer, name):
            brisk = name == "action" and app.settings.speed == "none"
            if app.guard.key(target, name, app.now, brisk) and target.tap:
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


def _is_shortcut(app: App, typed: str) -> bool:
    return len(typed) == 1 and focus.pressed_by(app.canvas, app.top, typed) is not None
