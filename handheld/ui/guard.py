"""Tells a press that is meant from one that is only the next of a run.

People tap and tap to hurry the table, and click twice where once will do. Presses with no pause
between them are a run. Its first may do anything; the others may only hurry, or work a control
that is made to be pressed again and again. One press after a look at the screen is never held.
"""

from collections.abc import Hashable

from handheld.art.theme import Point
from handheld.ui.canvas import Target

# Where the stylus came down, or the name of a key.
Place = Point | str

PAUSE = 600  # ms without a press that end a run
LONGEST_PAUSE = 1200  # … or, for somebody who hurries slowly, half as much again as their pace
AIM = 500  # after hurrying, the least time in which a press elsewhere can have been aimed
REACTION = 300  # nobody answers a surprise sooner, so such a press was on its way already
SAME_SPOT, FINGER = 5, 16  # pixels that a double click wanders, and a drumming finger


class Guard:
    def __init__(self) -> None:
        self._last = -LONGEST_PAUSE
        self._place: Place | None = None
        self._pause = PAUSE
        self._worked: Hashable = None  # what the run has been working, if it is no hurrying one
        self._hurrying = False
        self._ready_at = 0
        self.holding = False  # a run goes on in vain, and the player had better be told

    def surprise(self, now: int) -> None:
        self._ready_at = now + REACTION

    def end_run(self) -> None:
        """The player has done something that no run has in it, such as moving the focus."""
        self._place, self._hurrying, self.holding = None, False, False

    @property
    def ends(self) -> int:
        return self._last + self._pause

    def tick(self, now: int) -> bool:
        """Returns whether a run that was in vain has just ended."""
        ended = self.holding and now >= self.ends
        self.holding &= not ended
        return ended

    def allows(self, target: Target, place: Place, began: int, now: int) -> bool:
        """Whether a press that began then, and ends now, is to work that target."""
        gap = began - self._last
        again = gap < self._pause and self._at_same_place(place)
        in_run = again or (self._hurrying and gap < AIM)
        repeated = again and target.repeats and target.key == self._worked
        allowed = target.hurries or (began >= self._ready_at and (repeated or not in_run))
        hurrying = target.hurries or not allowed
        steady = hurrying and gap < LONGEST_PAUSE
        self._pause = max(PAUSE, min(LONGEST_PAUSE, gap * 3 // 2)) if steady else PAUSE
        self._last, self._place, self._hurrying = now, place, hurrying
        self._worked = None if hurrying else target.key
        self.holding = not allowed
        return allowed

    def _at_same_place(self, place: Place) -> bool:
        if isinstance(place, tuple) and isinstance(self._place, tuple):
            apart = max(abs(place[0] - self._place[0]), abs(place[1] - self._place[1]))
            return apart <= (FINGER if self._hurrying else SAME_SPOT)
        return place == self._place
