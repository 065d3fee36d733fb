"""How far a part of the screen has been scrolled."""

from pygame import Rect

from handheld.art.theme import BODY, CONTROL

BAR_WIDTH = 8


class Scroll:
    def __init__(self) -> None:
        self.area = BODY
        self.offset = 0
        self._height = 0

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

    def can_scroll(self, step: int) -> bool:
        return self.offset > 0 if step < 0 else self.offset < self.limit

    def scroll_to(self, offset: int) -> None:
        self.offset = max(0, min(offset, self.limit))

    def scroll_by(self, pixels: int) -> None:
        self.scroll_to(self.offset + pixels)

    def scroll_page(self, step: int) -> None:
        self.scroll_by(step * max(self.area.h - CONTROL, self.area.h // 2))

    def start_at_end(self) -> None:
        self.offset = 1 << 20  # `end` brings it back within the limit

    def bring_into_sight(self, rect: Rect) -> None:
        self.scroll_by(min(0, rect.top - self.area.top) or max(0, rect.bottom - self.area.bottom))
