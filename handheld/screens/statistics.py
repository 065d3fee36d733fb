"""The Statistics screen: one game and form at a time, with a chart of the recent matches."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine import GAMES
from handheld.art.font import BOLD, LINE
from handheld.canvas import Canvas
from handheld.statistics import RECENT, Outcome, Record
from handheld.theme import BODY, DISABLED, FAINT, GREEN, MIST, NAVY, RULE
from handheld.widgets.controls import button, drop_down_field, row_of
from handheld.widgets.dialog import Dialog
from handheld.widgets.menu import Item
from handheld.widgets.screen import Screen

if TYPE_CHECKING:
    from handheld.app import App

ROW = LINE + 1
COLUMN = 68
SCALE = 42  # the width of the chart's figures


class StatisticsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = app.sitting.match.game if app.sitting else GAMES[0]
        self._form: str | None = None

    def title(self) -> str:
        return "Statistics"

    def menu(self) -> list[Item]:
        return [Item("Reset statistics…", self._ask_to_reset), *super().menu()]

    def draw_body(self, canvas: Canvas) -> None:
        statistics = self.app.store.statistics
        for game, box in zip(
            GAMES, row_of(Rect(6, BODY.top + 5, 228, 22), len(GAMES)), strict=True
        ):
            button(
                canvas,
                box,
                game.capitalize(),
                partial(self._show, game, None),
                marked=game == self._game,
            )
        forms: dict[str, str | None] = {"All forms": None}
        forms |= {form: form for form in statistics.forms(self._game)}
        box = Rect(6, BODY.top + 31, 228, 22)
        drop_down_field(
            canvas, self.app, box, "form", forms, self._form, partial(self._show, self._game)
        )
        alone, helped = (statistics.record(self._game, self._form, aid) for aid in (False, True))
        labels = ("", "Played", "Won", "Share won", "Streak now", "Best streak", "Best score")
        columns = (("Unaided", *self._figures(alone)), ("Helped", *self._figures(helped)))
        for line, label in enumerate(labels):
            row = Rect(6, box.bottom + 3 + line * ROW, 228, ROW)
            if line % 2:
                canvas.fill(row, MIST)
            canvas.text(label, Rect(row.x + 2, row.y, row.w - 2 * COLUMN, ROW))
            for n, column in enumerate(columns):
                cell = Rect(row.right - 2 - COLUMN * (2 - n), row.y, COLUMN, ROW)
                canvas.text(column[line], cell, NAVY, BOLD, "right")
        which, record = (
            ("helped", helped) if helped.recent and not alone.recent else ("unaided", alone)
        )
        y = canvas.paragraph(
            f"Recent {which} scores; wins are green", 6, row.bottom + 4, 228, FAINT
        )
        _draw_chart(canvas, Rect(6, y + 1, 228, 60), record.recent)
        apart = "Helped: with an undo, a hint, a restart or a chosen game number."
        canvas.paragraph(apart, 6, y + 63, 228, FAINT)

    def _figures(self, record: Record) -> tuple[str, ...]:
        share = f"{round(100 * record.won / record.played)}%" if record.played else "–"
        best = "–" if record.best is None else f"{'$' * (self._game == 'ponker')}{record.best:,}"
        return (
            str(record.played),
            str(record.won),
            share,
            str(record.streak),
            str(record.best_streak),
            best,
        )

    def _show(self, game: str, form: str | None) -> None:
        self._game, self._form = game, form

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.app.store.reset_statistics()
            self._form = None

        warning = "The records of all three games will be erased. This cannot be undone."
        self.app.open(
            Dialog(
                self.app, "Reset statistics?", warning, {"Reset": reset, "Cancel": None}, "warning"
            )
        )


def _draw_chart(canvas: Canvas, area: Rect, recent: Sequence[Outcome]) -> None:
    canvas.box(area, MIST, RULE)
    if not recent:
        canvas.text("No match has been finished yet", area, FAINT, align="centre")
        return
    scores = [outcome.score for outcome in recent]
    low, high = min(0, *scores), max(1, *scores)
    inside = Rect(area.x + SCALE, area.y + 5, area.w - SCALE - 3, area.h - 10)
    for score, y in ((high, area.y + 1), (low, area.bottom - LINE - 1)):
        canvas.text(str(score), Rect(area.x, y, SCALE - 1, LINE), FAINT, align="right")

    def level(score: int) -> int:
        return inside.bottom - inside.h * (score - low) // (high - low)

    pitch, zero = inside.w // RECENT, level(0)
    for index, (won, score) in enumerate(recent):
        top, bottom = sorted((level(score), zero))
        bar = Rect(
            inside.x + 2 + index * pitch, min(top, bottom - 2), pitch - 2, max(2, bottom - top)
        )
        canvas.fill(bar, GREEN if won else DISABLED)
    canvas.fill(Rect(inside.x, zero, inside.w, 1), FAINT)
