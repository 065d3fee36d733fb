"""A moment is a page that lies over the table and waits for a tap."""

from pygame import Rect

from handheld.art.font import BOLD, LARGE, REGULAR
from handheld.art.theme import BODY, GOLD, PALE
from handheld.ui.canvas import Canvas
from handheld.ui.scroller import Scroller


class Moment:
    title = ""
    action = "Continue"
    tap_anywhere = True  # and on the soft key; otherwise it has a button of its own
    on_table = False  # the board stays in sight, and the moment only adds to it
    length = 0  # ms that it takes to play out, as a score does that counts up

    def __init__(self) -> None:
        self.scroller = Scroller()
        self.progress = 1.0  # how much of that length has gone by

    def show(self, canvas: Canvas) -> None:
        canvas.shade(BODY, 190)
        y = self.scroller.begin(canvas)
        self.scroller.end(canvas, self.draw(canvas, y, self.scroller.right))

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        """Draw from `y` down, up to `right`. Returns the y below it."""
        raise NotImplementedError

    def room_below(self, y: int, right: int) -> Rect:
        """What is left of the page from `y` down, if it is not to scroll."""
        return Rect(4, y, right - 8, self.scroller.area.bottom - self.scroller.offset - y - 3)

    @property
    def to_go(self) -> float:
        """The share that is left of whatever counts up. It slows as it arrives."""
        return (1 - self.progress) ** 3

    def counted(self, start: int, end: int, step: int = 1) -> int:
        """A figure on its way from `start` to `end`."""
        return end - round((end - start) * self.to_go / step) * step


def headline(canvas: Canvas, text: str, y: int, right: int) -> int:
    font = LARGE if LARGE.width(text) <= right - 12 else BOLD
    return canvas.paragraph(text, 6, y + 5, right - 12, GOLD, font, "centre") + 3


def remark(canvas: Canvas, text: str, y: int, right: int) -> int:
    return canvas.paragraph(text, 6, y, right - 12, PALE, REGULAR, "centre") + 3
