"""Expert's search: imagine the unseen cards, and play each choice out to the end of the round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.computer import Pulse
from engine.pentagon.judgement import Judge, shortest_other
from engine.pentagon.memory import Memory
from engine.pentagon.position import EVERY_CARD, Lay, Position, points_in
from engine.pentagon.view import PentagonView

_STEPS = 5000  # cards laid and drawn, over all the playouts for one decision
_MAX_DEALS = 120
# When somebody is down to one card, a choice can cost the round, and deserves a longer look.
_CRISIS_STEPS = 30_000
_CRISIS_DEALS = 50
_WHIM = 5.0  # the most merit that chance adds to a lay, so that no playout is taken for certain
_MATCH = 40  # in points: how much more it matters when the round also ends the match


@dataclass
class Trial:
    """How one lay fared, summed over its playouts."""

    lay: Lay
    playouts: int = 0
    went_out: int = 0
    gain: float = 0  # the others' mean points less our own
    won_match: float = 0
    lost_match: float = 0

    @property
    def value(self) -> float:
        return self.gain + _MATCH * (self.won_match - self.lost_match)


def try_out(
    view: PentagonView,
    memory: Memory,
    judge: Judge,
    lays: Sequence[Lay],
    dice: Random,
    pulse: Pulse,
) -> list[Trial]:
    """Every lay meets the same deals and the same whims, so that luck cancels between them."""
    trials = [Trial(lay) for lay in lays]
    every_lay = judge.lays(EVERY_CARD)
    crisis = min(view.hand_sizes) == 1
    steps = 0
    for deals in range(_MAX_DEALS):
        if steps >= (_CRISIS_STEPS if crisis and deals < _CRISIS_DEALS else _STEPS):
            break
        imagined = memory.imagine(dice)
        whims = {lay: _WHIM * dice.random() for lay in every_lay}
        for trial in trials:
            pulse()
            position = imagined.copy()
            position.lay(trial.lay)
            _play_out(position, judge, whims)
            _score(trial, position, view, imagined.turn)
            steps += position.steps
    return trials


def _play_out(position: Position, judge: Judge, whims: dict[Lay, float]) -> None:
    """Each seat plays from its own hand alone, so no playout profits from seeing the others."""
    hands, merits = position.hands, judge.merits
    while position.playable:
        lays = judge.lays(position.playable)
        best = lays[0]
        if len(lays) > 1:
            hand, shortest = hands[position.turn], shortest_other(hands, position.turn)
            highest = -float("inf")
            for lay in lays:
                merit = sum(merits(lay, hand, position.in_pile, shortest), whims[lay])
                if merit > highest:
                    best, highest = lay, merit
        position.lay(best)


def _score(trial: Trial, end: Position, view: PentagonView, seat: int) -> None:
    points = [points_in(hand) for hand in end.hands]
    trial.playouts += 1
    trial.went_out += not end.hands[seat]
    trial.gain += (sum(points) - points[seat]) / (view.players - 1) - points[seat]
    scores = [score + cost for score, cost in zip(view.scores, points, strict=True)]
    if max(scores) >= view.losing_score:
        share = (scores[seat] == min(scores)) / scores.count(min(scores))
        trial.won_match += share
        trial.lost_match += (1 - share) / (view.players - 1)
