"""What lies over the table while the device changes hands."""

from collections.abc import Sequence

from pygame import Rect

from handheld.art.font import LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BAR, BODY, WHITE
from handheld.tables.moments import Moment, headline, remark
from handheld.tables.plates import panel
from handheld.ui.canvas import Action, Canvas
from handheld.ui.controls import button

BUTTON = Rect(50, BODY.bottom - 38, 140, 32)
SHOW_PAUSE = 1000  # ms before the key that made a move can show the next person's cards


class Cover(Moment):
    """Before a person's turn. Anybody may read it, so it tells only what an onlooker saw."""

    title = "Next player"
    action = "Show cards"
    tap_anywhere = False

    def __init__(self, seat: int, name: str, missed: Sequence[str], lift: Action) -> None:
        super().__init__()
        self.seat, self._name, self._missed, self._lift = seat, name, missed, lift
        self.scroller.start_at_end()
        self._button: Rect | None = None

    def show(self, canvas: Canvas) -> None:
        canvas.shade(BODY, 190)
        canvas.centred(icon("hand_over"), (BODY.centerx, BODY.top + 26))
        y = remark(canvas, "Pass the device to", BODY.top + 52, BODY.w) - 6
        y = headline(canvas, self._name, y, BODY.w)
        y = remark(canvas, "Everybody else: look away now.", y, BODY.w)
        upper = Rect(BUTTON.x, y + 2, *BUTTON.size)
        if self._button is None:
            # Neither way to the cards may come up under the finger that has just tapped.
            self._button = BUTTON if canvas.just_tapped(upper) else upper
            if canvas.just_tapped(Rect(0, BODY.bottom, BODY.centerx, BAR)):
                self.action = ""
        y, foot = (y, BUTTON.top) if self._button is BUTTON else (upper.bottom + 4, BODY.bottom)
        if self._missed:
            story = "\n".join(self._missed)
            height = len(REGULAR.wrap(story, BODY.w - 30)) * LINE + 6
            page = Rect(6, y + 2, BODY.w - 12, min(height, foot - y - 8))
            panel(canvas, page)
            y = self.scroller.begin(canvas, page.inflate(-4, -6))
            self.scroller.end(canvas, canvas.paragraph(story, page.x + 6, y, page.w - 18, WHITE))
        button(canvas, self._button, "Show my cards", self._lift, first=True, pause_ms=SHOW_PAUSE)


class Gather(Moment):
    """Before the end of a round, which all should see."""

    title = "The round ends"
    action = "Show it"

    def __init__(self, lift: Action) -> None:
        super().__init__()
        self._lift = lift

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        canvas.centred(icon("hand_over"), (BODY.centerx, y + 66))
        y = headline(canvas, "Everybody look!", y + 98, right)
        remark(canvas, "The round is about to end. Hold the device where all can see it.", y, right)
        button(canvas, BUTTON, "We are ready", self._lift, first=True)
        return BUTTON.bottom
