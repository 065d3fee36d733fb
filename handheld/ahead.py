"""Work done while the player reads the screen, so that on a slow machine no tap waits for it.

Each chore is short, since a tap that comes during one has to wait for its end.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from handheld.art import cards
from handheld.art.font import BOLD, REGULAR
from handheld.settings import CHOICES

if TYPE_CHECKING:
    from handheld.app import App

Chore = Callable[[], object]

# What all games share. Each comes after those that it imports.
_SHARED = (
    *("screens.new_game", "screens.help"),
    *("tables.moments", "tables.board", "tables.play", "tables.table"),
    *("screens.settings", "screens.statistics", "screens.about"),
)
_LETTERS = bytes(range(32, 127)).decode()


def after_start(app: App) -> list[Chore]:
    """A game is left alone unless it has a stored match, and so is loaded already."""
    stored = dict.fromkeys(shelved.game for shelved in app.store.shelf)
    return [
        *(partial(import_module, f"handheld.{name}") for name in _SHARED),
        *(partial(font.width, _LETTERS) for font in (REGULAR, BOLD)),
        partial(_paint_table, app),
        *(partial(cards.back, str(design)) for design in CHOICES["back"]),
        *(chore for game in stored for chore in before_playing(game)),
    ]


def before_playing(game: str) -> list[Chore]:
    # A search stands aside for the screen, but the import of its player could not.
    modules = (f"handheld.tables.{game}", f"engine.{game}.player")
    return [partial(import_module, name) for name in modules]


def _paint_table(app: App) -> None:
    from handheld.picture import table_top

    table_top(app)
