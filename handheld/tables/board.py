"""What a game gives the table: a picture of its view, and a script for each of its events."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from pygame import Rect

from engine import Advice, Event, View
from handheld.canvas import Canvas
from handheld.statistics import LOWEST_WINS
from handheld.tables.moments import Moment, Review
from handheld.tables.motion import Beat, Script
from handheld.widgets.controls import button
from handheld.widgets.menu import Item
from handheld.widgets.screen import SoftKey

if TYPE_CHECKING:
    from handheld.tables.play import Play

V = TypeVar("V", bound=View)

STRIP = 17  # the height of the line that says what to do


class Board(ABC, Generic[V]):
    """`shown` is the view that is drawn. A script brings it up to date, event by event."""

    opening_score = 0

    def __init__(self, play: Play) -> None:
        self.play = play
        self.app = play.app
        self.names = play.names
        self.shown = cast(V, play.view)
        self.bubble: tuple[int, str] | None = None  # a seat, and the words that pop up there

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """All but the felt and the strip. There are controls only while `play.waiting`."""

    @abstractmethod
    def animate(self, event: Event, after: V) -> Script:
        """Show the event happening. `after` is the view at the end of the whole move."""

    @abstractmethod
    def moment(self, public: V) -> Moment | None:
        """What everybody stops to look at after the last event: always one at a round's end."""

    @abstractmethod
    def summary(self, view: V) -> str:
        """Where the match stands, in a line for Today."""

    @abstractmethod
    def strip_top(self) -> int | None:
        """Where the strip lies, or None while something else has its place."""

    @abstractmethod
    def prompt(self) -> str:
        """What the viewer may do."""

    @abstractmethod
    def scores_after(self, event: Event) -> tuple[int, ...] | None:
        """Each seat's score, if the event ends a round."""

    def draw_above(self, canvas: Canvas) -> None:
        """Whatever goes over the strip, such as a card that is being dragged."""

    def rest(self, view: V) -> None:
        """Nothing moves any more: draw this view, and forget any choice that was half made."""
        self.shown, self.bubble = view, None

    def say(self, seat: int, words: str, length: int = 800, sound: str | None = "bid") -> Script:
        self.bubble = seat, words
        yield Beat(length, sound=sound)
        self.bubble = None

    def change(self, **fields: Any) -> None:
        self.shown = replace(self.shown, **fields)

    def is_forced(self, view: V) -> bool:
        """Whether the one legal move may be played without asking."""
        return len(view.legal_moves) == 1

    def is_decision(self, view: V) -> bool:
        """Whether Undo stops here."""
        return len(view.legal_moves) > 1

    def sits_out(self, view: V, seat: int) -> bool:
        """Whether that seat has no more to do in this round."""
        return False

    def is_out(self, view: V, seat: int) -> bool:
        """Whether that seat has no more to do in this match."""
        return False

    def take_advice(self, advice: Advice) -> None:
        """Set the controls to the hint's move."""

    def back(self) -> bool:
        """Esc: put away whatever the player has opened on the board. Returns whether there was."""
        return False

    def advised(self, move: str) -> bool:
        return self.play.advice is not None and self.play.advice.move == move

    def offer(self, canvas: Canvas, box: Rect, label: str, move: str, first: bool = False) -> None:
        """A button for a move: grey if it is not legal, and marked if it is the hint."""
        send = partial(self.play.send, move) if move in self.shown.legal_moves else None
        first = first and self.play.advice is None
        button(canvas, box, label, send, first=first, marked=self.advised(move))

    def review(self, moment: Moment) -> None:
        self.app.open(Review(self.app, moment, self.shown.game))

    def round_note(self, ended: Event) -> str:
        """A line for the score sheet, under that round's figures."""
        return ""

    def left_key(self) -> SoftKey:
        return SoftKey("Undo", self.play.undo if self.play.can_undo else None)

    def menu_items(self) -> list[Item]:
        return []

    def amount(self, score: int) -> str:
        return str(score).replace("-", "−")

    def gain(self, change: int) -> str:
        return f"+{self.amount(change)}" if change > 0 else self.amount(change)

    def in_scale(self, text: str) -> str:
        """One of the engine's sentences, with its points as the player likes to see them."""
        return text

    def tell(self, event: Event) -> str:
        # Stand-ins keep the names out of `in_scale`, which would take a digit in one for points.
        stand_ins = [chr(0xE000 + seat) for seat in range(len(self.names))]
        sentence = self.in_scale(event.tell(stand_ins))
        return sentence.translate(dict(zip(map(ord, stand_ins), self.names, strict=True)))

    def story(self, events: Iterable[Event]) -> list[str]:
        """The events in words. A sentence that comes again and again is given once."""
        runs = [(sentence, len(list(run))) for sentence, run in groupby(map(self.tell, events))]
        return [sentence if count == 1 else f"{sentence} (×{count})" for sentence, count in runs]

    @property
    def lowest_wins(self) -> bool:
        return self.shown.game in LOWEST_WINS

    @property
    def sides(self) -> list[Sequence[int]]:
        form = self.play.match.form
        return [range(side, form.players, form.sides) for side in range(form.sides)]

    def place_of(self, seat: int) -> int:
        """How many seats to the left of the bottom one it is."""
        return (seat - self.play.bottom) % self.shown.players
