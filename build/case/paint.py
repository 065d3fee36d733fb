"""Remakes assets/device/. Run it with a Python that has pygame-ce: python build/case/paint.py"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2]))

from canvas import Canvas, Colour, write_png
from parts import paint_device
from pygame import Rect

from handheld.device.case import BACKDROP, FULL, PAINTED_SCALES, SLIM, Case


def painted(case: Case, scale: int, area: Rect, pressed: str | None = None) -> list[list[Colour]]:
    canvas = Canvas(area, scale, BACKDROP, hole=case.screen)
    paint_device(canvas, case, pressed)
    return canvas.rows


def main() -> None:
    for case in (FULL, SLIM):
        for scale in PAINTED_SCALES:
            write_png(case.picture(scale), painted(case, scale, Rect((0, 0), case.size)))
            buttons = [painted(case, scale, area, name) for name, area in case.buttons.items()]
            write_png(case.picture(scale, pressed=True), [row for rows in buttons for row in rows])


if __name__ == "__main__":
    main()
