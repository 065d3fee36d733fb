"""The command line. Nothing here imports pygame, so the commands need no display."""

from __future__ import annotations

import argparse
import errno
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

import engine
from engine.cards import quoted
from engine.sentences import listed
from engine.shuffle import MAX_GAME_NUMBER
from handheld import __version__
from handheld.commands import INTERRUPTED, CannotShow, show

PROGRAM = "pocket-cards"
MAX_SCALE = 16
PIPE_CLOSED = 141  # as shells report a program whose reader has gone
COMMANDS = {
    "hand": "show what some cards are worth",
    "arena": "play one level of computer player against another",
    "review": "say what the coach makes of the choices in a saved match",
}


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            show()  # what argparse has left unwritten
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return INTERRUPTED
    except CannotShow as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it exits
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is Windows's word for it
            return PIPE_CLOSED
        print(f"{PROGRAM}: cannot write the output: {error.strerror}", file=sys.stderr)
        return 1


def _run(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        return _run_command(words[0], words[1:])
    parser = _parser()
    arguments = parser.parse_args(words)
    try:
        _check(arguments)
    except ValueError as error:
        parser.error(str(error))
    from handheld.launch import launch

    return launch(arguments, parser)


def _run_command(name: str, words: list[str]) -> int:
    command = import_module(f"handheld.commands.{name}")
    parser = argparse.ArgumentParser(f"{PROGRAM} {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_args(words))
    except ValueError as error:
        parser.error(str(error))
    return status


def _parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {PROGRAM} {name:6} {about}" for name, about in COMMANDS.items())
    parser = argparse.ArgumentParser(
        PROGRAM,
        description=f"{listed(map(str.title, engine.GAMES), 'and')} on a Pocket PC.",
        epilog=f"commands, each with its own --help:\n{commands}",
        # Left to find the width, argparse would import shutil and its compressors at every start.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=78),
        allow_abbrev=False,  # so that a later flag cannot break a short form in somebody's script
    )
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help="a saved match to open")
    add(
        "--game",
        metavar="NAME",
        type=str.lower,
        choices=engine.GAMES,
        help="start a match of %(choices)s",
    )
    add("--seed", metavar="N", type=_number(0, MAX_GAME_NUMBER), help="its game number")
    add("--players", metavar="N", type=_number(1, 99), help="its seats; you are in the first")
    add("--beam", metavar="N", type=_number(1, 99), help="keep its last N seats for phones")
    add("--listen", metavar="ADDRESS[:PORT]", type=_place, help="where to beam from")
    add("--demo", action="store_true", help="the computer plays every seat")
    add(
        "--matches",
        metavar="N",
        type=_number(1, MAX_GAME_NUMBER),
        help="with --demo: play N matches at full speed, print each result and exit",
    )
    add("--scale", metavar="N", type=_number(1, MAX_SCALE), help="enlarge the screen N times")
    add("--fullscreen", action="store_true", help="fill the display")
    add(
        "--rotate",
        metavar="DEGREES",
        type=int,
        choices=(0, 90, 180, 270),
        help="turn the picture, the stylus and the D-pad clockwise: %(choices)s",
    )
    add("--bare", action="store_true", help="the screen alone, without the device around it")
    add("--mute", action="store_true", help="no sounds")
    add("--data-dir", metavar="DIR", help="where to keep matches, settings and statistics")
    add("--screenshot", metavar="FILE", help="write the first settled screen as PNG, and exit")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most
        ):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most}"
            )
        return int(text)

    return read


def _place(text: str) -> str:
    from handheld.beam.addresses import read_place

    try:
        read_place(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _check(arguments: argparse.Namespace) -> None:
    """Refuse flags that make no sense together, before a window opens."""
    if arguments.file is not None and (arguments.game or arguments.demo):
        raise ValueError(
            f"a file, {quoted(arguments.file)}, cannot be opened with --game or --demo"
        )
    if arguments.players is not None and not arguments.game:
        raise ValueError("--players needs --game")
    if arguments.seed is not None and not (arguments.game or arguments.demo):
        raise ValueError("--seed needs --game or --demo")
    if arguments.matches is not None and (not arguments.demo or arguments.screenshot):
        raise ValueError("--matches needs --demo, and cannot go with --screenshot")
    for flag in ("data_dir", "screenshot"):
        if getattr(arguments, flag) == "":
            raise ValueError(f"--{flag.replace('_', '-')} needs a name, and this one is empty")
    if arguments.players is not None:
        try:
            engine.new_match(arguments.game, 0, arguments.players)
        except ValueError as error:
            raise ValueError(f"--players: {error}") from None
    if arguments.beam is not None:
        if not arguments.game or arguments.demo:
            raise ValueError("--beam needs --game, and cannot go with --demo")
        seats = arguments.players or engine.find_game(arguments.game).default_players
        if arguments.beam > seats:
            raise ValueError(f"--beam {arguments.beam}: there are {seats} seats; see --players")
