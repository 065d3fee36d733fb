"""The foot of a screen, which stays while the page above it scrolls."""

from collections.abc import Mapping

from pygame import Rect

from handheld.art.font import BOLD
from handheld.art.theme import BODY, MIST, NAVY, RULE, Colour
from handheld.ui.canvas import Action, Canvas
from handheld.ui.controls import button, row_of

BUTTONS = 25


def draw_foot(
    canvas: Canvas,
    buttons: Mapping[str, Action | None],
    words: str = "",
    ink: Colour = NAVY,
    marked: str = "",
) -> Rect:
    """Some words over a row of buttons; either may be left out. Returns the page above."""
    height = canvas.height_of(words, BODY.w - 12, BOLD) + 5 if words else 0
    height += BUTTONS + 5 if buttons else 0
    top = BODY.bottom - height
    canvas.fill(Rect(0, top, BODY.w, height), MIST)
    canvas.fill(Rect(0, top, BODY.w, min(1, height)), RULE)
    canvas.paragraph(words, 6, top + 3, BODY.w - 12, ink, BOLD)
    boxes = row_of(Rect(4, BODY.bottom - BUTTONS - 2, BODY.w - 8, BUTTONS), len(buttons) or 1)
    for box, (label, action) in zip(boxes, buttons.items(), strict=False):
        button(canvas, box, label, action, marked=label == marked and action is not None)
    return Rect(0, BODY.top, BODY.w, BODY.h - height)
