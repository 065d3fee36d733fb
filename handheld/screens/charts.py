"""A small bar chart."""

from collections.abc import Sequence

from pygame import Rect

from handheld.art.font import LINE, REGULAR
from handheld.art.theme import FAINT, MIST, RULE, Colour
from handheld.ui.canvas import Canvas


def bar_chart(
    canvas: Canvas, area: Rect, bars: Sequence[tuple[int, Colour]], room_for: int, if_empty: str
) -> None:
    canvas.box(area, MIST, RULE)
    if not bars:
        canvas.text(if_empty, area, FAINT, align="centre")
        return
    values = [value for value, _ in bars]
    low, high = min(0, *values), max(1, *values)
    scale = max(REGULAR.width(str(value)) for value in (low, high)) + 5
    inside = Rect(area.x + scale, area.y + 5, area.w - scale - 3, area.h - 10)
    for value, y in ((high, area.y + 1), (low, area.bottom - LINE - 1)):
        canvas.text(str(value), Rect(area.x, y, scale - 1, LINE), FAINT, align="right")

    def level(value: int) -> int:
        return inside.bottom - inside.h * (value - low) // (high - low)

    pitch, zero = inside.w // room_for, level(0)
    for index, (value, colour) in enumerate(bars):
        top, bottom = sorted((level(value), zero))
        left = inside.x + 2 + index * pitch
        canvas.fill(Rect(left, min(top, bottom - 2), pitch - 2, max(2, bottom - top)), colour)
    canvas.fill(Rect(inside.x, zero, inside.w, 1), FAINT)
