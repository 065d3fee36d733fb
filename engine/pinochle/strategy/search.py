"""Choosing among moves by playing them all out on the same guessed deals."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from engine.computer import Pulse
from engine.pinochle.events import NUMBERS
from engine.pinochle.scoring import winning_sides
from engine.pinochle.view import PinochleView

Choice = TypeVar("Choice")
Guess = TypeVar("Guess")

_LOOK_EVERY = 8  # deals
_CLEAR = 2.0  # standard errors
# As shares of the points in play: how wrong a playout may be, and how far a round moves a lead.
_DOUBT, _SWING = 0.08, 1.0


class Stakes:
    """What a round's result is worth to a seat: mostly its chance of winning the match."""

    def __init__(self, view: PinochleView) -> None:
        assert view.seat is not None
        self._rules, self._scores = view.rules, view.scores[: view.rules.sides]
        self.side = view.rules.side_of(view.seat)
        # A playout is only roughly right, so a total near the bid is part made and part set.
        self._doubt = _DOUBT * (view.rules.trick_points - sum(view.side_points))
        self._known: dict[tuple[int | None, ...], float] = {}

    def worth(self, totals: Sequence[int], declarer: int | None, bid: int) -> float:
        key = (declarer, bid, *totals)
        if key not in self._known:
            self._known[key] = self._worth(totals, declarer, bid)
        return self._known[key]

    def conceded(self, melds: Sequence[int], declarer: int, bid: int) -> float:
        return self._after(melds, declarer % self._rules.sides, -bid)

    def _worth(self, totals: Sequence[int], declarer: int | None, bid: int) -> float:
        if declarer is None:
            return self._after(totals, None, 0)
        side = declarer % self._rules.sides
        made = min(1.0, max(0.0, 0.5 + (totals[side] - bid + 5) / (2 * self._doubt + 1)))
        worth = made and made * self._after(totals, side, max(bid, totals[side]))
        return worth if made == 1 else worth + (1 - made) * self._after(totals, side, -bid)

    def _after(self, totals: Sequence[int], declaring: int | None, change: int) -> float:
        """The worth of the scores once each side adds its total, and the declarer's `change`."""
        rules = self._rules
        scores = [score + total for score, total in zip(self._scores, totals, strict=True)]
        if declaring is not None:
            scores[declaring] = self._scores[declaring] + change
        ours, best = scores[self.side], max(scores)
        if won := winning_sides(rules, scores, declaring):
            chance = (self.side in won) / len(won)
        else:
            # A lead counts for more, the fewer rounds there are to lose it in.
            rounds = 0.5 + (rules.target - best) / rules.trick_points
            spread = _SWING * rules.trick_points * math.sqrt(rounds)
            chance = math.exp((ours - best) / spread) / math.fsum(
                [math.exp((score - best) / spread) for score in scores]
            )
        # Points keep a little worth, so that a match won or lost is still played properly.
        lead = ours - (sum(scores) - ours) / (rules.sides - 1)
        return chance + 0.02 * lead / rules.trick_points


@dataclass(eq=False)
class Runner(Generic[Choice]):
    """A choice, and how it has done on each deal so far."""

    choice: Choice
    worths: list[float] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)  # of the contract in question, where played

    def chance_of(self, bid: int, deals: int | None = None) -> float:
        totals = self.totals[:deals]
        return sum(total >= bid for total in totals) / len(totals)

    def ahead_of(self, other: "Runner[Choice]") -> float:
        """By how many standard errors, on the deals that both have played."""
        gaps = [ours - theirs for ours, theirs in zip(self.worths, other.worths, strict=False)]
        mean = math.fsum(gaps) / len(gaps)
        variance = max(0.0, math.fsum([gap * gap for gap in gaps]) / len(gaps) - mean * mean)
        return mean / (math.sqrt(variance / len(gaps)) + 1e-9)


class Budget(NamedTuple):
    playouts: int
    least_deals: int  # before any choice is dropped
    most_deals: int


def race(
    choices: Sequence[Choice],
    guess: Callable[[], Guess],
    play_out: Callable[[Choice, Guess], tuple[float, int | None]],
    budget: Budget,
    pulse: Pulse,
) -> list[Runner[Choice]]:
    """Every choice, the best first; of equals, the earliest.

    A choice drops out once it is clearly behind, or has never differed from the best, and the
    search ends when one is left or the budget is spent.
    """
    running = [Runner(choice) for choice in choices]
    dropped: list[Runner[Choice]] = []
    spent = 0
    for deals in range(1, budget.most_deals + 1):
        deal = guess()
        for runner in running:
            pulse()
            worth, total = play_out(runner.choice, deal)
            runner.worths.append(worth)
            if total is not None:
                runner.totals.append(total)
        spent += len(running) + 1  # a guess costs about as much as a playout
        if deals >= budget.least_deals and deals % _LOOK_EVERY == 0:
            best = max(running, key=lambda runner: math.fsum(runner.worths))
            for runner in [runner for runner in running if runner is not best]:
                if runner.worths == best.worths or best.ahead_of(runner) > _CLEAR:
                    running.remove(runner)
                    dropped.append(runner)
            if len(running) == 1:
                break
        if spent >= budget.playouts:
            break
    return sorted(running, key=lambda runner: -math.fsum(runner.worths)) + dropped[::-1]


def times_in_ten(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "nearly every time" if tenths else "less than once in ten"
    return "about once in ten" if tenths == 1 else f"about {NUMBERS[tenths]} times in ten"
