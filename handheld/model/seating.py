"""Who sits where, while a new match is being set up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine import REGULARS
from handheld.model.people import People
from handheld.model.sitting import A_PHONE, VISITOR, YOU, Seat, regular_seat, unseated_regular

_STAND_IN = re.compile(r"You|P\d|Player \d")  # what a person without a name is called


class Seating:
    """It knows people by their ids. `seats` gives them the names and faces that they have now."""

    def __init__(self, seats: Sequence[Seat], people: People, playing: str) -> None:
        """`playing` is whoever has the device."""
        self.people, self._playing = people, playing
        self._all: list[Seat] = []  # with those that a smaller form leaves empty
        for seat in seats:
            self._all.append(self._known(seat))
        self._count = len(self._all)

    @property
    def seats(self) -> tuple[Seat, ...]:
        seated = [self._as_now(seat) for seat in self._all[: self._count]]
        theirs = {seat.name.casefold() for seat in seated if seat.is_person}
        alone = sum(seat.is_person and not seat.phone for seat in seated) == 1
        for number, seat in enumerate(seated):
            if seat.is_person and not seat.name:
                seated[number] = replace(seat, name=YOU if alone else f"P{number + 1}")
            elif seat.level and seat.name.casefold() in theirs:  # one Ed is enough
                seated[number] = unseated_regular(seated, seat.level)
        return tuple(seated)

    def resize(self, players: int) -> None:
        """People keep their seats for as long as there is a computer's to take."""
        self._all[: self._count] = self._settled()
        while len(self._all) < players:
            self._all.append(unseated_regular([*self.seats, *self._all], "normal"))
        for number in range(players, self._count):
            spare = [at for at in range(players) if self._all[at].level]
            if spare and self._all[number].is_person:
                self._swap(number, spare[-1])
        self._count = players

    def bring(self, company: Sequence[Seat]) -> None:
        """Seat these people in place of those who are here, unless they are the same."""
        wanted = Seating(company, self.people, self._playing)._all
        here = [number for number, seat in enumerate(self._all) if seat.is_person]
        if sorted(map(_who, wanted)) == sorted(_who(self._all[number]) for number in here):
            return
        computers = [seat for seat in self._all if seat.level]
        self._all = [*wanted, *computers]
        count, self._count = self._count, len(self._all)
        self.resize(count)

    def give(self, number: int, level: str | None) -> None:
        """Give the seat to the computer at that level, or with None to a person."""
        self._all[: self._count] = self._settled()
        seat = self._all[number]
        if level:
            others = [*self.seats, *self._all]
            seat = replace(seat, level=level) if seat.level else unseated_regular(others, level)
        elif seat.level or seat.phone:
            seated = [it.person for it in self._all]
            free = (id_ for id_ in (self._playing, *self.people.people) if id_ not in seated)
            seat = Seat("", person=next(free, VISITOR))
        self._all[number] = seat

    def give_to_phone(self, number: int) -> None:
        self._all[: self._count] = self._settled()
        self._all[number] = A_PHONE

    def seat_person(self, number: int, id_: str) -> None:
        self._put(number, Seat("", person=id_))

    def seat_regular(self, number: int, name: str) -> None:
        self._put(number, regular_seat(name, self._all[number].level or "normal"))

    def rename_computer(self, number: int, name: str) -> None:
        self._all[number] = replace(self.seats[number], name=name)
        del self._all[self._count :]  # one of them may have that name

    def _put(self, number: int, new: Seat) -> None:
        """Somebody who is seated already changes places."""
        self._all[: self._count] = self._settled()
        same = (at for at, seat in enumerate(self._all) if _who(seat) == _who(new))
        there = None if new.person == VISITOR else next(same, None)
        if there is None:
            self._all[number] = new
        elif there < self._count:
            self._swap(number, there)
        else:
            self._all[number] = new
            del self._all[there]

    def _swap(self, one: int, other: int) -> None:
        self._all[one], self._all[other] = self._all[other], self._all[one]

    def _settled(self) -> list[Seat]:
        """With the computers as they are shown."""
        return [it if it.level else own for it, own in zip(self.seats, self._all, strict=False)]

    def _as_now(self, seat: Seat) -> Seat:
        if seat.person is None or seat.person not in self.people:
            return seat
        person = self.people[seat.person]
        return replace(seat, name=person.name or seat.name, face=person.face)

    def _known(self, seat: Seat) -> Seat:
        """A stored seat. In format 1 it had only a name, and the first person was the owner."""
        if seat.phone:
            return A_PHONE
        if seat.level:
            if seat.regular is None and seat.name in REGULARS:
                return regular_seat(seat.name, seat.level)
            return unseated_regular(self._all, seat.level) if seat.name == YOU else seat
        name = "" if _STAND_IN.fullmatch(seat.name) else seat.name
        if seat.person is None:
            first = not any(it.is_person for it in self._all)
            return Seat(name, person=self._playing if first else VISITOR)
        if seat.person in self.people:
            return Seat(name, person=seat.person)
        return Seat(name if seat.person == VISITOR else "", person=VISITOR)


def _who(seat: Seat) -> tuple[str, str]:
    return seat.person or "", seat.regular or ("" if seat.person else seat.name)
