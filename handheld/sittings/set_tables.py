"""The tables that are set for the player: a game's ladder, and its deal of the day.

They are declared in assets/tables/, and a game without a file there has neither.
"""

import os
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import engine
from engine.computer import Pulse
from engine.options import Form, Value, choose_form
from engine.saves import read_json
from handheld.files import asset
from handheld.model.days import number_of, today
from handheld.model.people import DayDeal
from handheld.model.sitting import VISITOR, Seat, Sitting, regular_seat
from handheld.sittings import starting
from handheld.storage import StoredMatch
from handheld.storage.disk import read_bytes
from handheld.storage.shapes import read_object
from handheld.ui.app import App


@dataclass(frozen=True)
class SetTable:
    name: str
    seats: dict[str, str]  # each regular's level, from the player's left
    lesson: str | None = None  # the id of the one that teaches what is played here
    preset: str | None = None
    options: dict[str, Value] = field(default_factory=dict)
    last_round: int | None = None  # for a game with no rule that ends a match so early

    def new_match(self, game: str, seed: int) -> engine.Match:
        presets = {preset.name: preset.options for preset in engine.find_game(game).presets}
        options = {**(presets[self.preset] if self.preset else {}), **self.options}
        return engine.new_match(game, seed, len(self.seats) + 1, options)

    def form(self, game: str) -> Form:
        return choose_form(engine.find_game(game).forms, len(self.seats) + 1, self.options)

    def rules(self, game: str) -> str:
        return ", ".join(filter(None, (self.form(game).name, self.preset)))


class SetTables(NamedTuple):
    ladder: tuple[SetTable, ...]
    day: SetTable


@cache
def tables_of(game: str) -> SetTables | None:
    path = asset("tables", f"{game}.json")
    return read_object(SetTables, read_json(read_bytes(path))) if os.path.isfile(path) else None


def waiting(
    app: App, game: str, rung: int | None = None, day: int | None = None
) -> StoredMatch | None:
    """The unfinished match at that table, of whoever has the device. A guest's holds nobody up."""
    begun = (it for it in starting.unfinished(app, game) if it.recorded or app.settings.guest)
    return next((it for it in begun if (it.rung, it.day) == (rung, day)), None)


def play(app: App, game: str, rung: int | None = None, day: int | None = None) -> None:
    """Go on at that table of the ladder, or with that day's deal; or else begin."""
    if stored := waiting(app, game, rung, day):
        starting.resume(app, stored.id)
        return
    app.show_wheel()
    store, tables = app.store, tables_of(game)
    assert tables is not None
    table = tables.day if rung is None else tables.ladder[rung]
    match = table.new_match(game, starting.random_number() if day is None else number_of(game, day))
    regulars = [regular_seat(name, level) for name, level in table.seats.items()]
    seats = (store.people.seat_for(store.playing, regulars), *regulars)
    sitting = Sitting(match, seats, rung=rung, day=day, last_round=table.last_round)
    if day is not None:
        sitting.late = day < today()
        # Whoever has begun this deal before has seen its cards.
        sitting.helped = store.people[store.playing].deal(game, day) is not None
        if not app.settings.guest:
            begun = DayDeal(game, day, sitting.id)
            store.change_person(store.playing, lambda person: person.with_deal(begun))
    app.go.table(sitting)


def news_of(app: App, sitting: Sitting) -> list[str]:
    """What a finished match has done for its player's ladder or streak."""
    people, id_, game = app.store.people, sitting.counts_for.get(0), sitting.match.game
    tables = tables_of(game)
    if sitting.guest or id_ is None or id_ not in people or tables is None:
        return []
    if sitting.late:
        return ["An earlier day's deal makes no streak."]
    if sitting.day is not None:
        streak = people[id_].streak(today())
        return [f"The deal of the day: {streak} days running."] * (streak > 1)
    climbed = people[id_].climbed.get(game, 0)
    if sitting.rung is None or 0 not in sitting.winners:
        return []
    if sitting.helped:
        return ["A helped win does not climb the ladder."]
    if not app.store.has_climbed(sitting):
        return []
    if climbed >= len(tables.ladder):
        return ["You have climbed the whole ladder!"]
    return [f"Up the ladder! Next: {tables.ladder[climbed].name}."]


def next_rung(app: App, sitting: Sitting) -> int | None:
    """The table of the ladder to offer after that match: the one above, if it is won and open."""
    tables, game = tables_of(sitting.match.game), sitting.match.game
    if tables is None or sitting.rung is None or 0 not in sitting.winners:
        return None
    reached = app.store.people[app.store.playing].climbed.get(game, 0)
    return sitting.rung + 1 if sitting.rung < min(reached, len(tables.ladder) - 1) else None


def played_by_expert(sitting: Sitting, pulse: Pulse) -> Sitting:
    """The same cards against the same regulars, with expert in the player's seat.

    That seat stays a person's, so that it can be watched and tried from.
    """
    seats = (Seat("Expert", person=VISITOR), *sitting.seats[1:])
    again = Sitting(sitting.match.copy(moves=0), seats, guest=True, last_round=sitting.last_round)
    match = again.match
    while match.to_move is not None and not again.over:
        seat = seats[match.to_move]
        view, level = match.view(match.to_move), seat.level or "expert"
        match.play(engine.advise(view, level, match.seed, pulse, regular=seat.regular).move)
        pulse()
    return again
