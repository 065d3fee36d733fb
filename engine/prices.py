"""One choice against the best, from a coach that has no search table yet."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Price:
    """One choice against the best. Amounts are means, in the game's points or dollars."""

    best: tuple[str, ...]  # the moves of the best choice; those made, if none was better
    cost: float  # what the moves made gave away; never negative
    noise: float  # the standard error of `cost`
    matters: float  # the least cost that is worth calling a mistake, here
    reason: str  # one line, to the chooser: why the best is better, or what was good in theirs
    saved: float = 0  # for a best choice that was not obvious: its clear lead over the obvious one
    expected: float | None = None  # the round's `result` after the moves made, if that is known
