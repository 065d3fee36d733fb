"""The people who play on this device, and how far each has come.

Every change here can be made twice with no harm, so a match's end needs no bookkeeping.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.cards import quoted
from engine.sentences import listed
from handheld.model.days import margin
from handheld.model.names import alike
from handheld.model.sitting import MAX_NAME, OWNER, YOU, Seat, Sitting, is_id

MAX_PEOPLE = 12  # as many as a menu has room for
DEALS_KEPT = 42  # all that can be begun within a week, since any of the last week's can
RUNS_KEPT = 50


@dataclass(frozen=True)
class DayDeal:
    """A person's first go at one game's deal of a day."""

    game: str
    day: int
    match: str
    score: int | None = None  # once it is finished
    expert: int | None = None  # expert's score, which only format 2 kept
    margin: int | None = None  # over the best rival; format 2 has none
    experts_margin: int | None = None  # once expert has played the same cards


@dataclass(frozen=True)
class Person:
    name: str = ""  # only the owner may have none
    face: str | None = None
    climbed: dict[str, int] = field(default_factory=dict)  # tables won, on each game's ladder
    held: dict[str, tuple[int, ...]] = field(default_factory=dict)  # kinds of hand, by game
    deals: tuple[DayDeal, ...] = ()  # in the order played, which no clock can upset
    runs: dict[int, int] = field(default_factory=dict)  # of days with a deal: first day, length

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME:
            raise ValueError(f"the name {quoted(self.name)} has more than {MAX_NAME} letters")
        if any(count < 0 for count in (*self.climbed.values(), *self.runs.values())):
            raise ValueError("it has a count below zero")

    def deal(self, game: str, day: int) -> DayDeal | None:
        return next((it for it in self.deals if (it.game, it.day) == (game, day)), None)

    def played_on(self, day: int) -> bool:
        return any(first <= day < first + length for first, length in self.runs.items())

    def streak(self, today: int) -> int:
        """It lasts until a whole day has been missed. A clock that is behind has missed none."""
        for first, length in self.runs.items():
            if first <= today <= first + length:
                return length
        first, length = next(reversed(self.runs.items()), (0, 0))
        return length if today < first else 0

    @property
    def best_streak(self) -> int:
        return max(self.runs.values(), default=0)

    def holding(self, game: str, kinds: Iterable[int]) -> "Person":
        held = tuple(sorted({*self.held.get(game, ()), *kinds}))
        return replace(self, held=self.held | {game: held}) if held else self

    def with_deal(self, new: DayDeal) -> "Person":
        """The first go stands, and fills in what it did not yet know."""
        old = self.deal(new.game, new.day)
        if old is None:
            return replace(self, deals=(*self.deals, new)[-DEALS_KEPT:])
        filled = old
        if old.score is None and new.match == old.match:
            filled = replace(old, score=new.score, margin=new.margin)
        if old.experts_margin is None:
            filled = replace(filled, experts_margin=new.experts_margin)
        return replace(self, deals=tuple(filled if it is old else it for it in self.deals))

    def with_day(self, day: int) -> "Person":
        if self.played_on(day):
            return self
        runs = dict(self.runs)
        first = next((first for first, length in runs.items() if first + length == day), day)
        runs[first] = runs.pop(first, 0) + 1 + runs.pop(day + 1, 0)
        kept = {max(runs, key=runs.__getitem__), *list(runs)[-RUNS_KEPT:]}
        return replace(self, runs={first: runs[first] for first in runs if first in kept})

    def after(self, sitting: Sitting, seat: int) -> "Person":
        """With a finished table of the ladder, or a deal of the day. Help keeps only a streak."""
        game = sitting.match.game
        if sitting.day is not None:
            deal, scores = DayDeal(game, sitting.day, sitting.counted_as), sitting.match.scores
            if not sitting.helped:
                deal = replace(deal, score=scores[seat], margin=margin(sitting.match, scores))
            person = self.with_deal(deal)
            return person if sitting.late else person.with_day(sitting.day)
        won = seat in sitting.winners and not sitting.helped
        if won and sitting.rung == self.climbed.get(game, 0):
            return replace(self, climbed=self.climbed | {game: sitting.rung + 1})
        return self


@dataclass(frozen=True)
class People:
    """There is always an owner, who comes first: nobody has to make a profile in order to play."""

    people: dict[str, Person] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "people", {OWNER: Person()} | self.people)
        if len(self.people) > MAX_PEOPLE:
            raise ValueError(f"it has more than {MAX_PEOPLE} people")
        for id_ in self.people:
            if not is_id(id_):
                raise ValueError(f"{quoted(id_)} is not the id of a person")

    def __getitem__(self, id_: str) -> Person:
        return self.people[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self.people

    @property
    def full(self) -> bool:
        return len(self.people) >= MAX_PEOPLE

    def name_of(self, id_: str) -> str:
        return self[id_].name or "Owner"

    @property
    def by_name(self) -> dict[str, str]:
        """The ids."""
        return {self.name_of(id_): id_ for id_ in self.people}

    def whose(self, ids: Sequence[str]) -> str:
        """Such as "Ann and Bob's", to go before "match"."""
        if tuple(ids) == (OWNER,) and not self[OWNER].name:
            return "The owner's"
        return listed(map(self.name_of, ids), "and") + "'s"

    def seat_for(self, id_: str, beside: Iterable[Seat] = ()) -> Seat:
        """Alone against the computer. Beside a regular of the same name, they are "You"."""
        name = self[id_].name
        taken = name.casefold() in (seat.name.casefold() for seat in beside)
        return Seat(YOU if taken or not name else name, person=id_, face=self[id_].face)

    def with_person(self, id_: str, person: Person) -> "People":
        """Or a ValueError in a player's words."""
        if id_ not in self and self.full:
            raise ValueError(f"There is no room for {person.name}: the most is {MAX_PEOPLE}.")
        if person.name and (id_ not in self or self[id_].name != person.name):
            for other, it in self.people.items():
                if other != id_ and alike(it.name, person.name):
                    raise ValueError(f"There is already somebody called {it.name}.")
        return People(self.people | {id_: person})

    def changed(self, id_: str, change: Callable[[Person], Person]) -> "People":
        return self.with_person(id_, change(self[id_])) if id_ in self else self

    def without(self, person: str) -> "People":
        return People({id_: it for id_, it in self.people.items() if id_ != person})
