"""The way in to the computer players. They get a view and dice, and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from engine.cards import quoted
from engine.games import part_of
from engine.regulars import manner_of
from engine.sentences import listed

if TYPE_CHECKING:
    from engine.game import Advice, View

LEVELS = ("easy", "normal", "expert")

# A search calls this between playouts. It may block to pause the search, or raise to end it.
Pulse = Callable[[], None]


def advise(
    view: View,
    level: str = "expert",
    seed: int = 0,
    pulse: Pulse | None = None,
    regular: str | None = None,
) -> Advice:
    """The computer's move for the view's seat, with its reason in one line."""
    # Imported here, since the app's first screen wants only `LEVELS` and `Pulse`.
    from engine.game import DEAL, Advice, View

    check_level(level)
    if not isinstance(view, View):
        raise ValueError(f"the computer plays from a view, match.view(seat), not {quoted(view)}")
    if type(seed) is not int:
        raise ValueError(f"the seed is a whole number, not {quoted(seed)}")
    manner = manner_of(regular)
    if not view.legal_moves:
        raise ValueError("this view has no legal move: its seat is not the one to move")
    if view.round_over:
        return Advice(DEAL, "The round is over")
    # The position goes into the dice, so that one seed does not bluff every hand, or none.
    dice = Random(f"{seed:x} {view.seat} {len(view.events)} {view.hand}")
    advice: Advice = part_of(view.game, "player").advise(
        view, level, dice, pulse or carry_on, manner
    )
    return advice


def computer_move(
    view: View, level: str = "normal", seed: int = 0, regular: str | None = None
) -> str:
    """A legal move. The same view, level, seed and regular always give the same one."""
    return advise(view, level, seed, regular=regular).move


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(
            f"there is no level {quoted(level)}; the levels are {listed(LEVELS, 'and')}"
        )


def carry_on() -> None:
    """The pulse of a search that nobody will interrupt."""
