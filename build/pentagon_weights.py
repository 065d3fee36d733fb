"""Fits the weights of Pentagon's player in self-play, and writes them to its `weights.py`.

    python build/pentagon_weights.py [doubts]

First the judgement. From a player who only sheds points, it climbs the policy gradient. At a choice
in a round of self-play, every lay is played out on the true cards; the weights then move towards
the lays that did better, by how nearly each was chosen.

Then the doubt in a lead, which turns scores into chances of the match: the likeliest fit to matches
played by that judgement. With `doubts`, only these are made again. It needs numpy, and uses game
numbers below 1,000,000.
"""

import math
import sys
from collections.abc import Iterator
from functools import cache
from itertools import count, product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.pentagon.cards import DECK
from engine.pentagon.forms import HouseRules
from engine.pentagon.player import judgement
from engine.pentagon.player.judgement import Judge, Weights, shortest_other
from engine.pentagon.player.position import LAY_NUMBERS, Lay, Position, points_in
from engine.pentagon.player.scores import gain_of
from engine.pentagon.player.weights import JUDGEMENTS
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
ROUNDS, MATCHES = 1500, 3000  # for each table's doubts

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
    judge.play_on(end, [0] * LAY_NUMBERS)
    return gain_of([points_in(hand) for hand in end.hands], position.turn)


def fit_judgement(duel: bool, quick: bool, steps: int = STEPS, choices: int = CHOICES) -> Weights:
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


def points_left(judge: Judge, players: int, rules: HouseRules, seed: int) -> list[int]:
    position = deal(seed, players, rules)
    judge.play_on(position, [0] * LAY_NUMBERS)
    return [points_in(hand) for hand in position.hands]


def fit_doubt(results: list[list[int]], dice: Random) -> tuple[float, float]:
    """On matches to any target, made of those rounds in random order and seats."""
    leads, to_go, winners_lead = [], [], []
    for _ in range(MATCHES):
        target, scores, seen = dice.randrange(20, 201, 10), [0] * len(results[0]), []
        while max(scores) < target:
            seen.append(scores)
            points = dice.sample(dice.choice(results), len(scores))
            scores = [score + more for score, more in zip(scores, points, strict=True)]
        for before in seen[1:]:
            leads.append([min(before) - score for score in before])
            to_go.append(target - max(before))
            winners_lead.append(leads[-1][scores.index(min(scores))])
    all_leads, left, winning = np.array(leads), np.array(to_go), np.array(winners_lead)

    def likelihood(terms: tuple[float, float]) -> float:
        doubt = np.sqrt(terms[0] + terms[1] * left)
        return float(np.sum(winning / doubt - np.log(np.exp(all_leads / doubt[:, None]).sum(1))))

    steps = [float(f"{1.3**power:.2g}") for power in range(18)]
    return max(((round(50 * a), b) for a, b in product(steps, steps)), key=likelihood)


def source(judgements: dict[Any, Any], doubts: dict[Any, Any]) -> str:
    def rows(table: dict[Any, Any]) -> str:
        return "".join(
            f"    {key}: ({', '.join(f'{weight:g}' for weight in weights)}),\n"
            for key, weights in table.items()
        )

    return f'''"""Written by `build/pentagon_weights.py`."""

# ruff: noqa: E501
# fmt: off

# By whether there are just two players, and `draw_one`. `judgement.Weights` names the columns.
JUDGEMENTS: dict[tuple[bool, bool], tuple[float, ...]] = {{
{rows(judgements)}}}

# By the players, and `draw_one`: the least doubt in a lead, and more for each point to the target.
DOUBTS: dict[tuple[int, bool], tuple[float, ...]] = {{
{rows(doubts)}}}
'''


def main(only_doubts: bool) -> None:
    either = False, True
    judgements = {
        table: Weights(*JUDGEMENTS[table]) if only_doubts else fit_judgement(*table)
        for table in product(either[::-1], either)
    }
    doubts = {}
    for players, quick in product((2, 3, 4), either):
        rules = HouseRules(quick, quick, quick)
        judge = Judge(rules, players, judgements[players == 2, quick])
        results = [points_left(judge, players, rules, seed) for seed in range(ROUNDS)]
        doubts[players, quick] = fit_doubt(results, Random(0))
    TARGET.write_text(source(judgements, doubts), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:] == ["doubts"])
