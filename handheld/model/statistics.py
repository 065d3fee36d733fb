"""How each person has done. It does not grow with the matches played.

All is keyed by ids: a person's, a game's name in the engine, `Form.id`, a level, a regular's name.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from engine import LEVELS, find_game
from engine.cards import quoted
from handheld.model.sitting import OWNER, Sitting, checked_game, is_id

RECENT = 20  # matches in a record
JUDGED = 60  # rounds of each person at each game
ENOUGH_TO_TELL = 10  # rounds
REMEMBERED = 200  # ids of counted matches; a kill leaves only the last one in doubt
NO_COMPUTER = "people"  # the level of a match with only people to beat


class Record(NamedTuple):
    """A form or a level of None is all of them together: a streak cannot be summed from parts."""

    person: str
    game: str
    form: str | None
    level: str | None  # of the strongest opponent
    helped: bool
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best: int | None = None
    scores: tuple[int, ...] = ()  # of the recent matches, oldest first
    wins: tuple[bool, ...] = ()

    @property
    def heading(self) -> tuple[object, ...]:
        return self[:5]

    def check(self) -> None:
        checked_game(self.game)
        for id_ in (self.person, self.form, self.level):
            if id_ is not None and not is_id(id_):
                raise ValueError(f"{quoted(id_)} is not the id of a person, a form or a level")
        recent_fit = len(self.scores) == len(self.wins) <= min(self.played, RECENT)
        if not (recent_fit and 0 <= self.streak <= self.best_streak <= self.won <= self.played):
            raise ValueError(f"the figures in a record of {quoted(self.game)} do not add up")

    def beaten_by(self, score: int) -> bool:
        if self.best is None:
            return False
        return score < self.best if find_game(self.game).lowest_wins else score > self.best

    def after(self, finish: "Finish") -> "Record":
        won, score = finish.won, finish.score
        best = not finish.given_up and (self.best is None or self.beaten_by(score))
        streak = self.streak + 1 if won else 0
        return self._replace(
            played=self.played + 1,
            won=self.won + won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best=score if best else self.best,
            scores=(*self.scores, score)[-RECENT:],
            wins=(*self.wins, won)[-RECENT:],
        )


class Rivalry(NamedTuple):
    """In how many matches a person has finished ahead of an opponent, and behind."""

    person: str
    game: str
    rival: str  # another person's id, or a regular's name
    ahead: int = 0
    behind: int = 0


class Judged(NamedTuple):
    """What the coach made of one person's round."""

    person: str
    game: str
    match: str
    round: int
    choices: int
    mistakes: int


def mistakes_in(rounds: Sequence[Judged]) -> tuple[int, int]:
    """And the choices among which they were made."""
    return sum(it.mistakes for it in rounds), sum(it.choices for it in rounds)


def trend(rounds: Sequence[Judged]) -> int | None:
    """-1 if the later half has clearly fewer mistakes for its choices, 1 if more, else 0.

    None with too few rounds. Chance alone would seem clear one time in ten.
    """
    if len(rounds) < ENOUGH_TO_TELL:
        return None
    half = len(rounds) // 2
    (before, earlier), (since, later) = mistakes_in(rounds[:half]), mistakes_in(rounds[half:])
    share, change = (before + since) / (earlier + later), since / later - before / earlier
    noise = (share * (1 - share) * (1 / earlier + 1 / later)) ** 0.5
    return 0 if abs(change) <= 1.64 * noise else 1 if change > 0 else -1


class Finish(NamedTuple):
    """A finished match, as it went for one person."""

    person: str
    game: str
    form: str
    level: str
    helped: bool
    won: bool
    score: int
    ahead_of: tuple[str, ...] = ()
    behind: tuple[str, ...] = ()
    given_up: bool = False
    helped_late: bool = False


