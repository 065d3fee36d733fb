"""`pocket-cards arena`: one level of computer player against another."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing

from engine import GAMES, LEVELS, find_game
from engine.arena import Comparison, compare
from engine.cards import quoted
from engine.sentences import listed
from handheld.commands import INTERRUPTED, show
from handheld.commands.options import add_option_flag, parse_options
from handheld.commands.progress import ProgressBar

_DEFAULT = " (default: %(default)s)"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", type=str.lower, choices=GAMES, help=listed(GAMES))
    levels = f"two of {listed(LEVELS, 'and')}; normal:Bo seats a regular at that level"
    add("--levels", metavar="A,B", default="expert,normal", help=levels + _DEFAULT)
    even = "made up to an even number: each deal is played twice"
    add("--matches", metavar="N", type=int, default=100, help=even + _DEFAULT)
    add("--players", metavar="N", type=int, help="the seats at the table")
    add_option_flag(parser, "draw_one=true")
    add("--seed", metavar="N", type=int, default=0, help="the first game number" + _DEFAULT)
    add("--jobs", metavar="N", type=int, help="processes to play on (default: one for each core)")


def run(arguments: argparse.Namespace) -> int:
    first, second = _levels(arguments.levels)
    options = parse_options(arguments.option)
    try:
        with closing(ProgressBar(sys.stderr, "matches")) as bar:
            comparison = compare(
                arguments.game,
                first,
                second,
                arguments.matches,
                players=arguments.players,
                options=options,
                seed=arguments.seed,
                jobs=arguments.jobs,
                progress=bar.show,
            )
    except KeyboardInterrupt:
        print("Stopped before the last match.", file=sys.stderr)
        return INTERRUPTED
    except ChildProcessError as error:
        print(f"Stopped: {error}.", file=sys.stderr)
        return 1
    show(*report(arguments.game, comparison))
    return 0


def report(game: str, comparison: Comparison) -> Iterator[str]:
    form, seeds = comparison.form, comparison.seeds
    house_rules = [
        f"{name}={str(value).lower()}"
        for name, value in comparison.options.items()
        if value != form.defaults[name]
    ]
    yield ", ".join([find_game(game).title, form.name, *house_rules])
    deals = f"games {seeds[0]} to {seeds[-1]}, each" if len(seeds) > 1 else f"game {seeds[0]},"
    yield f"{comparison.matches:,} matches: {deals} played from both sides"
    if form.sides > 2:
        yield f"The two take alternate places among the {form.sides} sides; an even rate is 50%"
    yield ""
    width = max(len(standing.name) for standing in comparison.standings)
    yield f"{'':{width}}     wins  win rate     95% interval    mean move    p99 move"
    for standing in comparison.standings:
        low, high = standing.interval
        wins = f"{standing.wins:,.1f}".removesuffix(".0")
        yield (
            f"{standing.name:{width}}{wins:>9}{standing.win_rate:10.1%}"
            f"{f'{low:.1%} to {high:.1%}':>17}"
            f"{standing.mean_seconds * 1000:10.2f} ms{standing.p99_seconds * 1000:9.2f} ms"
        )
    yield ""
    if comparison.shared:
        yield f"Shared wins, split between the two: {comparison.shared:,}"
    first, second = (standing.name for standing in comparison.standings)
    yield f"Mean final score, {first} less {second}: {comparison.score_difference:+,.1f}"


def _levels(text: str) -> list[str]:
    named = (each.partition(":") for each in text.split(","))
    levels = [level.strip().lower() + colon + name.strip().title() for level, colon, name in named]
    if len(levels) != 2:
        raise ValueError(
            f"--levels takes two of {listed(LEVELS, 'and')}, as in expert,normal, "
            f"not {quoted(text)}"
        )
    return levels
