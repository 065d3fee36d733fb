"""`pocket-cards hand`: what some cards are worth in Ponker or Pinochle.

Cards are printed as they are typed, QS and not Q♠, so any console can show them.
"""

import argparse
import re
from collections.abc import Iterator, Sequence

import engine
from engine.cards import (
    RANK_LETTERS,
    RANK_NAMES,
    SUIT_LETTERS,
    SUIT_NAMES,
    Card,
    cards_text,
    quoted,
)
from engine.options import Value, listed
from handheld.commands.options import add_option_flag, parse_options

_DEFAULT_DECK = 48
_RANKS = dict(zip(RANK_NAMES, RANK_LETTERS, strict=True)) | {"deuce": "2", "10": "T"}
_SUITS = {name[:-1]: letter for name, letter in zip(SUIT_NAMES, SUIT_LETTERS, strict=True)}
_SUITS |= {f"{name}s": letter for name, letter in _SUITS.items()}
_NAMED = re.compile(r"([^\s,]+)\s+of\s+([^\s,]+)", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # A parser for each game, so that flags may stand before the cards or after them.
    games = parser.add_subparsers(dest="game", metavar="GAME", required=True)
    games.type = lambda word: word.lower() if word.lower() in games.choices else word
    ponker = games.add_parser("ponker", help="the best layout of up to ten cards")
    pinochle = games.add_parser("pinochle", help="each meld, and the total")
    for game in (ponker, pinochle):
        game.add_argument("cards", metavar="CARD", nargs="+", help="as in QS, or queen of spades")
    pinochle.add_argument("--trump", metavar="SUIT", required=True, help="S, H, D, C, or a name")
    pinochle.add_argument(
        "--deck",
        metavar="N",
        type=int,
        default=_DEFAULT_DECK,
        help="48, 64, 80 or 96 cards (default: %(default)s)",
    )
    add_option_flag(pinochle, 'extra_royals=true or melds="run 250"')


def run(arguments: argparse.Namespace) -> int:
    cards = engine.parse_cards(_NAMED.sub(_in_letters, " ".join(arguments.cards)))
    if not cards:
        raise ValueError("there are no cards: write each as a rank and a suit, as in QS")
    if arguments.game == "ponker":
        lines = _layout(cards)
    else:
        lines = _melds(cards, arguments.trump, arguments.deck, parse_options(arguments.option))
    print("\n".join(lines))
    return 0


def _in_letters(named: re.Match[str]) -> str:
    """ "Ace of spades" as AS."""
    rank, suit = named[1].lower(), named[2].lower()
    letters = _RANKS.get(rank, rank) + _SUITS.get(suit, suit)
    try:
        engine.parse_cards(letters)
    except ValueError:
        example = "name a rank and a suit, as in queen of spades"
        raise ValueError(f"{quoted(named[0])} is not a card: {example}") from None
    return letters


def _layout(cards: Sequence[Card]) -> Iterator[str]:
    hands = engine.ponker.lay_out(cards)
    rows = [(hand.name, hand.cards) for hand in hands]
    if not hands:
        yield "No hand"
    elif spare := tuple(card for card in cards if all(card not in hand.cards for hand in hands)):
        rows.append(("Left over", spare))
    width = max((len(name) for name, _ in rows), default=0)
    for name, held in rows:
        yield f"{name:{width}}  {cards_text(held)}"
    if len(cards) in (5, 10):
        wins = engine.ponker.percent(engine.ponker.showdowns_won(cards))
        to_come = ", with five more cards to come" * (len(cards) == 5)
        yield f"Wins {wins} of showdowns against one other hand{to_come}"


def _melds(cards: Sequence[Card], trump: str, deck: int, chosen: dict[str, Value]) -> Iterator[str]:
    try:
        suit = engine.parse_suit(_SUITS.get(trump.strip().lower(), trump))
    except ValueError:
        raise ValueError(f"--trump must be S, H, D or C, not {quoted(trump)}") from None
    from engine.pinochle.forms import FORMS, rules_for

    # Every deck has a form for four, and those forms take every house rule about meld.
    sizes = {form.defaults["deck"]: form for form in FORMS if form.players == 4}
    size = chosen.get("deck", deck)
    if size not in sizes:
        decks = listed(map(str, sizes))
        raise ValueError(f"there is no deck of {quoted(size)} cards; a deck has {decks}")
    rules = rules_for(sizes[size], sizes[size].settle(chosen))
    melds = rules.melds_in(cards, suit)
    width = max([len("Total"), *(len(meld.name) for meld in melds)])
    for meld in melds:
        yield f"{meld.name:{width}} {meld.points:5}  {cards_text(meld.cards)}"
    yield f"{'Total':{width}} {sum(meld.points for meld in melds):5}"
