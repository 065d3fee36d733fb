"""The Statistics screen: one person at one game, on three pages."""

from functools import partial

from pygame import Rect

from engine import LEVELS, REGULARS, find_game
from engine.options import Form
from handheld.art.faces import face
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, CONTROL, DISABLED, FAINT, GREEN, INK, MIST, NAVY, RED, RULE
from handheld.model.statistics import NO_COMPUTER, RECENT, Record, Rivalry, mistakes_in, trend
from handheld.screens.charts import bar_chart
from handheld.screens.tabs import TABS, game_tabs, page_tabs
from handheld.tables.games import GAMES, amount_in
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, drop_down_field, heading
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen

ROW = LINE + 1
COLUMN = 68
RIVAL_ROW = 27
PAGE = Rect(0, BODY.top + 29, BODY.w, BODY.h - 29 - TABS.h)
ROUNDS_IN_A_BAR = 5
COMMONEST = 3
LEVEL_CHOICES: dict[str, str | None] = {
    "Any level": None,
    **{level.capitalize(): level for level in (*LEVELS, NO_COMPUTER)},
}


class StatisticsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        latest = (it.game for it in app.store.finished if it.game in GAMES)
        self._game = app.sitting.match.game if app.sitting else next(latest, next(iter(GAMES)))
        self._person, self._page = app.store.playing, "Record"
        self._form: Form | None = None
        self._level: str | None = None

    def title(self) -> str:
        return "Statistics"

    def subtitle(self) -> str:
        people = self.app.store.people
        return REGULAR.shorten(people.name_of(self._person), 90) if self._several else ""

    @property
    def _width(self) -> int:
        return self.scroller.right - 12

    @property
    def _several(self) -> bool:
        return len(self.app.store.people.people) > 1

    def menu(self) -> list[Item]:
        return [Item("Reset statistics…", self._ask_to_reset), *super().menu()]

    def draw_body(self, canvas: Canvas) -> None:
        if self._person not in self.app.store.people:
            self._person = self.app.store.playing
        whose = Rect(BODY.right - 30, BODY.top + 2, 26, 26)
        right = whose.x - 2 if self._several else BODY.right - 6
        game_tabs(canvas, list(GAMES), self._game, self._show_game, right)
        if self._several:
            picture = face(self.app.store.people[self._person].face)
            button(canvas, whose, "", self._ask_whose, key="whose", picture=picture)
        pages = {
            "Record": self._draw_record,
            "Rivals": self._draw_rivals,
            "Mistakes": self._draw_mistakes,
            "Pad": self._draw_pad,
        }
        self.scroller.end(canvas, pages[self._page](canvas, self.scroller.begin(canvas, PAGE)))
        page_tabs(canvas, list(pages), self._page, self._turn_to)

    def _draw_record(self, canvas: Canvas, y: int) -> int:
        app, game, person = self.app, self._game, self._person
        played = app.store.statistics.forms(game, person)
        shown = (it for it in find_game(game).forms if it.id in played or it is self._form)
        forms = {"All forms": None} | {it.name: it for it in shown}
        form, level = Rect(6, y, self._width - 78, 22), Rect(self._width - 69, y, 75, 22)
        choose_form, choose_level = (partial(setattr, self, it) for it in ("_form", "_level"))
        drop_down_field(canvas, app, form, "form", forms, self._form, choose_form)
        drop_down_field(canvas, app, level, "level", LEVEL_CHOICES, self._level, choose_level)
        form_id = self._form.id if self._form else None
        alone, helped = (
            app.store.statistics.record(game, form_id, aid, self._level, person)
            for aid in (False, True)
        )
        labels = ("", "Played", "Won", "Share won", "Streak now", "Best streak", "Best score")
        columns = (("Unaided", *self._figures(alone)), ("Helped", *self._figures(helped)))
        for line, label in enumerate(labels):
            row = Rect(6, form.bottom + 2 + line * ROW, self._width, ROW)
            if line % 2:
                canvas.fill(row, MIST)
            canvas.text(label, Rect(row.x + 2, row.y, row.w - 2 * COLUMN, ROW))
            for n, column in enumerate(columns):
                cell = Rect(row.right - 2 - COLUMN * (2 - n), row.y, COLUMN, ROW)
                canvas.text(column[line], cell, NAVY, BOLD, "right")
        record = helped if helped.scores and not alone.scores else alone
        about = f"Recent {'helped' if record.helped else 'unaided'} scores; wins are green"
        y = canvas.paragraph(about, 6, row.bottom + 3, self._width, FAINT)
        chart = Rect(6, y + 1, self._width, 48)
        inks = (GREEN if won else DISABLED for won in record.wins)
        bars = list(zip(record.scores, inks, strict=True))
        bar_chart(canvas, chart, bars, RECENT, "No match has been finished yet")
        apart = "Helped: with an undo, a hint, a restart or a chosen game number."
        return canvas.paragraph(apart, 6, chart.bottom + 2, self._width, FAINT)

    def _figures(self, record: Record) -> tuple[str, ...]:
        scale = self.app.settings, self._form.defaults if self._form else None
        share = f"{round(100 * record.won / record.played)}%" if record.played else "–"
        best = "–" if record.best is None else amount_in(self._game, record.best, *scale)
        counts = record.played, record.won, share, record.streak, record.best_streak
        return (*map(str, counts), best)

    def _draw_rivals(self, canvas: Canvas, y: int) -> int:
        store, right = self.app.store, self.scroller.right
        rivalries = [
            it
            for it in store.statistics.rivalries
            if (it.person, it.game) == (self._person, self._game)
            and (it.rival in REGULARS or it.rival in store.people)
        ]
        about = "Matches finished ahead of each, and behind."
        if not rivalries:
            about = "Finish a match, and see here how you stand with each opponent."
        y = canvas.paragraph(about, 6, y + 1, right - 12, FAINT) + 3
        for rivalry in sorted(rivalries, key=lambda it: -it.ahead - it.behind):
            self._draw_rival(canvas, rivalry, Rect(6, y, right - 12, RIVAL_ROW))
            y += RIVAL_ROW
        return y

    def _draw_rival(self, canvas: Canvas, it: Rivalry, row: Rect) -> None:
        people = self.app.store.people
        name, look = it.rival, it.rival
        if it.rival in people:
            name, look = people.name_of(it.rival), people[it.rival].face or ""
        lead = it.ahead - it.behind
        canvas.blit(face(look, "glum" if lead > 0 else "pleased" if lead else "plain"), row.topleft)
        line = Rect(row.x + 26, row.y + 1, row.w - 26, LINE)
        room = canvas.text(f"{it.ahead} – {it.behind}", line, NAVY, BOLD, "right").x - line.x - 4
        canvas.text(BOLD.shorten(name, room), line, INK, BOLD)
        bar = Rect(line.x, line.bottom + 2, line.w, 5)
        canvas.fill(bar, RED if it.behind else RULE)
        bar.w = bar.w * it.ahead // max(1, it.ahead + it.behind)
        canvas.fill(bar, GREEN)

    def _draw_mistakes(self, canvas: Canvas, y: int) -> int:
        rounds = self.app.store.statistics.rounds_judged(self._game, self._person)
        news = {
            None: "Too few rounds to tell yet",
            -1: "Your mistakes are becoming fewer",
            0: "No clear change in your mistakes",
            1: "You have made more mistakes lately",
        }[way := trend(rounds)]
        y, width = self._draw_kinds(canvas, y), self.scroller.right - 12
        y = canvas.paragraph(news, 6, y + 4, width, GREEN if way == -1 else NAVY, BOLD) + 3
        half = len(rounds) // 2 * (way is not None)
        parts = {"Earlier": rounds[:half], "Lately" if half else "So far": rounds[half:]}
        for label, part in parts.items():
            if part:
                mistakes, choices = mistakes_in(part)
                canvas.text(label, Rect(6, y, 44, LINE), FAINT)
                words = f"{mistakes} in {choices} choices, or {round(100 * mistakes / choices)}%"
                y = canvas.paragraph(words, 52, y, width - 46)
        ends = reversed(range(len(rounds), 0, -ROUNDS_IN_A_BAR))
        counts = (mistakes_in(rounds[max(0, end - ROUNDS_IN_A_BAR) : end]) for end in ends)
        bars = [(round(100 * mistakes / choices), NAVY) for mistakes, choices in counts]
        y = canvas.paragraph("Mistakes in 100 choices; a bar is 5 rounds", 6, y + 6, width, FAINT)
        bar_chart(canvas, chart := Rect(6, y + 1, width, 60), bars, 12, "No round has been judged")
        about = "The coach counts them after each match."
        return canvas.paragraph(about, 6, chart.bottom + 4, width, FAINT)

    def _draw_pad(self, canvas: Canvas, y: int) -> int:
        _, _, played, won = self.app.store.pads.value.record(self._person, self._game)
        news = f"With real cards: won {won} of {played}" if played else "No match with real cards"
        y = canvas.paragraph(news, 6, y + 4, self._width, NAVY, BOLD) + 3
        about = "Matches that were scored on the pad count here, and nowhere else."
        about = about if GAMES[self._game].has_pad else "This game has no score pad."
        return canvas.paragraph(about, 6, y, self._width, FAINT)

    def _draw_kinds(self, canvas: Canvas, y: int) -> int:
        """The commonest, each with the lesson that deals with it."""
        counts = self.app.store.practice.value.of(self._person).commonest(self._game)
        if not counts:
            return y
        from engine.reviews import kinds_of_mistake  # which loads the game's coach
        from handheld.screens.lessons import take_lesson
        from handheld.sittings.lesson_file import lesson_for

        names, right = kinds_of_mistake(self._game), self.scroller.reach
        y = heading(canvas, "Most often", y - 2, right)
        for kind, count in [it for it in counts if it[0] in names][:COMMONEST]:
            box = Rect(right - 60, y, 54, CONTROL)
            canvas.text(f"{count}×", Rect(4, y, 26, box.h), NAVY, BOLD, "right")
            top = y + max(0, box.h - canvas.height_of(names[kind], box.x - 38)) // 2
            y = max(box.bottom, canvas.paragraph(names[kind], 35, top, box.x - 38)) + 2
            if lesson := lesson_for(self._game, kind):
                learn, spoken = partial(take_lesson, self.app, lesson), f"Lesson: {lesson.title}"
                button(canvas, box, "Lesson", learn, key=("lesson", kind), spoken=spoken)
        return y

    def _turn_to(self, page: str) -> None:
        self._page, self.scroller.offset = page, 0

    def _show_game(self, game: str) -> None:
        self._game, self._form = game, None

    def _ask_whose(self) -> None:
        people, choose = self.app.store.people, partial(setattr, self, "_person")
        items = [
            Item(name, partial(choose, id_), ticked=id_ == self._person)
            for name, id_ in people.by_name.items()
        ]
        self.app.open(Menu(self.app, items, (BODY.right, PAGE.top)))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.app.store.reset_statistics(self._person)
            self._show_game(self._game)

        whose = f"{self.app.store.people.name_of(self._person)}'s" if self._several else "Your"
        warning = f"{whose} records of every game will be erased. This cannot be undone."
        answers = {"Reset": reset, "Cancel": None}
        self.app.open(Dialog(self.app, "Reset statistics?", warning, answers, "warning"))
