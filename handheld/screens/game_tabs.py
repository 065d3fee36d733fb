"""A row of the games to choose among, at the top of a screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from handheld.art.font import BOLD
from handheld.art.icons import icon
from handheld.art.theme import BODY
from handheld.tables.games import GAMES
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button

GAP, ICON = 2, 16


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
