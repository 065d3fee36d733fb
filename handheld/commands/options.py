"""The flag `--option`, by which a command is given house rules."""

import argparse
from collections.abc import Sequence
from contextlib import suppress

from engine.cards import quoted
from engine.options import Value


def add_option_flag(parser: argparse.ArgumentParser, example: str) -> None:
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help=f"a house rule, such as {example}; give it once for each",
    )


def parse_options(texts: Sequence[str]) -> dict[str, Value]:
    """Names and values as typed. The game's declaration judges them, and lists what it allows."""
    options: dict[str, Value] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise ValueError(f"--option is written NAME=VALUE, not {quoted(text)}")
        name, value = name.strip().lower().replace("-", "_").replace(" ", "_"), value.strip()
        if name in options:
            raise ValueError(f"--option {quoted(name)} is given twice")
        options[name] = _value(value)
    return options


def _value(text: str) -> Value:
    with suppress(ValueError):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text.lower())
