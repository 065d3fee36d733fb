"""Which of two players is the stronger: many matches, with each deal played from both sides.

The contestants take alternate sides round the table, and then change places for the same deal.
Each so holds every seat once, and equal players win half the matches at a table of any size.
"""

from __future__ import annotations

import math
import pickle
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.cards import quoted
from engine.computer import check_level, computer_move
from engine.game import IllegalMove
from engine.games import part_of
from engine.match import Match, new_match
from engine.options import Form, Value
from engine.regulars import manner_of
from engine.shuffle import MAX_SEED
from engine.workers import cores, share_out

__all__ = ["Comparison", "Standing", "compare"]

# A level; a regular at a level, as in "normal:Bo"; or a function from a view and dice to a move.
Contestant = str | Callable[[Any, Random], str]

_Z_95 = 1.959964


@dataclass(frozen=True)
class Standing:
    """How one contestant did."""

    name: str
    wins: float  # a shared win is split among the sides that share it
    win_rate: float
    interval: tuple[float, float]  # 95%, of the win rate
    decisions: int  # moves with a choice; forced moves are made without asking
    mean_seconds: float  # of CPU time for a decision
    p99_seconds: float


@dataclass(frozen=True)
class Comparison:
    form: Form
    options: Mapping[str, Value]
    seeds: range
    matches: int
    shared: int  # matches whose win the two contestants shared
    standings: tuple[Standing, Standing]
    score_difference: float  # the first's mean final score less the second's


@dataclass(frozen=True)
class _Pair:
    """One deal played from both sides, as the first contestant fared."""

    shares: tuple[float, ...]
    score_difference: float
    microseconds: tuple[Counter[int], Counter[int]]


