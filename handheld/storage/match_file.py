"""A match file: the engine's save, and under one more key the people at the table."""

import json
from contextlib import suppress
from typing import NamedTuple

from engine import games
from engine.cards import quoted
from engine.match import document_of, match_from
from engine.options import listed
from engine.saves import FORMAT as SAVE_FORMAT
from engine.saves import SaveError, check_version, field
from handheld.model.days import MAX_DAY
from handheld.model.sitting import OWNER, Occasion, Seat, Sitting, new_id, usual_seats
from handheld.storage.disk import FORMAT, Document, document_in
from handheld.storage.shapes import kinds_in, read_field, read_object, to_json

KEY = "sitting"
MAX_SUMMARY = 200
MAX_TIME = 10**15
_SMALL = 64_000  # bytes; a file of this size can do no harm, whatever its shape


class Label(NamedTuple):
    """What can be known of a match file without loading its game."""

    game: str
    summary: str
    played: int  # milliseconds since 1970
    over: bool
    occasion: Occasion | None


def match_document(sitting: Sitting, summary: str = "", played: int = 0) -> Document:
    """A snapshot that shares nothing with the sitting, and equals itself once read back."""
    label = {"format": FORMAT, "summary": summary, "played": played, "over": sitting.over}
    stored = (name for name in kinds_in(Sitting) if name not in ("match", "id"))
    return {
        **document_of(sitting.match),
        "moves": list(sitting.match.moves),
        KEY: label | {name: to_json(getattr(sitting, name)) for name in stored},
    }


def skim(data: bytes) -> Label:
    """A start reads every match's label, so this leaves most checks to whoever opens it."""
    if len(data) < _SMALL:
        with suppress(ValueError, TypeError, RecursionError):
            return read_label(json.loads(data))
    return read_label(document_in(data))


def read_label(document: Document) -> Label:
    check_version(document, "format", SAVE_FORMAT)
    extra = field(document, KEY, dict)
    check_version(extra, "format", FORMAT)
    game, summary = checked_game(field(document, "game", str)), field(extra, "summary", str)
    played = _within(field(extra, "played", int), "played", MAX_TIME)
    return Label(game, summary[:MAX_SUMMARY], played, field(extra, "over", bool), _occasion(extra))


def _occasion(extra: Document) -> Occasion | None:
    if extra.get("rung") is None and extra.get("day") is None:
        return None
    rung, day = (read_field(extra, name, int | None) for name in ("rung", "day"))
    _within(rung or 0, "rung")
    _within(day or 0, "day", MAX_DAY)
    seats = read_field(extra, "seats", tuple[Seat, ...])
    return Occasion(next((seat.person for seat in seats if seat.person), OWNER), rung, day)


def checked_game(game: str) -> str:
    if game not in games.PACKAGES:
        known = listed(games.PACKAGES, "and")
        raise SaveError(f"there is no game {quoted(game)}; the games are {known}")
    return game


def read_sitting(document: Document, id_: str | None = None) -> Sitting:
    """Replay a match file, or a plain save of the engine's."""
    if KEY not in document:
        match = match_from(document)
        return Sitting(match, usual_seats(match.players))
    read_label(document)
    match = match_from(document)
    sitting = read_object(Sitting, document[KEY], match=match, id=id_ or new_id())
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
