"""What a game gives the table: a picture of its view, and a script for each of its events."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar, cast

from pygame import Rect, Surface

from engine import Advice, Event, View, find_game
from handheld.art import faces
from handheld.model.sitting import YOU
from handheld.tables import plates
from handheld.tables.customs import Customs
from handheld.tables.games import GAMES
from handheld.tables.moments import Moment
from handheld.tables.motion import Beat, Script
from handheld.tables.reactions import Reaction, Reactions
from handheld.tables.room import words
from handheld.tables.scene import Host, Scene
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

V = TypeVar("V", bound=View)

STRIP = 17  # the height of the line that says what to do
LEARNT_AFTER = 3  # rounds


class Amounts(NamedTuple):
    """What may be bid or bet just now."""

    verb: str
    legal: Sequence[int]
    move: Callable[[int], str]


class Board(ABC, Generic[V]):
    """`shown` is the view that is drawn. A script brings it up to date, event by event."""

    opening_score = 0
    customs: Customs[Any] = Customs()

    def __init__(self, scene: Scene, host: Host) -> None:
        self.scene, self.host = scene, host
        self.names = plates.told_apart([seat.shown_name for seat in scene.seats])
        self.shown = cast(V, scene.view)
        self.refusal = ""  # why the last tap did nothing
        self.bubble: tuple[int, str] | None = None  # a seat, and the words that pop up there
        self.regulars = [seat.regular for seat in scene.seats]
        self.reactions = Reactions(self.regulars, self.reactions_to, scene.view.events)
        self.aside: tuple[int, str] | None = None  # a regular's seat, and what they are saying
        self.plates_drawn: dict[int, Rect] = {}

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """All but the felt and the strip. There are controls only while `waiting`."""

    @abstractmethod
    def animate(self, event: Event, after: V) -> Script:
        """Show the event happening. `after` is the view at the end of the whole move."""

    @abstractmethod
    def moment(self, public: V) -> Moment | None:
        """What everybody stops to look at after the last event: always one at a round's end."""

    @abstractmethod
    def strip_top(self) -> int | None:
        """Where the strip lies, or None while something else has its place."""

    @property
    def waiting(self) -> bool:
        return self.scene.send is not None

    @property
    def learning(self) -> bool:
        """Whether to show reminders: in the first rounds, to somebody who is new to the game."""
        looking = self.scene.seats[self.scene.bottom]
        return self.shown.round <= LEARNT_AFTER and not self.host.has_played(looking)

    def take_scene(self, scene: Scene) -> None:
        newly_marked = scene.marked is not self.scene.marked
        self.scene, self.refusal = scene, ""
        if scene.marked and newly_marked:
            self.take_advice(scene.marked)

    def send(self, *moves: str) -> None:
        if self.scene.send:
            self.scene.send(*moves)

    def refuse(self, reason: str) -> None:
        self.refusal = self.words(reason)
        self.host.sound("refuse")

    def prompt(self) -> str:
        return self.words(self.shown.prompt)

    def draw_above(self, canvas: Canvas) -> None:
        """Whatever goes over the strip, such as a card that is being dragged."""

    def rest(self, view: V) -> None:
        """Nothing moves any more: draw this view, and forget any choice that was half made."""
        self.shown, self.bubble, self.aside = view, None, None

    def reactions_to(self, event: Event) -> Iterable[Reaction]:
        """Whose faces that event moves. It is as an onlooker saw it."""
        return ()

    def react(self, event: Event) -> Script:
        """The faces take in what has just been shown, and one may have something to say."""
        remark = self.reactions.witness(event)
        if remark and self.host.settings.table_talk:
            self.aside = remark
            yield Beat(1100)
            self.aside = None

    def face(
        self, seat: int, size: faces.Size = "small", expression: faces.Expression | None = None
    ) -> Surface:
        who = self.scene.seats[seat]
        name = who.face or who.regular or (None if who.is_person else who.name)
        return faces.face(name, expression or self.reactions.expression(seat), size)

    def draw_plate(self, canvas: Canvas, seat: int, box: Rect, line: str, **state: Any) -> None:
        """`state` is what `plates.plate` takes."""
        self.plates_drawn[seat] = box
        plates.plate(canvas, box, self.names[seat], self.face(seat), line, **state)

    def draw_speech(self, canvas: Canvas) -> None:
        """It goes over all else, once the canvas knows where the cards are."""
        for said, draw in (self.bubble, plates.speech), (self.aside, plates.aside):
            if said and (plate := self.plates_drawn.get(said[0])):
                draw(canvas, said[1], plate)

    def say(self, seat: int, words: str, length: int = 800, sound: str | None = "bid") -> Script:
        self.bubble = seat, words
        yield Beat(length, sound=sound)
        self.bubble = None

    def change(self, **fields: Any) -> None:
        self.shown = replace(self.shown, **fields)

    def claimed(self, public: V, leads: Sequence[str]) -> Moment:
        """Where the customs have claims: the page that shows the others the claimer's cards."""
        raise NotImplementedError

    def amounts(self) -> Amounts | None:
        """What digits on a real keyboard choose among."""
        return None

    def take_advice(self, advice: Advice) -> None:
        """Set the controls to the hint's move."""

    def back(self) -> bool:
        """Esc: put away whatever the player has opened on the board. Returns whether there was."""
        return False

    def advised(self, move: str) -> bool:
        return self.scene.marked is not None and self.scene.marked.move == move

    def offer(
        self, canvas: Canvas, box: Rect, label: str, move: str, first: bool = False, **more: Any
    ) -> None:
        """A button for a move: grey if it is not legal, and marked if it is the hint."""
        send = partial(self.send, move) if move in self.shown.legal_moves else None
        first = first and self.scene.marked is None
        button(canvas, box, label, send, first=first, marked=self.advised(move), **more)

    def round_note(self, ended: Event) -> str:
        """A line for the score sheet, under that round's figures."""
        return ""

    def left_key(self) -> SoftKey | None:
        """In place of Undo."""
        return None

    def menu_items(self) -> list[Item]:
        return []

    def amount(self, score: int) -> str:
        return GAMES[self.shown.game].amount(score, self.unit)

    def gain(self, change: int) -> str:
        return f"+{self.amount(change)}" if change > 0 else self.amount(change)

    @property
    def unit(self) -> int:
        """How many of the engine's points are shown as one."""
        return 1

    def words(self, sentence: str) -> str:
        """One of the engine's sentences, with its points as the player likes to see them."""
        return words(sentence, self.unit)

    def tell(self, event: Event) -> str:
        return self.words(event.tell(self.names))

    def whose(self, seat: int) -> str:
        return "Your" if self.names[seat] == YOU else f"{self.names[seat]}'s"

    def story(self, events: Iterable[Event]) -> list[str]:
        """The events in words. A sentence that comes again and again is given once."""
        runs = [(sentence, len(list(run))) for sentence, run in groupby(map(self.tell, events))]
        return [sentence if count == 1 else f"{sentence} (×{count})" for sentence, count in runs]

    @property
    def lowest_wins(self) -> bool:
        return find_game(self.shown.game).lowest_wins

    @property
    def sides(self) -> list[Sequence[int]]:
        form = self.scene.form
        return [range(side, form.players, form.sides) for side in range(form.sides)]

    @property
    def shared(self) -> bool:
        """Whether several people pass the device round."""
        return len(self.scene.people) > 1

    def side_name(self, seats: Sequence[int]) -> str:
        """Us and Them, where it is clear who is looking; otherwise the players' names."""
        people = {seat % len(self.sides) for seat in self.scene.people}
        if len(seats) > 1 and len(self.sides) == 2 and len(people) == 1:
            return "Us" if seats[0] in people else "Them"
        return "+".join(self.names[seat] for seat in seats)

    def place_of(self, seat: int) -> int:
        """How many seats to the left of the bottom one it is."""
        return (seat - self.scene.bottom) % self.shown.players