@dataclass(frozen=True)
class _Contest:
    game: str
    players: int
    options: dict[str, Value]
    contestants: tuple[Contestant, Contestant]

    def play_pair(self, seed: int) -> _Pair:
        part_of(self.game, "player")  # or the first decision is charged for it
        microseconds: tuple[Counter[int], Counter[int]] = (Counter(), Counter())
        shares, differences = [], []
        for swap in (0, 1):
            match = new_match(self.game, seed, self.players, self.options)
            seated = [(seat % match.form.sides + swap) % 2 for seat in range(self.players)]
            self._play(match, seated, microseconds)
            shares.append(_mean(seated[seat] == 0 for seat in match.winners))
            first, second = (
                _mean(score for seat, score in enumerate(match.scores) if seated[seat] == who)
                for who in (0, 1)
            )
            differences.append(first - second)
        return _Pair(tuple(shares), _mean(differences), microseconds)

    def _play(self, match: Match, seated: list[int], microseconds: Sequence[Counter[int]]) -> None:
        # The dice go with the seat, so that their luck too is the same from both sides.
        dice = [Random(f"{match.seed} {seat}") for seat in range(self.players)]
        while (seat := match.to_move) is not None:
            legal = match.legal_moves()
            if len(legal) == 1:
                match.play(legal[0])
                continue
            contestant, view = self.contestants[seated[seat]], match.view(seat)
            start = time.process_time_ns()
            if isinstance(contestant, str):
                level, regular = _level_and_regular(contestant)
                move = computer_move(view, level, match.seed, regular)
            else:
                move = contestant(view, dice[seat])
            microseconds[seated[seat]][(time.process_time_ns() - start) // 1000] += 1
            try:
                match.play(move)
            except IllegalMove as error:
                raise IllegalMove(f"{_name(contestant)}, in game {match.seed}: {error}") from None


def compare(
    game: str,
    first: Contestant,
    second: Contestant,
    matches: int,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    seed: int = 0,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Comparison:
    """Play that many matches, made up to an even number, on the game numbers from `seed` up.

    `jobs` is the number of processes: one for each core by default, and with 1, only this one.
    It changes no result but the times. `progress` is told the matches played, and their total.
    """
    sample = new_match(game, seed, players, options)
    seeds = _seeds(sample.seed, matches)
    contest = _Contest(game, sample.players, dict(sample.options), (first, second))
    jobs = cores() if jobs is None else jobs
    _check(contest, jobs)
    report = progress or (lambda played, total: None)

    shares: list[tuple[float, ...]] = []
    differences: list[float] = []
    microseconds: tuple[Counter[int], Counter[int]] = (Counter(), Counter())
    report(0, 2 * len(seeds))
    with closing(share_out(contest.play_pair, seeds, jobs)) as pairs:
        for pair in pairs:
            shares.append(pair.shares)
            differences.append(pair.score_difference)
            for total, more in zip(microseconds, pair.microseconds, strict=True):
                total.update(more)
            report(2 * len(shares), 2 * len(seeds))

    # Pairs arrive in any order, but they are summed exactly, so it does not matter.
    rates = [_mean(pair) for pair in shares]
    return Comparison(
        form=sample.form,
        options=contest.options,
        seeds=seeds,
        matches=2 * len(seeds),
        shared=sum(0 < share < 1 for pair in shares for share in pair),
        standings=(
            _standing(first, rates, microseconds[0]),
            _standing(second, [1 - rate for rate in rates], microseconds[1]),
        ),
        score_difference=_mean(differences),
    )


def paired_interval(rates: Sequence[float]) -> tuple[float, float]:
    """The 95% interval of a win rate, from the rate on each deal.

    A deal's two matches are not independent, so the deal is the sample. One deal won twice and
    one lost twice are added, so that a short or one-sided run does not claim certainty.
    """
    padded = [*rates, 0.0, 1.0]
    centre = _mean(padded)
    variance = math.fsum((rate - centre) ** 2 for rate in padded) / (len(padded) - 1)
    margin = _Z_95 * math.sqrt(variance / len(padded))
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _standing(contestant: Contestant, rates: list[float], microseconds: Counter[int]) -> Standing:
    decisions = microseconds.total()
    slower, p99 = decisions, 0
    for p99 in sorted(microseconds):
        slower -= microseconds[p99]
        if slower * 100 <= decisions:
            break
    spent = sum(taken * count for taken, count in microseconds.items())
    return Standing(
        name=_name(contestant),
        wins=2 * math.fsum(rates),
        win_rate=_mean(rates),
        interval=paired_interval(rates),
        decisions=decisions,
        mean_seconds=spent / max(decisions, 1) / 1e6,
        p99_seconds=p99 / 1e6,
    )


def _mean(values: Iterable[float]) -> float:
    # The statistics module would bring decimal and fractions into the executable.
    numbers = list(values)
    return math.fsum(numbers) / len(numbers)


def _name(contestant: Contestant) -> str:
    if isinstance(contestant, str):
        return contestant
    return getattr(contestant, "__name__", type(contestant).__name__)


def _level_and_regular(contestant: str) -> tuple[str, str | None]:
    if not isinstance(contestant, str) or ":" not in contestant:
        return contestant, None
    level, _, regular = contestant.partition(":")
    return level, regular


def _seeds(first: int, matches: int) -> range:
    if type(matches) is not int or matches < 1:
        raise ValueError(f"the number of matches must be 1 or more, not {quoted(matches)}")
    seeds = range(first, first + (matches + 1) // 2)
    if seeds[-1] > MAX_SEED:
        raise ValueError(
            f"{quoted(matches)} matches from seed {first} would pass the last seed, {MAX_SEED}"
        )
    return seeds


def _check(contest: _Contest, jobs: int) -> None:
    if type(jobs) is not int or jobs < 1:
        raise ValueError(f"the number of jobs must be 1 or more, not {quoted(jobs)}")
    for contestant in contest.contestants:
        if not callable(contestant):
            level, regular = _level_and_regular(contestant)
            check_level(level)
            manner_of(regular)
        try:
            if jobs > 1:
                pickle.dumps(contestant)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise ValueError(
                f"{_name(contestant)} cannot be sent to another process: "
                "define it at the top level of a module, or pass jobs=1"
            ) from None
