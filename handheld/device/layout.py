"""Which case a window shows, at what scale and where."""

from collections.abc import Sequence

from pygame import Rect

from handheld.device.case import BARE, FULL, HEIGHT, WIDTH, Case
from handheld.device.inputs import Point

Size = tuple[int, int]
LARGEST_OPENING_SCALE = 3
# What the desktop keeps for the window's frame and a task bar.
DESKTOP_MARGIN = (16, 80)


class Layout:
    """A case in the middle of a window. The scale is whole unless the screen does not fit."""

    def __init__(self, case: Case, scale: float, window: Size | None = None) -> None:
        self.case = case
        self.scale = scale
        width, height = (max(1, round(length * scale)) for length in case.size)
        self.window = window or (width, height)
        self.body = Rect(
            (self.window[0] - width) // 2, (self.window[1] - height) // 2, width, height
        )
        self.screen = self.body if case is BARE else self.place(case.screen)

    def place(self, area: Rect) -> Rect:
        """Where a part of the case is in the window."""
        return Rect([round(length * self.scale) for length in area]).move(self.body.topleft)

    def to_screen(self, pos: Point) -> Point:
        left, top, width, height = self.screen
        return _rescale(pos[0] - left, width, WIDTH), _rescale(pos[1] - top, height, HEIGHT)

    def to_window(self, pos: Point) -> Point:
        left, top, width, height = self.screen
        return left + _rescale(pos[0], WIDTH, width), top + _rescale(pos[1], HEIGHT, height)

    def button_at(self, pos: Point) -> str | None:
        x, y = pos[0] + 0.5 - self.body.x, pos[1] + 0.5 - self.body.y
        return self.case.button_at(x / self.scale, y / self.scale)


def opening_layout(desktop: Size, cases: Sequence[Case], scale: int | None = None) -> Layout:
    """The whole device as large as fits, but less of a case rather than a scale of 1."""
    room = desktop[0] - DESKTOP_MARGIN[0], desktop[1] - DESKTOP_MARGIN[1]
    if scale is None:
        largest = _largest_scale(FULL if FULL in cases else BARE, room)
        scale = max(1, min(largest, LARGEST_OPENING_SCALE), min(_largest_scale(BARE, room), 2))
    return Layout(_fullest(cases, scale, room), scale)


def layout_in(window: Size, cases: Sequence[Case]) -> Layout:
    """The screen as large as fits, in as much of a case as there is then room for."""
    scale = _largest_scale(BARE, window)
    if scale == 0:
        return Layout(BARE, min(window[0] / WIDTH, window[1] / HEIGHT), window)
    return Layout(_fullest(cases, scale, window), scale, window)


def _largest_scale(case: Case, room: Size) -> int:
    return min(room[0] // case.size[0], room[1] // case.size[1])


def _fullest(cases: Sequence[Case], scale: int, room: Size) -> Case:
    return next((case for case in cases if _largest_scale(case, room) >= scale), BARE)


def _rescale(pixel: int, old_length: int, new_length: int) -> int:
    """The pixel under this one's middle."""
    return int((2 * pixel + 1) * new_length // (2 * old_length))
