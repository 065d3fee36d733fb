"""What happened: the root of every game's events, and the history that a view holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import overload

from engine.cards import Card


@dataclass(frozen=True)
class Event:
    round: int

    def seen_by(self, seat: int | None) -> Event:
        """The event as that seat saw it, without the faces of cards hidden from it."""
        return self

    def tell(self, names: Sequence[str]) -> str:
        """One sentence for the log. It is in the past tense, so a name may be "You"."""
        raise NotImplementedError


# These two are no dataclasses, so that each game keeps its own order of fields.
class RoundStart(Event):
    """Every game's `Dealt` is one."""

    hands: tuple[tuple[Card | None, ...], ...]  # by seat; None for a card that is face down


class RoundEnd(Event):
    """Every game's `RoundEnded` is one."""

    scores: tuple[int, ...]  # by seat, with this round counted


class History(Sequence[Event]):
    """The events that one seat has seen, oldest first. It never changes.

    Making one copies nothing: it shares the earlier rounds with the views before it, and looks
    at the first `count` events of this round's list, which only ever grows.
    """

    __slots__ = ("_count", "_earlier", "_events", "_start")

    def __init__(self, earlier: History | None, events: Sequence[Event]) -> None:
        self._earlier = earlier
        self._events = events
        self._start = len(earlier) if earlier else 0
        self._count = len(events)

    @property
    def this_round(self) -> tuple[Event, ...]:
        return tuple(self._events[: self._count])

    def __len__(self) -> int:
        return self._start + self._count

    def _since(self, start: int) -> Iterator[Event]:
        rounds = [self]
        while rounds[-1]._earlier and rounds[-1]._start > start:
            rounds.append(rounds[-1]._earlier)
        for part in reversed(rounds):
            yield from islice(part._events, max(0, start - part._start), part._count)

    def __iter__(self) -> Iterator[Event]:
        return self._since(0)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        if not isinstance(index, slice):
            return next(self._since(range(len(self))[index]))
        start, stop, step = index.indices(len(self))
        if step < 0:
            return tuple(self)[index]
        return tuple(islice(self._since(start), 0, max(0, stop - start), step))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History | tuple):
            return NotImplemented
        return len(self) == len(other) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"History{tuple(self)!r}"

    def __reduce__(self) -> tuple[object, ...]:
        # Flat, so that a long match does not pickle as a deep chain.
        earlier = History(None, self[: self._start]) if self._start else None
        return History, (earlier, self.this_round)
