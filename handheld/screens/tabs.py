"""Tabs: the games at the top of a screen, and its pages at the foot."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, MIST, NAVY, WHITE
from handheld.tables.games import GAMES
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, row_of

GAP, ICON = 2, 16
TABS = Rect(0, BODY.bottom - 22, BODY.w, 22)


def game_tabs(
    canvas: Canvas,
    games: Sequence[str],
    chosen: str,
    choose: Callable[[str], None],
    right: int = BODY.right - 6,
) -> int:
    """If their names do not fit, all but the chosen one show their icons. Returns the y below."""
    box = Rect(6, BODY.top + 4, 0, 22)
    labels = {game: GAMES[game].title for game in games}
    if sum(BOLD.width(label) + 6 for label in labels.values()) > right - box.x:
        labels = {game: label * (game == chosen) for game, label in labels.items()}
    widths = {game: BOLD.width(label) or ICON for game, label in labels.items()}
    spare = (right - box.x + GAP - sum(widths.values())) // len(games) - GAP
    for game, label in labels.items():
        box = Rect(box.right + GAP * bool(box.w), box.y, widths[game] + spare, box.h)
        tap, picture = partial(choose, game), None if label else icon(game)
        key = GAMES[game].title
        button(canvas, box, label, tap, key=key, marked=game == chosen, picture=picture)
    return box.bottom


def page_tabs(canvas: Canvas, pages: list[str], chosen: str, turn: Callable[[str], None]) -> None:
    canvas.fill(TABS, MIST)
    canvas.fill(Rect(TABS.topleft, (TABS.w, 1)), NAVY)
    for name, tab in zip(pages, row_of(TABS, len(pages), 0), strict=True):
        if name == chosen:
            canvas.box(tab, WHITE, NAVY)
            canvas.fill(Rect(tab.x + 1, tab.y, tab.w - 2, 1), WHITE)
        canvas.text(name, tab, NAVY, BOLD if name == chosen else REGULAR, "centre")
        canvas.add(Target(name, tab, partial(turn, name)))
