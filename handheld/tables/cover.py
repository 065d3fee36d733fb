"""What lies over the table while the device changes hands."""

from collections.abc import Sequence

from pygame import Rect

from handheld.art.font import BOLD, LINE
from handheld.art.icons import icon
from handheld.art.theme import BODY, GOLD, NAVY, PALE, SKY, WHITE
from handheld.tables.moments import Moment, headline, remark
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import button
from handheld.ui.guard import Guard

FLAP = Rect(0, BODY.bottom - 90, BODY.w, 90)
# The button has two places, further apart than a finger reaches.
LEFT, RIGHT = Rect(4, FLAP.y + 4, 98, 28), Rect(FLAP.right - 102, FLAP.y + 4, 98, 28)
SHOW_PAUSE = 1000  # ms before the key that made a move can show the next person's cards


class Cover(Moment):
    """Before a person's turn, in place of their hand. All else is as an onlooker sees it."""

    title = "Next player"
    action = ""
    tap_anywhere = False
    on_table = True

    def __init__(
        self, seat: int, name: str, missed: Sequence[str], lift: Action, guard: Guard
    ) -> None:
        super().__init__()
        self.seat, self._name, self._missed, self._lift = seat, name, missed, lift
        self._guard = guard
        self.scroller.start_at_end()
        self._button: Rect | None = None

    def show(self, canvas: Canvas) -> None:
        if self._button is None:
            # The way to the cards may not come up under the finger that has just tapped.
            self._button = LEFT if canvas.just_tapped(RIGHT) else RIGHT
        canvas.cover(FLAP)
        canvas.add(Target("cover", FLAP, None, focusable=False))
        canvas.box(FLAP, NAVY, SKY, 4)
        words = Rect(6 if self._button is RIGHT else LEFT.right + 3, FLAP.y + 3, 126, LINE)
        canvas.text("Pass the device to", words, PALE, align="centre")
        canvas.label(self._name, words.move(0, LINE + 1).inflate(6, 3), GOLD, BOLD, "centre")
        page = Rect(FLAP.x + 2, RIGHT.bottom + 3, FLAP.w - 4, FLAP.bottom - RIGHT.bottom - 5)
        page.h -= page.h % canvas.height_of("A", page.w)  # whole lines
        story = "\n".join(self._missed) or "Everybody else: look away now."
        if self._guard.holding:
            story = "Pause, then choose Show my cards."
        y = self.scroller.begin(canvas, page)
        self.scroller.end(canvas, canvas.paragraph(story, page.x + 4, y, page.w - 16, WHITE))
        button(canvas, self._button, "Show my cards", self._lift, first=True, pause_ms=SHOW_PAUSE)


class Gather(Moment):
    """Before the end of a round, which all should see."""

    title = "The round ends"
    action = "We are ready"

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        canvas.centred(icon("hand_over"), (BODY.centerx, y + 66))
        y = headline(canvas, "Everybody look!", y + 98, right)
        return remark(canvas, "The round is about to end. Let all see the screen.", y, right)
