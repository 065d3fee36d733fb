"""The lesson that a game's first New game offers. It is in nobody's way, and comes once."""

from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, LINE
from handheld.art.theme import CREAM, FAINT, ORANGE
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.column import Column
from handheld.ui.controls import button


def use_offer(app: App, game: str) -> bool:
    """Returns whether it was still to be made."""
    if game in app.settings.lesson_offered or not GAMES[game].first_lesson:
        return False
    app.settings.lesson_offered += (game,)
    app.store.save_settings()
    return True


def draw_offer(page: Column, game: str) -> None:
    canvas, box = page.canvas, page.row(2 * LINE + 8, gap=5)
    canvas.box(box, CREAM, ORANGE, 4)
    line = Rect(box.x + 6, box.y + 4, box.w - 104, LINE)
    canvas.text("New to the game?", line, font=BOLD)
    canvas.text(f"Learn in {GAMES[game].first_lesson}", line.move(0, LINE), FAINT)
    begin = partial(page.app.go.lessons, game, begin=True)
    button(canvas, Rect(box.right - 97, box.y + 5, 92, 24), "Take a lesson", begin)
