"""Each person's own clear mistakes, kept as positions to try again. They outlive their matches."""

import zlib
from binascii import a2b_base64, b2a_base64
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import engine
from engine.saves import MAX_SIZE
from handheld.model.people import MAX_PEOPLE
from handheld.model.sitting import Sitting

KEPT = 200  # positions for each person
ROOM = MAX_SIZE // MAX_PEOPLE - 100_000  # … unless their matches are longer than this in all
LATER = 4  # days until a position that was solved comes back
A_SET = 5  # positions
SOON = 2 * A_SET - 1  # others come before one that was missed: it is in the set after next
KINDS_COUNTED = 100  # of a person's latest mistakes at each game
MATCHES_NOTED = 60  # more than can still be opened


@dataclass(frozen=True)
class Position:
    id: str
    game: str
    match: str  # its save, up to the end of the choice, packed
    at: int  # the index of the choice's first move
    regulars: tuple[str, ...]  # by seat; a person is "", so that no name is kept
    solved_on: int | None = None  # the day, if the last try solved it
    last_round: int | None = None  # if its match ended there, whatever its rules say

    def is_due(self, today: int) -> bool:
        """A clock that has been set back holds nothing up."""
        return self.solved_on is None or not 0 <= today - self.solved_on < LATER

    def unpack(self) -> "engine.Match":
        """Or a ValueError that names the cause."""
        try:
            save = zlib.decompressobj().decompress(a2b_base64(self.match), MAX_SIZE)
        except zlib.error as error:
            raise ValueError(f"its match is damaged ({error})") from None
        match = engine.load_match(save.decode())
        if match.game != self.game or len(self.regulars) != match.players:
            raise ValueError("its game or its seats are not those of its match")
        if not 0 <= self.at < match.move_count:
            raise ValueError(f"its match has no move {self.at}")
        return match


def packed(match: "engine.Match") -> str:
    return b2a_base64(zlib.compress(match.save().encode(), 9), newline=False).decode()


def position_of(sitting: Sitting, match: "engine.Match", at: int) -> Position:
    """`match` ends with the choice."""
    regulars = tuple(seat.regular or "" for seat in sitting.seats)
    id_, last = f"{sitting.id} {at}", sitting.last_round
    return Position(id_, match.game, packed(match), at, regulars, last_round=last)


@dataclass(frozen=True)
class Mistakes:
    """One person's."""

    positions: tuple[Position, ...] = ()  # in the order in which they will be set
    kinds: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by game, oldest first
    noted: dict[str, tuple[int, ...]] = field(default_factory=dict)  # rounds, by match
    unjudged: tuple[str, ...] = ()  # the ids of finished matches that wait for the coach

    def due(self, today: int) -> list[Position]:
        return [it for it in self.positions if it.is_due(today)]

    def commonest(self, game: str) -> list[tuple[str, int]]:
        return Counter(self.kinds.get(game, ())).most_common()

    def has_noted(self, match: str, round_: int) -> bool:
        return round_ in self.noted.get(match, ())

    def with_round(
        self, game: str, match: str, round_: int, new: Sequence[Position], kinds: Sequence[str]
    ) -> "Mistakes":
        """A round counts once, so that a review does not bring back what has been solved."""
        if self.has_noted(match, round_):
            return self
        positions = [*self.positions, *new][-KEPT:]
        while sum(len(it.match) for it in positions) > ROOM:
            del positions[0]
        noted = self.noted | {match: (*self.noted.get(match, ()), round_)}
        return replace(
            self,
            positions=tuple(positions),
            kinds=self.kinds | {game: (*self.kinds.get(game, ()), *kinds)[-KINDS_COUNTED:]},
            noted=dict(list(noted.items())[-MATCHES_NOTED:]),
        )

    def judged(self, match: str) -> "Mistakes":
        return replace(self, unjudged=tuple(it for it in self.unjudged if it != match))

    def after_try(self, tried: Position, solved: bool, today: int) -> "Mistakes":
        """It goes back into the queue; or leaves, if that was the second solving in a row."""
        if tried not in self.positions:  # another copy of the app has had it
            return self
        others = list(self.dropping(tried).positions)
        if not solved:
            due = [at for at, it in enumerate(others) if it.is_due(today)]
            others.insert(min(due[SOON:], default=len(others)), replace(tried, solved_on=None))
        elif tried.solved_on is None:
            others.append(replace(tried, solved_on=today))
        return replace(self, positions=tuple(others))

    def dropping(self, position: Position) -> "Mistakes":
        return replace(self, positions=tuple(it for it in self.positions if it.id != position.id))


@dataclass(frozen=True)
class Practice:
    people: dict[str, Mistakes] = field(default_factory=dict)

    @property
    def unjudged(self) -> list[str]:
        return [match for mistakes in self.people.values() for match in mistakes.unjudged]

    def of(self, person: str) -> Mistakes:
        return self.people.get(person, Mistakes())

    def changed(self, person: str, change: Callable[[Mistakes], Mistakes]) -> "Practice":
        return replace(self, people=self.people | {person: change(self.of(person))})

    def awaiting(self, person: str, match: str) -> "Practice":
        unjudged = (*self.of(person).judged(match).unjudged, match)[-MATCHES_NOTED:]
        return self.changed(person, lambda it: replace(it, unjudged=unjudged))

    def judged(self, match: str) -> "Practice":
        return Practice({person: it.judged(match) for person, it in self.people.items()})

    def cleared(self, person: str) -> "Practice":
        """The positions are no statistics, and stay."""
        known = person in self.people
        return self.changed(person, lambda it: replace(it, kinds={})) if known else self

    def without(self, person: str) -> "Practice":
        return replace(self, people={id_: it for id_, it in self.people.items() if id_ != person})
