"""The nineteen hands, one tap from the table."""

from __future__ import annotations

from collections.abc import Collection

from pygame import Rect

from engine.ponker import HANDS, Kind
from handheld.art.cards import SMALL
from handheld.art.font import BOLD, LINE
from handheld.art.theme import BODY, CREAM, FAINT, GREEN, NAVY, RULE, WHITE
from handheld.tables.moments import Moment
from handheld.tables.plates import small_cards
from handheld.ui.canvas import Canvas

ROW = 2 * LINE + SMALL[1] + 7


class HandList(Moment):
    title = "Hands, best first"

    def __init__(self, held: Collection[Kind], before: Collection[int] = ()) -> None:
        """`before` has the places of those that the player has held in earlier rounds."""
        super().__init__()
        self._ever = {kind for kind in HANDS if kind in held or kind.place in before}
        self._held = held
        if held:  # open with the best of them in sight, and those that beat it above
            self.scroller.offset = max(0, min(map(HANDS.index, held)) - 3) * ROW

    def show(self, canvas: Canvas) -> None:
        canvas.fill(BODY, WHITE)
        legend = "On the right: the share of ten-card deals that each beats. Yours are in yellow."
        legend += f" ✓ marks the {len(self._ever)} of {len(HANDS)} that you have held."
        top = canvas.paragraph(legend, 6, BODY.top + 2, BODY.w - 12, FAINT, room=0) + 2
        y = self.scroller.begin(canvas, Rect(0, top, BODY.w, BODY.bottom - top))
        right = self.scroller.right
        for kind in HANDS:
            row = Rect(0, y, right, ROW)
            if kind in self._held:
                canvas.fill(row, CREAM)
            canvas.fill(Rect(0, y, right, 1), RULE)
            line = Rect(6, y + 2, right - 12, LINE)
            place = canvas.text(f"{kind.place}. ", line, FAINT, BOLD)
            canvas.text(kind.name, line.move(place.w, 0).clip(line), NAVY, BOLD)
            canvas.text(beats(kind), line, FAINT, align="right")
            canvas.text(kind.description, line.move(0, LINE))
            small_cards(canvas, kind.example, (6, line.y + 2 * LINE + 1), line.w)
            if kind in self._ever:
                badge = Rect(line.right - 15, row.bottom - 21, 15, 15)
                canvas.box(badge, GREEN, GREEN, 7)
                canvas.text("✓", badge, WHITE, BOLD, "centre")
            y = row.bottom
        self.scroller.end(canvas, y)


def beats(kind: Kind) -> str:
    """Not how rare the hand is: a Weak Flush is seldom the best of ten cards, and no prize."""
    share = 1 - sum(better.chance for better in HANDS[: kind.place])
    if share < 0.001:
        return "beats almost none"
    return (
        "beats almost all" if share > 0.999 else f"beats {share:.{0 if 0.1 < share < 0.99 else 1}%}"
    )
