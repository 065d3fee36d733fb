"""`pocket-cards review FILE`: what the coach says of one seat's choices."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing

from engine import Match, SaveError, find_game
from engine.reviews import (
    FINE,
    MatchReview,
    Remark,
    chance_after,
    review,
    rounds_finished,
    summarise,
)
from handheld.commands import show
from handheld.commands.progress import ProgressBar
from handheld.model.review_words import headline
from handheld.model.sitting import Sitting
from handheld.storage.copies import read_copy

_WORTH_SAYING = 0.005  # of the chance of winning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a saved match")
    add("--seat", metavar="N", type=int, help="counted from 0 (default: the first person's)")
    add("--round", metavar="N", type=int, help="counted from 1 (default: every finished round)")


def run(arguments: argparse.Namespace) -> int:
    try:
        sitting = read_copy(arguments.file)
        if not isinstance(sitting, Sitting):
            raise SaveError("it holds house rules, and no match")
    except SaveError as error:
        raise ValueError(f"cannot open {arguments.file!r}: {error}") from None
    match = sitting.match
    seat = next(iter(sitting.people), 0) if arguments.seat is None else arguments.seat
    numbers, rounds = range(1, max(1, rounds_finished(match)) + 1), []
    for number in numbers if arguments.round is None else [arguments.round]:
        with closing(ProgressBar(sys.stderr, "choices", in_a_log=False)) as bar:
            rounds.append(review(match, seat, number, progress=bar.show))
        show(*report(match, seat, number, rounds[-1]))
    if len(rounds) > 1:
        show(*_what_mattered(MatchReview(tuple(rounds), ()).mattered_most))
    return 0


def report(match: Match, seat: int, number: int, remarks: Sequence[Remark]) -> Iterator[str]:
    summary, amount = summarise(match, seat, number, remarks), find_game(match.game).amount
    yield f"Round {number}, seat {seat}: {headline(remarks)}."
    for remark in remarks:
        yield f"{remark.index:5}  {remark.verdict:8}  {', '.join(remark.moves)}"
        if remark.verdict != FINE:
            yield f"{'':17}Better: {', '.join(remark.best_moves)}. {_chances(remark)}"
        elif remark.chance_lost >= _WORTH_SAYING:
            yield f"{'':17}Perhaps better: {', '.join(remark.best_moves)}"
        yield f"{'':17}{'Well played. ' * remark.praised}{remark.reason}"
    # Luck takes the rounding, so that the figures as printed add up.
    par, cost, result = map(round, (summary.par, summary.cost, summary.result))
    sums = {"Deal": par, "choices": -cost, "luck": result - par + cost, "result": result}
    signed = (f"{name} {'-' if it < 0 else '+'}{amount(abs(it))}" for name, it in sums.items())
    yield f"{', '.join(signed)}."
    yield f"Chance of winning the match: {chance_after(match, seat, number):.0%}."
    yield ""


def _what_mattered(remarks: Sequence[Remark]) -> Iterator[str]:
    yield "What mattered most:" if remarks else "No choice stood out."
    for remark in remarks:
        how = "Well played." if remark.praised else f"Better: {remark.better}. {_chances(remark)}"
        yield f"  Round {remark.round}, move {remark.index}: {remark.did}. {how}"


def _chances(remark: Remark) -> str:
    after = remark.chance - remark.chance_lost
    return f"Your chance fell from {remark.chance:.1%} to {after:.1%}."
