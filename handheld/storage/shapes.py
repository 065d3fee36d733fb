"""Between JSON and the model. A class's annotations are the one statement of what a file holds.

A named tuple must have every key. A dataclass may lack those that have defaults, so one can be
added to it, and it refuses a value by raising ValueError.
"""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from engine.cards import quoted
from engine.saves import SaveError, field
from handheld.storage.disk import Document

T = TypeVar("T")

kinds_in = cache(get_type_hints)


def to_json(value: Any) -> Any:
    """A copy that shares nothing with the value, and equals itself once read back."""
    if isinstance(value, dict):
        return {str(key): to_json(item) for key, item in value.items()}
    if is_dataclass(value) or hasattr(value, "_fields"):
        return {name: to_json(getattr(value, name)) for name in kinds_in(value.__class__)}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def read_object(kind: type[T], document: Document, **given: object) -> T:
    """Keys that are no field of the class are ignored."""
    read = {
        name: read_field(document, name, inner)
        for name, inner in kinds_in(kind).items()  # type: ignore[arg-type]
        if name not in given and (name in document or name not in _optional(kind))  # type: ignore[arg-type]
    }
    try:
        return kind(**read, **given)
    except ValueError as error:
        raise SaveError(str(error)) from None


def read_field(document: Mapping[str, object], name: str, kind: Any) -> Any:
    if kind in (bool, int, str, dict):
        return field(document, name, kind)
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:  # of plain kinds
        if name in document and type(document[name]) in inner:
            return document[name]
        return field(document, name, inner[0])
    if origin is tuple:
        items, each = field(document, name, list), inner[0]
        return tuple(it if type(it) is each else read_field({name: it}, name, each) for it in items)
    members = field(document, name, dict)
    if origin is dict:
        return {_key(key, inner[0]): read_field(members, key, inner[1]) for key in members}
    return read_object(kind, members)


@cache
def _optional(kind: type) -> set[str]:
    declared = fields(kind) if is_dataclass(kind) else ()
    return {it.name for it in declared if (it.default, it.default_factory) != (MISSING, MISSING)}


def _key(key: str, kind: type) -> object:
    if kind is int and not (key.isascii() and key.isdigit() and len(key) < 10):
        raise SaveError(f"{quoted(key)} stands where a number should")
    return kind(key)
