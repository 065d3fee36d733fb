"""A part of the screen that scrolls, with its bar."""

from functools import partial

from pygame import Rect

from handheld.art.theme import BLUE, BODY, CONTROL, MIST, NAVY, RULE, SKY, WHITE, Point, gloss
from handheld.ui.canvas import Canvas, Target
from handheld.ui.scroll import BAR_WIDTH, Scroll


class Scroller(Scroll):
    """Draw between `begin` and `end`, from the y that `begin` returns."""

    def __init__(self) -> None:
        super().__init__()
        self._grip = 0
        self._gripped_at: Point | None = None

    def begin(self, canvas: Canvas, area: Rect = BODY) -> int:
        self.area = area
        canvas.surface.set_clip(area)
        return area.top - self.offset

    def end(self, canvas: Canvas, y: int) -> None:
        drawn_for = self.offset, bool(self.limit)
        self._height = y + self.offset - self.area.top
        self.scroll_to(self.offset)
        canvas.unsettled |= drawn_for != (self.offset, bool(self.limit))
        canvas.surface.set_clip(None)
        if self.limit:
            canvas.scroller = self
            self._draw_bar(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        area = self.area
        track = Rect(area.right - BAR_WIDTH, area.top, BAR_WIDTH, area.h)
        length = max(CONTROL, area.h * area.h // self._height)
        travel = max(1, area.h - length)
        thumb = Rect(track.x, area.top + travel * self.offset // self.limit, BAR_WIDTH, length)
        canvas.fill(track, MIST)
        canvas.fill(Rect(track.x, track.y, 1, track.h), RULE)
        canvas.blit(gloss(thumb.size, SKY, BLUE, NAVY), thumb.topleft)
        for y in (-2, 0, 2):
            canvas.fill(Rect(thumb.x + 2, thumb.centery + y, BAR_WIDTH - 4, 1), WHITE)

        def drag(start: Point, pos: Point) -> None:
            if self._gripped_at != start:
                self._gripped_at = start
                on_thumb = thumb.top <= start[1] < thumb.bottom
                self._grip = start[1] - thumb.top if on_thumb else length // 2
            self.scroll_to((pos[1] - self._grip - area.top) * self.limit // travel)

        def let_go(pos: Point | None) -> None:
            self._gripped_at = None

        # Above and below the thumb the bar turns pages, where there is room for a stylus.
        left = area.right - CONTROL
        whole = Rect(left, area.top, CONTROL, area.h)
        canvas.add(Target("scroll bar", whole, None, label="Scroll", drag=drag, drop=let_go))
        above = Rect(left, area.top, CONTROL, thumb.top - area.top)
        below = Rect(left, thumb.bottom, CONTROL, area.bottom - thumb.bottom)
        for key, rect, step in ("page up", above, -1), ("page down", below, 1):
            if rect.h >= CONTROL:
                turn, label = partial(self.scroll_page, step), key.capitalize()
                canvas.add(Target(key, rect, turn, label=label, repeats=True, focusable=False))
