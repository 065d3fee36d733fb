"""The pixels that a phone lacks: a box round each run of changed rows, deflated."""

import zlib
from itertools import groupby

from pygame import Rect, Surface, image

from handheld.art.theme import HEIGHT, SCREEN, WIDTH

PIXEL = 4  # bytes
ROW = WIDTH * PIXEL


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
    def changed_bits(y: int) -> int:
        was, is_ = old[y * ROW : (y + 1) * ROW], new[y * ROW : (y + 1) * ROW]
        return 0 if was == is_ else int.from_bytes(was, "little") ^ int.from_bytes(is_, "little")

    boxes, top = [], 0
    for changed, run in groupby(map(changed_bits, range(HEIGHT)), bool):
        rows, bits = list(run), 0
        if changed:
            for row in rows:
                bits |= row
            lowest, highest = (bits & -bits).bit_length() - 1, bits.bit_length() - 1
            left, right = lowest // (8 * PIXEL), highest // (8 * PIXEL) + 1
            boxes.append(Rect(left, top, right - left, len(rows)))
        top += len(rows)
    return boxes
