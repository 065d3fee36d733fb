"""Who sits where, while a new match is being set up."""

from collections.abc import Iterable, Sequence

from handheld.sitting import COMPUTER_NAMES, YOU, Seat

PERSON_NAMES = tuple(f"Player {number}" for number in range(1, len(COMPUTER_NAMES) + 1))


class Seating:
    """A name that was typed is kept. The others follow who is in the seat."""

    def __init__(self, seats: Sequence[Seat] = (Seat(YOU),)) -> None:
        self._all = list(seats)  # with those that a smaller form leaves empty
        self._count = len(seats)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._all[: self._count])

    def resize(self, players: int) -> None:
        while len(self._all) < players:
            self._all.append(Seat(self._unused(COMPUTER_NAMES), "normal"))
        self._count = players
        self._settle_you()

    def give(self, number: int, level: str | None) -> None:
        """Give the seat to the computer at that level, or with None to a person."""
        name = self._all[number].name
        if level is None and name in COMPUTER_NAMES:
            name = self._unused((*PERSON_NAMES[number:], *PERSON_NAMES))
        elif level is not None and name in (YOU, *PERSON_NAMES):
            name = self._unused(COMPUTER_NAMES)
        self._all[number] = Seat(name, level)
        self._settle_you()

    def rename(self, number: int, name: str) -> None:
        if not name.strip():
            raise ValueError("A seat needs a name.")
        if any(seat.name == name for at, seat in enumerate(self.seats) if at != number):
            raise ValueError("Another seat has that name.")
        self._all[number] = Seat(name, self._all[number].level)
        for empty in range(self._count, len(self._all)):
            if self._all[empty].name == name:
                del self._all[empty:]
                break

    def _settle_you(self) -> None:
        """ "You" is the one person at the table: with two, it would be either."""
        people = [number for number, seat in enumerate(self.seats) if seat.is_person]
        for number in people:
            name = self._all[number].name
            if len(people) > 1 and name == YOU:
                self._all[number] = Seat(self._unused((*PERSON_NAMES[number:], *PERSON_NAMES)))
            elif len(people) == 1 and name in PERSON_NAMES:
                self._all[number] = Seat(self._unused((YOU, name)))

    def _unused(self, names: Iterable[str]) -> str:
        taken = {seat.name for seat in self._all}
        choices = list(names)
        return next((name for name in choices if name not in taken), choices[-1])
