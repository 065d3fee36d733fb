"""The one place where choices are compared: each is played out on the same guessed deals.

A few deals say little, so a choice starts from what the fitted weights expect of it, and the deals
move it only as far as their number and their agreement warrant.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from engine.computer import Pulse
from engine.pinochle.player.worth import Ending, MatchWorth, mean_of
from engine.pinochle.view import PinochleView
from engine.search_table import Row, SearchTable, dice_for

Moves = tuple[str, ...]

_WORTH, _CHANCE, _POINTS = map(attrgetter, ("worth", "chance", "points"))


@dataclass(frozen=True, kw_only=True)
class PinochleRow(Row):
    """With the means of `Ending`'s other fields."""

    made: float = 0
    kept_meld: float = 0
    cards: float = 0


class Guess(NamedTuple):
    deal: Any
    weight: float  # how well it explains the play
    work: float


class Effort(NamedTuple):
    """Work is counted, never timed, so that a search always finds the same. Its unit is a card
    played by the fitted tables. The amounts are in the points of `Ending.cards`."""

    work: float
    deals: int  # before the first look at the results
    clear: float  # the standard errors by which a choice is behind when it drops out
    doubt: float  # by how much the weights may misjudge one choice beside another
    surprise: float  # deals that agree prove little, so one more is taken to differ by this
    enough: float  # an error so small that more deals are a waste
    matters: float  # the least loss to call a mistake, in the round's points


class Gap(NamedTuple):
    """Of one choice over another, in the points of `Ending.cards`."""

    mean: float
    error: float
    scale: float  # what one of those points comes to, in the thing measured


@dataclass(eq=False)
class Candidate:
    """A choice, and how it has done on each deal so far."""

    moves: Moves
    expected: float
    endings: list[Ending] = field(default_factory=list)


class Search(ABC):
    """Each kind of choice says what is worth trying, and how to guess a deal and play it out."""

    effort: Effort
    likely: dict[Moves, float]  # what the weights expect of each; of equals the earliest is best
    playout_work: float

    def __init__(self, view: PinochleView, pulse: Pulse) -> None:
        self.view, self.pulse, self.dice = view, pulse, dice_for(view)
        self.worth, self._drawn, self.spent = MatchWorth(view), list[Guess](), 0.0

    @abstractmethod
    def guesses(self) -> Iterator[Guess]:
        """Without end."""

    @abstractmethod
    def play_out(self, moves: Moves, deal: Any) -> Ending: ...

    def expected(self, moves: Moves) -> float:
        """Of a choice that is not among the likely ones."""
        return 0

    def alike(self, moves: Moves) -> Moves:
        """A likely choice that can only do the same, if there is one."""
        return moves

    @property
    def best(self) -> Moves:
        return next(iter(self.likely)) if len(self.likely) == 1 else self.ranked[0].moves

    @cached_property
    def ranked(self) -> list[Candidate]:
        return self.rank()

    def rank(self) -> list[Candidate]:
        """The likely choices, the best first. One drops out once it is clearly behind."""
        effort, dropped = self.effort, []
        running = [Candidate(moves, points) for moves, points in self.likely.items()]
        while self._deal_to(running, effort.work):
            behind = {each: self.gap(running[0], each).mean for each in running}
            running.sort(key=behind.__getitem__)
            for each in running[1:]:
                mean, error, _ = self.gap(running[0], each)
                if mean > effort.clear * error or (mean >= 0 and error < effort.enough):
                    running.remove(each)
                    dropped.append(each)
            if len(running) == 1:
                break
        return running + dropped[::-1]

    def gap(
        self, one: Candidate, other: Candidate, measure: Callable[[Ending], float] = _WORTH
    ) -> Gap:
        """On the deals that both have played."""
        surprise, total, moved, size = self.effort.surprise, 0.0, 0.0, 0.0
        gaps = []
        for guess, a, b in zip(self._drawn, one.endings, other.endings, strict=False):
            gaps.append((guess.weight, gap := measure(a) - measure(b)))
            total, moved, size = (
                total + guess.weight,
                moved + abs(a.cards - b.cards),
                size + abs(gap),
            )
        scale = size / max(moved, surprise) or 1e-12
        mean = sum([weight * gap for weight, gap in gaps]) / total / scale
        squares = sum([(weight * (gap / scale - mean)) ** 2 for weight, gap in gaps])
        seen, prior = total**2 / (squares + surprise**2), self.effort.doubt**-2
        mean = (seen * mean + prior * (one.expected - other.expected)) / (seen + prior)
        return Gap(mean, (seen + prior) ** -0.5, scale)

    def mean(self, candidate: Candidate, deals: int | None = None) -> Ending:
        weights = (guess.weight for guess in self._drawn)
        return mean_of(zip(weights, candidate.endings[:deals], strict=False))

    def table(self, also: Moves = ()) -> SearchTable[PinochleRow]:
        best, obvious = self.ranked[0], next(iter(self.likely))
        par = self.mean(best)
        rows = [self._row(each, best, par, each.moves == obvious) for each in self.ranked]
        table = SearchTable(tuple(rows), self.effort.matters * self.worth.slope)
        if not also or table.row_of(also):
            return table
        if twin := table.row_of(self.alike(also)):
            twin = replace(twin, moves=also, weight=0, excused=twin.sound, obvious=False)
            return SearchTable((*rows, twin), table.matters)
        # Until it is plainly a mistake or plainly not.
        best, asked = replace(best, endings=best.endings[:]), Candidate(also, self.expected(also))
        most = self.spent + self.effort.work / 3
        while self._deal_to([asked, best], most):
            mean, error, scale = self.gap(best, asked, _POINTS)
            if abs(mean - self.effort.matters / scale) > 3 * error:
                break
        return SearchTable((*rows, self._row(asked, best, par, False)), table.matters)

    def _row(self, one: Candidate, best: Candidate, par: Ending, obvious: bool) -> PinochleRow:
        chance, points = self.gap(best, one, _CHANCE), self.gap(best, one, _POINTS)
        deals = min(len(one.endings), len(best.endings))
        ours, theirs = self.mean(one, deals), self.mean(best, deals)
        return PinochleRow(
            moves=one.moves,
            chance=_share(par.chance - chance.mean * chance.scale),
            points=par.points - points.mean * points.scale,
            error=chance.error * chance.scale,
            weight=float(one is best),
            obvious=obvious,
            made=_share(par.made + ours.made - theirs.made),
            kept_meld=_share(par.kept_meld + ours.kept_meld - theirs.kept_meld),
            cards=par.cards + ours.cards - theirs.cards,
        )

    @cached_property
    def _guesses(self) -> Iterator[Guess]:
        return self.guesses()

    def _deal_to(self, candidates: list[Candidate], most_work: float) -> bool:
        """Play some more deals, unless that work is done. The first are always played."""
        start = len(candidates[0].endings)
        for at in range(start, start + max(self.effort.deals, start // 4)):
            if self.spent >= most_work and at >= math.ceil(self.effort.deals / 2):
                return at > start
            if at == len(self._drawn):
                self._drawn.append(next(self._guesses))
                self.spent += self._drawn[at].work
            for each in candidates:
                if at == len(each.endings):
                    self.pulse()
                    each.endings.append(self.play_out(each.moves, self._drawn[at].deal))
                    self.spent += self.playout_work
        return True


def _share(amount: float) -> float:
    return min(1.0, max(0.0, amount))
