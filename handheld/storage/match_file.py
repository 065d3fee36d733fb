"""A match file: the engine's save, and under one more key the people at the table."""

from typing import NamedTuple

from engine import GAMES, LEVELS
from engine.cards import quoted
from engine.match import document_of, match_from
from engine.options import listed
from engine.saves import FORMAT as SAVE_FORMAT
from engine.saves import SaveError, check_version, field
from handheld.sitting import COMPUTER_NAMES, MAX_NAME, Seat, Sitting, usual_seats
from handheld.storage.disk import Document

FORMAT = 1
KEY = "sitting"
MAX_SUMMARY = 200
MAX_TIME = 10**15


class Label(NamedTuple):
    """What can be known of a match file without loading its game."""

    game: str
    summary: str
    played: int  # milliseconds since 1970
    over: bool


def match_document(sitting: Sitting, summary: str, played: int) -> Document:
    """A snapshot that shares nothing with the sitting, and equals itself once read back."""
    return {
        **document_of(sitting.match),
        "moves": list(sitting.match.moves),
        KEY: {
            "format": FORMAT,
            "summary": summary,
            "played": played,
            "over": sitting.match.to_move is None,
            "seats": seats_document(sitting.seats),
            "helped": sitting.helped,
            "guest": sitting.guest,
            "holder": sitting.holder,
            "undo_floor": sitting.undo_floor,
            "told": {str(seat): events for seat, events in sitting.told.items()},
        },
    }


def read_label(document: Document) -> Label:
    check_version(document, "format", SAVE_FORMAT)
    extra = field(document, KEY, dict)
    check_version(extra, "format", FORMAT)
    game = read_game(document)
    summary = field(extra, "summary", str)[:MAX_SUMMARY]
    return Label(game, summary, _number(extra, "played", MAX_TIME), field(extra, "over", bool))


def read_game(document: Document) -> str:
    game = field(document, "game", str)
    if game not in GAMES:
        raise SaveError(f"there is no game {quoted(game)}; the games are {listed(GAMES, 'and')}")
    return game


def read_sitting(document: Document) -> Sitting:
    """Replay a match file, or a plain save of the engine's. The sitting has a new id."""
    if KEY not in document:
        match = match_from(document)
        return Sitting(match, usual_seats(match.players))
    read_label(document)
    match = match_from(document)
    extra = document[KEY]
    seats = read_seats(field(extra, "seats", list), match.players)
    told = field(extra, "told", dict)
    numbers = {str(seat): seat for seat in range(match.players)}
    if strangers := told.keys() - numbers.keys():
        raise SaveError(f"its 'told' names {quoted(min(strangers))}, which is no seat")
    return Sitting(
        match,
        seats,
        helped=field(extra, "helped", bool),
        guest=field(extra, "guest", bool),
        holder=None if extra.get("holder") is None else _number(extra, "holder", len(seats) - 1),
        undo_floor=min(_number(extra, "undo_floor"), match.move_count),
        told={numbers[seat]: _number(told, seat) for seat in told},
    )


def seats_document(seats: tuple[Seat, ...]) -> list[Document]:
    return [{"name": seat.name, "level": seat.level} for seat in seats]


def read_seats(seats: list[object], players: int) -> tuple[Seat, ...]:
    if len(seats) != players or not 2 <= players <= len(COMPUTER_NAMES):
        raise SaveError(f"it has {len(seats)} seats for {players} players")
    return tuple(map(_read_seat, seats))


def _read_seat(seat: object) -> Seat:
    if not isinstance(seat, dict) or "level" not in seat:
        raise SaveError(f"a seat must have a name and a level, not {quoted(seat)}")
    name, level = field(seat, "name", str), seat["level"]
    if len(name) > MAX_NAME:
        raise SaveError(f"the name {quoted(name)} has more than {MAX_NAME} letters")
    if level is not None and level not in LEVELS:
        raise SaveError(f"there is no level {quoted(level)}; it must be {listed(LEVELS)}")
    return Seat(name, level)


def _number(document: Document, name: str, most: int = 10**9) -> int:
    number = field(document, name, int)
    if not 0 <= number <= most:
        raise SaveError(f"its {name!r} must be from 0 to {most:,}, not {number}")
    return number
