"""A finished round on the table, move by move, with every hand face up."""

from collections.abc import Iterable
from functools import partial

from engine import Match
from engine.reviews import FINE, Remark
from engine.sentences import say
from handheld.art.font import REGULAR
from handheld.model.verdict import advice_of, better_line, explanation, title_of
from handheld.sittings.follower import Follower
from handheld.sittings.review.study import Study
from handheld.sittings.review.trial import Trial
from handheld.tables.scene import Scene
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

TRY_IT = "Try it from here"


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


class Replay(Follower):
    closer = "ok"

    def __init__(self, app: App, study: Study, index: int) -> None:
        sitting, self._study = study.sitting, study
        self._stops = stops_in(sitting.match, study.moves)
        match = sitting.match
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
        self._told = self._remark
        self.set_scene(face_up=dict(enumerate(self.cursor.open_hands())), marked=None)
        self.rest(self.cursor.view(self._study.seat))
        if remark := self._remark:
            message = title_of(remark)
            if remark.verdict != FINE:
                message = say("{}\n{}", message, better_line(remark))
            marked = advice_of(remark) if remark.verdict != FINE else None
            self.set_scene(message=message, marked=marked, hint=partial(self._explain, remark))
        else:
            self.set_scene(message="", hint=None)

    def news(self, room: int) -> str:
        """What the last step did, or as much of that as two lines hold."""
        if self.reel.beat:
            return super().news(room)
        story = self.board.story(self.scene.view.events[self._stops.get(self.at, -1) :])
        while len(REGULAR.wrap(" ".join(story), room)) > 2 and len(story) > 1:
            story.pop(0 if self.cursor.round_over else -1)
        return " ".join(story)

    def _explain(self, remark: Remark) -> None:
        text = self.board.words(explanation(remark, self._study.sitting.last_round is None))
        self.app.open(
            Dialog(self.app, "The coach", text, {"Try it": self._try, "OK": None}, "hint")
        )

    def _go_to(self, index: int) -> None:
        self.jump_to(index)
        self.arrive()

    def _step(self, index: int) -> None:
        """Forwards, so that the cards are seen to move."""
        self.arrive()
        self.set_scene(message="", marked=None, hint=None)
        self.move_to(index)
        self.show_news()

    def _towards(self, places: Iterable[int], forwards: bool) -> int | None:
        if forwards:
            return min((at for at in places if at > self.at), default=None)
        return max((at for at in places if at < self.at), default=None)

    def _stepper(self, forwards: bool) -> Action | None:
        index = self._towards(self._stops, forwards)
        return None if index is None else partial(self._step if forwards else self._go_to, index)

    def _jumper(self, forwards: bool) -> Action | None:
        index = self._towards([remark.index for remark in self._study.remarks], forwards)
        return None if index is None else partial(self._go_to, index)

    def _try(self) -> None:
        Trial(self.app, self._study.sitting, self._study.seat, self.at).begin()

    def hurry(self) -> None:
        """A tap on the felt."""
        if self.reel.beat:
            super().hurry()
        elif step := self._stepper(forwards=True):
            step()

    def key(self, name: str) -> bool:
        ways = {
            "left": self._stepper,
            "right": self._stepper,
            "up": self._jumper,
            "down": self._jumper,
        }
        if name not in ways:
            return super().key(name)
        if action := ways[name](name in ("right", "down")):
            action()
        return True

    def left_key(self) -> SoftKey:
        return SoftKey("◀ Back", self._stepper(forwards=False), repeats=True)

    def middle_key(self) -> SoftKey:
        return SoftKey("Next ▶", self._stepper(forwards=True), repeats=True)

    def menu(self) -> list[Item]:
        over = self.cursor.round_over
        score = self.board.moment(self.cursor.view(None)) if over else None
        return [
            Item(TRY_IT, None if over else self._try),
            Item("Why?", self.scene.hint, "hint"),
            Item("Your next choice", self._jumper(forwards=True), ruled=True),
            Item("Your last choice", self._jumper(forwards=False)),
            Item(
                "How it was scored",
                partial(self.board.host.show, score) if score else None,
                ruled=True,
            ),
            *self.round_items(),
        ]
