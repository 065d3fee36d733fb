"""The list of games. Each is imported when it is first asked for, and its tables with it."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.cards import quoted
from engine.sentences import listed

if TYPE_CHECKING:
    from engine.game import Game

# A game is a line here. Its package holds `GAME`, a module `player`, and perhaps a `coach`.
PACKAGES = {
    "pentagon": "engine.pentagon",
    "pinochle": "engine.pinochle",
    "ponker": "engine.ponker",
}
GAMES = tuple(PACKAGES)


def find_game(name: str) -> Game:
    """A game's declaration: its forms, and the options of each."""
    if not isinstance(name, str) or name not in PACKAGES:
        raise ValueError(
            f"there is no game {quoted(name)}; the games are {listed(PACKAGES, 'and')}"
        )
    game: Game = import_module(PACKAGES[name]).GAME
    return game


def part_of(game: str, module: str) -> Any:
    """A game's `player` or `coach`, which is loaded only when it is asked for."""
    return import_module(f"{PACKAGES[game]}.{module}")
