"""Reading JSON that anybody may have written, within stated limits."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from engine.cards import quoted

FORMAT = 3

MAX_SIZE = 4_000_000  # bytes
MAX_MOVES = 100_000
MAX_ROUNDS = 500  # a deal costs as much to replay as a dozen moves
MAX_DEPTH = 16
MAX_BRACKETS = 20_000  # a list costs some 30 times the two characters that write it
MAX_COMMAS = 200_000
MAX_COLONS = 100_000  # a key costs several times what a value does
MAX_DIGITS = 20

_TOO_DEEP = f"it is nested too deeply: the limit is {MAX_DEPTH} levels"
_KINDS = {
    int: "a whole number",
    str: "a text",
    list: "a list",
    dict: "an object",
    bool: "true or false",
}

T = TypeVar("T")


class SaveError(ValueError):
    """A text that is no saved match. The message says why."""


class NewerSaveError(SaveError):
    """A save from a later version: nothing is wrong with it, and it must be left alone."""


def write_json(document: Mapping[str, object]) -> str:
    return json.dumps(document, separators=(", ", ": "))


def read_json(data: str | bytes) -> dict[str, Any]:
    """The JSON object in a text, or in a file's bytes. It is sized up before anything is built."""
    if isinstance(data, str):
        data = data[: MAX_SIZE + 1].encode(errors="surrogatepass")
    check_size(data)
    if data and not data.strip(b"\0"):
        raise SaveError("it holds only zero bytes")
    try:
        document = json.loads(data, parse_int=_whole_number, object_pairs_hook=_object)
    except UnicodeDecodeError:
        raise SaveError("it is not Unicode text, such as UTF-8") from None
    except RecursionError:
        raise SaveError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise SaveError(_fault(error)) from None
    if not isinstance(document, dict):
        raise SaveError("it is JSON, but not an object")
    level: list[Any] = [document]
    for _ in range(MAX_DEPTH):
        within = (it for each in level for it in (each.values() if type(each) is dict else each))
        level = [it for it in within if type(it) in (dict, list)]
    if level:
        raise SaveError(_TOO_DEEP)
    return document


def check_size(data: bytes) -> None:
    if len(data) > MAX_SIZE:
        raise SaveError(f"it is too large: the limit is {MAX_SIZE:,} bytes")
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise SaveError(
            f"it is nested too deeply, or too often: the limit is {MAX_BRACKETS:,} brackets"
        )
    if data.count(b",") > MAX_COMMAS:
        raise SaveError(f"it has too many values: the limit is {MAX_COMMAS:,} commas")
    if data.count(b":") > MAX_COLONS:
        raise SaveError(f"it has too many keys: the limit is {MAX_COLONS:,} colons")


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


def _fault(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "it is empty"
    cut = text[0] == "{" and error.msg != "Extra data" and error.doc.find("}", error.pos) < 0
    fault = "it is cut short" if cut else error.msg
    return f"it is not valid JSON: {fault} (line {error.lineno}, column {error.colno})"


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise SaveError(f"it has a number of more than {MAX_DIGITS} digits")
    return int(digits)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for name, value in pairs:
        if name in members:
            raise SaveError(f"it gives {quoted(name)} twice")
        members[name] = value
    return members
