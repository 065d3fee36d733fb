"""A match with the people at it: what the device stores, and a table shows.

A field that has a default is stored with no edit elsewhere, and older files open without it.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

import engine
from engine import GAMES, LEVELS, REGULARS, SaveError, find_game
from engine.cards import quoted
from engine.sentences import listed

MAX_NAME = 12
YOU = "You"
OWNER = "owner"  # the id of the person whose device it is
VISITOR = ""  # in place of an id: the match counts for nobody


def new_id() -> str:
    return os.urandom(6).hex()


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum() and text == text.lower()


def checked_game(game: str) -> str:
    if game not in GAMES:
        raise SaveError(f"there is no game {quoted(game)}; the games are {listed(GAMES, 'and')}")
    return game


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None  # a computer's level; None for a person
    regular: str | None = None  # whose manner the computer plays in
    person: str | None = None  # the id of the person whose statistics the match counts in
    face: str | None = None
    phone: bool = False  # its person plays on a phone of their own

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME:
            raise ValueError(f"the name {quoted(self.name)} has more than {MAX_NAME} letters")
        if self.level not in (None, *LEVELS):
            raise ValueError(f"there is no level {quoted(self.level)}; it must be {listed(LEVELS)}")
        if self.regular not in (None, *REGULARS):
            raise ValueError(f"there is no regular called {quoted(self.regular)}")
        if self.level:  # the computer needs none, even in a seat that it has taken over
            object.__setattr__(self, "phone", False)

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def shown_name(self) -> str:
        """An old file may call a computer "You", which it is not."""
        return "Computer" if self.level and self.name == YOU else self.name


A_PHONE = Seat("A phone", person=VISITOR, phone=True)  # until somebody sits down


@dataclass(eq=False)
class Sitting:
    match: "engine.Match"
    seats: tuple[Seat, ...]
    helped: bool = False  # by an undo, a hint, a restart or a chosen game number
    helped_late: bool = False  # only after its first round, so a loss ends the unaided streak too
    copied: bool = False  # to share, before it was over
    guest: bool = False  # counts in no statistics
    holder: int | None = None  # the person who had the device last
    undo_floor: int = 0  # the number of moves at the last hand-over
    told: dict[int, int] = field(default_factory=dict)  # how many events each person has seen
    unchosen: tuple[int, ...] = ()  # moves made for a person, by index: the coach leaves them out
    rung: int | None = None  # which table of the game's ladder this is, from 0
    day: int | None = None  # whose deal of the day this is, in days since 1970
    late: bool = False  # it was begun after that day, and makes no streak
    last_round: int | None = None  # it ends there, if the rules have not ended it before
    begun_by: str | None = None  # whose it is, if no seat counts for anybody
    id: str = field(default_factory=new_id)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def beamed(self) -> bool:
        return any(seat.phone for seat in self.seats)

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.seats]

    @property
    def counts_for(self) -> dict[int, str]:
        return people_in(self.seats)

    @property
    def recorded(self) -> bool:
        """Whether its result goes into anybody's record."""
        return bool(self.counts_for) and not self.guest

    @property
    def lost_if_given_up(self) -> bool:
        begun = self.match.round > 1 or self.match.round_over
        return begun and self.recorded and self.day is None and not self.over

    def take_help(self) -> None:
        self.helped_late |= not self.helped and self.lost_if_given_up
        self.helped = True

    @property
    def counted_as(self) -> str:
        """The forks of a match count once between them."""
        return self.id.partition("-")[0]

    @property
    def over(self) -> bool:
        match = self.match
        return match.to_move is None or (match.round_over and match.round == self.last_round)

    @property
    def winners(self) -> tuple[int, ...]:
        """After `last_round`, those who lead."""
        match = self.match
        if match.winners or not self.over:
            return match.winners
        best = (min if find_game(match.game).lowest_wins else max)(match.scores)
        return tuple(seat for seat, score in enumerate(match.scores) if score == best)


def people_in(seats: Sequence[Seat]) -> dict[int, str]:
    """The id of the person in each seat that has one. If none says, the first is the owner."""
    people = [number for number, seat in enumerate(seats) if seat.is_person]
    if all(seat.person is None for seat in seats):
        return dict.fromkeys(people[:1], OWNER)
    return {number: id_ for number in people if (id_ := seats[number].person)}


def unseated_regular(seats: Sequence[Seat], level: str) -> Seat:
    taken = {name.casefold() for seat in seats for name in (seat.name, seat.regular or "")}
    free = (name for name in REGULARS if name.casefold() not in taken)
    return regular_seat(next(free, REGULARS[-1]), level)


def regular_seat(name: str, level: str) -> Seat:
    return Seat(name, level, regular=name, face=name)


def usual_seats(players: int) -> tuple[Seat, ...]:
    """You in seat 0, against the computer."""
    return (Seat(YOU), *demo_seats(players - 1))


def demo_seats(players: int) -> tuple[Seat, ...]:
    return tuple(regular_seat(name, "normal") for name in REGULARS[:players])
