"""A finished round on the table, move by move, with every hand face up."""

from collections.abc import Callable, Iterable
from functools import partial

from engine import Match
from engine.reviews import FINE, Remark
from engine.sentences import say
from handheld.art.font import BOLD, REGULAR
from handheld.model.review_words import advice_of, better_line, explanation, title_of
from handheld.sittings.follower import Follower
from handheld.sittings.review.study import Study
from handheld.sittings.review.trial import Trial
from handheld.tables.scene import Scene
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

ONE_LINE = 205  # the strip's width, beside the light bulb


def stops_in(match: Match, moves: range) -> dict[int, int]:
    """Where each step ends, and how many events came before it.

    None ends inside a pass of several cards, or inside a run of forced draws.
    """
    replay, made = match.copy(moves.start), match.moves
    events = replay.view(None).events
    stops, seen = {moves.start: len(events) - len(events.this_round)}, len(events)
    for index in moves:
        seat, forced = replay.to_move, len(replay.legal_moves()) == 1
        replay.play(made[index])
        again = forced and replay.to_move == seat and replay.legal_moves() == (made[index],)
        if not again and (count := len(replay.view(None).events)) > seen:
            stops[index + 1], seen = seen, count
    return stops


def _first(go: Callable[[int], None], places: Iterable[int]) -> Action | None:
    return next((partial(go, at) for at in places), None)


class Replay(Follower):
    closer = "ok"

    def __init__(self, app: App, study: Study, index: int | None = None) -> None:
        """It opens before that move: by default, the round's first."""
        sitting, match, self._study = study.sitting, study.sitting.match, study
        self._stops, index = stops_in(match, study.moves), index or study.moves.start
        scene = Scene(match.copy(index).view(study.seat), match.form, sitting.seats, study.seat)
        super().__init__(app, match, index, scene._replace(last_round=sitting.last_round))
        self._told: Remark | None = None  # what the strip has
        self.arrive()

    def title(self) -> str:
        return f"Round {self._study.round}"

    def subtitle(self) -> str:
        return f"step {sum(stop <= self.at for stop in self._stops)}/{len(self._stops)}"

    @property
    def at_rest(self) -> bool:
        return self.reel.beat is None

    def idle(self) -> None:
        """The coach may have been at work still when this was opened."""
        if self._told != self._remark:
            self.arrive()

    @property
    def _remark(self) -> Remark | None:
        return next((it for it in self._study.remarks if it.index == self.at), None)

    def arrive(self) -> None:
        remark = self._told = self._remark
        self._clear()
        self.set_scene(face_up=dict(enumerate(self.cursor.open_hands())))
        self.rest(self.cursor.view(self._study.seat))
        if remark:
            self.set_scene(message=title_of(remark), hint=partial(self._explain, remark))
        if remark and remark.verdict != FINE:
            lines = title_of(remark), better_line(remark)
            short = BOLD.width(". ".join(lines)) <= ONE_LINE  # a second line covers some table
            message = say("{}. {}" if short else "{}\n{}", *lines)
            self.set_scene(message=message, marked=advice_of(remark))

    def _clear(self) -> None:
        self.set_scene(message="", marked=None, hint=None)

    def news(self, room: int) -> str:
        """What the last step did, or as much of that as two lines hold."""
        if self.reel.beat:
            return super().news(room)
        story = self.board.story(self.scene.view.events[self._stops.get(self.at, -1) :])
        while len(REGULAR.wrap(" ".join(story), room)) > 2 and len(story) > 1:
            story.pop(0 if self.cursor.round_over else -1)
        return " ".join(story)

    def _explain(self, remark: Remark) -> None:
        text = self.board.words(explanation(remark, self.scene.last_round is None))
        answers = {"Try it": self._try, "OK": None}
        self.app.open(Dialog(self.app, "The coach", text, answers, "hint"))

    def _go_to(self, index: int) -> None:
        self.jump_to(index)
        self.arrive()

    def _step(self, index: int) -> None:
        """Forwards, so that the cards are seen to move."""
        self.arrive()
        self._clear()
        self.move_to(index)
        self.show_news()

    @property
    def _arrows(self) -> dict[str, Action | None]:
        """Left and right go by steps, and up and down by the seat's own choices."""
        at, stops, choices = self.at, self._stops, [it.index for it in self._study.remarks]
        return {
            "left": _first(self._go_to, (it for it in reversed(stops) if it < at)),
            "right": _first(self._step, (it for it in stops if it > at)),
            "up": _first(self._go_to, (it for it in reversed(choices) if it < at)),
            "down": _first(self._go_to, (it for it in choices if it > at)),
        }

    def _try(self) -> None:
        Trial(self.app, self._study.sitting, self._study.seat, self.at).begin()

    def hurry(self) -> None:
        """A tap on the felt."""
        if self.reel.beat:
            super().hurry()
        else:
            self.key("right")

    def key(self, name: str) -> bool:
        if action := self._arrows.get(name):
            action()
        return name in self._arrows or super().key(name)

    def left_key(self) -> SoftKey:
        return SoftKey("◀ Back", self._arrows["left"], repeats=True)

    def middle_key(self) -> SoftKey:
        return SoftKey("Next ▶", self._arrows["right"], repeats=True)

    def menu(self) -> list[Item]:
        over = self.cursor.round_over
        score = self.board.moment(self.cursor.view(None)) if over else None
        show_score = partial(self.board.host.show, score) if score else None
        return [
            Item("Try it from here", None if over else self._try),
            Item("Why?", self.scene.hint, "hint"),
            Item("Your next choice", self._arrows["down"], ruled=True),
            Item("Your last choice", self._arrows["up"]),
            Item("How it was scored", show_score, ruled=True),
            *self.round_items(),
        ]
