"""The lesson that a game's first New game offers. It is in nobody's way, and comes once."""

import os
from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, LINE
from handheld.art.theme import CREAM, FAINT, ORANGE
from handheld.files import asset
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button


class LessonOffer:
    def __init__(self, app: App, game: str) -> None:
        self._begin = partial(app.go.lessons, game, begin=True)
        self._first = game not in app.settings.lesson_offered and any(
            name.startswith(f"{game}-") for name in os.listdir(asset("lessons"))
        )
        if self._first:
            app.settings.lesson_offered += (game,)
            app.store.save_settings()

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        if not self._first:
            return y
        box = Rect(6, y, right - 6, 2 * LINE + 8)
        canvas.box(box, CREAM, ORANGE, 4)
        line = Rect(box.x + 6, y + 4, box.w - 108, LINE)
        canvas.text("New to the game?", line, font=BOLD)
        canvas.text("Learn in 3 minutes", line.move(0, LINE), FAINT)
        button(canvas, Rect(box.right - 97, y + 5, 92, 24), "Take a lesson", self._begin)
        return box.bottom + 5
