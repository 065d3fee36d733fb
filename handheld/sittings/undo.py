"""Undo as a player means it: back to their last decision, and never past the sitting's floor."""

from typing import Any

from handheld.model.sitting import Sitting
from handheld.tables.customs import Customs

STRETCH = 12  # moves


def last_decision(sitting: Sitting, customs: Customs[Any]) -> int | None:
    """How many moves had been made when a person last had a choice that they may take back."""
    if not sitting.people or sitting.over:
        return None
    # Each step back would replay the round, so go back a stretch at a time and play forwards.
    moves, end, found = sitting.match.moves, sitting.match.move_count, None
    while found is None and end > sitting.undo_floor:
        start = max(sitting.undo_floor, end - STRETCH)
        # A trick earlier still, to see a claim by the computer: what follows one was no choice.
        early = max(0, start - sitting.match.players)
        match, claimed = sitting.match.copy(moves=early), 0
        for move in moves[early:end]:
            view = match.view(match.to_move)
            if view.seat not in sitting.people:
                claimed = view.round if customs.claim(view, computer=True) else claimed
            elif match.move_count >= start and claimed != view.round and customs.is_decision(view):
                found = match.move_count
            match.play(move)
        end = start
    return found
