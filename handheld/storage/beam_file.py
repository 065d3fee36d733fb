"""What lets the phones find a beamed match again. It is in no match file, copy or report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from handheld.model.settings import GameSetting, Settings, Value
from handheld.storage.settings_file import read_settings, written

MATCHES_KEPT = 20

Changes = dict[str, Value]  # from the usual settings


@dataclass(frozen=True)
class Beamed:
    address: str
    port: int
    hints: bool = False
    digests: dict[int, str] = field(default_factory=dict)  # SHA-256 of each seat's token
    settings: dict[int, Changes] = field(default_factory=dict)  # each guest's own


@dataclass(frozen=True)
class BeamedMatches:
    matches: dict[str, Beamed] = field(default_factory=dict)  # by id, the latest last

    def with_match(self, id_: str, beamed: Beamed) -> "BeamedMatches":
        others = [it for it in self.matches.items() if it[0] != id_]
        return BeamedMatches(dict([*others, (id_, beamed)][-MATCHES_KEPT:]))


def changes_in(settings: Settings) -> Changes:
    usual = written(Settings())
    changed = {name: it for name, it in written(settings).items() if it != usual.get(name)}
    return {name: it for name, it in changed.items() if isinstance(it, int | str)}


def settings_with(changes: Changes, of_games: Sequence[GameSetting[Any]]) -> Settings:
    """One that has been edited into nonsense is left as usual."""
    return read_settings(changes, of_games, faults=[])
