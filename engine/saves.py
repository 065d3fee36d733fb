"""Reading JSON that anybody may have written, within stated limits."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from engine.cards import quoted

FORMAT = 3

MAX_CHARACTERS = 4_000_000
MAX_MOVES = 100_000
MAX_DEPTH = 16
MAX_CONTAINERS = 20_000  # a list costs some 30 times the two characters that write it
MAX_VALUES = 200_000
MAX_DIGITS = 20

_KINDS = {
    int: "a whole number",
    str: "a text",
    list: "a list",
    dict: "an object",
    bool: "true or false",
}
# Escapes are single marks, so that the search never backtracks, whatever the text.
_MARKS = re.compile(r'\\.|["\[\]{},]', re.DOTALL)

T = TypeVar("T")


class SaveError(ValueError):
    """A text that is no saved match. The message says why."""


class NewerSaveError(SaveError):
    """A save from a later version: nothing is wrong with it, and it must be left alone."""


def write_json(document: Mapping[str, object]) -> str:
    return json.dumps(document, separators=(", ", ": "))


def read_json(text: str) -> dict[str, Any]:
    """The JSON object in the text. The limits are checked before anything is built."""
    if not isinstance(text, str):
        raise SaveError(f"a save is a text, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise SaveError(f"it is too large: the limit is {MAX_CHARACTERS:,} characters")
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise SaveError("it is empty")
    if not text.strip("\0"):
        raise SaveError("it holds only zero bytes")
    unfinished = _check_shape(text)
    try:
        document = json.loads(text, parse_int=_whole_number, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        fault = "it is cut short" if unfinished and text.find("}", error.pos) < 0 else error.msg
        raise SaveError(
            f"it is not valid JSON: {fault} (line {error.lineno}, column {error.colno})"
        ) from None
    if not isinstance(document, dict):
        raise SaveError("it is JSON, but not an object")
    return document


def field(document: Mapping[str, object], name: str, kind: type[T]) -> T:
    if name not in document:
        raise SaveError(f"it has no {name!r}")
    value = document[name]
    if type(value) is not kind:
        raise SaveError(f"its {name!r} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def check_version(document: Mapping[str, object], name: str, known: int) -> int:
    version = field(document, name, int)
    if version > known:
        raise NewerSaveError(
            f"it is from a newer version of Pocket Cards: its {name!r} is {version}, "
            f"and this version reads up to {known}"
        )
    if version < 1:
        raise SaveError(f"its {name!r} is {version}, and versions start at 1")
    return version


def _check_shape(text: str) -> bool:
    """Refuse a text past the limits. Returns whether it ends with a bracket still open."""
    depth = containers = quotes = 0
    values = 1
    in_string = False
    for found in _MARKS.finditer(text):
        mark = found[0]
        if mark == '"':
            in_string = not in_string
            quotes += 1
        elif in_string:
            continue
        elif mark == ",":
            values += 1
        elif mark in "[{":
            depth += 1
            containers += 1
        elif mark in "]}":
            depth -= 1
        # The parser goes no further than the last bracket, or strings with no comma between them.
        if (depth <= 0 and mark in "]}") or quotes > 4 * (values + containers):
            break
        if depth > MAX_DEPTH:
            raise SaveError(f"it is nested too deeply: the limit is {MAX_DEPTH} levels")
        if containers > MAX_CONTAINERS:
            raise SaveError(f"it has too many lists and objects: the limit is {MAX_CONTAINERS:,}")
        if values > MAX_VALUES:
            raise SaveError(
                f"it has too many values: the limit is {MAX_VALUES:,}, and {MAX_MOVES:,} moves"
            )
    return depth > 0


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise SaveError(f"it has a number of more than {MAX_DIGITS} digits")
    return int(digits)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    pairs.reverse()
    while pairs:
        name, value = pairs.pop()  # freed as the object grows, so that both are never held whole
        if name in members:
            raise SaveError(f"it gives {quoted(name)} twice")
        members[name] = value
    return members
