"""The Start menu, and the ways that lead from any screen.

Screens are imported as they are opened, so that the first one waits for none of the others.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from engine.games import PACKAGES, find_game
from handheld.art.theme import BODY
from handheld.model.sitting import Sitting
from handheld.screens import preload
from handheld.sittings import starting
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.dialog import tell
from handheld.ui.menu import Item, Menu

if TYPE_CHECKING:
    from engine.options import Form, Value


class Start:
    def __init__(self, app: App) -> None:
        self._app = app
        self.about = partial(self._open, "about", "About")
        self.settings = partial(self._open, "settings", "SettingsScreen")
        self.statistics = partial(self._open, "statistics", "StatisticsScreen")
        self.people = partial(self._open, "people", "PeopleScreen")
        self.finished = partial(self._open, "matches", "Finished")
        self.unfinished = partial(self._open, "matches", "Unfinished")
        self.files = partial(self._open, "files", "Files")

    def start_menu(self) -> None:
        app = self._app
        items = [
            Item("Today", app.leaving(app.go_home), "today"),
            *(Item(it.title, partial(self._go_to, game), game) for game, it in GAMES.items()),
            Item("Deal of the day", app.leaving(self.daily), "daily", ruled=True),
            Item("Ladder", app.leaving(self.ladder), "ladder"),
            Item("Practice", self.practice, "practice"),
            Item("Lessons", self.lessons, "hint"),
            Item("Review", self.finished, "hint"),
            Item("Score pad", self.pads, "pad", ruled=True),
            Item("Ask about a hand", self.ask, "ask"),
            Item("Open a file", self.files, "folder"),
            Item("People", self.people, "person", ruled=True),
            Item("Statistics", self.statistics, "statistics"),
            Item("Settings", self.settings, "settings"),
            Item("Help", self.help, "help"),
            Item("Exit", app.quit, "exit", ruled=True),
        ]
        app.open(Menu(app, items, BODY.topleft))

    def help(self, page: str = "index") -> None:
        self._open("help", "Help", page)

    def open_file(self, path: str) -> None:
        from handheld.screens.files import open_file

        open_file(self._app, path)

    def review(self, sitting: Sitting, round_: int | None = None, seat: int | None = None) -> None:
        """By default the whole match, or its last round; for whoever had the device last."""
        if GAMES[sitting.match.game].bluffs and len(sitting.people) > 1 and not sitting.over:
            why = "A review shows every hand, and would give your bluffs away to each other."
            tell(self._app, "After the match", f"{why} It waits until the match is over.", "info")
            return
        self._app.show_wheel()
        from engine.reviews import has_coach
        from handheld.sittings.review.match_page import MatchPage
        from handheld.sittings.review.round_page import RoundPage

        if not has_coach(sitting.match.game):
            tell(self._app, "No review", "This game has no coach.", "info")
            return
        if seat is None:
            seat = next(iter(sitting.people), 0) if sitting.holder is None else sitting.holder
        if round_ is None and sitting.over:
            self._app.open_afresh(MatchPage(self._app, sitting, seat))
        else:
            self._app.open_afresh(RoundPage(self._app, sitting, seat, round_))

    def practice(self) -> None:
        self._app.show_wheel()
        from handheld.sittings.review.practice import practise

        practise(self._app)

    def lessons(self, game: str | None = None, begin: bool = False) -> None:
        """The list, with that game's first; or straight into its first lesson."""
        from handheld.screens.lessons import Lessons, take_lesson
        from handheld.sittings.lesson_file import lessons_of

        if game and begin:
            take_lesson(self._app, lessons_of(game)[0])
        else:
            self._app.open_afresh(Lessons(self._app, game))

    def ladder(self, game: str | None = None, after: Sitting | None = None) -> None:
        from handheld.screens.ladder import Ladder
        from handheld.sittings.set_tables import next_rung

        self._app.go_home()
        ladder = Ladder(self._app, game)
        self._await(ladder.game)
        self._app.open(ladder)
        if after and (rung := next_rung(self._app, after)):
            ladder.offer(rung)

    def daily(self, finished: Sitting | None = None) -> None:
        from handheld.screens.beside_expert import BesideExpert
        from handheld.screens.daily import Daily

        self._app.go_home()
        self._app.open(Daily(self._app, finished.day if finished else None))
        if finished:
            self._app.open(BesideExpert(self._app, finished))

    def new_game(self, game: str) -> None:
        self._await(game)
        self._open("new_game", "NewGame", game)
        self._app.chores += preload.before_playing(game)

    def rules(self, game: str, form: Form, options: Mapping[str, Value]) -> None:
        self._open("table_rules", "TableRules", find_game(game), form, dict(options))

    def pads(self) -> None:
        self._app.store.pads.catch_up()
        self._open("pads", "PadList")

    def ask(self, pad: str | None = None) -> None:
        """About a hand; by that pad's rules, if one is named."""
        self._app.show_wheel()
        self._open("ask", "Ask", pad)

    def demo(self, game: str) -> None:
        self._await(game)
        from handheld.sittings.demo import run_demo

        run_demo(self._app, [game])

    def table(self, sitting: Sitting, fresh: bool = True) -> None:
        from handheld.sittings.demo import Demo
        from handheld.sittings.live_table import LiveTable
        from handheld.sittings.play_table import referee_for
        from handheld.sittings.referee import Terms

        def sit_down() -> None:
            if sitting.beamed:
                app.show_wheel()
                from handheld.beam.start import beam

                beam(app, Start, sitting, fresh)
            elif sitting.people:
                LiveTable(app, referee_for(app, sitting, Terms(app.store))).sit_down(fresh)
            else:
                Demo(app, sitting, app.go_home).sit_down(fresh)

        app = self._app
        if not app.settings.print_offered:
            app.settings.print_offered = True
            app.store.save_settings()
        sitting.guest |= fresh and app.settings.guest
        starting.unless_it_spoils(app, sitting, sit_down) if fresh else sit_down()

    def _open(self, module: str, name: str, *arguments: object) -> None:
        screen = getattr(import_module(f"handheld.screens.{module}"), name)
        self._app.open_afresh(screen(self._app, *arguments))

    def _go_to(self, game: str) -> None:
        """To the game's latest unfinished match, or else to a new one."""
        app = self._app
        if waiting := starting.unfinished(app, game):
            app.leaving(partial(starting.resume, app, waiting[0].id))()
        else:
            self.new_game(game)

    def _await(self, game: str) -> None:
        if PACKAGES[game] not in sys.modules:
            self._app.show_wheel()
