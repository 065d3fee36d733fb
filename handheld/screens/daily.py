"""The deal of the day: a few rounds of each game, and the streak."""

import time
from functools import partial

from pygame import Rect

from handheld.art.faces import face
from handheld.art.font import BOLD, LINE
from handheld.art.icons import icon
from handheld.art.theme import FAINT, GREEN, MIST, NAVY, ORANGE, RULE, WHITE
from handheld.model.days import WEEK, date_of, today
from handheld.model.people import DayDeal, Person
from handheld.screens.beside_expert import BesideExpert
from handheld.screens.lessons import take_lesson
from handheld.sittings import set_tables
from handheld.sittings.lesson_file import read_lesson
from handheld.sittings.set_tables import SetTable
from handheld.tables.games import GAMES, amount_in, gain_in
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.column import Column
from handheld.ui.controls import list_row, row_of
from handheld.ui.menu import Item
from handheld.ui.screen import HelpPage, Screen

ROW = 46


class Daily(Screen):
    help_page = HelpPage("About the deal of the day", "ladder", "daily")

    def __init__(self, app: App, day: int | None = None) -> None:
        super().__init__(app)
        self._chosen = day

    @property
    def _day(self) -> int:
        """The one whose deals are listed: today, or another of the last week."""
        now, chosen = today(), self._chosen
        return chosen if chosen is not None and now - WEEK < chosen < now else now

    def title(self) -> str:
        return "Deal of the day"

    def menu(self) -> list[Item]:
        lessons = []
        for game, room in GAMES.items():
            if (tables := set_tables.tables_of(game)) and tables.day.lesson:
                play = partial(set_tables.play, self.app, game, day=self._day)
                learn = partial(take_lesson, self.app, read_lesson(tables.day.lesson), play)
                lessons.append(Item(room.title, learn))
        return [Item("A lesson first", items=lessons), *super().menu()]

    @property
    def _person(self) -> Person:
        return self.app.store.people[self.app.store.playing]

    def draw_body(self, canvas: Canvas) -> None:
        day, weekday = self._day, time.strftime("%A", date_of(self._day))
        about = "Everybody gets the same cards today. Play them, then see how expert did."
        if day != today():
            about = f"{weekday}'s cards. Playing them now makes no streak."
        with Column(canvas, self, top=5) as page:
            page.paragraph(about, FAINT)
            for game in GAMES:
                if tables := set_tables.tables_of(game):
                    self._draw_game(canvas, game, tables.day, day, page.row(ROW, gap=1))
            self._draw_streak(page, today())

    def _draw_game(self, canvas: Canvas, game: str, table: SetTable, day: int, row: Rect) -> None:
        title, deal = GAMES[game].title, self._person.deal(game, day)
        news, ink, tap = "Tap to play", NAVY, partial(set_tables.play, self.app, game, day=day)
        if set_tables.waiting(self.app, game, day=day):
            news = "Tap to continue"
        elif deal and deal.score is not None:
            news, ink = self._outcome(deal), GREEN
            tap = partial(self._look_back, game, day, deal.match)
        elif deal:
            news, ink = "You have seen these cards: play again", FAINT
        list_row(canvas, Target(title, row, tap))
        canvas.blit(icon(game), (row.x, row.y + 7))
        line = Rect(30, row.y + 8, row.right - 30, LINE)
        end = canvas.text(title, line, font=BOLD).right + 6
        canvas.text(table.name, Rect(end, line.y, line.right - end, LINE), FAINT)
        canvas.text(news, line.move(0, LINE + 8), ink)
        for place, name in enumerate(reversed(table.seats), 1):
            canvas.blit(face(name), (row.right - 21 * place, row.y + 4))

    def _outcome(self, deal: DayDeal) -> str:
        figures, shown = (deal.margin, deal.experts_margin), gain_in
        if deal.margin is None:
            figures, shown = (deal.score, deal.expert), amount_in
        known = [shown(deal.game, it, self.app.settings) for it in figures if it is not None]
        return "✓ You " + ", expert ".join(known)

    def _draw_streak(self, page: Column, now: int) -> None:
        canvas, person = page.canvas, self._person
        streak, best = person.streak(now), person.best_streak
        if best > streak:
            corner = Rect(6, page.y + 4, page.width, LINE)
            canvas.text(f"Best: {best}", corner, FAINT, align="right")
        words = f"Streak: {streak} day{'s' * (streak != 1)}"
        page.heading(words if streak else "One a day makes a streak")
        for day, box in enumerate(row_of(page.row(2 * LINE + 6), WEEK), max(0, now + 1 - WEEK)):
            played, date = person.played_on(day), date_of(day)
            canvas.box(box, GREEN if played else MIST, RULE, 3)
            if day == self._day:
                canvas.outline(box, ORANGE, 3, 2)
            choose, name = partial(setattr, self, "_chosen", day), time.strftime("%A", date)
            canvas.add(Target(("day", day), box, choose, label=name, chosen=day == self._day))
            line, ink = Rect(box.x, box.y + 3, box.w, LINE), WHITE if played else FAINT
            canvas.text(time.strftime("%a", date), line, ink, align="centre")
            mark = "✓" if played else str(date.tm_mday)
            canvas.text(mark, line.move(0, LINE), ink, BOLD, "centre")
        page.paragraph("Tap an earlier day to play its deals.", FAINT)

    def _look_back(self, game: str, day: int, id_: str) -> None:
        """Once twenty later matches have pushed it out, it can only be played again."""
        self.app.show_wheel()
        kept = any(it.id == id_ for it in self.app.store.finished)
        if kept and (sitting := self.app.store.open(id_)):
            self.app.open(BesideExpert(self.app, sitting))
        else:
            set_tables.play(self.app, game, day=day)
