"""A few of a person's own mistakes, set on the table as they were seen: find a better move."""

from collections.abc import Callable, Sequence
from functools import partial

from engine import REGULARS
from engine.computer import Pulse
from engine.games import part_of
from engine.reviews import FINE, Choice, Remark, choice_length, remark_on
from engine.sentences import say
from handheld.art.theme import GREEN, RED
from handheld.model.days import today
from handheld.model.practice import A_SET, LATER, Mistakes, Position
from handheld.model.review_words import advice_of, explanation
from handheld.model.sitting import YOU, Seat, regular_seat
from handheld.sittings.balloon import draw_balloon
from handheld.tables.scene import Scene
from handheld.tables.table import Table
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import Dialog, tell
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey


def practise(app: App) -> None:
    """For whoever has the device."""
    app.store.practice.catch_up()
    mistakes = app.store.practice.value.of(app.store.playing)
    if app.settings.guest:
        why_not = "A guest has no mistakes kept. Guest is switched off in Settings."
    elif due := mistakes.due(today()):
        _set(app, due[:A_SET], ())
        return
    elif mistakes.unjudged:
        why_not = "The coach is still going through your matches. Look again in a moment."
    elif mistakes.positions:
        why_not = f"You have solved them all. Each comes back once, after {LATER} days."
    else:
        why_not = "Nothing to try. After a match, the coach keeps any clear mistakes here."
    tell(app, "Practice", why_not, "info")


def _set(app: App, positions: Sequence[Position], solved: Sequence[bool]) -> None:
    """The next of a set, of which as many have been tried as `solved` has results."""
    if len(solved) == len(positions):
        _sum_up(app, solved)
        return
    position, place = positions[len(solved)], f"{len(solved) + 1} of {len(positions)}"

    def go_on(right: bool) -> None:
        _set(app, positions, (*solved, right))

    app.show_wheel()
    try:
        app.open(PracticeTable(app, position, place, go_on))
    except ValueError as error:
        _change(app, lambda mistakes: mistakes.dropping(position))
        tell(app, "Practice", f"A position cannot be set up, and is dropped: {error}.")
    app.surprise()


def _sum_up(app: App, solved: Sequence[bool]) -> None:
    text = f"You solved {sum(solved)} of {len(solved)}."
    text += " What you missed will come back soon." * (not all(solved))
    more = app.store.practice.value.of(app.store.playing).due(today())
    answers = {"More": partial(practise, app)} if more else {}
    app.open(Dialog(app, "Practice", text, {**answers, "Done": None}, "info"))


def _change(app: App, change: Callable[[Mistakes], Mistakes]) -> None:
    person = app.store.playing
    app.store.practice.change(lambda it: it.changed(person, change) if person in it.people else it)


def _judged(old: Choice, moves: tuple[str, ...], pulse: Pulse) -> tuple[Remark, str]:
    """With what to say. Whoever finds the coach's own move is told why it beats their old one."""
    remark = remark_on(old._replace(moves=moves), pulse)
    if remark.verdict != FINE:
        return remark, explanation(remark, chances=False)
    then = remark_on(old, pulse)
    if sorted(then.best_moves) == sorted(moves):
        return remark, say("Right: {} (last time: {}).\n{}.", remark.did, then.did, then.reason)
    return remark, say("Right: {}.\n{}.", remark.did, remark.reason)


class PracticeTable(Table):
    """The answer is judged and not played, so that the reason is read beside the position."""

    def __init__(
        self, app: App, position: Position, place: str, then: Callable[[bool], None]
    ) -> None:
        self._position, self._place, self._then = position, place, then
        match, at = position.unpack(), position.at
        self.match = match.copy(at)
        view = self.match.view(self.match.to_move)
        self._old = Choice(at, view, match.moves[at:])
        if view.seat is None or choice_length(view) != len(self._old.moves):
            raise ValueError("there is no choice in it")
        seats = [
            regular_seat(name, "normal") if name in REGULARS else Seat(f"Player {at}", "normal")
            for at, name in enumerate(position.regulars, 1)
        ]
        seats[view.seat] = Seat(YOU, face=app.store.people[app.store.playing].face)
        scene = Scene(view, match.form, seats, view.seat, last_round=position.last_round)
        super().__init__(app, scene)
        did = part_of(match.game, "coach").describe(view, self._old.moves)
        self.set_scene(message=say("Do better than: {}", did), send=self._try, tips=False)
        self.rest(view)
        self.right, self.said = False, ""

    def title(self) -> str:
        return "Practice"

    def subtitle(self) -> str:
        return self._place

    def left_key(self) -> SoftKey:
        if self.said:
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

    def _hear(self, answer: tuple[Remark, str]) -> None:
        remark, self.said = answer
        self.right, day = remark.verdict == FINE, today()
        _change(self.app, lambda mistakes: mistakes.after_try(self._position, self.right, day))
        self.rest(self.scene.view)
        self.set_scene(marked=advice_of(remark))
        self.app.sound("round" if self.right else "refuse")
        self.app.surprise()

    def _next(self) -> None:
        self.close()
        self._then(self.right)

    def draw_strip(self, canvas: Canvas, top: int) -> None:
        if not self.said:
            super().draw_strip(canvas, top)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        if self.said:
            words, edge = self.board.words(self.said), GREEN if self.right else RED
            draw_balloon(canvas, words, (), self.board.strip_top(), edge)
