"""The Start menu, and every way from one screen to another.

Screens are imported as they are opened, so that the first one waits for none of the others.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import engine
from engine.shuffle import MAX_SEED
from handheld import ahead
from handheld.sitting import Sitting, demo_seats
from handheld.widgets.dialog import Dialog
from handheld.widgets.menu import Item

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.storage.shelf import Shelved


def start_items(app: App) -> list[Item]:
    games = [Item(game.capitalize(), partial(go_to, app, game), game) for game in engine.GAMES]
    return [
        Item("Today", app.go_home, "today"),
        *games,
        Item("Statistics", partial(open_statistics, app), "statistics", ruled=True),
        Item("Settings", partial(open_settings, app), "settings"),
        Item("Help", partial(open_help, app), "help"),
        Item("Exit", app.quit, "exit", ruled=True),
    ]


def common_items(app: App) -> list[Item]:
    return [
        Item("Help", partial(open_help, app), "help", ruled=True),
        Item("About", partial(open_about, app), "info"),
        Item("Exit", app.quit, "exit"),
    ]


def open_help(app: App, page: str = "index") -> None:
    from handheld.screens.help import Help

    app.open_afresh(Help(app, page))


def open_settings(app: App) -> None:
    from handheld.screens.settings import SettingsScreen

    app.open_afresh(SettingsScreen(app))


def open_statistics(app: App) -> None:
    from handheld.screens.statistics import StatisticsScreen

    app.open_afresh(StatisticsScreen(app))


def open_about(app: App) -> None:
    from handheld.screens.about import About

    app.open_afresh(About(app))


def set_up(app: App, game: str) -> None:
    _await_game(app, game)
    from handheld.screens.new_game import NewGame

    app.open_afresh(NewGame(app, game))
    app.chores += ahead.before_playing(game)


def ask_to_exit(app: App) -> None:
    kept = "Any match that you have not finished will be here when you come back."
    app.open(Dialog(app, "Switch off?", kept, {"Exit": app.quit, "Cancel": None}))


def go_to(app: App, game: str) -> None:
    """To the game's latest unfinished match, or else to a new one."""
    if waiting := _waiting(app, game):
        resume(app, waiting[0].id)
    else:
        set_up(app, game)


def resume(app: App, id_: str) -> None:
    app.show_wheel()  # every move is replayed
    if sitting := app.store.open(id_):
        sit_down(app, sitting, fresh=False)


def sit_down(app: App, sitting: Sitting, fresh: bool = True) -> None:
    from handheld.tables.table import Table

    app.go_home()
    sitting.guest = sitting.guest or (fresh and app.settings.guest)
    app.open(Table(app, sitting, fresh))


def begin(app: App, sitting: Sitting) -> None:
    """Start a new match, but ask first if one of the same game is unfinished."""
    waiting = _waiting(app, sitting.match.game)
    if not waiting or not sitting.people:
        sit_down(app, sitting)
        return
    question = (
        f"This match is waiting for you:\n{waiting[0].summary}\nShall the new one replace it?"
    )
    answers = {
        "Replace": partial(_replace, app, waiting[0].id, sitting),
        "Keep both": partial(sit_down, app, sitting),
        "Cancel": None,
    }
    app.open(Dialog(app, "A match is unfinished", question, answers))


def play_again(app: App, old: Sitting) -> None:
    sit_down(app, _like(old, random_number(), helped=False))


def restart(app: App, old: Sitting) -> None:
    again = partial(_replace, app, old.id, _like(old, old.match.seed, helped=True))
    terms = "The same cards are dealt again from round 1, and the match counts as helped."
    app.open(Dialog(app, "Restart this match?", terms, {"Restart": again, "Cancel": None}))


def by_number(app: App, old: Sitting) -> None:
    ask_number(app, lambda seed: begin(app, _like(old, seed, helped=True)))


def ask_number(app: App, then: Callable[[int], None]) -> None:
    from handheld.widgets.entry import Entry

    def accept(text: str) -> None:
        if not text or int(text) > MAX_SEED:
            raise ValueError(f"A game number is from 0 to {MAX_SEED}.")
        app.close(entry)
        then(int(text))

    about = "The same number always deals the same cards. The match counts as helped."
    entry = Entry(app, "Game number", about, "", len(str(MAX_SEED)), accept, digits=True)
    app.open(entry)


def give_up(app: App, shelved: Shelved) -> None:
    answers = {"Give up": partial(app.store.discard, shelved.id), "Cancel": None}
    app.open(Dialog(app, "Give up this match?", f"{shelved.summary}\nIt will be erased.", answers))


def share(app: App, sitting: Sitting) -> None:
    try:
        path = app.store.export(sitting)
    except OSError as error:
        app.tell("Not saved", f"The copy could not be written: {error.strerror or error}.")
    else:
        app.tell(
            "Copy saved", f"{path}\nTo open it, run pocket-cards with that file's name.", "info"
        )


def demo(app: App, game: str) -> None:
    _await_game(app, game)
    run_demo(app, [game])


def run_demo(
    app: App,
    games: Sequence[str],
    seed: int | None = None,
    players: int | None = None,
    report: Callable[[Sitting], bool] | None = None,
) -> None:
    """One match after another, of each game in turn.

    With `report`, they are played without a pause, and only until it returns false.
    """
    from handheld.tables.table import Table

    number = random_number() if seed is None else seed
    match = engine.new_match(games[0], number, players)
    sitting = Sitting(match, demo_seats(match.players))

    def go_on() -> None:
        if report is None or report(sitting):
            run_demo(app, [*games[1:], games[0]], (number + 1) & MAX_SEED, players, report)
        else:
            app.quit()

    app.go_home()
    app.open(Table(app, sitting, fresh=True, rushed=report is not None, after_demo=go_on))


def random_number() -> int:
    """A game number that is short enough to read out."""
    return int.from_bytes(os.urandom(4), "big") % 999_999 + 1


def _await_game(app: App, game: str) -> None:
    if f"engine.{game}" not in sys.modules:
        app.show_wheel()


def _waiting(app: App, game: str) -> list[Shelved]:
    return [shelved for shelved in app.store.shelf if shelved.game == game]


def _replace(app: App, id_: str, sitting: Sitting) -> None:
    sit_down(app, sitting)
    app.store.discard(id_)


def _like(old: Sitting, seed: int, helped: bool) -> Sitting:
    match = engine.new_match(old.match.game, seed, old.match.players, old.match.options)
    return Sitting(match, old.seats, helped=helped)
