"""What points are worth: in the round, and for the match."""

from collections.abc import Sequence
from math import exp, sqrt

from engine.pentagon.player.weights import DOUBTS
from engine.pentagon.view import PentagonView


def gain_of(points: Sequence[int], seat: int) -> float:
    """What a round was worth to a seat: the others' mean points, less its own."""
    return (sum(points) - points[seat]) / (len(points) - 1) - points[seat]


def chance_of(view: PentagonView, scores: Sequence[int]) -> float:
    """That the view's seat wins from those scores. A lead counts for more as the target nears."""
    assert view.seat is not None
    to_go, lowest = view.options.target - max(scores), min(scores)
    if to_go <= 0:
        return (scores[view.seat] == lowest) / scores.count(lowest)
    least, for_each_point = DOUBTS[view.players, view.options.draw_one]
    doubt = sqrt(least + for_each_point * to_go)
    odds = [exp((lowest - score) / doubt) for score in scores]
    return odds[view.seat] / sum(odds)


def chance_a_point(view: PentagonView) -> float:
    """What one point fewer would add to the seat's chance, as the scores stand."""
    fewer = [score - (seat == view.seat) for seat, score in enumerate(view.scores)]
    return chance_of(view, fewer) - chance_of(view, view.scores)
