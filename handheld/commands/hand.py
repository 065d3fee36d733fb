"""`pocket-cards hand`: what some cards are worth in Ponker or Pinochle.

Cards are printed as they are typed, QS and not Q♠, so any console can show them.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence

import engine
from engine.cards import Card, quoted

_DEFAULT_DECK = 48


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # A parser for each game, so that flags may stand before the cards or after them.
    games = parser.add_subparsers(dest="game", metavar="GAME", required=True)
    ponker = games.add_parser("ponker", help="the best layout of up to ten cards")
    pinochle = games.add_parser("pinochle", help="each meld, and the total")
    for game in (ponker, pinochle):
        game.add_argument("cards", metavar="CARD", nargs="+", help="a rank and a suit, as in QS")
    pinochle.add_argument("--trump", metavar="SUIT", required=True, help="S, H, D or C")
    pinochle.add_argument(
        "--deck",
        metavar="N",
        type=int,
        default=_DEFAULT_DECK,
        help="48, 64, 80 or 96 cards (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    cards = engine.parse_cards(" ".join(arguments.cards))
    if not cards:
        raise ValueError("there are no cards: write each as a rank and a suit, as in QS")
    if arguments.game == "ponker":
        lines = _layout(cards)
    else:
        lines = _melds(cards, arguments.trump, arguments.deck)
    print("\n".join(lines))
    return 0


def _layout(cards: Sequence[Card]) -> Iterator[str]:
    hands = engine.ponker.lay_out(cards)
    rows = [(hand.name, hand.cards) for hand in hands]
    if not hands:
        yield "No hand"
    elif spare := tuple(card for card in cards if all(card not in hand.cards for hand in hands)):
        rows.append(("Left over", spare))
    width = max((len(name) for name, _ in rows), default=0)
    for name, held in rows:
        yield f"{name:{width}}  {_texts(held)}"


def _melds(cards: Sequence[Card], trump: str, deck: int) -> Iterator[str]:
    try:
        suit = engine.parse_suit(trump)
    except ValueError:
        raise ValueError(f"--trump must be S, H, D or C, not {quoted(trump)}") from None
    melds = engine.pinochle.list_melds(cards, suit, deck)
    width = max([len("Total"), *(len(meld.name) for meld in melds)])
    for meld in melds:
        yield f"{meld.name:{width}} {meld.points:5}  {_texts(meld.cards)}"
    yield f"{'Total':{width}} {sum(meld.points for meld in melds):5}"


def _texts(cards: Iterable[Card]) -> str:
    return " ".join(map(engine.card_text, cards))
