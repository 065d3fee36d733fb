"""Expert's search: imagine the unseen cards, and play each choice out to the end of the round."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from engine.computer import Pulse
from engine.pentagon.player.judgement import STOPS, Judge, Merits, judge_for, shortest_other
from engine.pentagon.player.memory import Memory
from engine.pentagon.player.position import EVERY_CARD, Lay, Position, points_in
from engine.pentagon.view import PentagonView

_STEPS = 5000  # cards laid and drawn, over all the playouts for one decision
_MAX_DEALS = 120
# When somebody is down to one card, a choice can cost the round, and deserves a longer look.
_CRISIS_STEPS = 30_000
_CRISIS_DEALS = 50
_WHIM = 5.0  # the most merit that chance adds to a lay, so that no playout is taken for certain
_MATCH = 40  # in points: how much more it matters when the round also ends the match
# What one unit of merit counts against the points summed over all playouts. Playouts are noisy,
# so the search overrules the judgement only when they show a clear difference.
_TRUST = 15.0
_STOPPING = 12.0  # in merit: stopping a last card is normal's rule, but only expert's habit


class Ending(NamedTuple):
    """How one playout ended for the seat that is choosing. In each field, more is better."""

    value: float  # `gain`, with the match counted
    gain: float  # the others' mean points less our own
    match: float
    went_out: float
    shed: float  # our own points, negated
    spared: float  # the cards that we drew, negated
    loaded: float  # the mean of the cards that the others drew


@dataclass
class Trial:
    """How one lay fared."""

    lay: Lay
    endings: list[Ending] = field(default_factory=list)

    @property
    def value(self) -> float:
        return sum([ending.value for ending in self.endings])


class Search:
    """The playouts for one decision."""

    def __init__(
        self, view: PentagonView, merits: dict[Lay, Merits], dice: Random, pulse: Pulse
    ) -> None:
        assert view.seat is not None
        self.view, self.merits, self.memory = view, merits, Memory(view, view.seat)
        self._judge = judge_for(view.options, view.players)
        self._dice, self._pulse = dice, pulse

    def try_out(self, lays: Sequence[Lay], effort: float = 1) -> list[Trial]:
        """The best first. Every lay meets the same deals and whims, so that luck cancels."""
        trials = [Trial(lay) for lay in lays]
        every_lay = self._judge.lays(EVERY_CARD)
        crisis = min(self.view.hand_sizes) == 1
        steps = 0
        for deals in range(round(_MAX_DEALS * effort)):
            longer = _CRISIS_STEPS if crisis and deals < _CRISIS_DEALS else 0
            if steps >= max(longer, _STEPS * effort):
                break
            imagined = self.memory.imagine(self._dice)
            whims = {lay: _WHIM * self._dice.random() for lay in every_lay}
            for trial in trials:
                self._pulse()
                position = imagined.copy()
                position.lay(trial.lay)
                play_out(position, self._judge, whims)
                trial.endings.append(self._ending(position, imagined.turn))
                steps += position.steps
        return sorted(trials, key=self.worth, reverse=True)

    def judged(self, lay: Lay) -> float:
        merits = self.merits[lay]
        return sum(merits) - merits[STOPS] + min(merits[STOPS], _STOPPING)

    def worth(self, trial: Trial) -> float:
        """The judgement and the playouts together, in units of merit."""
        return self.judged(trial.lay) + trial.value / _TRUST

    def _ending(self, end: Position, seat: int) -> Ending:
        view, others = self.view, self.view.players - 1
        points = [points_in(hand) for hand in end.hands]
        gain, match = gain_of(points, seat), 0.0
        scores = [score + cost for score, cost in zip(view.scores, points, strict=True)]
        if max(scores) >= view.losing_score:
            share = (scores[seat] == min(scores)) / scores.count(min(scores))
            match = share - (1 - share) / others
        drew = end.drawn[seat]
        loaded = (sum(end.drawn) - drew) / others
        out = not end.hands[seat]
        return Ending(gain + _MATCH * match, gain, match, out, -points[seat], -drew, loaded)


def gain_of(points: Sequence[int], seat: int) -> float:
    """What a round was worth to a seat: the others' mean points, less its own."""
    return (sum(points) - points[seat]) / (len(points) - 1) - points[seat]


def lead_of(ours: Trial, theirs: Trial, measure: str = "value") -> tuple[float, float]:
    """The mean lead of one trial over another on the same deals, and its standard error."""
    at = Ending._fields.index(measure)
    leads = [one[at] - other[at] for one, other in zip(ours.endings, theirs.endings, strict=True)]
    mean = sum(leads) / len(leads)
    spread = sum([(lead - mean) ** 2 for lead in leads]) / max(1, len(leads) - 1)
    return mean, (spread / len(leads)) ** 0.5


def play_out(position: Position, judge: Judge, whims: dict[Lay, float]) -> None:
    """Each seat plays from its own hand alone, so no playout profits from seeing the others."""
    hands, merits, players = position.hands, judge.merits, len(position.hands)
    while position.playable:
        lays = judge.lays(position.playable)
        best = lays[0]
        if len(lays) > 1:
            turn = position.turn
            hand, shortest = hands[turn], shortest_other(hands, turn)
            following = hands[(turn + 1) % players].bit_count()
            highest = -float("inf")
            for lay in lays:
                merit = sum(merits(lay, hand, position.in_pile, shortest, following), whims[lay])
                if merit > highest:
                    best, highest = lay, merit
        position.lay(best)
