"""How much memory the look-up tables take, and whether any is loaded before its game."""

import subprocess
import sys
from array import array
from importlib import import_module

import engine
from tests.benchmarks.figures import Figure

LIMIT = 1_250_000
MODULES = {"ponker": "engine.ponker.evaluator", "pinochle": "engine.pinochle.meld"}


def figures(dice):
    sizes = {game: size_of(vars(import_module(name)), set()) for game, name in MODULES.items()}
    total = sum(sizes.values())
    each = ", ".join(f"{game.capitalize()} {size / 1e6:.2f} MB" for game, size in sizes.items())
    yield Figure("Their tables", each, "", f"{total / 1e6:.2f} MB", "1.25 MB", total <= LIMIT)
    strays = [
        f"{other} with {game}"
        for game in engine.GAMES
        for other, name in MODULES.items()
        if other != game and name in modules_for(game)
    ]
    yield Figure(
        "… loaded with another game", ", ".join(strays) or "none", "", "", "none", not strays
    )


def size_of(value, counted):
    """The bytes of all the numbers that a module's names lead to, each counted once."""
    if id(value) in counted or not isinstance(value, array | bytes | int | tuple | list | dict):
        return 0
    counted.add(id(value))
    if isinstance(value, dict):
        parts = [part for name, part in value.items() if name != "__builtins__"]
    else:
        parts = value if isinstance(value, tuple | list) else ()
    return sys.getsizeof(value) + sum(size_of(part, counted) for part in parts)


def modules_for(game):
    """What a new Python has loaded once the computer has made a move in that game."""
    script = (
        f"import sys, engine; match = engine.new_match({game!r});"
        "engine.computer_move(match.view(match.to_move)); print(*sys.modules)"
    )
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()
