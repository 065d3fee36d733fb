"""Ponker's coach, as `engine/coaching.py` describes one. Its points are dollars."""

from engine.ponker import moves
from engine.ponker.coach.faults import KINDS, reason
from engine.ponker.events import RoundEnded, dollars
from engine.ponker.player.head_to_head import worth_of_cash
from engine.ponker.player.position import first_place_of
from engine.ponker.player.search import search
from engine.ponker.stakes import MAX_RAISES, UNIT
from engine.ponker.view import PonkerView

__all__ = ["KINDS", "reason", "search"]

_SITTING = 0.8  # the chance that a stranger with a safe lead sits on it


def choice_length(view: PonkerView) -> int:
    return 1


def describe(view: PonkerView, made: tuple[str, ...]) -> str:
    (move,) = made
    if amount := moves.amount_of(move):
        return f"{'Raise to' if view.highest_bet else 'Bet'} {dollars(amount)}"
    return f"Call {dollars(view.call_cost)}" if move == moves.CALL else move.capitalize()


def result(view: PonkerView) -> float:
    ended = view.events[-1]
    assert isinstance(ended, RoundEnded) and view.seat is not None
    return ended.gains[view.seat]


def most_at_stake(view: PonkerView) -> float:
    """The cash that the seat began the round with, or all that the limit lets it bet."""
    cash = view.scores[view.seat or 0] - result(view)
    return cash if view.stakes.pot_limit else min(cash, view.ante * (1 + 2 * MAX_RAISES))


def chance(view: PonkerView) -> float:
    first, solved, cash = first_place_of(view), worth_of_cash(view), list(view.scores)
    mine = cash.pop(view.seat or 0)
    if solved:
        return solved[mine // UNIT]
    playing = 1 + sum(map(bool, cash))
    return first.fair(first.chance_of_first(mine, cash, _SITTING), playing, _SITTING)
