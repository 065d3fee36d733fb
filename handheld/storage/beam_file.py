"""What lets the phones find a beamed match again. It is in no match file, copy or report."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from engine.options import Value
from engine.saves import NewerSaveError, SaveError, check_version, read_json, write_json
from handheld.model.settings import GameSetting, Settings
from handheld.storage import disk
from handheld.storage.settings_file import read_settings, written
from handheld.storage.shapes import read_field, to_json

NAME = "beam.json"
MATCHES_KEPT = 20

Changes = dict[str, Value]  # from the usual settings


@dataclass(frozen=True)
class Beamed:
    address: str
    port: int
    hints: bool = False
    digests: dict[int, str] = field(default_factory=dict)  # SHA-256 of each seat's token
    settings: dict[int, Changes] = field(default_factory=dict)  # each guest's own


def changes_in(settings: Settings) -> Changes:
    usual = written(Settings())
    changed = {name: it for name, it in written(settings).items() if it != usual.get(name)}
    return {name: it for name, it in changed.items() if isinstance(it, int | str)}


def settings_with(changes: Changes, of_games: Sequence[GameSetting[Any]]) -> Settings:
    """One that has been edited into nonsense is left as usual."""
    return read_settings(write_json(changes | {"format": disk.FORMAT}).encode(), of_games).settings


def read_beamed(path: str) -> dict[str, Beamed]:
    """By the match's id. With no usable file, each seat just needs a new link."""
    with suppress(OSError, SaveError):
        return _read(path)
    return {}


def _read(path: str) -> dict[str, Beamed]:
    document = read_json(disk.read_bytes(path))
    check_version(document, "format", disk.FORMAT)
    return dict(read_field(document, "matches", dict[str, Beamed]))


def write_beamed(path: str, id_: str, beamed: Beamed) -> None:
    try:
        others = [it for it in _read(path).items() if it[0] != id_]
    except NewerSaveError:
        return
    except (OSError, SaveError):
        others = []
    matches = dict([*others, (id_, beamed)][-MATCHES_KEPT:])
    disk.replace(path, write_json({"format": disk.FORMAT, "matches": to_json(matches)}).encode())
