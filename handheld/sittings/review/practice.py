"""A few of a person's own mistakes, set on the table as they were seen: find a better move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine import REGULARS, Match
from engine.computer import Pulse
from engine.games import part_of
from engine.reviews import FINE, Choice, Remark, choice_length, remark_on
from engine.sentences import say
from handheld.art.theme import BODY, GREEN, RED
from handheld.model.days import today
from handheld.model.practice import LATER, Mistakes, Position
from handheld.model.sitting import YOU, Seat, regular_seat
from handheld.model.verdict import better_line
from handheld.sittings.pointer import draw_balloon
from handheld.sittings.review.replay import advice_of
from handheld.tables.board import STRIP
from handheld.tables.scene import Scene
from handheld.tables.table import Table
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import Dialog, tell
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

A_FEW = 5


def practise(app: App) -> None:
    """For whoever has the device."""
    app.store.practice.catch_up()
    mistakes = app.store.practice.value.of(app.store.playing)
    if due := mistakes.due(today())[:A_FEW]:
        _set(app, due, ())
    elif mistakes.positions:
        about = f"You have solved them all. Each comes back once, after {LATER} days."
        tell(app, "Practice", about, "info")
    else:
        about = "Finish a match, and the coach keeps your clear mistakes here for you to try again."
        tell(app, "Practice", about, "info")


def _set(app: App, positions: Sequence[Position], solved: Sequence[bool]) -> None:
    """The next of a set, of which as many have been tried as `solved` has results."""
    position = positions[len(solved)]
    app.show_wheel()
    try:
        table = PracticeTable(app, position.unpack(), positions, solved)
    except ValueError as error:
        _change(app, lambda mistakes: mistakes.dropping(position))
        tell(app, "Practice", f"A position cannot be set up, and is dropped: {error}.")
    else:
        app.open(table)
        app.surprise()


def _change(app: App, change: Callable[[Mistakes], Mistakes]) -> None:
    person = app.store.playing
    app.store.practice.change(lambda it: it.changed(person, change) if person in it.people else it)


def _judged(old: Choice, moves: tuple[str, ...], pulse: Pulse) -> Remark:
    """Whoever finds the coach's own move is told why it beats the one that they once made."""
    remark = remark_on(old._replace(moves=moves), pulse)
    if remark.verdict == FINE:
        then = remark_on(old, pulse)
        if sorted(then.best_moves) == sorted(moves):
            return replace(remark, reason=say("Last time: {}. {}", then.did, then.reason))
    return remark


class PracticeTable(Table):
    """The answer is judged and not played, so that the reason is read beside the position."""

    def __init__(
        self, app: App, match: Match, positions: Sequence[Position], solved: Sequence[bool]
    ) -> None:
        self._positions, self._solved, self.position = positions, solved, positions[len(solved)]
        at = self.position.at
        self.match = match.copy(at)
        view, you = self.match.view(self.match.to_move), app.store.people[app.store.playing]
        self._old = Choice(at, view, match.moves[at:])
        if view.seat is None or choice_length(view) != len(self._old.moves):
            raise ValueError("there is no choice in it")
        seats = [
            regular_seat(name, "normal") if name in REGULARS else Seat(f"Player {at}", "normal")
            for at, name in enumerate(self.position.regulars, 1)
        ]
        seats[view.seat] = Seat(YOU, face=you.face)
        did = part_of(match.game, "coach").describe(view, self._old.moves)
        task = say("You chose: {}. Find a better move", did)
        scene = Scene(view, match.form, seats, view.seat, message=task, send=self._try)
        super().__init__(app, scene._replace(tips=False))
        self.rest(view)
        self.remark: Remark | None = None

    def title(self) -> str:
        return "Practice"

    def subtitle(self) -> str:
        return f"{len(self._solved) + 1} of {len(self._positions)}"

    def left_key(self) -> SoftKey:
        if self.remark:
            return SoftKey("Next", self._next, focusable=True)
        return SoftKey("Show me", None if self.thinking else partial(self._try, *self._old.moves))

    def menu(self) -> list[Item]:
        about = Item("About practice", partial(self.app.go.help, "coach"), "hint", ruled=True)
        return [*self.round_items(), about, Item("Leave practice", self.close)]

    def thinking_words(self) -> str:
        return "The coach is thinking" * self.thinking

    def _try(self, *moves: str) -> None:
        self.set_scene(send=None, message="")
        self.background.start(partial(_judged, self._old, moves), self._hear)

    def _hear(self, remark: Remark) -> None:
        self.remark, right, day = remark, remark.verdict == FINE, today()
        _change(self.app, lambda mistakes: mistakes.after_try(self.position, right, day))
        self.rest(self.scene.view)
        self.set_scene(marked=advice_of(remark))
        self.app.sound("round" if right else "refuse")
        self.app.surprise()

    def _next(self) -> None:
        assert self.remark is not None
        app, solved = self.app, (*self._solved, self.remark.verdict == FINE)
        self.close()
        if len(solved) < len(self._positions):
            _set(app, self._positions, solved)
            return
        text = f"You solved {sum(solved)} of {len(solved)}."
        text += " What you missed will come back soon." * (not all(solved))
        more = app.store.practice.value.of(app.store.playing).due(today())
        answers = {"More": partial(practise, app)} if more else {}
        app.open(Dialog(app, "Practice", text, {**answers, "Done": None}, "info"))

    def draw_strip(self, canvas: Canvas, top: int) -> None:
        if self.remark is None:
            super().draw_strip(canvas, top)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        if remark := self.remark:
            right, top = remark.verdict == FINE, self.board.strip_top()
            news = say("Right: {}", remark.did) if right else better_line(remark)
            words = self.board.words(say("{}.\n{}.", news, remark.reason))
            home = BODY.bottom - 3 if top is None else top + STRIP
            draw_balloon(canvas, words, (), home, GREEN if right else RED)
