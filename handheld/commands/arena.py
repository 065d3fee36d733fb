"""`pocket-cards arena`: one level of computer player against another."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

from engine import GAMES, LEVELS, find_game
from engine.arena import Outcome, compare
from engine.cards import quoted
from engine.options import Value, listed
from handheld.commands.progress import ProgressBar

_INTERRUPTED = 130  # as shells report a program that Ctrl-C ended


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", choices=GAMES, help=listed(GAMES))
    parser.add_argument(
        "--levels",
        metavar="A,B",
        default="expert,normal",
        help=f"two of {listed(LEVELS, 'and')} (default: %(default)s)",
    )
    parser.add_argument(
        "--matches",
        metavar="N",
        type=int,
        default=100,
        help="made up to an even number: each deal is played twice (default: %(default)s)",
    )
    parser.add_argument("--players", metavar="N", type=int, help="the seats at the table")
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="a house rule, such as draw_one=true; give it once for each",
    )
    parser.add_argument(
        "--seed",
        metavar="N",
        type=int,
        default=0,
        help="the first game number (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs", metavar="N", type=int, help="processes to play on (default: one for each core)"
    )


def run(arguments: argparse.Namespace) -> int:
    first, second = _levels(arguments.levels)
    options = _options(arguments.option)
    try:
        with closing(ProgressBar(sys.stderr, "matches")) as bar:
            outcome = compare(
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
        return _INTERRUPTED
    except ChildProcessError as error:
        print(f"Stopped: {error}.", file=sys.stderr)
        return 1
    print("\n".join(report(arguments.game, outcome)))
    return 0


def report(game: str, outcome: Outcome) -> Iterator[str]:
    """The outcome as lines of ASCII, which any console can show."""
    form, seeds = outcome.form, outcome.seeds
    house_rules = [
        f"{name}={str(value).lower()}"
        for name, value in outcome.options.items()
        if value != form.defaults[name]
    ]
    yield ", ".join([find_game(game).title, form.name, *house_rules])
    deals = f"games {seeds[0]} to {seeds[-1]}, each" if len(seeds) > 1 else f"game {seeds[0]},"
    yield f"{outcome.matches:,} matches: {deals} played from both sides"
    if form.sides > 2:
        yield f"The two take alternate places among the {form.sides} sides; an even rate is 50%"
    yield ""
    width = max(len(standing.name) for standing in outcome.standings)
    yield f"{'':{width}}     wins  win rate     95% interval    mean move    p99 move"
    for standing in outcome.standings:
        low, high = standing.interval
        wins = f"{standing.wins:,.1f}".removesuffix(".0")
        yield (
            f"{standing.name:{width}}{wins:>9}{standing.win_rate:10.1%}"
            f"{f'{low:.1%} to {high:.1%}':>17}"
            f"{standing.mean_seconds * 1000:10.2f} ms{standing.p99_seconds * 1000:9.2f} ms"
        )
    yield ""
    if outcome.shared:
        yield f"Shared wins, split between the two: {outcome.shared:,}"
    first, second = (standing.name for standing in outcome.standings)
    yield f"Mean final score, {first} less {second}: {outcome.score_difference:+,.1f}"


def _levels(text: str) -> list[str]:
    levels = [level.strip() for level in text.split(",")]
    if len(levels) != 2:
        raise ValueError(
            f"--levels takes two of {listed(LEVELS, 'and')}, as in expert,normal, "
            f"not {quoted(text)}"
        )
    return levels


def _options(texts: Sequence[str]) -> dict[str, Value]:
    """Names and values as typed. The game's declaration judges them, and lists what it allows."""
    options: dict[str, Value] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise ValueError(f"--option is written NAME=VALUE, not {quoted(text)}")
        if name in options:
            raise ValueError(f"--option {quoted(name)} is given twice")
        options[name] = _value(value)
    return options


def _value(text: str) -> Value:
    with suppress(ValueError):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text.lower())
