"""Choosing among cards, or among passes, by playing them all out on the same guessed deals.

A few deals say little, so each choice starts from what the fitted weights expect of it, and the
deals move it only as far as their number and their agreement warrant.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from engine.computer import Pulse
from engine.pinochle.player.match_worth import MatchWorth
from engine.pinochle.scoring import changes_of, is_made, still_needed, totals_of
from engine.pinochle.view import PinochleView

Choice = TypeVar("Choice")

_LOOK_EVERY = 6  # deals
_CLEAR = 1.7  # standard errors
_COUNTER = 10  # points
_DOUBT = 0.08  # of the points in play: a total so near the bid is part made and part set


class Ending(NamedTuple):
    """How one playout ended for the seat's side."""

    worth: float  # in the match
    points: float  # in meld and tricks
    ours: float  # what it adds to the side's score
    theirs: float  # what it keeps off the others' scores, on average
    made: float  # from 0 to 1
    kept_meld: bool


class Endings:
    def __init__(self, view: PinochleView) -> None:
        self._view, self._match_worth = view, MatchWorth(view)
        self._doubt = _DOUBT * (view.rules.trick_points - sum(view.side_points))
        self._known: dict[tuple[int, ...], Ending] = {}

    def of(self, melds: Sequence[int], taken: Sequence[int], tricks: Sequence[int]) -> Ending:
        """Each is by side, and the melds are those that count."""
        key = (*melds, *taken, *map(bool, tricks))
        if key not in self._known:
            self._known[key] = self._ending(melds, taken, tricks)
        return self._known[key]

    def _ending(self, melds: Sequence[int], taken: Sequence[int], tricks: Sequence[int]) -> Ending:
        view, rules, side = self._view, self._view.rules, self._match_worth.side
        assert view.declarer is not None and view.bid is not None
        declaring, bid, shot = rules.side_of(view.declarer), view.bid, view.shooting
        totals = totals_of(rules, melds, taken, tricks)
        made = float(is_made(totals, tricks, declaring, bid, shot))
        if not shot and tricks[declaring]:
            spare = taken[declaring] - still_needed(rules, bid, melds[declaring])
            made = min(1.0, max(0.0, 0.5 + (spare + 5) / (2 * self._doubt + 1)))
            totals[declaring] = max(bid, totals[declaring])
        worth = ours = theirs = 0.0
        for chance, success in ((made, True), (1 - made, False)):
            if chance:
                changes = changes_of(rules, totals, declaring, bid, success, shot)
                worth += chance * self._match_worth.after(totals, view.declarer, bid, success, shot)
                ours += chance * changes[side]
                theirs -= chance * (sum(changes) - changes[side]) / (rules.sides - 1)
        return Ending(worth, melds[side] + taken[side], ours, theirs, made, totals[side] > 0)


class Lead(NamedTuple):
    """Of one choice over another, in points of meld and tricks."""

    mean: float
    noise: float  # its standard error
    scale: float  # what one of those points comes to, in the thing measured


@dataclass(eq=False)
class Candidate(Generic[Choice]):
    """A choice, and how it has done on each deal so far."""

    choice: Choice
    expected: float  # by the weights, in points
    doubt: float  # by how much they may misjudge one choice beside another
    endings: list[Ending] = field(default_factory=list)

    def gaps(self, other: "Candidate[Choice]", measure: str) -> list[float]:
        """In that field of `Ending`, on the deals that both have played."""
        get = attrgetter(measure)
        return [get(a) - get(b) for a, b in zip(self.endings, other.endings, strict=False)]

    def gain(self, other: "Candidate[Choice]", measure: str) -> float:
        gaps = self.gaps(other, measure)
        return math.fsum(gaps) / max(1, len(gaps))

    def lead(self, other: "Candidate[Choice]", measure: str = "worth") -> Lead:
        gaps, expected = self.gaps(other, measure), self.expected - other.expected
        if not gaps:
            return Lead(expected, self.doubt, 1)
        moved = math.fsum(map(abs, self.gaps(other, "points")))
        scale = math.fsum(map(abs, gaps)) / max(moved, _COUNTER) or 1e-9
        count, mean = len(gaps), math.fsum(gaps) / len(gaps) / scale
        squares = math.fsum([(gap / scale - mean) ** 2 for gap in gaps])
        # As if one more deal had differed by a counter, since a few alike prove little.
        seen, prior = count**2 / (squares + _COUNTER**2), self.doubt**-2
        return Lead(
            (seen * mean + prior * expected) / (seen + prior), (seen + prior) ** -0.5, scale
        )


@dataclass
class Trials(Generic[Choice]):
    guess: Callable[[], Any]
    play_out: Callable[[Choice, Any], Ending]
    playouts: int  # the most for the trials; a guess counts as `guess_cost` of them
    guess_cost: float
    doubt: float
    pulse: Pulse

    def run(self, expected: Mapping[Choice, float], share: float = 1) -> list[Candidate[Choice]]:
        """Every choice, the best first; of equals, the earliest.

        A choice drops out once it is clearly behind. They end when one is left, or when that
        share of the playouts is spent.
        """
        running = [Candidate(choice, points, self.doubt) for choice, points in expected.items()]
        dropped: list[Candidate[Choice]] = []
        left = share * self.playouts
        while len(running) > 1 and left > 0:
            left -= self.deal_to(running)
            behind = {candidate: running[0].lead(candidate).mean for candidate in running}
            running.sort(key=behind.__getitem__)
            for candidate in running[1:]:
                mean, noise, _ = running[0].lead(candidate)
                if mean > _CLEAR * noise or (mean >= 0 and noise < self.doubt / 8):
                    running.remove(candidate)
                    dropped.append(candidate)
        return running + dropped[::-1]

    def deal_to(self, candidates: Sequence[Candidate[Choice]]) -> float:
        """Play a few more deals. Returns what that cost, in playouts."""
        for _ in range(_LOOK_EVERY):
            deal = self.guess()
            for candidate in candidates:
                self.pulse()
                candidate.endings.append(self.play_out(candidate.choice, deal))
        return _LOOK_EVERY * (len(candidates) + self.guess_cost)
