"""Which case a window shows: at what scale, where, and which way up."""

from collections.abc import Sequence

from pygame import Rect

from handheld.device.case import BARE, FULL, HEIGHT, WIDTH, Case
from handheld.device.inputs import Point

Size = tuple[int, int]
LARGEST_OPENING_SCALE = 3
# What the desktop keeps for the window's frame and a task bar.
DESKTOP_MARGIN = (16, 80)
# A whole scale is sharper, so it is kept while it uses this much of the side that limits it.
LEAST_USED = 0.8
_CLOCKWISE = ("up", "right", "down", "left")


class Layout:
    """A case in the middle of a window, turned clockwise by `rotate` degrees.

    `body` and `screen` are where they lie in the window. Only the bare screen is ever shown at a
    scale that is not whole.
    """

    def __init__(
        self, case: Case, scale: float, window: Size | None = None, rotate: int = 0
    ) -> None:
        self.case = case
        self.scale = scale
        self.rotate = rotate
        width, height = (max(1, round(length * scale)) for length in case.size)
        self._upright = width, height
        width, height = _turned_size(self._upright, rotate)
        self.window = window or (width, height)
        self.body = Rect(
            (self.window[0] - width) // 2, (self.window[1] - height) // 2, width, height
        )
        self.screen = self.body if case is BARE else self.place(case.screen)

    def place(self, area: Rect) -> Rect:
        """Where a part of the case is in the window."""
        area = Rect([round(length * self.scale) for length in area])
        corners = area.topleft, (area.right - 1, area.bottom - 1)
        one, other = (Rect(turned(at, self._upright, self.rotate), (1, 1)) for at in corners)
        return one.union(other).move(self.body.topleft)

    def to_screen(self, pos: Point) -> Point:
        x, y = self._within(self.screen, pos)
        width, height = _turned_size(self.screen.size, self.rotate)
        return _rescale(x, width, WIDTH), _rescale(y, height, HEIGHT)

    def to_window(self, pos: Point) -> Point:
        size = width, height = _turned_size(self.screen.size, self.rotate)
        upright = _rescale(pos[0], WIDTH, width), _rescale(pos[1], HEIGHT, height)
        x, y = turned(upright, size, self.rotate)
        return self.screen.x + x, self.screen.y + y

    def button_at(self, pos: Point) -> str | None:
        x, y = self._within(self.body, pos)
        return self.case.button_at((x + 0.5) / self.scale, (y + 0.5) / self.scale)

    def meaning(self, key: str) -> str:
        """What a key means once the picture is turned: an arrow goes the way that it points."""
        if key not in _CLOCKWISE:
            return key
        return _CLOCKWISE[(_CLOCKWISE.index(key) - self.rotate // 90) % 4]

    def _within(self, area: Rect, pos: Point) -> Point:
        """A pixel of the window, from the corner of an area as it stands upright."""
        return turned((pos[0] - area.x, pos[1] - area.y), area.size, -self.rotate)


def opening_layout(
    desktop: Size, cases: Sequence[Case], scale: int | None = None, rotate: int = 0
) -> Layout | None:
    """The whole device as large as fits, but less of a case rather than a scale of 1.

    None for a small panel, of which the screen needs all.
    """
    room = _turned_size((desktop[0] - DESKTOP_MARGIN[0], desktop[1] - DESKTOP_MARGIN[1]), rotate)
    if scale is None:
        # Whoever turns the picture on its side means it to fill the panel.
        if _largest_scale(BARE, room) < (2 if rotate % 180 else 1):
            return None
        largest = _largest_scale(FULL if FULL in cases else BARE, room)
        scale = max(min(largest, LARGEST_OPENING_SCALE), min(_largest_scale(BARE, room), 2))
    return Layout(_fullest(cases, scale, room), scale, rotate=rotate)


def layout_in(window: Size, cases: Sequence[Case], rotate: int = 0) -> Layout:
    """The screen as large as fits, in as much of a case as there is then room for."""
    room = _turned_size(window, rotate)
    whole, filling = _largest_scale(BARE, room), min(room[0] / WIDTH, room[1] / HEIGHT)
    if whole < filling * LEAST_USED:
        return Layout(BARE, filling, window, rotate)
    return Layout(_fullest(cases, whole, room), whole, window, rotate)


def _largest_scale(case: Case, room: Size) -> int:
    return min(room[0] // case.size[0], room[1] // case.size[1])


def _fullest(cases: Sequence[Case], scale: int, room: Size) -> Case:
    return next((case for case in cases if _largest_scale(case, room) >= scale), BARE)


def _turned_size(size: Size, degrees: int) -> Size:
    return (size[1], size[0]) if degrees % 180 else size


def turned(pixel: Point, size: Size, degrees: int) -> Point:
    """Where a pixel goes when a picture of this size is turned clockwise."""
    (x, y), (width, height) = pixel, size
    for _ in range(degrees // 90 % 4):
        x, y, width, height = height - 1 - y, x, height, width
    return x, y


def _rescale(pixel: int, old_length: int, new_length: int) -> int:
    """The pixel under this one's middle."""
    return int((2 * pixel + 1) * new_length // (2 * old_length))
