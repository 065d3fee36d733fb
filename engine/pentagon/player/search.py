"""Expert's search: imagine the unseen cards, and play each lay out to the end of the round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum, sqrt
from typing import NamedTuple

from engine.computer import Pulse
from engine.pentagon.events import CardLaid
from engine.pentagon.player.judgement import GOES_OUT, STOPS, WHIM, Merits, judge_for, merits_in
from engine.pentagon.player.memory import Memory
from engine.pentagon.player.position import LAY_NUMBERS, QUEENS, Lay, lay_of, packed, points_in
from engine.pentagon.player.scores import chance_a_point, chance_of, gain_of
from engine.pentagon.rules import MAX_TURN_OVERS
from engine.pentagon.view import PentagonView
from engine.search_table import Row, SearchTable, dice_for


class Tuning(NamedTuple):
    """The last two make luck average nothing, for any player: see `tests/benchmarks/luck.py`."""

    steps: int  # cards laid and drawn, over all the playouts for a round's first choice
    merit: float  # the points that a unit of merit proves to be worth
    trust: float  # how many playouts the judgement counts as
    # Playouts are normal's play. Expert would win back much of what a lay gives up, and gain more
    # besides, the more so the longer the round has to run.
    half_lost: float  # the steps to run at which half of what was given up stays lost
    edge: float  # the points that expert gains on normal in a very long round


# By the players, and `draw_one`.
TUNINGS = {
    (2, False): Tuning(10_000, 0.3, 90, 220, 43),
    (3, False): Tuning(14_000, 0.25, 70, 75, 27),
    (4, False): Tuning(14_000, 0.25, 70, 75, 9),
    (2, True): Tuning(10_000, 0.2, 60, 70, 2),
    (3, True): Tuning(7_000, 0.12, 80, 80, 1.5),
    (4, True): Tuning(7_000, 0.12, 80, 80, 1.5),
}
# Each card that the seat has laid shortens the search, so that a long round is soon reviewed.
_LAYS_TO_HALVE, _LEAST_STEPS = 12, 2500
_CRISIS = 2  # times the steps when somebody is down to one card, and a choice can cost the round
_MOST_DEALS = 150
_HALF_EDGE = 20  # the steps to run in which expert gains half of its edge
_STOPPING, _GOING_OUT = 12.0, 50.0  # in merit: what normal's two rules are really worth
_CHANCE_A_POINT = 0.0005  # so that points still decide in a match that is as good as over
_MATTERS = 0.02
_LEVEL_POINTS, _LEVEL_CHANCE = 0.3, 0.003  # a lay that is within both of the best is sound


class Ending(NamedTuple):
    """How one playout ended for the seat that is choosing."""

    chance: float
    gain: float  # the others' mean points less our own
    went_out: bool
    drew: int
    others_drew: int
    steps: int


@dataclass(frozen=True, kw_only=True)
class LayRow(Row):
    lay: Lay
    worth: float  # the judgement and the playouts together, in units of merit
    endings: Sequence[Ending]


def search(view: PentagonView, pulse: Pulse, also: tuple[str, ...] = ()) -> SearchTable[LayRow]:
    """A row for each way to lay a card. Of cards that are alike, expert lays the first."""
    merits = merits_in(view)
    firsts = {lay.effect: lay for lay in reversed(merits)}
    tuning = _tuning_for(view)
    lays = [lay for lay in merits if firsts[lay.effect] is lay]
    rows = _rows(view, merits, _play_out(view, lays, _steps_for(view, tuning), pulse), tuning)
    if also and all(row.moves != also for row in rows):
        lay = lay_of(also[0], view.options)
        twin = next(row for row in rows if row.lay.effect == lay.effect)
        rows.append(replace(twin, moves=also, lay=lay, weight=0, excused=twin.sound))
    return SearchTable(tuple(rows), _MATTERS)


def mean_of(endings: Sequence[Ending], measure: str) -> float:
    return fsum(getattr(ending, measure) for ending in endings) / len(endings)


def lead_of(ours: Sequence[Ending], theirs: Sequence[Ending], measure: str) -> tuple[float, float]:
    """The mean lead of one lay over another on the same deals, and its standard error."""
    at = Ending._fields.index(measure)
    leads = [one[at] - other[at] for one, other in zip(ours, theirs, strict=True)]
    mean = fsum(leads) / len(leads)
    spread = fsum([(lead - mean) ** 2 for lead in leads]) / (len(leads) - 1)
    return mean, sqrt(spread / len(leads))


def _tuning_for(view: PentagonView) -> Tuning:
    tuning = TUNINGS[view.players, view.options.draw_one]
    if view.turn_overs_left < MAX_TURN_OVERS:
        # The deck's order and most of the hands are now known, so playouts tell far more.
        return tuning._replace(steps=16_000 if view.players == 2 else 9_000, merit=0.14, trust=11)
    return tuning._replace(steps=tuning.steps * _CRISIS) if 1 in view.hand_sizes else tuning


def _steps_for(view: PentagonView, tuning: Tuning) -> float:
    laid = sum(isinstance(it, CardLaid) and it.seat == view.seat for it in view.events.this_round)
    return max(_LEAST_STEPS, tuning.steps / (1 + laid / _LAYS_TO_HALVE))


def _play_out(
    view: PentagonView, lays: Sequence[Lay], steps: float, pulse: Pulse
) -> dict[Lay, list[Ending]]:
    """Every lay meets the same deals and whims, so that luck cancels."""
    assert view.seat is not None
    seat, dice = view.seat, dice_for(view)
    memory, judge = Memory(view, seat), judge_for(view.options, view.players)
    endings: dict[Lay, list[Ending]] = {lay: [] for lay in lays}
    for deals in range(_MOST_DEALS):
        if steps <= 0 and deals > 2:
            break
        imagined = memory.imagine(dice)
        whims = [WHIM * dice.random() for _ in range(LAY_NUMBERS)]
        for lay in lays:
            pulse()
            end = imagined.copy()
            end.lay(lay)
            judge.play_on(end, whims)
            steps -= end.steps
            points = [points_in(hand) for hand in end.hands]
            chance = chance_of(view, [sum(each) for each in zip(view.scores, points, strict=True)])
            drew = end.drawn[seat], sum(end.drawn) - end.drawn[seat]
            endings[lay].append(
                Ending(chance, gain_of(points, seat), not end.hands[seat], *drew, end.steps)
            )
    return endings


def _rows(
    view: PentagonView, merits: dict[Lay, Merits], endings: dict[Lay, list[Ending]], tuning: Tuning
) -> list[LayRow]:
    """The best first. Each mean is pulled towards what the judgement expected of the lay."""
    deals, slope = len(next(iter(endings.values()))), chance_a_point(view)
    seen = deals / (deals + tuning.trust)
    sure = {lay for lay in endings if merits[lay][GOES_OUT] or len(view.hand) == 1}  # to go out
    judged = {
        lay: tuning.merit * (_GOING_OUT if lay in sure else _expected(merits[lay]))
        for lay in endings
    }

    def pulled(measure: str, a_point: float) -> dict[Lay, float]:
        means = {lay: mean_of(each, measure) for lay, each in endings.items()}
        level = fsum(means[lay] - a_point * judged[lay] for lay in means) / len(means)
        for lay in means.keys() - sure:
            means[lay] += (1 - seen) * (level + a_point * judged[lay] - means[lay])
        return means

    chances, gains = pulled("chance", slope), pulled("gain", 1)
    a_merit = (slope + _CHANCE_A_POINT) * tuning.merit * (1 - seen)
    worth = {lay: (chances[lay] + _CHANCE_A_POINT * gains[lay]) / a_merit for lay in endings}
    ranked = sorted(endings, key=lambda lay: (lay not in sure, -worth[lay]))
    best, obvious = ranked[0], _beginners(view, ranked)
    to_run = fsum(mean_of(each, "steps") for each in endings.values()) / len(endings)
    lasts = tuning.half_lost / (tuning.half_lost + to_run)
    after_best = mean_of(endings[best], "steps")
    edge = 0 if sure else tuning.edge * after_best / (_HALF_EDGE + after_best)

    def is_level(lay: Lay) -> bool:
        points, chance = (lasts * (means[best] - means[lay]) for means in (gains, chances))
        return points < _LEVEL_POINTS and chance < _LEVEL_CHANCE

    return [
        LayRow(
            moves=(lay.move,),
            chance=min(1, max(0, chances[best] + lasts * (chances[lay] - chances[best]))),
            points=gains[best] + edge + lasts * (gains[lay] - gains[best]),
            error=lasts * sqrt(seen) * lead_of(endings[best], endings[lay], "chance")[1],
            weight=lay is best,
            excused=lay in sure or is_level(lay),
            obvious=lay is obvious,
            lay=lay,
            worth=worth[lay],
            endings=endings[lay],
        )
        for lay in ranked
    ]


def _expected(merits: Merits) -> float:
    return fsum(merits) - merits[STOPS] + min(merits[STOPS], _STOPPING)


def _beginners(view: PentagonView, lays: Sequence[Lay]) -> Lay:
    """The dearest card that is no queen; or else the order of the longest suit."""
    hand = packed(view.hand)
    return max(
        lays, key=lambda lay: (not lay.bit & QUEENS, lay.points, (hand & lay.in_suit).bit_count())
    )
