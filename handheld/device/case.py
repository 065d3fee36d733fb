"""The cases around the screen, and where their buttons are. build/case.py paints them.

Lengths are in screen pixels, from the case's top left corner.
"""

import math

from pygame import Rect

SCREEN_SIZE = WIDTH, HEIGHT = 240, 320
ARROWS = ("up", "down", "left", "right")
# The share of the D-pad's width that the action button in its middle takes.
ACTION_SHARE = 0.42


class Case:
    def __init__(
        self, name: str, size: tuple[int, int], screen: tuple[int, int], pad: Rect, **keys: Rect
    ) -> None:
        self.name = name
        self.size = size
        self.screen = Rect(screen, SCREEN_SIZE)
        self.pad = pad
        self.keys = keys
        # The area of each button; the D-pad's five share one.
        self.buttons = keys | dict.fromkeys((*ARROWS, "action"), pad) if pad else keys

    def button_at(self, x: float, y: float) -> str | None:
        across, down = x - self.pad.centerx, y - self.pad.centery
        reach = math.hypot(across, down)
        if reach < self.pad.width / 2 * ACTION_SHARE:
            return "action"
        if reach < self.pad.width / 2:
            if abs(across) > abs(down):
                return "right" if across > 0 else "left"
            return "down" if down > 0 else "up"
        point = math.floor(x), math.floor(y)
        return next((name for name, key in self.keys.items() if key.collidepoint(point)), None)


FULL = Case(
    "full",
    size=(280, 452),
    screen=(20, 44),
    pad=Rect(106, 376, 68, 68),
    soft_left=Rect(28, 381, 68, 22),
    soft_right=Rect(184, 381, 68, 22),
    start=Rect(44, 410, 52, 22),
    back=Rect(184, 410, 52, 22),
    power=Rect(226, 12, 22, 22),
)
# A laptop's display is short but wide, so this one has its buttons at the sides.
SLIM = Case(
    "slim",
    size=(408, 338),
    screen=(84, 9),
    pad=Rect(9, 135, 64, 64),
    soft_left=Rect(17, 292, 52, 22),
    soft_right=Rect(339, 292, 52, 22),
    start=Rect(341, 140, 52, 22),
    back=Rect(341, 172, 52, 22),
    power=Rect(356, 24, 22, 22),
)
BARE = Case("bare", size=SCREEN_SIZE, screen=(0, 0), pad=Rect(0, 0, 0, 0))
CASES = (FULL, SLIM, BARE)
