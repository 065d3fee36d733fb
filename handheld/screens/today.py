"""The first screen: the date, the owner, the games, and the matches that are waiting."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import Rect

from engine import parse_cards
from handheld.art.faces import face
from handheld.art.font import BOLD, LARGE, LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, CONTROL, GOLD, SKY, WHITE, Point
from handheld.art.wallpaper import wallpaper
from handheld.model.days import today
from handheld.model.sitting import OWNER
from handheld.sittings import starting
from handheld.storage import StoredMatch
from handheld.tables.games import GAMES, inks_of
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import button
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen, SoftKey, today_in_words

DATE_ROW, SMALL_ROW = 21, 26
GAME_ROWS = BODY.h - DATE_ROW - 3 * SMALL_ROW  # shared among the games
TALL, SHORTEST = 56, 42  # a game's row that has room for full cards; and the least
RULE = (150, 190, 245)


class Today(Screen):
    closer = "x"

    def title(self) -> str:
        return "Today"

    def subtitle(self) -> str:
        return "guest" if self.app.settings.guest else ""

    def close(self) -> None:
        if self.app.store.trouble:
            self.app.quit()  # which says what would be lost
            return
        kept = "Any match that you have not finished will be here when you come back."
        self.app.open(
            Dialog(self.app, "Switch off?", kept, {"Exit": self.app.quit, "Cancel": None})
        )

    def left_key(self) -> SoftKey:
        return SoftKey("Help", self.app.go.help)

    def menu(self) -> list[Item]:
        app = self.app
        games = [Item(GAMES[game].title, partial(app.go.new_game, game), game) for game in GAMES]
        demos = [Item(GAMES[game].title, partial(app.go.demo, game), game) for game in GAMES]
        return [
            Item("New match", items=games),
            Item("Demo", icon="demo", items=demos),
            Item("Review a match", app.go.finished, "hint"),
            *self.common_items(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.blit(wallpaper(), BODY.topleft)
        y, unfinished, go = self.scroller.begin(canvas), self.app.store.unfinished, self.app.go
        canvas.blit(icon("today"), (7, y + 3))
        canvas.text(today_in_words(), Rect(30, y, 200, DATE_ROW), WHITE, BOLD, shadow=True)
        y, height = self._draw_owner(canvas, y + DATE_ROW), max(SHORTEST, GAME_ROWS // len(GAMES))
        for game in GAMES:
            waiting = [stored for stored in unfinished if stored.game == game]
            self._draw_game(canvas, game, waiting, self._across(y, height))
            y += height
        y = self._draw_daily(canvas, y)
        links = {"Ladder": go.ladder, "Statistics": go.statistics, "Settings": go.settings}
        edges = pairwise((0, 76, 160, self.scroller.right))
        for (name, action), (left, right) in zip(links.items(), edges, strict=True):
            self._row(canvas, name, Rect(left, y, right - left, SMALL_ROW), action)
            canvas.blit(icon(name.lower()), (left + (4 if left else 7), y + 5))
            left += 23 if left else 30
            canvas.text(name, Rect(left, y, right - left, SMALL_ROW), WHITE, BOLD, shadow=True)
        self.scroller.end(canvas, y + SMALL_ROW)

    def _across(self, y: int, height: int) -> Rect:
        return Rect(0, y, self.scroller.right, height)

    def _row(
        self,
        canvas: Canvas,
        key: str,
        row: Rect,
        tap: Action,
        hold: Callable[[Point], None] | None = None,
        first: bool = False,
    ) -> None:
        if canvas.pressed == key:
            canvas.shade(row, 170)
        canvas.fill(Rect(row.x, row.y, row.w, 1), RULE)
        canvas.add(Target(key, row, tap, hold=hold, first=first))

    def _draw_owner(self, canvas: Canvas, y: int) -> int:
        store, row = self.app.store, self._across(y, SMALL_ROW)
        person, words = store.people[store.playing], Rect(30, y, row.w - 34, row.h)
        self._row(canvas, "People", row, self.app.go.people)
        canvas.centred(face(person.face) if person.face else icon("person"), (15, row.centery))
        if not person.name:
            canvas.text("Tap here to set owner information", words, SKY, shadow=True)
        else:
            line = (
                f"Owner: {person.name}" if store.playing == OWNER else f"{person.name} is playing"
            )
            canvas.text(BOLD.shorten(line, words.w), words, WHITE, BOLD, shadow=True)
        return row.bottom

    def _draw_daily(self, canvas: Canvas, y: int) -> int:
        store, row = self.app.store, self._across(y, SMALL_ROW)
        person, day, words = store.people[store.playing], today(), Rect(30, y, row.w - 36, row.h)
        self._row(canvas, "Deal of the day", row, self.app.go.daily)
        canvas.blit(icon("daily"), (7, y + 5))
        canvas.text("Deal of the day", words, WHITE, BOLD, shadow=True)
        if streak := person.streak(day):
            note = f"{'✓ ' * person.played_on(day)}{streak} day{'s' * (streak > 1)}"
            canvas.text(note, words, GOLD, align="right", shadow=True)
        return row.bottom

    def _draw_game(self, canvas: Canvas, game: str, waiting: list[StoredMatch], row: Rect) -> None:
        title, about, cards = GAMES[game].title, GAMES[game].about, GAMES[game].cards
        new, tall = partial(self.app.go.new_game, game), row.h >= TALL
        tap = partial(starting.resume, self.app, waiting[0].id) if waiting else new
        hold = partial(self._hold, game, waiting)
        self._row(canvas, title, row, tap, hold, first=game == next(iter(GAMES)))
        canvas.inks = inks_of(game, self.app.settings)
        for index, card in enumerate(parse_cards(cards)):
            corner = (6 + 17 * index, 3 + index) if tall else (12 + 21 * index, 8 + 2 * index)
            canvas.card(card, (corner[0], row.y + corner[1]), small=not tall)
        lines = 2 if waiting and tall else 1
        top = row.centery - (LARGE.line + lines * (LINE + 1)) // 2
        words = Rect(68, top, row.w - 72, LARGE.line)
        canvas.text(title, words, WHITE, LARGE, shadow=True)
        line = Rect(words.x, words.bottom + 1, words.w, LINE)
        store = self.app.store
        every = [it for it in store.everybodys() if it.game == game]
        box = Rect(self.scroller.reach - 36, row.y + 2, 36, CONTROL)
        if more := len(every) - bool(waiting):
            others = Rect(box.x - 33 if waiting else box.right - 30, box.y, 30, box.h)
            button(
                canvas, others, f"+{min(more, 99)}", partial(self._list, game), key=f"All {title}"
            )
        if not waiting:
            about = f"{store.people.whose(every[0].people)} match waits" if every else about
            canvas.text(REGULAR.shorten(about, line.w), line, WHITE, shadow=True)
            return
        if tall:
            occasion = waiting[0].occasion
            invitation = f"Continue: {occasion.title}" if occasion else "Tap to continue"
            canvas.text(BOLD.shorten(invitation, line.w), line, GOLD, BOLD, shadow=True)
            line = line.move(0, LINE)
        # Ours always fit; one from a file that somebody has edited may not.
        summary = REGULAR.shorten(waiting[0].summary, line.w)
        canvas.text(summary, line, SKY if tall else GOLD, shadow=True)
        button(canvas, box, "New", new, key=f"New {title}")

    def _list(self, game: str) -> None:
        from handheld.screens.matches import Unfinished

        self.app.open(Unfinished(self.app, game))

    def _hold(self, game: str, waiting: list[StoredMatch], pos: Point) -> None:
        app = self.app
        items = [
            Item("Continue", partial(starting.resume, app, waiting[0].id) if waiting else None),
            Item("New match…", partial(app.go.new_game, game), game),
            Item("Demo", partial(app.go.demo, game), "demo"),
            Item("How to play", partial(app.go.help, game), "help"),
            Item(
                "Give up this match…",
                partial(starting.give_up, app, waiting[0]) if waiting else None,
                ruled=True,
            ),
        ]
        app.open(Menu(app, items, pos))
