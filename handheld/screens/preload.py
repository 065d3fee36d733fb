"""What is loaded while the player reads the screen, so that a slow machine's taps need not wait.

A tap that comes during a chore waits for its end, so each is short: at most a game's rules.
"""

from __future__ import annotations

from functools import partial
from importlib import import_module

from engine import REGULARS
from engine.games import PACKAGES
from handheld.art import cards
from handheld.art.font import BOLD, REGULAR
from handheld.art.grids import sheet
from handheld.model.settings import CHOICES
from handheld.tables.games import part_of
from handheld.ui.app import App, Chore

# Each comes after those that it imports.
_TABLE = (
    *("tables.moments", "tables.board", "tables.table", "sittings.play_table"),
    *("sittings.live_table", "screens.new_game"),
)
_OTHERS = ("screens.help", "screens.settings", "screens.statistics", "screens.about")
_LETTERS = bytes(range(32, 127)).decode()


def after_start(app: App) -> list[Chore]:
    """The likeliest tap's first: any table, the matches that wait, a new game, and the rest."""
    stored = dict.fromkeys(it.game for it in app.store.unfinished)
    return [
        *(partial(import_module, f"handheld.{name}") for name in _TABLE),
        *(partial(font.width, _LETTERS) for font in (REGULAR, BOLD)),
        partial(_paint_table, app),
        *(partial(sheet, "faces", name.lower()) for name in REGULARS),
        *(chore for game in stored for chore in before_playing(game)),
        lambda: app.store.statistics,
        *(partial(_offer, app, game) for game in PACKAGES),
        *(partial(cards.back, str(design), cards.CARD) for design in CHOICES["back"]),
        *(partial(import_module, f"handheld.{name}") for name in _OTHERS),
    ]


def before_playing(game: str) -> list[Chore]:
    # A search stands aside for the screen, but the import of its player could not.
    return [partial(part_of, game, "board"), partial(import_module, f"{PACKAGES[game]}.player")]


def _offer(app: App, game: str) -> None:
    """Only while Today offers it: whoever has gone on to one game has no use for the others."""
    if len(app.stack) == 1:
        import_module(PACKAGES[game])


def _paint_table(app: App) -> None:
    from handheld.ui.table_top import table_top

    table_top(app)
