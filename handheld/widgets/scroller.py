"""A part of the screen that scrolls, with its bar."""

from pygame import Rect

from handheld.canvas import Canvas, Target
from handheld.theme import BLUE, BODY, CONTROL, MIST, NAVY, RULE, SKY, WHITE, Point, gloss

BAR_WIDTH = 8


class Scroller:
    """Draw between `begin` and `end`, from the y that `begin` returns."""

    def __init__(self) -> None:
        self.area = BODY
        self.offset = 0
        self._height = 0
        self._grip = 0
        self._gripped_at: Point | None = None

    @property
    def limit(self) -> int:
        return max(0, self._height - self.area.h)

    @property
    def right(self) -> int:
        """Where text must end."""
        return self.area.right - (BAR_WIDTH if self.limit else 0)

    @property
    def reach(self) -> int:
        """Where small controls must end: the bar is wider to the stylus than to the eye."""
        return self.area.right - (CONTROL if self.limit else 6)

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

    def can_scroll(self, step: int) -> bool:
        return self.offset > 0 if step < 0 else self.offset < self.limit

    def scroll_to(self, offset: int) -> None:
        self.offset = max(0, min(offset, self.limit))

    def scroll_by(self, pixels: int) -> None:
        self.scroll_to(self.offset + pixels)

    def scroll_page(self, step: int) -> None:
        self.scroll_by(step * (self.area.h - CONTROL))

    def start_at_end(self) -> None:
        self.offset = 1 << 20  # `end` brings it back within the limit

    def bring_into_sight(self, rect: Rect) -> None:
        self.scroll_by(min(0, rect.top - self.area.top) or max(0, rect.bottom - self.area.bottom))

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
        canvas.add(Target("scroll bar", whole, None, drag=drag, drop=let_go))
        above = Rect(left, area.top, CONTROL, thumb.top - area.top)
        below = Rect(left, thumb.bottom, CONTROL, area.bottom - thumb.bottom)
        pages = {
            "page up": (above, lambda: self.scroll_page(-1)),
            "page down": (below, lambda: self.scroll_page(1)),
        }
        for key, (rect, turn) in pages.items():
            if rect.h >= CONTROL:
                canvas.add(Target(key, rect, turn, repeats=True, focusable=False))
