"""A match file: the engine's save, and under one more key the people at the table."""

import time
from typing import NamedTuple

from engine.cards import quoted
from engine.saves import FORMAT as SAVE_FORMAT
from engine.saves import SaveError, check_version, field
from handheld.model.days import MAX_DAY, date_of, today
from handheld.model.names import alike
from handheld.model.sitting import (
    OWNER,
    VISITOR,
    Seat,
    Sitting,
    checked_game,
    people_in,
    unseated_regular,
    usual_seats,
)
from handheld.storage.disk import FORMAT, Document
from handheld.storage.shapes import kinds_in, read_field, read_object, to_json

KEY = "sitting"
MAX_SUMMARY = 200
MAX_TIME = 10**15
_MOST = {"played": MAX_TIME, "order": MAX_TIME, "rung": 10**9, "day": MAX_DAY}


class StoredMatch(NamedTuple):
    """What can be known of a match file without loading its game."""

    id: str
    game: str
    summary: str
    played: int  # milliseconds since 1970
    order: int  # like `played`, but it rises even when the clock is put back
    over: bool
    seed: int
    people: tuple[str, ...]  # whose it is
    recorded: bool  # it counts for them
    unaided: bool  # … and has had no help
    on_phones: bool  # nobody plays it on the device itself
    rung: int | None
    day: int | None

    @property
    def occasion(self) -> str:
        """What it is called, if it is no ordinary match."""
        if self.rung is not None:
            return f"Ladder, table {self.rung + 1}"
        if self.day is None:
            return ""
        date = date_of(self.day)
        when = "the day" if self.day == today() else f"{time.strftime('%b', date)} {date.tm_mday}"
        return f"Deal of {when}"


def match_document(
    sitting: Sitting, summary: str = "", played: int = 0, order: int = 0
) -> Document:
    """A snapshot that shares nothing with the sitting, and equals itself once read back."""
    from engine.match import document_of  # a listing has no need of it

    extra = {"format": FORMAT, "summary": summary, "played": played, "order": order}
    for name in (*kinds_in(Sitting), "over"):
        if name not in ("match", "id"):
            extra[name] = to_json(getattr(sitting, name))
    return document_of(sitting.match) | {"moves": list(sitting.match.moves), KEY: extra}


def read_label(document: Document) -> StoredMatch:
    check_version(document, "format", SAVE_FORMAT)
    extra = field(document, KEY, dict)
    check_version(extra, "format", FORMAT)
    extra = {"order": extra.get("played"), "rung": None, "day": None, "begun_by": None} | extra
    seats = _seats(document)
    seated = tuple(people_in(seats).values())
    recorded = bool(seated) and not extra.get("guest")
    label = read_object(
        StoredMatch,
        extra,
        id="",
        game=checked_game(field(document, "game", str)),
        seed=field(document, "seed", int),
        people=seated or (read_field(extra, "begun_by", str | None) or OWNER,),
        recorded=recorded,
        unaided=recorded and not extra.get("helped"),
        on_phones=all(seat.phone for seat in seats if seat.is_person),
    )
    for name, most in _MOST.items():
        _within(getattr(label, name) or 0, name, most)
    return label._replace(summary=label.summary[:MAX_SUMMARY])


def without_person(document: Document, person: str) -> Document:
    """The computer takes their seat; or, in a match that is over, a visitor."""
    seats = _seats(document)
    for number in [number for number, id_ in people_in(seats).items() if id_ == person]:
        visitor = Seat(f"P{number + 1}", person=VISITOR)
        seats[number] = visitor if document[KEY]["over"] else unseated_regular(seats, "normal")
        moves = len(field(document, "moves", list))
        document = changed(document, seats=tuple(seats), holder=None, undo_floor=moves)
    return document


def without_name(document: Document, person: str, name: str) -> Document:
    """They may have sat there under an earlier name, or as a visitor."""
    seats = _seats(document)
    for number, seat in enumerate(seats):
        if seat.is_person and (seat.person == person or alike(seat.name, name)):
            seats[number] = Seat(f"P{number + 1}", person=seat.person)
            document = changed(document, seats=tuple(seats))
    return document


def changed(document: Document, **fields: object) -> Document:
    """With other values for these fields of its sitting."""
    return document | {KEY: document[KEY] | to_json(fields)}


def _seats(document: Document) -> list[Seat]:
    return list(read_field(field(document, KEY, dict), "seats", tuple[Seat, ...]))


def read_sitting(document: Document, id_: str = "") -> Sitting:
    """Replay a match file, or a plain save of the engine's."""
    from engine.match import match_from

    if KEY not in document:
        match = match_from(document)
        return Sitting(match, usual_seats(match.players), id=id_)
    read_label(document)
    match = match_from(document)
    sitting = read_object(Sitting, document[KEY], match=match, id=id_)
    if len(sitting.seats) != match.players:
        raise SaveError(f"it has {len(sitting.seats)} seats for {match.players} players")
    for seat, events in sitting.told.items():
        if seat >= match.players:
            raise SaveError(f"its 'told' names '{seat}', which is no seat")
        _within(events, "told")
    _within(sitting.holder or 0, "holder", match.players - 1)
    sitting.undo_floor = min(_within(sitting.undo_floor, "undo_floor"), match.move_count)
    return sitting


def _within(number: int, name: str, most: int = 10**9) -> int:
    if not 0 <= number <= most:
        raise SaveError(f"its {name!r} must be from 0 to {most:,}, not {quoted(number)}")
    return number
