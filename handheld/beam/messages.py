"""What a page may say. Anything else is malformed, and ends its connection."""

import json
from typing import Any

Message = dict[str, Any]

MAX_NUMBER = 1 << 40
KEYS = ("back", "erase", "page_up", "page_down", "hold")
# `n` counts a connection's inputs. `target` and `newest` are numbers from `reading.py`.
SHAPES: dict[str, dict[str, type]] = {
    "hello": {"secret": str, "token": str, "earlier": str},
    "sit": {"name": str},
    "heartbeat": {},
    "shown": {"frame": int},
    "down": {"n": int, "target": int, "x": int, "y": int},
    "move": {"n": int, "x": int, "y": int},
    "up": {"n": int, "x": int, "y": int},
    "held": {"n": int, "x": int, "y": int},
    "lost": {"n": int},
    "press": {"n": int, "target": int},
    "key": {"n": int, "newest": int, "name": str},
    "typed": {"n": int, "newest": int, "text": str},
}


class Malformed(ValueError):
    pass


def read_message(data: bytes) -> Message:
    try:
        message = json.loads(data.decode())
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    if not isinstance(message, dict) or not isinstance(kind := message.get("is"), str):
        raise Malformed("it does not say what it is")
    if {name: type(value) for name, value in message.items() if name != "is"} != SHAPES.get(kind):
        raise Malformed("it has the wrong fields")
    for name, value in message.items():
        most = 9999 if name in ("x", "y") else MAX_NUMBER
        if isinstance(value, int) and abs(value) > most:
            raise Malformed("a number is too large")
    if kind == "key" and message["name"] not in KEYS:
        raise Malformed("there is no such key")
    if kind == "typed" and not (len(message["text"]) == 1 and message["text"].isprintable()):
        raise Malformed("it is not one letter")
    return message


def written(kind: str, **fields: object) -> str:
    return json.dumps({"is": kind, **fields}, separators=(",", ":"))
