"""Tells a press that is meant from one that is only the next of a run.

People tap and tap to hurry the table, and click twice where once will do. Presses with no pause
between them are a run. Its first may do anything; the others may only hurry, or work a control
that is made to be pressed again and again. One press after a look at the screen is never held.

A press is judged as it comes down, whatever it comes down on: the screen may change under it.
"""

from collections.abc import Hashable, Iterable

from handheld.art.theme import Point
from handheld.ui.canvas import FINGER, Target

# Where the stylus came down, or the name of a key.
Place = Point | str

PAUSE = 600  # ms without a press that end a run
LONGEST_PAUSE = 1200  # … or, for somebody who hurries slowly, half as much again as their pace
AIM = 500  # after hurrying, the least time in which a press elsewhere can have been aimed
REACTION = 300  # nobody answers a surprise sooner, so such a press was on its way already
BOUNCE = 250  # from one press coming down to the next, in a double click
SLIP = 5  # pixels that a tap, or a double click, may wander


def distance(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Guard:
    def __init__(self) -> None:
        self._pressed = self._lifted = -LONGEST_PAUSE
        self._place: Place | None = None
        self._pause = PAUSE
        self._worked: Hashable = None  # what the run has been working, if it is no hurrying one
        self._hurrying = self._refused = False
        self._ready_at = 0
        self._standing: set[Hashable] = set()  # the soft keys that were there before the surprise
        self.holding = False  # a run goes on in vain, and the player had better be told
        self.tapped: Point | None = None  # where the last press fell, if it was a tap

    def surprise(self, now: int, before: Iterable[Target]) -> None:
        self._ready_at = now + REACTION
        self._standing = {it.key for it in before if it.tap and it.shortcut.startswith("soft")}

    def end_run(self) -> None:
        """The player has done something that no run has in it, such as moving the focus."""
        self._place, self._hurrying, self.holding = None, False, False

    @property
    def ends(self) -> int:
        return self._lifted + self._pause

    def tick(self, now: int) -> bool:
        """Returns whether a run that was in vain has just ended."""
        ended = self.holding and now >= self.ends
        self.holding &= not ended
        return ended

    def press(self, target: Target | None, place: Place, now: int, brisk: bool = False) -> bool:
        """Whether a press that comes down now may work that target.

        It is `brisk` if the table keeps nobody waiting, so that the press cannot be meant to hurry.
        """
        gap, bounced = now - self._lifted, now - self._pressed < BOUNCE
        own_pause = target.pause_ms if target else 0
        again = gap < max(self._pause, own_pause) and self._at_same_place(place)
        in_run = again or (self._hurrying and gap < AIM)
        if target is None or target.tap is None:
            allowed, hurrying = False, in_run
        else:
            startled = now < self._ready_at and (bounced or target.key not in self._standing)
            if brisk and not own_pause:
                following = gap < LONGEST_PAUSE and not self._hurrying
                meant = not bounced and (following or not startled)
            else:
                repeated = again and target.repeats and target.key == self._worked
                meant = not startled and (repeated or not in_run)
            allowed, hurrying = target.hurries or meant, target.hurries or not meant
        steady = hurrying and gap < LONGEST_PAUSE
        self._pause = max(PAUSE, min(LONGEST_PAUSE, gap * 3 // 2) if steady else own_pause)
        self._pressed, self._place, self._hurrying = now, place, hurrying
        self._worked = target.key if target and allowed and not hurrying else None
        self._refused = hurrying and not allowed
        self.tapped = place if isinstance(place, tuple) else None
        return allowed

    def lift(self, place: Place, now: int) -> None:
        self._lifted, self.holding = now, self._refused
        if not self._at_same_place(place, FINGER):
            self.end_run()  # it was a drag

    def key(self, target: Target, name: str, now: int, brisk: bool) -> bool:
        allowed = self.press(target, name, now, brisk)
        self.lift(name, now)
        return allowed

    def _at_same_place(self, place: Place, within: int = SLIP) -> bool:
        if isinstance(place, tuple) and isinstance(self._place, tuple):
            return distance(place, self._place) <= (FINGER if self._hurrying else within)
        return place == self._place
