"""How the player has done, in each game and form. It does not grow with the matches played."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from handheld.sitting import Sitting

RECENT = 20
REMEMBERED = 200  # ids of counted matches; a kill leaves only the last one in doubt
LOWEST_WINS = ("pentagon",)


class Outcome(NamedTuple):
    won: bool
    score: int


class Heading(NamedTuple):
    """What a record is a record of."""

    game: str
    form: str | None  # None: all forms together, since a streak cannot be summed from theirs
    helped: bool


class Result(NamedTuple):
    """A finished match, as it went for the first person at the table."""

    id: str
    heading: Heading
    outcome: Outcome


def result_of(sitting: Sitting) -> Result:
    match, seat = sitting.match, sitting.people[0]
    return Result(
        sitting.id.partition("-")[0],  # the forks of a match count once between them
        Heading(match.game, match.form.name, sitting.helped),
        Outcome(seat in match.winners, match.scores[seat]),
    )


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best: int | None = None
    recent: tuple[Outcome, ...] = ()  # oldest first

    def after(self, outcome: Outcome, lowest_wins: bool) -> Record:
        streak = self.streak + 1 if outcome.won else 0
        better = min if lowest_wins else max
        return Record(
            played=self.played + 1,
            won=self.won + outcome.won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best=outcome.score if self.best is None else better(self.best, outcome.score),
            recent=(*self.recent, outcome)[-RECENT:],
        )


@dataclass(frozen=True)
class Statistics:
    """Never changed, so that a screen can read it while the next is being written."""

    records: Mapping[Heading, Record] = field(default_factory=dict)
    counted: tuple[str, ...] = ()

    def forms(self, game: str) -> list[str]:
        """The forms that have a record, in the order in which they were first played."""
        named = (heading.form for heading in self.records if heading.game == game)
        return [form for form in dict.fromkeys(named) if form is not None]

    def record(self, game: str, form: str | None, helped: bool) -> Record:
        return self.records.get(Heading(game, form, helped), Record())

    def after(self, result: Result) -> Statistics:
        """With that match counted, unless it has been."""
        if result.id in self.counted:
            return self
        records = dict(self.records)
        for heading in (result.heading, result.heading._replace(form=None)):
            lowest_wins = heading.game in LOWEST_WINS
            records[heading] = self.record(*heading).after(result.outcome, lowest_wins)
        return Statistics(records, (*self.counted, result.id)[-REMEMBERED:])

    def cleared(self) -> Statistics:
        """With no records. A match that has been counted stays so."""
        return Statistics({}, self.counted)
