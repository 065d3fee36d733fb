"""Score pads, for games that are played with real cards, and the record that they make."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from handheld.model.names import alike
from handheld.model.settings import Value
from handheld.model.sitting import VISITOR, Seat, checked_game

MOST_OPEN, MOST_FINISHED, MOST_DEALS = 10, 20, 150

Figures = dict[str, int]  # of one deal, under names that are the game's to choose


@dataclass(frozen=True)
class Pad:
    game: str
    options: dict[str, Value]
    seats: tuple[Seat, ...]
    first_dealer: int = 0
    deals: tuple[Figures, ...] = ()
    draft: Figures = field(default_factory=dict)  # the deal that is being played
    begun: int = 0  # milliseconds since 1970
    winners: tuple[int, ...] = ()  # seats; kept so that a record can be read without the rules
    uncounted: tuple[str, ...] = ()  # the people who have since reset their statistics

    def __post_init__(self) -> None:
        checked_game(self.game)
        if not all(0 <= seat < len(self.seats) for seat in (self.first_dealer, *self.winners)):
            raise ValueError(f"a pad for {len(self.seats)} players names a seat that it lacks")
        if len(self.deals) > MOST_DEALS:
            raise ValueError(f"a pad has room for {MOST_DEALS} deals")

    @property
    def names(self) -> list[str]:
        return [seat.name or f"Player {number}" for number, seat in enumerate(self.seats, 1)]

    def with_deal(self, at: int, old: Figures | None, new: Figures | None) -> Pad:
        """Add a deal, or correct or remove `old`. Another copy of the app may have moved it."""
        deals = list(self.deals)
        if old is None and new is not None:
            return replace(self, deals=(*deals, *[new] * (new not in deals[at:])), draft={})
        if places := [place for place, deal in enumerate(deals) if deal == old]:
            at = min(places, key=lambda place: abs(place - at))
            deals[at : at + 1] = [] if new is None else [new]
        return replace(self, deals=tuple(deals))

    def results(self) -> Iterable[Tally]:
        for number, seat in enumerate(self.seats):
            if self.winners and seat.person and seat.person not in self.uncounted:
                yield Tally(seat.person, self.game, 1, int(number in self.winners))


class Tally(NamedTuple):
    person: str
    game: str
    played: int
    won: int


@dataclass(frozen=True)
class Pads:
    """The record is worked out from the finished pads, so correcting a pad corrects the record."""

    pads: dict[str, Pad] = field(default_factory=dict)  # by id, the last to be used first
    earlier: tuple[Tally, ...] = ()  # of the finished pads that are no longer kept

    @property
    def open(self) -> dict[str, Pad]:
        return {id_: pad for id_, pad in self.pads.items() if not pad.winners}

    @property
    def tallies(self) -> list[Tally]:
        return [*self.earlier, *(it for pad in self.pads.values() for it in pad.results())]

    def record(self, person: str, game: str) -> Tally:
        own = [it for it in self.tallies if (it.person, it.game) == (person, game)]
        return Tally(person, game, sum(it.played for it in own), sum(it.won for it in own))

    def with_pad(self, id_: str, pad: Pad) -> Pads:
        pads = {id_: pad} | self.pads | {id_: pad}
        old = [other for other in pads if pads[other].winners][MOST_FINISHED:]
        gone = Pads({other: pads.pop(other) for other in old}, self.earlier)
        return Pads(pads, tuple(sorted({gone.record(it.person, it.game) for it in gone.tallies})))

    def changed(self, id_: str, change: Callable[[Pad], Pad]) -> Pads:
        return self.with_pad(id_, change(self.pads[id_])) if id_ in self.pads else self

    def thrown_away(self, id_: str) -> Pads:
        return replace(self, pads={other: pad for other, pad in self.pads.items() if other != id_})

    def cleared(self, person: str) -> Pads:
        """Without that person's record. A pad that is still open will count."""

        def changed(pad: Pad) -> Pad:
            counted = any(it.person == person for it in pad.results())
            return replace(pad, uncounted=(*pad.uncounted, person)) if counted else pad

        return self._after(person, changed)

    def without(self, person: str) -> Pads:
        def changed(pad: Pad) -> Pad:
            seats = (Seat("", person=VISITOR) if it.person == person else it for it in pad.seats)
            uncounted = tuple(it for it in pad.uncounted if it != person)
            return replace(pad, seats=tuple(seats), uncounted=uncounted)

        return self._after(person, changed)

    def without_name(self, person: str, name: str) -> Pads:
        """On a guest's pad, or one from before they were added, a person is only a name."""

        def changed(pad: Pad) -> Pad:
            seats = (replace(it, name="") if alike(it.name, name) else it for it in pad.seats)
            return replace(pad, seats=tuple(seats))

        return self._after(person, changed)

    def _after(self, person: str, changed: Callable[[Pad], Pad]) -> Pads:
        earlier = tuple(it for it in self.earlier if it.person != person)
        return Pads({id_: changed(pad) for id_, pad in self.pads.items()}, earlier)
