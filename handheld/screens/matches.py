"""Lists of stored matches: a person's last to finish, and everybody's unfinished ones of a game."""

from functools import partial

from handheld.screens.list_screen import Line, ListScreen
from handheld.sittings import starting
from handheld.storage import Store, StoredMatch
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.menu import Item

NONE_YET = (
    "Your last twenty finished matches will be here, for the coach to go through with you.\n\n"
    "You can also tap Review at the end of any round."
)


class Finished(ListScreen):
    def title(self) -> str:
        return "Review a match"

    def lines(self) -> list[Line]:
        store = self.app.store
        return [_line(store, it, partial(self._open, it.id)) for it in store.finished]

    def note(self) -> str:
        return "" if self.app.store.finished else NONE_YET

    def _open(self, id_: str) -> None:
        self.app.show_wheel()
        if sitting := self.app.store.open(id_):
            self.app.go.review(sitting)


class Unfinished(ListScreen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game

    def title(self) -> str:
        return f"Unfinished {GAMES[self._game].title}"

    def lines(self) -> list[Line]:
        app, own, others = self.app, [], []
        for it in (it for it in app.store.everybodys() if it.game == self._game):
            resume = partial(starting.resume, app, it.id)
            if app.store.playing in it.people:
                give_up = Item("Give up this match…", partial(starting.give_up, app, it))
                own.append(_line(app.store, it, resume, Item("Continue", resume), give_up))
            else:
                others.append(_line(app.store, it, resume))
        return own + others

    def note(self) -> str:
        if starting.unfinished(self.app, self._game):
            return "Tap and hold a match of yours to give it up."
        return "You have none of your own."


def _line(store: Store, stored: StoredMatch, tap: Action, *items: Item) -> Line:
    title = stored.occasion or GAMES[stored.game].title
    if stored.people != (store.playing,):
        what = stored.occasion or "match"
        title = f"{store.people.whose(stored.people)} {what[0].lower()}{what[1:]}"
    return Line(stored.id, stored.game, title, stored.summary, stored.played, tap, items)
