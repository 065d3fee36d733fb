"""What the coach says of a round or a match. Each choice is judged from its seat's view alone.

A verdict goes by the chance of winning the match. A round's sums are in its points or dollars.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

from engine.cards import quoted
from engine.coaching import Coach
from engine.computer import Pulse, carry_on
from engine.game import DEAL, View
from engine.games import PACKAGES, find_game, part_of
from engine.match import Match
from engine.search_table import Row, SearchTable
from engine.sentences import say

FINE, DOUBTFUL, MISTAKE = "fine", "doubtful", "mistake"
_CLEAR = 2.0  # standard errors
_LEAST_MISTAKE = 0.005  # of the chance of winning: there is none in a match as good as over
_WORST = 3  # how many choices a review dwells on

Progress = Callable[[int, int], None]


class Choice(NamedTuple):
    at: int  # the index of its first move
    view: View
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Remark:
    """One choice, priced. Amounts are means, in the game's points or dollars."""

    index: int  # into `match.moves`
    round: int
    moves: tuple[str, ...]  # all of the choice: a pass has several
    best_moves: tuple[str, ...]  # the same, if the choice was sound
    did: str  # `moves` and `best_moves` in a player's words
    better: str
    verdict: str  # "fine", "doubtful" or "mistake"
    chance: float  # of winning the match, before the choice
    chance_lost: float  # by the choice; never negative
    par: float  # what the round was worth before the choice, played well
    cost: float  # how much of that the choice gave away; never negative
    praised: bool  # it was fine, where the obvious choice was a fault
    saved: float  # how far such a choice was ahead of the obvious one
    reason: str
    figures: str  # the choice against the best, or the next best
    kind: str  # of a fault: one of `kinds_of_mistake`
    idea: str
    giving_up: float  # what the round would come to if the seat paid no more

    @property
    def move(self) -> str:
        return self.moves[0]

    @property
    def best(self) -> str:
        """Of a better pass, a card that was not passed."""
        return next((move for move in self.best_moves if move not in self.moves), self.move)


@dataclass(frozen=True)
class Summary:
    """A round in short, with luck apart from skill: `result == par - cost + luck`."""

    worst: tuple[Remark, ...]  # the dearest first, and one of each idea
    good: Remark | None
    mistakes: int
    par: float  # what the round was worth at the first choice, played well
    cost: float  # of all the choices, small slips too
    luck: float
    result: float  # what the round was worth to the seat; more is better
    gamble: bool  # par is less than giving up at once: good play risks points for the match
    declined: bool  # and the seat did not take that gamble

    @property
    def only_unlucky(self) -> bool:
        """Whether the round was lost with no fault, and luck did far more than small slips."""
        return not self.worst and self.result < 0 and self.luck < -2 * self.cost


@dataclass(frozen=True)
class MatchReview:
    """One seat's part in the finished rounds of a match."""

    rounds: tuple[tuple[Remark, ...], ...]  # from round 1
    chances: tuple[float, ...]  # of winning: before the first deal, and then after each round

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return tuple(remark for remarks in self.rounds for remark in remarks)

    @property
    def mattered_most(self) -> tuple[Remark, ...]:
        """The three dearest faults. Where there are fewer, good play makes up the number."""
        faults = sorted(_faults(self.remarks), key=lambda remark: -remark.chance_lost)
        return tuple([*faults, *_praised(self.remarks)][:_WORST])


