"""What the coach says of a finished round. Each choice is judged from its seat's view alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from random import Random
from typing import NamedTuple

from engine.cards import quoted
from engine.computer import Pulse, carry_on
from engine.game import DEAL, View
from engine.games import PACKAGES, part_of
from engine.match import Match
from engine.prices import Coach, Price

FINE, DOUBTFUL, MISTAKE = "fine", "doubtful", "mistake"
_CLEAR = 2.0  # standard errors
_WORST = 3  # how many choices a verdict dwells on


class Choice(NamedTuple):
    at: int  # the index of its first move
    view: View
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Remark:
    """One choice, priced. Amounts are means, in the game's points or dollars."""

    index: int  # into `match.moves`
    move: str
    best: str  # of a better pass, a card that was not passed
    cost: float  # what the move gave away; never negative
    verdict: str  # "fine", "doubtful" or "mistake"
    reason: str
    moves: tuple[str, ...]  # all of the choice: a pass has several
    best_moves: tuple[str, ...]
    did: str  # `moves` and `best_moves` in a player's words
    better: str
    saved: float  # how far a good choice was ahead of the obvious one
    expected: float | None  # what the round was worth to the seat after the choice


@dataclass(frozen=True)
class Summary:
    """A round in short, with luck apart from skill."""

    worst: tuple[Remark, ...]  # the dearest first
    good: Remark | None
    mistakes: int
    cost: float  # of all the choices that were not fine
    result: float  # what the round was worth to the seat; more is better
    luck: float | None  # how much of that its choices do not account for

    @property
    def only_unlucky(self) -> bool:
        """Whether the round was lost with no mistake, and went worse than it promised."""
        return not self.mistakes and self.result < 0 and (self.luck or 0) < -self.cost


def review(
    match: Match,
    seat: int = 0,
    round: int | None = None,
    *,
    pulse: Pulse | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> tuple[Remark, ...]:
    """A remark on each of the seat's choices in a finished round: by default, the last.

    `pulse` is as for `advise`. `progress` is told the choices judged, and their total.
    """
    choices = list(choices_in(match, seat, moves_of(match, round)))
    remarks: list[Remark] = []
    for choice in choices:
        if progress:
            progress(len(remarks), len(choices))
        remarks.append(remark_on(choice, pulse or carry_on))
    if progress and choices:
        progress(len(choices), len(choices))
    return tuple(remarks)


def summarise(match: Match, seat: int, round: int | None, remarks: Sequence[Remark]) -> Summary:
    """What the remarks of `review` come to, beside how the round ended."""
    _check_seat(match, seat)
    result = _coach(match.game).result(match.copy(moves_of(match, round).stop).view(seat))
    faults = [remark for remark in remarks if remark.verdict != FINE]
    faults.sort(key=lambda remark: (remark.verdict != MISTAKE, -remark.cost))
    good = [remark for remark in remarks if remark.verdict == FINE and remark.saved > 0]
    luck = None
    for remark in remarks:
        if remark.expected is not None:
            later = sum(fault.cost for fault in faults if fault.index > remark.index)
            luck = result - (remark.expected - later)
            break
    return Summary(
        worst=tuple(faults[:_WORST]),
        good=max(good, key=lambda remark: remark.saved, default=None),
        mistakes=sum(remark.verdict == MISTAKE for remark in faults),
        cost=sum(remark.cost for remark in faults),
        result=result,
        luck=luck,
    )


def rounds_finished(match: Match) -> int:
    return match.round - (not match.round_over)


def moves_of(match: Match, round: int | None) -> range:
    """The indices of a finished round's moves, without the deal."""
    if not isinstance(match, Match):
        raise ValueError(f"a review is of a match, not of {quoted(match)}")
    number = max(1, rounds_finished(match)) if round is None else round
    if type(number) is not int or not 1 <= number <= match.round:
        rounds = f"rounds 1 to {match.round}" if match.round > 1 else "only round 1"
        raise ValueError(f"there is no round {quoted(number)}; the match has {rounds}")
    if number > rounds_finished(match):
        raise ValueError(f"round {number} is not finished")
    deals = [-1, *(at for at, move in enumerate(match.moves) if move == DEAL), match.move_count]
    return range(deals[number - 1] + 1, deals[number])


def choices_in(match: Match, seat: int, indices: range) -> Iterator[Choice]:
    """The seat's choices that lie wholly among those moves. A forced move is no choice."""
    _check_seat(match, seat)
    moves, replay, free_from = match.moves, match.copy(indices.start), 0
    for at in indices:
        if at >= free_from and replay.to_move == seat and len(replay.legal_moves()) > 1:
            view = replay.view(seat)
            free_from = at + choice_length(view)
            if at < free_from <= indices.stop:
                yield Choice(at, view, moves[at:free_from])
        replay.play(moves[at])


def choice_length(view: View) -> int:
    """How many moves make the choice that starts from this view; 0 if there is no choice."""
    return _coach(view.game).choice_length(view) if len(view.legal_moves) > 1 else 0


def remark_on(choice: Choice, pulse: Pulse) -> Remark:
    at, view, moves = choice
    coach = _coach(view.game)
    dice = Random(f"review {view.seat} {len(view.events)} {view.hand}")
    price = coach.price(view, moves, dice, pulse)
    return Remark(
        index=at,
        move=moves[0],
        best=next((move for move in price.best if move not in moves), moves[0]),
        cost=max(0.0, float(price.cost)),
        verdict=verdict_of(price),
        reason=price.reason,
        moves=moves,
        best_moves=price.best,
        did=coach.describe(view, moves),
        better=coach.describe(view, price.best),
        saved=price.saved,
        expected=price.expected,
    )


def verdict_of(price: Price) -> str:
    """A mistake costs enough to matter, and is clear of the search's noise."""
    if price.cost >= price.matters and price.cost > _CLEAR * price.noise:
        return MISTAKE
    return DOUBTFUL if price.cost >= price.matters / 2 and price.cost > price.noise else FINE


@cache
def has_coach(game: str) -> bool:
    return find_spec(f"{PACKAGES[game]}.coach") is not None


def _coach(game: str) -> Coach:
    if not has_coach(game):
        raise ValueError(f"there is no coach for {game}")
    coach: Coach = part_of(game, "coach")
    return coach


def _check_seat(match: Match, seat: int) -> None:
    if type(seat) is not int or not 0 <= seat < match.players:
        raise ValueError(f"there is no seat {quoted(seat)}; the seats are 0 to {match.players - 1}")
