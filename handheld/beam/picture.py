"""The pixels that a phone lacks: a box round each run of changed rows, deflated."""

import zlib
from itertools import groupby

from pygame import Rect, Surface, image

from handheld.art.theme import HEIGHT, SCREEN, WIDTH

PIXEL = 4  # bytes
ROWS = [slice(y * WIDTH * PIXEL, (y + 1) * WIDTH * PIXEL) for y in range(HEIGHT)]


class Picture:
    """What one phone has been sent."""

    def __init__(self) -> None:
        self._sent: bytes | None = None

    def changes(self, screen: Surface) -> tuple[list[Rect], bytes]:
        """The boxes, and their pixels as RGB, one box after another."""
        now = screen.get_buffer().raw
        boxes = [SCREEN] if self._sent is None else _changed_boxes(self._sent, now)
        self._sent = now
        pixels = b"".join(image.tobytes(screen.subsurface(box), "RGB") for box in boxes)
        return boxes, zlib.compress(pixels, 1) if boxes else b""


def _changed_boxes(old: bytes, new: bytes) -> list[Rect]:
    boxes, top = [], 0
    for changed, run in groupby([old[row] != new[row] for row in ROWS]):
        height, bits = len(list(run)), 0
        if changed:
            for row in ROWS[top : top + height]:
                bits |= int.from_bytes(old[row], "little") ^ int.from_bytes(new[row], "little")
            lowest, highest = (bits & -bits).bit_length() - 1, bits.bit_length() - 1
            left, right = lowest // (8 * PIXEL), highest // (8 * PIXEL) + 1
            boxes.append(Rect(left, top, right - left, height))
        top += height
    return boxes
