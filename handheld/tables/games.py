"""The games on the device. Each has a folder here with its room and its board."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.games import PACKAGES
from handheld.model.settings import Settings
from handheld.tables.room import Options, Room

if TYPE_CHECKING:
    from handheld.art.cards import Inks

GAMES: dict[str, Room] = {
    game: import_module(f"handheld.tables.{game}.room").ROOM for game in PACKAGES
}
GAME_SETTINGS = [setting for room in GAMES.values() for setting in room.settings]


def part_of(game: str, name: str) -> Any:
    """A module in the game's folder, which its room says that it has."""
    return import_module(f"handheld.tables.{game}.{name}")


def inks_of(game: str, settings: Settings) -> Inks:
    from handheld.art.cards import Inks  # a command reads `GAMES` too, and has no pygame

    own = GAMES[game].inks if game in GAMES else ""
    return Inks(own) if own else Inks.FOUR if settings.four_colours else Inks.TWO


def amount_in(game: str, score: int, settings: Settings, options: Options | None = None) -> str:
    """A score as the player counts it, under these house rules or the usual ones."""
    return GAMES[game].amount(score, GAMES[game].unit(settings, options or {}))


def gain_in(game: str, score: int, settings: Settings, options: Options | None = None) -> str:
    return "+" * (score > 0) + amount_in(game, score, settings, options)