def review(
    match: Match,
    seat: int = 0,
    round: int | None = None,
    *,
    pulse: Pulse | None = None,
    progress: Progress | None = None,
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
    return said_once(remarks)


def review_match(
    match: Match, seat: int = 0, *, pulse: Pulse | None = None, progress: Progress | None = None
) -> MatchReview:
    """Every finished round's `review`. `progress` is told the rounds judged, and their total."""
    _check_seat(match, seat)
    numbers, rounds = range(1, rounds_finished(match) + 1), []
    for number in numbers:
        rounds.append(review(match, seat, number, pulse=pulse))
        if progress:
            progress(number, len(numbers))
    chances = (chance_after(match, seat, number) for number in (0, *numbers))
    return MatchReview(tuple(rounds), tuple(chances))


def summarise(match: Match, seat: int, round: int | None, remarks: Sequence[Remark]) -> Summary:
    """What the remarks of `review` come to, beside how the round ended.

    Where the seat had no choice, the deal decided all, and promised just what it gave.
    """
    coach, ended = _coach(match.game), _view_after(match, seat, round)
    result = coach.result(ended)
    par, giving_up = (remarks[0].par, remarks[0].giving_up) if remarks else (result, result)
    gamble = par < giving_up - 1
    cost = min(
        sum(remark.cost for remark in remarks),
        coach.most_at_stake(ended),
    )
    # In 1024ths, which floats add exactly.
    par, cost, result = (int(amount * 1024) / 1024 for amount in (par, cost, result))
    return Summary(
        worst=tuple(_faults(remarks)[:_WORST]),
        good=next(iter(_praised(remarks)), None),
        mistakes=sum(remark.verdict == MISTAKE for remark in remarks),
        par=par,
        cost=cost,
        luck=result - par + cost,
        result=result,
        gamble=gamble,
        declined=gamble and result == giving_up,
    )


def chance_after(match: Match, seat: int, round: int) -> float:
    """The seat's chance of winning the match after a finished round; with 0, before the deal."""
    if round == 0:
        return 1 / match.form.sides
    view = _view_after(match, seat, round)
    if view.winners:
        return (seat in view.winners) / len({each % match.form.sides for each in view.winners})
    return _coach(match.game).chance(view)


def kinds_of_mistake(game: str) -> Mapping[str, str]:
    """Each `kind` that a remark may have, with a player's name for it."""
    return _coach(game).KINDS


def said_once(remarks: Sequence[Remark]) -> tuple[Remark, ...]:
    """A round's remarks. An idea is told where it mattered most, and elsewhere the figures are."""
    said: dict[str, Remark] = {}
    told = []
    for remark in sorted(remarks, key=_gravest_first):
        first = said.get(remark.idea) or said.get(remark.reason)
        told.append(replace(remark, reason=_again(remark, first)) if first else remark)
        said = {remark.idea: remark, remark.reason: remark} | said
    return tuple(sorted(told, key=lambda remark: remark.index))


def _again(remark: Remark, first: Remark) -> str:
    if remark.verdict == FINE or first.reason == first.figures:
        return remark.figures
    return say("The same slip as your choice to {}. {}", _within(first.did), remark.figures)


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


def remark_on(choice: Choice, pulse: Pulse = carry_on) -> Remark:
    """Any choice from any position, for the price of one hint."""
    at, view, moves = choice
    coach = _coach(view.game)
    table = coach.search(view, pulse, moves)
    made = table.row_of(moves)
    assert made is not None
    best = made if made.sound else table.best
    verdict = verdict_on(table, made)
    obvious = next((row for row in table.rows if row.obvious), made)
    praised = made.sound and verdict_on(table, obvious) != FINE
    reason = coach.reason(view, table, made, verdict != FINE)
    rival = obvious if praised else next((row for row in table.rows if row is not made), made)
    figures = reason.figures or figures_of(view, made, rival)
    return Remark(
        index=at,
        round=view.round,
        moves=moves,
        best_moves=moves if made.sound else best.moves,
        did=coach.describe(view, moves),
        better=coach.describe(view, moves if made.sound else best.moves),
        verdict=verdict,
        chance=table.best.chance,
        chance_lost=max(0.0, best.chance - made.chance),
        par=table.par,
        cost=0.0 if made.sound else max(0.0, table.par - made.points),
        praised=praised,
        saved=max(0.0, made.points - obvious.points) * praised,
        reason=reason.text or figures,
        figures=figures,
        kind="" if verdict == FINE else reason.kind,
        idea=reason.idea or reason.text or figures,
        giving_up=table.giving_up,
    )


def verdict_on(table: SearchTable[Row], row: Row) -> str:
    """A mistake loses enough of the match to matter, and is clear of the search's noise."""
    lost, matters = table.best.chance - row.chance, max(table.matters, _LEAST_MISTAKE)
    if row.sound or lost < matters / 2 or lost <= row.error:
        return FINE
    return MISTAKE if lost >= matters and lost > _CLEAR * row.error else DOUBTFUL


def figures_of(view: View, one: Row, other: Row) -> str:
    """Two choices side by side: by the match, or where that does not part them, by the round."""
    high, low = sorted((one, other), key=lambda row: (-round(100 * row.chance), -row.points))
    first, second = (_coach(view.game).describe(view, row.moves) for row in (high, low))
    wins, fewer = round(100 * high.chance), round(100 * low.chance)
    if one is other:
        return say("{}: you win about {} matches in 100", first, wins)
    if wins > fewer:
        return say("{}: you win about {} matches in 100. {}: {}", first, wins, second, fewer)
    if round(high.points - low.points):
        gain = find_game(view.game).amount(high.points - low.points)
        return say("{}: about {} better than to {}", first, gain, _within(second))
    return say("{} or {}: either wins about {} matches in 100", first, _within(second), wins)


def _within(order: str) -> str:
    """An order as it is written in the middle of a sentence."""
    template, facts = getattr(order, "template", order), getattr(order, "facts", ())
    return say(template[0].lower() + template[1:], *facts)


def _gravest_first(remark: Remark) -> tuple[int, bool, float]:
    return (MISTAKE, DOUBTFUL, FINE).index(remark.verdict), not remark.praised, -remark.chance_lost


def _faults(remarks: Iterable[Remark]) -> list[Remark]:
    """The gravest first, and in each round one of each idea."""
    firsts: dict[tuple[int, str], Remark] = {}
    for remark in sorted(remarks, key=_gravest_first):
        if remark.verdict != FINE:
            firsts.setdefault((remark.round, remark.idea), remark)
    return list(firsts.values())


def _praised(remarks: Iterable[Remark]) -> list[Remark]:
    return sorted((each for each in remarks if each.praised), key=lambda each: -each.saved)


def _view_after(match: Match, seat: int, round: int | None) -> View:
    stop = moves_of(match, round).stop
    _check_seat(match, seat)
    return match.copy(stop).view(seat)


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
