"""The event loop. It sleeps until something happens, and draws only what has changed."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Surface

from handheld import ahead, focus
from handheld.art.cards import Inks
from handheld.art.wheel import draw_wheel
from handheld.canvas import Canvas
from handheld.device import inputs
from handheld.device.sound import Speaker
from handheld.device.window import Device
from handheld.layer import Layer
from handheld.screens.today import Today
from handheld.settings import Settings
from handheld.storage import Store
from handheld.stylus import Stylus
from handheld.widgets.dialog import Dialog

if TYPE_CHECKING:
    from handheld.sitting import Sitting

FRAME = 16
MISHAPS_IN_A_ROW = 3


def milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000


class App:
    def __init__(
        self,
        device: Device,
        store: Store,
        mute: bool = False,
        clock: Callable[[], int] = milliseconds,
    ) -> None:
        self.device = device
        self.store = store
        self.stack: list[Layer] = [Today(self)]
        self.canvas = Canvas(device.screen, self.settings.back)
        self.sitting: Sitting | None = None  # the match on the table, for an error's report
        self.picture: Surface | None = None  # the player's own table, once it has been read
        self.running = True
        self.keys_in_use = False
        self.now = clock()
        self.stylus = Stylus(self)
        self.asleep = device.asleep  # a search runs only while this is set
        self.chores: deque[ahead.Chore] = deque()  # `run` does one between each two turns
        self._clock = clock
        self._skipped = 0
        self._speaker = None if mute else Speaker()
        self._still = device.screen.copy()
        self._stale = self._unshown = True
        self.due: int | None = self.now
        self._minute = self._shown_at = 0

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def top(self) -> Layer:
        return self.stack[-1]

    def inks(self, game: str) -> Inks:
        if game == "ponker":
            return Inks.PONKER
        return Inks.FOUR if self.settings.four_colours else Inks.TWO

    def open(self, layer: Layer) -> None:
        self.stylus.cancel()
        self.stack.append(layer)
        self.redraw()

    def open_afresh(self, screen: Layer) -> None:
        """Open a screen in place of another of its kind, so that the stack cannot grow."""
        for layer in [layer for layer in self.stack if type(layer) is type(screen)]:
            self.close(layer)
        self.open(screen)

    def close(self, layer: Layer) -> None:
        """Close the layer, and all that lies over it."""
        while layer in self.stack[1:]:
            self.stylus.cancel()
            self.stack.pop().closed()
        self.redraw()

    def go_home(self) -> None:
        if len(self.stack) > 1:
            self.close(self.stack[1])

    def tell(self, title: str, text: str, icon: str = "warning") -> None:
        self.open(Dialog(self, title, text, icon=icon))

    def sound(self, name: str) -> None:
        if self._speaker and self.settings.sound:
            self._speaker.play(name)

    def redraw(self) -> None:
        self._stale = True

    def show_wheel(self) -> None:
        """Answer a tap at once, before work that would take a slow machine a while."""
        draw_wheel(self.device.screen)
        self.device.show()
        self.redraw()

    def quit(self) -> None:
        self.running = False

    def run(self, survive: bool = True) -> None:
        """Run until told to quit. A fault is reported and survived, unless it keeps coming."""
        mishaps, checked = 0, False
        while self.running:
            try:
                self.turn(sleep=not self.chores)
                if not checked:
                    # Stored matches are replayed only now, so that the first screen is quick.
                    checked = True
                    self.store.check()
                    self.chores += ahead.after_start(self)
                    self.due = self.now
                    self.redraw()
                elif self.chores:
                    self.chores.popleft()()
                mishaps = 0
            except Exception as error:
                mishaps += 1
                if mishaps >= MISHAPS_IN_A_ROW or not survive:
                    raise
                self._report(error)

    def shut_down(self) -> None:
        self.go_home()
        self.asleep.set()
        self.store.close()
        if self._speaker:
            self._speaker.close()
        self.device.close()

    def turn(self, sleep: bool = True) -> None:
        """One turn of the loop: wait, take the input, let time pass, and show the result."""
        # On one slow core, a search or a write would hold up the answer to a tap.
        arrived = self.device.wait(self._patience() if sleep else 0, lend=not self.stylus.is_down)
        self.asleep.clear()
        with self.store.writing_afterwards():
            self._answer(arrived)

    def _answer(self, arrived: list[inputs.Input]) -> None:
        self.now = self._clock() + self._skipped
        for event in arrived:
            self._compose()
            self._take(event)
        self.stylus.tick()
        top = self.top
        self.due = top.tick()
        for notice in reversed(self.store.take_notices()):
            self.tell("Stored data", notice)
        if self._minute != (minute := int(time.time() // 60)):
            self._minute = minute
            self.redraw()
        moving = self.device.visible and (self.top.moving or self.stylus.circling)
        if self.top is not top:
            self.due = self.now
        if moving:
            self.due = min(self.now + FRAME, self.due or self.now + FRAME)
        left_out = self.top.rushing and not arrived and self.now < self._shown_at + FRAME
        if self.device.visible and (self._stale or self._unshown or moving) and not left_out:
            self._show(moving)

    def fast_forward(self) -> None:
        """A turn that waits for a search or for the disk, but for no pause or animation."""
        timed = self.due is not None and not self.top.thinking
        if timed:
            self._skipped += max(0, (self.due or 0) - self.now) + FRAME * 8 * self.top.moving
        self.turn(sleep=not timed)

    def _patience(self) -> int:
        """How long the loop may sleep: at most until the title bar's clock changes."""
        waits = [60_001 - int(time.time() * 1000) % 60_000]
        dots = None if self.stylus.circling else self.stylus.hold_due
        waits += [
            due - self._clock() - self._skipped for due in (self.due, dots) if due is not None
        ]
        if self._speaker and (silence := self._speaker.rest()) is not None:
            waits.append(silence)
        return max(0, min(waits))

    def _compose(self) -> None:
        """Draw all that keeps still, if it has changed."""
        if not self._stale:
            return
        bottom = max(depth for depth, layer in enumerate(self.stack) if layer.opaque)
        for _ in range(3):
            self._still.set_clip(None)
            canvas = Canvas(self._still, self.settings.back)
            for layer in self.stack[bottom:]:
                canvas.begin_layer()
                canvas.pressed = self.stylus.pressed if layer is self.top else None
                layer.draw(canvas)
            if not canvas.unsettled:
                break
        if self.keys_in_use:
            focus.draw_focus(canvas, self.top)
        self.canvas, self._stale, self._unshown = canvas, False, True

    def _show(self, moving: bool) -> None:
        self._compose()
        self.device.screen.blit(self._still, (0, 0))
        if moving:
            canvas = Canvas(self.device.screen, self.settings.back)
            canvas.inks = self.canvas.inks
            self.top.draw_motion(canvas)
            self.stylus.draw_dots(canvas)
        self.device.show()
        self._shown_at = self.now
        self._unshown = moving  # the last moving frame has to be wiped

    def _take(self, event: inputs.Input) -> None:
        if isinstance(event, inputs.StylusMove):
            self._stale = self.stylus.move(event.pos) or self._stale
            return
        self.redraw()
        if isinstance(event, inputs.StylusDown):
            self.keys_in_use = False
            self.stylus.down(event.pos)
        elif isinstance(event, inputs.StylusUp):
            self.stylus.up(event.pos)
        elif isinstance(event, inputs.StylusLost):
            self.stylus.cancel()
        elif isinstance(event, inputs.Hold):
            self.stylus.hold(event.pos)
        elif isinstance(event, inputs.Wheel):
            if self.canvas.scroller:
                self.canvas.scroller.scroll_by(event.steps * focus.SCROLL_STEP)
        elif isinstance(event, inputs.Key):
            self._key(event.name)
        elif isinstance(event, inputs.Typed):
            self.top.typed(event.text)
        elif isinstance(event, inputs.Dropped):
            from handheld.picture import take_picture

            take_picture(self, event.path)
        else:
            self.quit()

    def _key(self, name: str) -> None:
        self.stylus.cancel()
        self.keys_in_use = True
        layer, scroller = self.top, self.canvas.scroller
        if layer.key(name):
            return
        if name == "action":
            if (target := focus.focused(self.canvas, layer)) and target.tap:
                layer.focus = target.key
                target.tap()
        elif name in ("up", "down", "left", "right", "tab"):
            focus.move_focus(self.canvas, layer, name)
        elif name in ("page_up", "page_down") and scroller:
            scroller.scroll_page(1 if name == "page_down" else -1)

    def _report(self, error: Exception) -> None:
        path = self.store.report(error, self.sitting)
        self.go_home()
        where = f"A report is in {path}" if path else f"No report could be written: {error!r}"
        kept = "Pocket Cards met a fault. Your match is kept as it was after the last move."
        self.tell("Sorry", f"{kept}\n{where}")
        self.due = self.now