def finishes(sitting: Sitting) -> Iterator[tuple[int, Finish]]:
    """For each seat that counts for somebody. A match that is not over is being given up."""
    match, seats, people = sitting.match, sitting.seats, sitting.counts_for
    sign = -1 if find_game(match.game).lowest_wins else 1
    places = [(seat in sitting.winners, sign * score) for seat, score in enumerate(match.scores)]
    for seat, person in people.items():
        opponents = [other for other in range(match.players) if (other - seat) % match.form.sides]
        levels = [level for other in opponents if (level := seats[other].level)]
        rivals = {other: id_ for other in opponents if (id_ := people.get(other))}
        rivals |= {other: name for other in opponents if (name := seats[other].regular)}
        finish = Finish(
            person,
            match.game,
            match.form.id,
            max(levels, key=LEVELS.index, default=NO_COMPUTER),
            sitting.helped,
            seat in sitting.winners,
            match.scores[seat],
            tuple(rival for other, rival in rivals.items() if places[seat] > places[other]),
            tuple(rival for other, rival in rivals.items() if places[seat] < places[other]),
            helped_late=sitting.helped_late,
        )
        if not sitting.over:  # the people who play on have beaten nobody yet
            regulars = tuple(rival for other, rival in rivals.items() if other not in people)
            finish = finish._replace(ahead_of=(), behind=regulars, given_up=True)
        yield seat, finish


@dataclass(frozen=True)
class Statistics:
    records: tuple[Record, ...] = ()
    rivalries: tuple[Rivalry, ...] = ()
    judged: tuple[Judged, ...] = ()
    counted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for record in self.records:
            record.check()
        if len({record.heading for record in self.records}) < len(self.records):
            raise ValueError("it has the same record twice")
        if any(min(it.ahead, it.behind) < 0 for it in self.rivalries) or not all(
            0 <= it.mistakes <= it.choices > 0 for it in self.judged
        ):
            raise ValueError("its figures do not add up")

    def record(
        self,
        game: str,
        form: str | None = None,
        helped: bool = False,
        level: str | None = None,
        person: str = OWNER,
    ) -> Record:
        empty = Record(person, game, form, level, helped)
        heading = empty.heading
        return next((record for record in self.records if record.heading == heading), empty)

    def forms(self, game: str, person: str = OWNER) -> list[str]:
        """The forms that have a record, in the order in which they were first played."""
        theirs = (it.form for it in self.records if (it.person, it.game) == (person, game))
        return [form for form in dict.fromkeys(theirs) if form is not None]

    def is_new_best(self, finish: Finish) -> bool:
        """Ask before it is counted. A first match has beaten nothing."""
        record = self.record(finish.game, finish.form, finish.helped, person=finish.person)
        return record.beaten_by(finish.score)

    def after(self, match: str, *results: Finish) -> "Statistics":
        """With that match counted, unless it has been."""
        if match in self.counted:
            return self
        records = {record.heading: record for record in self.records}
        rivalries = {rivalry[:3]: rivalry for rivalry in self.rivalries}
        for finish in results:
            for form, level in product((finish.form, None), (finish.level, None)):
                empty = Record(finish.person, finish.game, form, level, finish.helped)
                record = records.get(empty.heading, empty)
                records[empty.heading] = record.after(finish)
                unaided = records.get(empty._replace(helped=False).heading)
                if unaided and finish.helped_late and not finish.won:
                    records[unaided.heading] = unaided._replace(streak=0)
            for rival in (*finish.ahead_of, *finish.behind):
                pair, ahead = (finish.person, finish.game, rival), rival in finish.ahead_of
                old = rivalries.get(pair, Rivalry(*pair))
                rivalries[pair] = Rivalry(*pair, old.ahead + ahead, old.behind + (not ahead))
        counted = (*self.counted, match)[-REMEMBERED:]
        return replace(
            self, records=(*records.values(),), rivalries=(*rivalries.values(),), counted=counted
        )

    def rounds_judged(self, game: str, person: str = OWNER) -> list[Judged]:
        """Oldest first."""
        return [it for it in self.judged if (it.person, it.game) == (person, game)]

    def with_judged(self, new: Judged) -> "Statistics":
        """The first judgement of a round stands."""
        theirs = self.rounds_judged(new.game, new.person)
        if any((it.match, it.round) == (new.match, new.round) for it in theirs):
            return self
        forgotten = theirs[: 1 - JUDGED]
        return replace(self, judged=(*(it for it in self.judged if it not in forgotten), new))

    def cleared(self, person: str) -> "Statistics":
        """Others keep how they stand with that person. A match that has been counted stays so."""
        return replace(
            self,
            records=tuple(it for it in self.records if it.person != person),
            rivalries=tuple(it for it in self.rivalries if it.person != person),
            judged=tuple(it for it in self.judged if it.person != person),
        )

    def without(self, person: str) -> "Statistics":
        rest = self.cleared(person)
        return replace(rest, rivalries=tuple(it for it in rest.rivalries if it.rival != person))
