"""The first screen: who is playing, the games, and how each of their other pursuits stands."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from engine import parse_cards
from handheld.art.faces import face
from handheld.art.font import BOLD, LARGE, LARGER, LINE, REGULAR, Font
from handheld.art.icons import icon, wallpaper
from handheld.art.theme import BODY, CONTROL, CREAM, GOLD, ORANGE, SKY, WHITE, Point
from handheld.model.days import today
from handheld.model.sitting import OWNER
from handheld.sittings import starting
from handheld.storage import StoredMatch
from handheld.tables.games import GAMES, inks_of
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import button, check_box
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen, SoftKey, today_in_words

DATE_ROW, OWNER_ROW, GAME_ROW, PURSUITS, CARD_NIGHT = 18, 25, 53, 35, 31
OFFER = 110  # the width of the first run's offer of large print
TRAY = 22  # the width of an icon beside the owner
RULE, FELT, PALE_FELT = (150, 190, 245), (20, 96, 52), (190, 232, 190)


class Tile(NamedTuple):
    name: str
    icon: str
    tap: Action
    news: str
    waits: bool = False  # something there is ready to be gone on with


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
        answers = {"Exit": self.app.quit, "Cancel": None}
        self.app.open(Dialog(self.app, "Switch off?", kept, answers))

    def left_key(self) -> SoftKey:
        return SoftKey("Help", self.app.go.help)

    def menu(self) -> list[Item]:
        app = self.app
        games = [Item(GAMES[game].title, partial(app.go.new_game, game), game) for game in GAMES]
        demos = [Item(GAMES[game].title, partial(app.go.demo, game), game) for game in GAMES]
        latest = (waiting[0] for game in GAMES if (waiting := starting.unfinished(app, game)))
        give_up = [
            Item(GAMES[it.game].title, partial(starting.give_up, app, it), it.game) for it in latest
        ]
        return [
            Item("New match", items=games),
            Item("Give up a match", items=give_up),
            Item("Demo", icon="demo", items=demos),
            Item("Review a match", app.go.finished, "hint"),
            Item("Open a file…", app.go.files, "folder"),
            *self.common_items(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.blit(wallpaper(), BODY.topleft)
        y, right = self.scroller.begin(canvas), self.scroller.right
        stored = self.app.store.everybodys()
        top = self._draw_date(canvas, Rect(0, y, right, DATE_ROW))
        y = self._draw_owner(canvas, Rect(0, top, right, y + DATE_ROW + OWNER_ROW - top))
        for game in GAMES:
            every = [it for it in stored if it.game == game]
            y = self._draw_game(canvas, game, every, Rect(0, y, right, GAME_ROW))
        edges = (0, 94, right - 76, right)
        for tile, (left, end) in zip(self._pursuits(stored), pairwise(edges), strict=True):
            self._draw_pursuit(canvas, tile, Rect(left, y, end - left, PURSUITS))
        y += PURSUITS
        self.scroller.end(canvas, self._draw_card_night(canvas, Rect(0, y, right, CARD_NIGHT)))

    def _pursuits(self, stored: list[StoredMatch]) -> list[Tile]:
        store, go, day = self.app.store, self.app.go, today()
        person = store.people[store.playing]
        streak, done = person.streak(day), person.played_on(day)
        daily = f"{'✓ ' * done}{streak} day{'s' * (streak > 1)}" if streak else "New today"
        won = sum(person.climbed.values())
        climbing = any(it.rung is not None and store.playing in it.people for it in stored)
        due = len(store.practice.value.of(store.playing).due(day))
        practice = f"{due} to try" if due else "None due"
        return [
            Tile("Deal of the day", "daily", go.daily, daily, bool(streak) and not done),
            Tile("Ladder", "ladder", go.ladder, f"{won} won" if won else "Table 1", climbing),
            Tile("Practice", "practice", go.practice, practice, due > 0),
        ]

    def _draw_date(self, canvas: Canvas, row: Rect) -> int:
        """At first, large print is offered beside it, in type that all can read."""
        app, date = self.app, today_in_words()
        if not app.settings.print_offered:
            row.h, date = CONTROL, date.split(", ")[1]
            row.w -= OFFER
            box, on = Rect(row.right, row.y, OFFER, row.h), app.settings.large_print
            canvas.box(box, CREAM, ORANGE, 4)
            check_box(canvas, box.inflate(-4, 0), "Large print", on, self._turn_print, LARGER[BOLD])
        canvas.centred(icon("today"), (15, row.centery))
        canvas.label(date, Rect(29, row.y, row.w - 31, row.h), WHITE, BOLD, shadow=True)
        return row.bottom

    def _turn_print(self) -> None:
        self.app.settings.large_print ^= True
        self.app.store.save_settings()

    def _draw_owner(self, canvas: Canvas, row: Rect) -> int:
        store, go = self.app.store, self.app.go
        row.w = row.w if row.w == BODY.w else self.scroller.reach  # clear of a scroll bar
        for name, tap in (("Settings", go.settings), ("Statistics", go.statistics)):
            row.w -= TRAY
            _row(canvas, Target(name, box := Rect(row.right, row.y, TRAY, row.h), tap))
            canvas.centred(icon(name.lower()), box.center)
        person, words = store.people[store.playing], Rect(29, row.y, row.w - 29, row.h)
        _row(canvas, Target("People", row, go.people))
        canvas.centred(face(person.face) if person.face else icon("person"), (15, row.centery))
        if person.name:
            line = "Owner: {}" if store.playing == OWNER else "{} is playing"
            line = _fitting(BOLD, words.w, line.format(person.name), person.name)
            canvas.label(line, words, WHITE, BOLD, shadow=True)
        else:
            asks = "Tap here to set owner information", "Tap to give your name"
            canvas.label(_fitting(REGULAR, words.w, *asks), words, SKY, shadow=True)
        return row.bottom

    def _draw_pursuit(self, canvas: Canvas, tile: Tile, box: Rect) -> None:
        _row(canvas, Target(tile.name, box, tile.tap))
        canvas.fill(Rect(box.x, box.y + 5, min(box.x, 1), box.h - 9), RULE)
        name = Rect(box.x + 6, box.y + 2, box.w - 6, LINE)
        news = Rect(box.x + 25, box.y + 17, box.w - 26, 16)
        canvas.text(tile.name, name, WHITE, BOLD, shadow=True)
        canvas.blit(icon(tile.icon), (name.x, news.y))
        ink = GOLD if tile.waits else SKY
        canvas.text(REGULAR.shorten(tile.news, news.w), news, ink, shadow=True)

    def _draw_card_night(self, canvas: Canvas, row: Rect) -> int:
        """On a strip of felt: what is for a table with real cards."""
        go, pads = self.app.go, len(self.app.store.pads.value.open)
        scoring = f"{pads} open" if pads else "For real cards"
        tiles = (
            Tile("Score pad", "pad", go.pads, scoring, pads > 0),
            Tile("Ask about a hand", "ask", go.ask, "What is it worth?"),
        )
        canvas.fill(row, FELT)
        for tile, (left, end) in zip(tiles, pairwise((0, row.w - 134, row.w)), strict=True):
            _row(canvas, Target(tile.name, box := Rect(left, row.y, end - left, row.h), tile.tap))
            canvas.blit(icon(tile.icon), (box.x + 6, box.y + 8))
            line = Rect(box.x + 26, box.y + 2, box.w - 26, LINE)
            canvas.text(tile.name, line, WHITE, BOLD, shadow=True)
            news = REGULAR.shorten(tile.news, line.w)
            canvas.text(news, line.move(0, LINE), GOLD if tile.waits else PALE_FELT)
        return row.bottom

    def _draw_game(self, canvas: Canvas, game: str, every: list[StoredMatch], row: Rect) -> int:
        app, room = self.app, GAMES[game]
        own = next((it for it in every if app.store.playing in it.people), None)
        new = partial(app.go.new_game, game)
        tap = partial(starting.resume, app, own.id) if own else new
        hold, first = partial(self._hold, game, own), game == next(iter(GAMES))
        _row(canvas, Target(room.title, row, tap, hold=hold, first=first))
        canvas.inks = inks_of(game, app.settings)
        for index, card in enumerate(parse_cards(room.cards)):
            canvas.card(card, (6 + 20 * index, row.y + 2))
        width = row.w - 70
        if own:
            invitation = _fitting(BOLD, width, *self._invitations(own))
            lines = [(invitation, GOLD, BOLD), (own.summary, SKY, REGULAR)]
        elif every:
            whose = app.store.people.whose(every[0].people)
            waits = _fitting(REGULAR, width, f"{whose} match waits", "Somebody else's match waits")
            lines = [(waits, SKY, REGULAR)]
        else:
            lines = [(room.about, WHITE, REGULAR)]
        top = row.centery - (LARGE.line + len(lines) * LINE) // 2 + 1
        words = Rect(68, top, width, LARGE.line)
        canvas.text(room.title, words, WHITE, LARGE, shadow=True)
        for number, (text, ink, font) in enumerate(lines):
            line = Rect(words.x, words.bottom + number * LINE, words.w, LINE)
            line.h += 3 * (canvas.large and len(lines) == 1)
            canvas.label(font.shorten(text, line.w), line, ink, font, shadow=True)
        right = self.scroller.reach
        if own:
            box = Rect(right - 36, row.y + 2, 36, CONTROL)
            button(canvas, box, "New", new, key=f"New {room.title}")
            right -= 39
        if more := len(every) - bool(own):
            box, list_ = Rect(right - 30, row.y + 2, 30, CONTROL), partial(app.go.unfinished, game)
            spoken = f"All unfinished matches of {room.title}"
            button(canvas, box, f"+{min(more, 99)}", list_, key=f"All {room.title}", spoken=spoken)
        return row.bottom

    def _invitations(self, own: StoredMatch) -> list[str]:
        store = self.app.store
        names = (store.people.name_of(it) for it in own.people if it != store.playing)
        if others := ", ".join(names):
            return [f"Continue with {others}", f"With {others}", "Continue with the others"]
        return [f"Continue: {own.occasion}" if own.occasion else "Tap to continue"]

    def _hold(self, game: str, own: StoredMatch | None, pos: Point) -> None:
        app = self.app
        give_up = partial(starting.give_up, app, own) if own else None
        items = [
            Item("Continue", partial(starting.resume, app, own.id) if own else None),
            Item("New match…", partial(app.go.new_game, game), game),
            Item("Demo", partial(app.go.demo, game), "demo"),
            Item("How to play", partial(app.go.help, game), "help"),
            Item("Give up this match…", give_up, ruled=True),
        ]
        app.open(Menu(app, items, pos))


def _row(canvas: Canvas, target: Target) -> None:
    if canvas.pressed == target.key:
        canvas.shade(target.rect, 170)
    canvas.fill(Rect(target.rect.topleft, (target.rect.w, 1)), RULE)
    canvas.add(target)


def _fitting(font: Font, width: int, *texts: str) -> str:
    """The first that fits, or else the last."""
    return next((text for text in texts if font.width(text) <= width), texts[-1])
