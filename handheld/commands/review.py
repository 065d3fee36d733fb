"""`pocket-cards review FILE`: what the coach says of one seat's choices."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing

from engine import Match, SaveError
from engine.cards import SUIT_LETTERS, SUIT_SYMBOLS
from engine.reviews import FINE, Remark, review, rounds_finished, summarise
from handheld.commands.progress import ProgressBar
from handheld.model.sitting import Sitting
from handheld.model.verdict import amount_of, headline, luck_line
from handheld.storage.copies import read_copy

# Cards are printed with letters, so that any console can show them.
_LETTERS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS[:4])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved match")
    parser.add_argument(
        "--seat", metavar="N", type=int, help="counted from 0 (default: the first person's)"
    )
    parser.add_argument(
        "--round", metavar="N", type=int, help="counted from 1 (default: every finished round)"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        sitting = read_copy(arguments.file)
        if not isinstance(sitting, Sitting):
            raise SaveError("it holds house rules, and no match")
    except SaveError as error:
        raise ValueError(f"cannot open {arguments.file!r}: {error}") from None
    match, seat = sitting.match, arguments.seat
    if seat is None:
        seat = next((at for at, each in enumerate(sitting.seats) if each.level is None), 0)
    every = range(1, max(1, rounds_finished(match)) + 1)
    for number in every if arguments.round is None else [arguments.round]:
        with closing(ProgressBar(sys.stderr, "choices", in_a_log=False)) as bar:
            remarks = review(match, seat, number, progress=bar.show)
        print("\n".join(report(match, seat, number, remarks)).translate(_LETTERS), flush=True)
    return 0


def report(match: Match, seat: int, number: int, remarks: Sequence[Remark]) -> Iterator[str]:
    summary = summarise(match, seat, number, remarks)
    yield f"Round {number}, seat {seat}: {headline(summary, len(remarks))}"
    for remark in remarks:
        yield f"{remark.index:5}  {remark.verdict:8}  {', '.join(remark.moves)}"
        if remark.best != remark.move:
            cost = amount_of(match.game, remark.cost)
            how = "Perhaps better" if remark.verdict == FINE else f"Better by about {cost}"
            yield f"{'':17}{how}: {', '.join(remark.best_moves)}"
        yield f"{'':17}{remark.reason}"
    yield luck_line(match.game, summary)
    yield ""
