"""The games on the device. Today is drawn before any is imported, so each has a line here."""

from collections.abc import Mapping
from typing import NamedTuple

from handheld.art.cards import Inks
from handheld.model.settings import Settings


class Listing(NamedTuple):
    title: str
    about: str
    cards: str  # its emblem
    inks: Inks | None = None  # its own, where colour is a part of the game
    money: bool = False  # its scores are dollars
    tenths: bool = False  # its scores may be counted in ones
    bluffs: bool = False  # people who share the device may not see old hands until the end
    # How long a match takes, by preset and players: `tests/benchmarks/lengths_pentagon.py`.
    minutes: Mapping[tuple[str, int], int] = {}


_PENTAGON_MINUTES = {
    (preset, players): minutes
    for preset, row in {"Classic": (15, 9, 8), "Quick": (7, 8, 7)}.items()
    for players, minutes in enumerate(row, 2)
}

# Each has its board in the folder of that name, an icon, and a page of help.
GAMES = {
    "pentagon": Listing(
        "Pentagon", "Be first to shed your cards", "QH 6S", minutes=_PENTAGON_MINUTES
    ),
    "pinochle": Listing("Pinochle", "Bid, meld and take tricks", "QS JD", tenths=True),
    "ponker": Listing(
        "Ponker", "Bet on hands that make 21", "AX KR", Inks.PONKER, money=True, bluffs=True
    ),
}


def inks_of(game: str, settings: Settings) -> Inks:
    own = GAMES[game].inks if game in GAMES else None
    return own or (Inks.FOUR if settings.four_colours else Inks.TWO)


def amount_in(game: str, score: int, ones: bool = False) -> str:
    """With `ones`, a score that can be counted in ones is."""
    score //= 10 if ones and GAMES[game].tenths and not score % 10 else 1
    digits = f"${abs(score):,}" if GAMES[game].money else str(abs(score))
    return "−" * (score < 0) + digits


def board_module(game: str) -> str:
    return f"handheld.tables.{game}.board"
