"""Undo as a player means it: back to their last decision, and never past a hand-over."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from handheld.sitting import Sitting

if TYPE_CHECKING:
    from handheld.tables.board import Board


def take_back(sitting: Sitting, board: Board[Any]) -> bool:
    """Returns whether there was a decision to go back to. If not, the match is as it was."""
    undone = _rewind(sitting, board)
    if undone:
        seen = len(sitting.match.view(None).events)
        sitting.told = {seat: min(count, seen) for seat, count in sitting.told.items()}
    return bool(undone)


def possible(sitting: Sitting, board: Board[Any]) -> bool:
    undone = _rewind(sitting, board)
    for move in undone:
        sitting.match.play(move)
    return bool(undone)


def _rewind(sitting: Sitting, board: Board[Any]) -> tuple[str, ...]:
    """Take moves back up to a decision, and return them; or, without one, take none."""
    match, moves = sitting.match, sitting.match.moves
    if not sitting.people or match.to_move is None:
        return ()
    while match.move_count > sitting.undo_floor:
        match.undo()
        seat = match.to_move
        if seat in sitting.people and board.is_decision(match.view(seat)):
            return moves[match.move_count :]
    for move in moves[match.move_count :]:
        match.play(move)
    return ()
