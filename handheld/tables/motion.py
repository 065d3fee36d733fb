"""Animation. A board turns events into a script of beats, and a reel plays it by the clock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Surface

from engine.cards import Card
from handheld.art.theme import Point
from handheld.ui.canvas import Canvas

# How long things take at each speed: movement, and the pauses in which something is to be seen.
PACES = {"slow": (1.7, 1.6), "normal": (1.0, 1.0), "fast": (0.5, 0.6), "none": (0.0, 0.5)}
# A late beat catches up by dropping frames; but not after a wait, such as under a menu.
CATCH_UP = 150


class Flight(NamedTuple):
    thing: Card | Surface | None  # None is a card's back
    start: Point
    end: Point
    delay: int = 0
    small: bool = False
    stays: bool = False  # in sight from landing to the end of the beat


class Beat(NamedTuple):
    """Flights that each take `length` ms; or, with none, a pause to look at the table."""

    length: int
    flights: Sequence[Flight] = ()
    sound: str | None = None
    passing: bool = False  # no pause, but one step of a movement that the board draws itself


Script = Iterator[Beat]


class Reel:
    def __init__(self) -> None:
        self.beat: Beat | None = None
        self.ends = 0
        self._script: Script = iter(())
        self._began = 0
        self._pace = 1.0
        self._hurried = False

    def load(self, script: Script, now: int) -> None:
        self._script, self.beat, self.ends, self._hurried = script, Beat(0), now, False

    def stop(self) -> None:
        self._script, self.beat = iter(()), None

    def hurry(self, now: int) -> None:
        """End this beat and the flights after it. The next pause still has to be seen."""
        self.ends, self._hurried = now, True

    def advance(self, now: int, paces: tuple[float, float]) -> list[Beat]:
        """Move on to the beat that is due. Returns those that were begun on the way."""
        begun = []
        while self.beat is not None and now >= self.ends:
            self.beat = beat = next(self._script, None)
            if beat is None:
                break
            begun.append(beat)
            if beat.flights or beat.passing:
                self._pace = 0 if self._hurried else paces[0]
                self._began = max(self.ends, now - CATCH_UP)
            else:
                self._pace, self._began, self._hurried = paces[1], now, False
            length = beat.length + max((flight.delay for flight in beat.flights), default=0)
            self.ends = self._began + round(length * self._pace)
        return begun

    def draw(self, canvas: Canvas, now: int) -> None:
        if self.beat is None or not self._pace:
            return
        elapsed, length = (now - self._began) / self._pace, self.beat.length
        for thing, start, end, delay, small, stays in self.beat.flights:
            left = 1 - (elapsed - delay) / length
            if left > 1 or (left <= 0 and not stays):
                continue
            left = left * left if left > 0 else 0  # slowing as it lands
            pos = end[0] + int((start[0] - end[0]) * left), end[1] + int((start[1] - end[1]) * left)
            if isinstance(thing, Surface):
                canvas.blit(thing, pos)
            else:
                canvas.card(thing, pos, small)
