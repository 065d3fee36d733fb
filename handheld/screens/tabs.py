"""Tabs: the games at the top of a screen, and its pages at the top or the foot."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, MIST, NAVY, ORANGE, SKY, WHITE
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


def page_tabs(
    canvas: Canvas,
    pages: Sequence[str],
    chosen: str,
    turn: Callable[[str], None],
    area: Rect = TABS,
    marked: Collection[str] = (),
) -> None:
    """The chosen one is open on the side where its page is."""
    edge = area.bottom - 1 if area.top == BODY.top else area.top
    canvas.fill(area, MIST)
    canvas.fill(Rect(area.x, edge, area.w, 1), NAVY)
    for page, tab in zip(pages, row_of(area, len(pages), 1), strict=True):
        label = page.capitalize()
        canvas.box(tab, WHITE if page == chosen or canvas.pressed == label else SKY, NAVY)
        if page == chosen:
            canvas.fill(Rect(tab.x + 1, edge, tab.w - 2, 1), WHITE)
        if page in marked:
            canvas.fill(Rect(tab.x + 1, tab.y + 1, tab.w - 2, 3), ORANGE)
        canvas.text(label, tab, NAVY, BOLD if page == chosen else REGULAR, "centre")
        canvas.add(Target(label, tab, partial(turn, page), repeats=True))
