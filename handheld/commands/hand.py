"""`pocket-cards hand`: what Ask about a hand says of some cards."""

import argparse
from collections.abc import Iterator, Sequence

from engine.cards import cards_text
from engine.computer import carry_on
from handheld.commands import show
from handheld.commands.options import add_option_flag, parse_options
from handheld.model.typed_cards import typed_hands
from handheld.tables.adviser import Row, adviser_of
from handheld.tables.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # A parser for each game, so that flags may stand before the cards or after them.
    games = parser.add_subparsers(dest="game", metavar="GAME", required=True)
    games.type = lambda word: word.lower() if word.lower() in games.choices else word
    for name, room in GAMES.items():
        if room.answers:
            game, adviser = games.add_parser(name, help=room.answers), adviser_of(name)
            game.add_argument("cards", metavar="CARD", nargs="+", help="as in QS, or A K of spades")
            game.add_argument("--advice", action="store_true", help="add the coach's advice")
            game.set_defaults(option=[])
            adviser.add_arguments(game)
            if adviser.by_rules:
                add_option_flag(game, adviser.by_rules)


def run(arguments: argparse.Namespace) -> int:
    hands = typed_hands(" ".join(arguments.cards))
    if not all(hands):
        raise ValueError("there are no cards: write each as a rank and a suit, as in QS")
    options = parse_options(arguments.option)
    adviser, case = adviser_of(arguments.game).from_flags(arguments, options)
    adviser.check(hands)
    cases = range(len(adviser.cases(hands))) if case is None else [case]
    parts = [part for case in cases for part in adviser.facts(hands, case)]
    if arguments.advice:
        advice = [part for case in cases for part in adviser.advice(hands, case, carry_on)]
        parts += [part for at, part in enumerate(advice) if part not in advice[:at]]
    elif len(parts) == 1:
        parts = [parts[0]._replace(heading="")]
    blocks = ("\n".join(filter(None, (it.heading, *_lines(it.rows), it.note))) for it in parts)
    show("\n\n".join(blocks))
    return 0


def _lines(rows: Sequence[Row]) -> Iterator[str]:
    width = max((len(row.name) for row in rows), default=0)
    for name, cards, points, _ in rows:
        yield f"{name:{width}}{f' {points:>5}' * bool(points)}  {cards_text(cards)}".rstrip()
