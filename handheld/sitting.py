"""A match with the people at it: what the device stores, and a table shows."""

import os
from dataclasses import dataclass, field

from engine import Match

MAX_NAME = 12
COMPUTER_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
YOU = "You"


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None  # a computer's level; None for a person

    @property
    def is_person(self) -> bool:
        return self.level is None


@dataclass(eq=False)
class Sitting:
    match: Match
    seats: tuple[Seat, ...]
    helped: bool = False  # by an undo, a hint, a restart or a chosen game number
    guest: bool = False  # counts in no statistics
    holder: int | None = None  # the person who had the device last
    undo_floor: int = 0  # the number of moves at the last hand-over
    told: dict[int, int] = field(default_factory=dict)  # how many events each person has seen
    id: str = field(default_factory=lambda: os.urandom(6).hex())

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


def usual_seats(players: int) -> tuple[Seat, ...]:
    """You in seat 0, against the computer."""
    return (Seat(YOU), *(Seat(name, "normal") for name in COMPUTER_NAMES[: players - 1]))


def demo_seats(players: int) -> tuple[Seat, ...]:
    return tuple(Seat(name, "normal") for name in COMPUTER_NAMES[:players])
