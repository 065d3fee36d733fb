"""A game's ladder: six tables, with the last at the top."""

from functools import partial

from pygame import Rect

from handheld.art.faces import face
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, FAINT, GREEN, INK, MIST, NAVY, ORANGE, RULE, WHITE
from handheld.screens.ladder_table import LadderTable
from handheld.screens.tabs import game_tabs
from handheld.sittings import set_tables
from handheld.sittings.set_tables import SetTable
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import list_row
from handheld.ui.screen import HelpPage, Screen, SoftKey

ROW = 35
FACE = 21


class Ladder(Screen):
    help_page = HelpPage("About the ladder", "ladder", "ladder")

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self._games = [game for game in GAMES if set_tables.tables_of(game)]
        climbing = (it.game for it in app.store.unfinished if it.rung is not None)
        self.game = game or next(climbing, self._games[0])

    def title(self) -> str:
        return "Ladder"

    def left_key(self) -> SoftKey:
        rung = min(self._climbed, len(self._tables) - 1)
        waiting = set_tables.waiting(self.app, self.game, rung)
        play = partial(set_tables.play, self.app, self.game, rung)
        return SoftKey("Continue" if waiting else "Play", play)

    @property
    def _tables(self) -> tuple[SetTable, ...]:
        tables = set_tables.tables_of(self.game)
        return tables.ladder if tables else ()

    @property
    def _climbed(self) -> int:
        store = self.app.store
        return store.people[store.playing].climbed.get(self.game, 0)

    def draw_body(self, canvas: Canvas) -> None:
        y = game_tabs(canvas, self._games, self.game, partial(setattr, self, "game")) + 4
        tables, climbed = self._tables, self._climbed
        for rung in reversed(range(len(tables))):
            self._draw_table(canvas, rung, Rect(0, y, BODY.w, ROW))
            y += ROW
        words = f"Win at table {climbed + 1}, unaided, to climb."
        if self.app.settings.guest:
            words = "A guest's win does not climb."
        elif climbed >= len(tables):
            words = "You have climbed the whole ladder!"
        canvas.text(words, Rect(0, y, BODY.w, BODY.bottom - y), NAVY, BOLD, "centre")

    def _draw_table(self, canvas: Canvas, rung: int, row: Rect) -> None:
        table, climbed, key = self._tables[rung], self._climbed, f"table {rung + 1}"
        won, next_ = rung < climbed, rung == climbed
        list_row(canvas, Target(key, row, partial(self.offer, rung), first=next_), lit=next_)
        rail = GREEN if won else ORANGE if next_ else RULE
        for x in (4, 24):
            canvas.fill(Rect(x, row.y, 2, row.h + 1), rail)
        step = Rect(6, row.y + 9, 18, 17)
        canvas.fill(step, rail if won or next_ else MIST)
        mark = "✓" if won else str(rung + 1)
        canvas.text(mark, step, WHITE if won or next_ else FAINT, BOLD, "centre")
        left = row.right - 3 - FACE * len(table.seats)
        for place, name in enumerate(table.seats):
            canvas.blit(face(name, "glum" if won else "plain"), (left + FACE * place, row.y + 6))
        line = Rect(32, row.y + 4, left - 34, LINE)
        canvas.text(table.name, line, NAVY if won or next_ else INK, BOLD)
        rules = REGULAR.shorten(table.rules(self.game), line.w)
        canvas.text(rules, line.move(0, LINE + 1), FAINT)

    def offer(self, rung: int) -> None:
        self.app.open(LadderTable(self.app, self.game, rung, self._tables[rung], self._climbed))
