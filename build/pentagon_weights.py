"""Fits the weights of Pentagon's player in self-play, and writes them to its `weights.py`.

    python build/pentagon_weights.py

From a player who only sheds points, it climbs the policy gradient. At a choice in a round of
self-play, every lay is played out on the true cards; the weights then move towards the lays that
did better, by how nearly each was chosen. It uses game numbers below 1,000,000.
"""

import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.pentagon.cards import DECK
from engine.pentagon.forms import HouseRules
from engine.pentagon.player import judgement
from engine.pentagon.player.judgement import Judge, Weights, shortest_other
from engine.pentagon.player.position import Lay, Position, points_in
from engine.pentagon.player.search import gain_of, play_out
from engine.pentagon.rules import HAND_SIZE, MAX_TURN_OVERS
from engine.shuffle import Shuffler

TARGET = Path(judgement.__file__).with_name("weights.py")
STEPS, CHOICES = 110, 400  # steps up the gradient, and choices for each
RATE = 1.2
SOFTNESS = 3.0  # the difference in merit at which one lay is e times as likely as another
# How far each weight moves, for a step of 1: those that count points or cards move less.
REACH = Weights(*[1.0] * len(Weights._fields))._replace(
    point=0.1, point_in_danger=0.1, plain_in_suit=0.4, unseen_in_suit=0.2
)
SIZE = 33.0  # of the finished weights, in such steps: the scale that expert's search expects
START = Weights(*[0.0] * len(Weights._fields))._replace(point=1.0)
# A Classic duel is too noisy to be learnt from nothing in these steps: that loses 0.6 points a
# round to the weights below. So it starts from them, and takes fewer and smaller steps.
DUEL_START = Weights(1.7, 0.9, 26, -17, -6, 8, -19, -4, -2, 9, -3, 0, -17, -6, 0)
STUCK = Weights._fields.index("stuck")

Vector = list[float]


def deal(seed: int, players: int, rules: HouseRules) -> Position:
    deck = [1 << card for card in Shuffler(seed, 1).shuffled(DECK)]
    hands = [sum(deck.pop() for _ in range(HAND_SIZE)) for _ in range(players)]
    return Position(hands, deck, [], 0, 0, MAX_TURN_OVERS, rules.draw_one, playable=hands[0])


def merit(judge: Judge, lay: Lay, position: Position) -> float:
    hands, turn = position.hands, position.turn
    sizes = shortest_other(hands, turn), hands[(turn + 1) % len(hands)].bit_count()
    return sum(judge.merits(lay, hands[turn], position.in_pile, *sizes))


@cache
def unit_judges(rules: HouseRules, players: int) -> list[Judge]:
    """One with no weights, and then one for each. Merit is linear, so they tell the features."""
    nothing = START._replace(point=0.0)
    units = [nothing._replace(**{name: 1.0}) for name in Weights._fields]
    return [Judge(rules, players, weights) for weights in (nothing, *units)]


def slopes(
    weights: Weights, rules: HouseRules, players: int, seed: int, dice: Random
) -> Iterator[Vector]:
    """The gradient at some of the choices in one round."""
    judge = Judge(rules, players, weights)
    blind, *units = unit_judges(rules, players)
    position = deal(seed, players, rules)
    while position.playable:
        lays = judge.lays(position.playable)
        merits = [merit(judge, lay, position) for lay in lays]
        odds = [math.exp((each - max(merits)) / SOFTNESS) for each in merits]
        likely = {lay: each for lay, each in zip(lays, odds, strict=True) if each > 0.02}
        # A long round's choices are many, so only some are used: mostly the early ones, except
        # in a Classic duel, which is decided late.
        share = 0.3 if players == 2 and not rules.draw_one else 30 / (30 + position.steps)
        if len(likely) > 1 and dice.random() < share:
            total = sum(likely.values())
            gains = {lay: gain_after(lay, position, judge) for lay in likely}
            mean = sum(likely[lay] * gains[lay] for lay in likely) / total
            pulls = {lay: likely[lay] / total * (gains[lay] - mean) for lay in likely}
            fixed = {lay: merit(blind, lay, position) for lay in likely}
            yield [
                sum(pull * (merit(unit, lay, position) - fixed[lay]) for lay, pull in pulls.items())
                for unit in units
            ]
        position.lay(dice.choices(lays, odds)[0])


def gain_after(lay: Lay, position: Position, judge: Judge) -> float:
    end = position.copy()
    end.lay(lay)
    play_out(end, judge, defaultdict(float))
    return gain_of([points_in(hand) for hand in end.hands], position.turn)


def fit(duel: bool, quick: bool, steps: int = STEPS, choices: int = CHOICES) -> Weights:
    """Each weight takes steps of its own size. The answer is the mean of the later half."""
    rules, dice, seeds = HouseRules(quick, quick, quick), Random(0), count()
    start, pace = START, RATE
    if duel and not quick:
        start, pace, steps = DUEL_START, RATE / 2, steps // 2
    weights, later = list(start), []
    squares = [0.0] * len(weights)
    for step in range(steps):
        found: list[Vector] = []
        while len(found) < choices:
            seed = next(seeds)
            found += slopes(Weights(*weights), rules, 2 if duel else 3 + seed % 2, seed, dice)
        for at, column in enumerate(zip(*found, strict=True)):
            slope = sum(column) / len(column)
            squares[at] += (slope * slope - squares[at]) / min(step + 1, 10)
            if squares[at] > 1e-12:
                rate = pace * min(1, 1.3 - step / steps)
                weights[at] += rate * REACH[at] * slope / math.sqrt(squares[at])
        weights[STUCK] = min(0.0, weights[STUCK])  # no hint could explain a wish to be stuck
        if step >= steps // 2:
            later.append(weights[:])
    sums = [sum(each) for each in zip(*later, strict=True)]
    size = math.hypot(*(each / reach for each, reach in zip(sums, REACH, strict=True)))
    return Weights(*(round(each * SIZE / size, 2) for each in sums))


def source(fitted: dict[tuple[bool, bool], Weights]) -> str:
    rows = (
        f"    {key}: (\n        {', '.join(f'{weight:g}' for weight in weights)}\n    ),\n"
        for key, weights in fitted.items()
    )
    return (
        '"""Written by `build/pentagon_weights.py`. `judgement.Weights` names the columns."""\n\n'
        "# By whether there are just two players, and whether a player draws one card only.\n"
        "# ruff: noqa: E501\n# fmt: off\n"
        f"FITTED: dict[tuple[bool, bool], tuple[float, ...]] = {{\n{''.join(rows)}}}\n"
    )


if __name__ == "__main__":
    tables = [(duel, quick) for duel in (True, False) for quick in (False, True)]
    TARGET.write_text(source({table: fit(*table) for table in tables}), encoding="utf-8")
