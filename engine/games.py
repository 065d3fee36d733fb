"""The list of games. Each is imported when it is first asked for, and its tables with it."""

from importlib import import_module

from engine.cards import quoted
from engine.game import Game
from engine.options import listed

GAMES = ("pentagon", "pinochle", "ponker")


def find_game(name: str) -> Game:
    """A game's declaration: its forms, and the options of each."""
    if name not in GAMES:
        raise ValueError(f"there is no game {quoted(name)}; the games are {listed(GAMES, 'and')}")
    game: Game = import_module(f"engine.{name}").GAME
    return game
