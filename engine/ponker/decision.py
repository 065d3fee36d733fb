"""Which hand decides a showdown, and one sentence that says so."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.ponker.events import Shown
from engine.ponker.layout import Hand
from engine.sentences import listed

_YOU = "You"
_NUMBERS = ("a", "two", "three")


@dataclass(frozen=True)
class Decision:
    winners: tuple[Shown, ...]  # several, if they split the pot
    runner_up: Shown | None  # the best of the others
    hand: int | None  # the place in a winner's layout of the first hand that beats the runner-up's
    contenders: int

    def tell(self, names: Sequence[str]) -> str:
        """With no full stop. A name may be "You"."""
        winner, loser, place = self.winners[0], self.runner_up, self.hand
        if len(self.winners) > 1:
            return f"{self._all(self.winners, names)} have {_some(winner.layout)}: a split pot"
        ours = names[winner.seat]
        if loser is None or place is None:
            return f"Only {_inside(ours)} can win this pot"
        theirs, best = names[loser.seat], winner.layout[place]
        if place < len(loser.layout):
            beats = "beat" if best.name.endswith("s") else "beats"
            whose = "Your" if ours == _YOU and not place else _whose(ours)
            why = f"{whose} {best.name} {beats} {_whose(theirs)} {loser.layout[place].name}"
        elif place:
            why = f"{_inside(ours)} also {_has(ours)} {_some([best])}"
        else:
            why = f"{ours} {_has(ours)} {_some([best])}; {_inside(theirs)} {_has(theirs)} no hand"
        if not place:
            return why
        return f"{self._all((winner, loser), names)} have {_some(winner.layout[:place])}; {why}"

    def _all(self, players: Sequence[Shown], names: Sequence[str]) -> str:
        if len(players) == self.contenders:
            return "Both" if len(players) == 2 else "All"
        named = sorted((names[one.seat] for one in players), key=lambda name: name != _YOU)
        return listed(named, "and")


def decide(shown: Sequence[Shown], contenders: Collection[int] | None = None) -> Decision:
    """Among all who showed, or among the contenders for one pot."""
    playing = [one for one in shown if contenders is None or one.seat in contenders]
    if not playing:
        raise ValueError("nobody showed cards for this pot")
    playing.sort(key=lambda one: one.place)
    winners = tuple(one for one in playing if one.place == playing[0].place)
    if len(winners) == len(playing):
        return Decision(winners, None, None, len(playing))
    runner_up = playing[len(winners)]
    theirs = [hand.kind for hand in runner_up.layout]
    hand = next(n for n, ours in enumerate(winners[0].layout) if [ours.kind] != theirs[n : n + 1])
    return Decision(winners, runner_up, hand, len(playing))


def _some(hands: Sequence[Hand]) -> str:
    counts = Counter(hand.name for hand in hands)
    return listed(map(_counted, counts, counts.values()), "and") if hands else "no hand"


def _counted(name: str, count: int) -> str:
    if name.endswith("s"):
        return name if count == 1 else f"{name} twice"
    ending = "" if count == 1 else "es" if name.endswith("sh") else "s"
    return f"{_NUMBERS[count - 1]} {name}{ending}"


def _inside(name: str) -> str:
    return "you" if name == _YOU else name


def _whose(name: str) -> str:
    return "your" if name == _YOU else f"{name}'s"


def _has(name: str) -> str:
    return "have" if name == _YOU else "has"
