"""Turns the stylus's downs, moves and ups into taps, holds, drags and scrolling."""

import math
from collections.abc import Hashable
from typing import Protocol

from pygame import draw

from handheld.art.theme import BLUE, WHITE, Point
from handheld.ui.canvas import Canvas
from handheld.ui.guard import SLIP, Guard, distance

DOTS_FROM, HOLD_AT = 250, 750
DOTS = 8


class Touched(Protocol):
    """As much of an app as its stylus needs."""

    canvas: Canvas
    guard: Guard
    now: int
    beamed: bool


class Press:
    """The stylus, from coming down to being lifted."""

    def __init__(self, canvas: Canvas, pos: Point, time: int) -> None:
        self.start = self.pos = pos
        self.time = time
        self.target = canvas.target_at(pos)
        scroller = canvas.scroller
        self.scroller = scroller if scroller and scroller.area.collidepoint(pos) else None
        self.offset = scroller.offset if scroller else 0
        self.meant = self.wandered = self.dragging = self.scrolling = False


class Stylus:
    def __init__(self, app: Touched) -> None:
        self._app = app
        self._press: Press | None = None

    @property
    def pressed(self) -> Hashable:
        """The key of the target that lifting the stylus now would tap."""
        press = self._press
        if press and press.target and not press.scrolling:
            # The screen may have changed under the stylus: only the thing first touched counts.
            under = self._app.canvas.target_at(press.pos)
            if under and under.key == press.target.key:
                return under.key
        return None

    @property
    def is_down(self) -> bool:
        return self._press is not None

    @property
    def circling(self) -> bool:
        return self.hold_due is not None and self._app.now >= self.hold_due

    @property
    def hold_due(self) -> int | None:
        """When the dots of a tap-and-hold begin, if one is under way."""
        press = self._press
        if press and press.target and press.target.hold and not press.wandered:
            return press.time + DOTS_FROM
        return None

    def down(self, pos: Point) -> None:
        self.cancel()
        self._press = press = Press(self._app.canvas, pos, self._app.now)
        press.meant = self._app.guard.press(press.target, pos, press.time)

    def move(self, pos: Point) -> bool:
        """Returns whether the screen has to be drawn again."""
        press = self._press
        if press is None:
            return False
        before = self.pressed, self.circling
        press.pos = pos
        press.wandered = press.wandered or distance(press.start, pos) > SLIP
        rise = press.start[1] - pos[1]
        if press.wandered and press.target and press.target.drag:
            press.dragging = True
            press.target.drag(press.start, pos)
        elif press.scroller and (press.scrolling or abs(rise) > SLIP):
            press.scrolling = True
            press.scroller.scroll_to(press.offset + rise)
        return press.dragging or press.scrolling or before != (self.pressed, self.circling)

    def up(self, pos: Point) -> None:
        self.move(pos)
        self._app.guard.lift(pos, self._app.now)
        press = self._press
        tapped = None if self.pressed is None else self._app.canvas.target_at(pos)
        if press and tapped:
            self.cancel()
            if press.meant and tapped.tap:
                tapped.tap()
        elif press and press.dragging and press.target and press.target.drop:
            self._press = None
            press.target.drop(pos)
        else:
            self.cancel()

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press and press.dragging and press.target and press.target.drop:
            press.target.drop(None)

    def hold(self, pos: Point) -> None:
        self.cancel()
        target = self._app.canvas.target_at(pos)
        if target and target.hold:
            self._app.guard.end_run()
            target.hold(pos)

    def tick(self) -> bool:
        """Returns whether a hold has come due. A phone times its own, or lag would make one."""
        press = self._press if self.circling and not self._app.beamed else None
        if press and self._app.now >= press.time + HOLD_AT:
            self.hold(press.start)
            return True
        return False

    def draw_dots(self, canvas: Canvas) -> None:
        if not (self._press and self.circling):
            return
        x, y = self._press.start
        share = (self._app.now - self._press.time - DOTS_FROM) / (HOLD_AT - DOTS_FROM)
        for dot in range(min(DOTS, 1 + int(share * DOTS))):
            angle = math.tau * dot / DOTS
            centre = (x + round(15 * math.sin(angle)), y - round(15 * math.cos(angle)))
            draw.circle(canvas.surface, WHITE, centre, 4)
            draw.circle(canvas.surface, BLUE, centre, 3)
