"""The cases around the screen, and where their buttons are. build/case/ paints them.

Lengths are in screen pixels, from the case's top left corner.
"""

import math

from pygame import Rect

from handheld.files import asset

SCREEN_SIZE = WIDTH, HEIGHT = 240, 320
ARROWS = ("up", "down", "left", "right")
# The share of the D-pad's width that the action button in its middle takes.
ACTION_SHARE = 0.42
BACKDROP = (16, 17, 20)
# Each case is painted at these scales, and stretched for a larger one.
PAINTED_SCALES = (1, 2, 3)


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

    def picture(self, scale: int, pressed: bool = False) -> str:
        """The file of the case, or of its pressed buttons one under another."""
        return asset("device", f"{self.name}-{scale}{'-pressed' if pressed else ''}.png")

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
    pad=Rect(108, 376, 64, 64),
    soft_left=Rect(28, 379, 70, 22),
    soft_right=Rect(182, 379, 70, 22),
    start=Rect(44, 409, 54, 22),
    back=Rect(182, 409, 54, 22),
    power=Rect(228, 11, 22, 22),
)
# A laptop's display is short but wide, so this one has its buttons at the sides.
SLIM = Case(
    "slim",
    size=(424, 340),
    screen=(92, 10),
    pad=Rect(15, 138, 64, 64),
    soft_left=Rect(20, 294, 54, 22),
    soft_right=Rect(350, 294, 54, 22),
    start=Rect(350, 143, 54, 22),
    back=Rect(350, 175, 54, 22),
    power=Rect(366, 24, 22, 22),
)
BARE = Case("bare", size=SCREEN_SIZE, screen=(0, 0), pad=Rect(0, 0, 0, 0))
CASES = (FULL, SLIM, BARE)
