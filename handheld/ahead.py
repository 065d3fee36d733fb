"""Work done while the player reads the screen, so that on a slow machine no tap waits for it.

Each chore is short, since a tap that comes during one has to wait for its end.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.app import App

Chore = Callable[[], object]

# What all games share. Each comes after those that it imports.
_SHARED = ("screens.new_game", "tables.moments", "tables.board", "tables.play", "tables.table")


def after_start(app: App) -> list[Chore]:
    """A game is left alone unless it has a stored match, and so is loaded already."""
    stored = dict.fromkeys(shelved.game for shelved in app.store.shelf)
    return [*map(_loading, _SHARED), partial(_cover_table, app), *map(board_of, stored)]


def board_of(game: str) -> Chore:
    return _loading(f"tables.{game}")


def _loading(module: str) -> Chore:
    return partial(import_module, f"handheld.{module}")


def _cover_table(app: App) -> None:
    from handheld.picture import table_top

    table_top(app)
