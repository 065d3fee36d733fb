"""The first screen: the date, the three games, and the matches that are waiting."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine import parse_cards
from handheld import start
from handheld.art.font import BOLD, LARGE, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.wallpaper import wallpaper
from handheld.canvas import Action, Canvas, Target
from handheld.theme import BODY, CONTROL, GOLD, SKY, WHITE, Point
from handheld.widgets.controls import button
from handheld.widgets.menu import Item, Menu
from handheld.widgets.screen import Screen, SoftKey, today_in_words

if TYPE_CHECKING:
    from handheld.storage.shelf import Shelved

# Today is drawn before any game is imported, so it has its own words and cards for each.
GAMES = {
    "pentagon": ("Be first to shed your cards", "QH 6S"),
    "pinochle": ("Bid, meld and take tricks", "QS JD"),
    "ponker": ("Bet on hands that make 21", "AX KR"),
}
GAME_ROW, SMALL_ROW = 62, 27
RULE = (150, 190, 245)


class Today(Screen):
    closer = "x"

    def title(self) -> str:
        return "Today"

    def subtitle(self) -> str:
        return "guest" if self.app.settings.guest else ""

    def close(self) -> None:
        start.ask_to_exit(self.app)

    def left_key(self) -> SoftKey:
        return SoftKey("Help", partial(start.open_help, self.app))

    def menu(self) -> list[Item]:
        app = self.app
        games = [Item(game.capitalize(), partial(start.set_up, app, game), game) for game in GAMES]
        demos = [Item(game.capitalize(), partial(start.demo, app, game), game) for game in GAMES]
        return [
            Item("New match", items=games),
            Item("Demo", icon="demo", items=demos),
            *start.common_items(app),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.blit(wallpaper(), BODY.topleft)
        y, shelf = self.scroller.begin(canvas), self.app.store.shelf
        canvas.blit(icon("today"), (7, y + 6))
        canvas.text(today_in_words(), Rect(30, y, 200, SMALL_ROW), WHITE, BOLD, shadow=True)
        y += SMALL_ROW
        for game in GAMES:
            waiting = [shelved for shelved in shelf if shelved.game == game]
            y = self._draw_game(canvas, game, next(iter(waiting), None), y)
            for shelved in waiting[1:]:
                row = self._row(
                    canvas,
                    shelved.id,
                    y,
                    SMALL_ROW,
                    partial(start.resume, self.app, shelved.id),
                    partial(self._hold, game, shelved),
                )
                canvas.blit(icon(game), (7, y + 6))
                y = self._draw_summary(
                    canvas, f"Continue: {shelved.summary}", Rect(30, y, row.w - 34, row.h)
                ).bottom
        for name, action in (
            ("Statistics", start.open_statistics),
            ("Settings", start.open_settings),
        ):
            row = self._row(canvas, name, y, SMALL_ROW, partial(action, self.app))
            canvas.blit(icon(name.lower()), (7, y + 6))
            canvas.text(name, Rect(30, y, 160, row.h), WHITE, BOLD, shadow=True)
            y = row.bottom
        self.scroller.end(canvas, y)

    def _row(
        self,
        canvas: Canvas,
        key: str,
        y: int,
        height: int,
        tap: Action,
        hold: Callable[[Point], None] | None = None,
    ) -> Rect:
        row = Rect(0, y, self.scroller.right, height)
        if canvas.pressed == key:
            canvas.shade(row, 170)
        canvas.fill(Rect(0, y, row.w, 1), RULE)
        canvas.add(Target(key, row, tap, hold=hold))
        return row

    def _draw_game(self, canvas: Canvas, game: str, shelved: Shelved | None, y: int) -> int:
        about, cards = GAMES[game]
        title, new = game.capitalize(), partial(start.set_up, self.app, game)
        tap = partial(start.resume, self.app, shelved.id) if shelved else new
        row = self._row(canvas, title, y, GAME_ROW, tap, partial(self._hold, game, shelved))
        canvas.inks = self.app.inks(game)
        for index, card in enumerate(parse_cards(cards)):
            canvas.card(card, (6 + 17 * index, y + 5 + 3 * index))
        words = Rect(68, y + (6 if shelved else 14), row.w - 72, LARGE.line)
        canvas.text(title, words, WHITE, LARGE, shadow=True)
        line = Rect(words.x, words.bottom + 2, words.w, LINE)
        if shelved:
            canvas.text("Tap to continue", line, GOLD, BOLD, shadow=True)
            self._draw_summary(canvas, shelved.summary, line.move(0, LINE + 1))
            button(
                canvas,
                Rect(self.scroller.reach - 40, y + 6, 40, CONTROL),
                "New",
                new,
                key=f"New {title}",
            )
        else:
            canvas.text(about, line, WHITE, shadow=True)
        return row.bottom

    def _draw_summary(self, canvas: Canvas, summary: str, box: Rect) -> Rect:
        # Ours always fit; one from a file that somebody has edited may not.
        canvas.text(
            REGULAR.shorten(summary, box.w), box, SKY if box.h == LINE else WHITE, shadow=True
        )
        return box

    def _hold(self, game: str, shelved: Shelved | None, pos: Point) -> None:
        app = self.app
        items = [
            Item("Continue", partial(start.resume, app, shelved.id) if shelved else None),
            Item("New match…", partial(start.set_up, app, game), game),
            Item("Demo", partial(start.demo, app, game), "demo"),
            Item("How to play", partial(start.open_help, app, game), "help"),
            Item(
                "Give up this match…",
                partial(start.give_up, app, shelved) if shelved else None,
                ruled=True,
            ),
        ]
        app.open(Menu(app, items, pos))
