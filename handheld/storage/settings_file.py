"""settings.json. Each setting stands alone: in being damaged, and in being changed."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple, get_args, get_origin

from engine.cards import quoted
from engine.options import Value, listed
from engine.saves import NewerSaveError, SaveError, check_version, read_json
from handheld.model.settings import CHOICES, GameSetting, Settings
from handheld.storage.disk import FORMAT, Document
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.shapes import kinds_in, read_field, to_json
from handheld.storage.writer import Writer

NAME = "settings.json"
MOST_FAULTS = 100


class Reading(NamedTuple):
    settings: Settings
    faults: list[str]  # one for each setting that had to be reset
    other_keys: Document  # that are no setting; they are written back as they are


def read_settings(data: bytes, of_games: Sequence[GameSetting[Any]]) -> Reading:
    document = read_json(data)
    check_version(document, "format", FORMAT)
    del document["format"]
    faults: list[str] = []

    def read(name: str, stored: Any, kind: Any, choices: Collection[Value], of: str = "") -> Any:
        """None after a fault. What is kept for each game, and each set of rules, stands alone."""
        if len(faults) > MOST_FAULTS:
            raise SaveError(f"it has more than {MOST_FAULTS} bad settings")
        if get_origin(kind) is dict and isinstance(stored, dict):
            parts = {it: read(it, stored[it], get_args(kind)[1], (), name) for it in stored}
            return {key: part for key, part in parts.items() if part is not None}
        if choices and isinstance(stored, str):
            stored = stored.strip().lower()  # as the Settings screen spells it, too
        try:
            value = read_field({name: stored}, name, kind)
            if not choices or value in choices:
                return value
            faults.append(f"its {name!r} must be {listed(map(str, choices))}, not {quoted(value)}")
        except SaveError as error:
            faults.append(f"in {quoted(of)} for {quoted(name)}, {error}" if of else str(error))
        return None

    settings, kinds = Settings(), kinds_in(Settings)
    for name in filter(document.__contains__, written(settings)):
        if (
            value := read(name, document.pop(name), kinds[name], CHOICES.get(name, ()))
        ) is not None:
            setattr(settings, name, value)
    for it in (it for it in of_games if it.name in document):
        value = read(it.name, document.pop(it.name), type(it.default), it.choices.values())
        if value is not None:
            settings[it] = value
    return Reading(settings, faults, document)


def written(settings: Settings) -> Document:
    """The games' settings stand beside the others."""
    document: Document = to_json(settings)
    document |= document.pop("of_games")
    return document


def _merged(theirs: Any, before: Any, ours: Any) -> Any:
    """Theirs, with what we have changed since `before`. None stands for what is not there."""
    if ours == before:
        return theirs
    if isinstance(ours, dict):
        theirs, before = theirs or {}, before or {}
        each = {it: _merged(theirs.get(it), before.get(it), ours.get(it)) for it in theirs | ours}
        return {name: value for name, value in each.items() if value is not None}
    if isinstance(ours, tuple) and all(isinstance(it, str) for it in (*theirs, *ours)):
        return tuple(it for it in dict.fromkeys(theirs + ours) if it in ours or it not in before)
    return ours


class SettingsFile:
    def __init__(
        self, folder: Folder, writer: Writer, of_games: Sequence[GameSetting[Any]]
    ) -> None:
        self._read = partial(read_settings, of_games=of_games)
        self._file = KeptFile(folder, NAME, "The settings are back to the usual ones.")
        self._writer, self._notices = writer, folder.notices
        self.settings, faults, _ = self._file.load(self._read) or Reading(Settings(), [], {})
        self._saved = deepcopy(self.settings)
        if faults:
            with suppress(OSError), folder.locked():
                self._write(self._saved)
            self._tell(faults, "")

    def save(self) -> None:
        write = partial(self._write, deepcopy(self.settings))
        self._writer.submit(self, write, lambda: "changes to the settings")

    def catch_up(self) -> None:
        """Take in the lists that another copy has added to, but not how it looks or who has it."""
        if self._writer.busy or self._writer.trouble:  # what waits was made from `_saved`
            return
        if reading := self._file.peek(self._read):
            for name in ("house_rules", "lessons", "last_choices", "company"):
                theirs, before, ours = (
                    getattr(it, name) for it in (reading.settings, self._saved, self.settings)
                )
                if theirs != before:
                    setattr(self.settings, name, deepcopy(_merged(theirs, before, ours)))
                    setattr(self._saved, name, theirs)

    def _write(self, ours: Settings) -> None:
        """Only what was changed here is written, so another copy's changes stand."""
        try:
            theirs, faults, other_keys = self._file.current(self._read) or Reading(ours, [], {})
        except NewerSaveError:
            return
        if faults:
            self._tell(faults, f" The old file was kept as {self._file.keep_aside()}.")
        merged = Settings(**_merged(vars(theirs), vars(self._saved), vars(ours)))
        self._file.write(json.dumps({"format": FORMAT} | written(merged) | other_keys, indent=2))
        self._saved = ours

    def _tell(self, faults: list[str], kept: str) -> None:
        one = len(faults) == 1
        self._notices.fault(
            f"{NAME} has {'a bad setting' if one else f'{len(faults)} bad settings'}",
            "; ".join(faults),
            f"Only {'that one was' if one else 'those were'} reset.{kept}",
            topic=str(faults),
        )
