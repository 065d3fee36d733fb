"""settings.json. Each setting stands alone: in being damaged, and in being changed."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from engine.cards import quoted
from engine.options import Value, listed
from engine.saves import NewerSaveError, SaveError, check_version
from handheld.model.settings import CHOICES, GameSetting, Settings
from handheld.storage.disk import FORMAT, Document, document_in
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.notices import Notices
from handheld.storage.shapes import kinds_in, read_field, to_json
from handheld.storage.writer import Writer

NAME = "settings.json"


class Reading(NamedTuple):
    settings: Settings
    faults: list[str]  # one for each setting that had to be reset
    other_keys: Document  # that are no setting; they are written back as they are


def read_settings(data: bytes, of_games: Sequence[GameSetting[Any]]) -> Reading:
    document = document_in(data)
    check_version(document, "format", FORMAT)
    del document["format"]
    settings, faults = Settings(), []
    for name in filter(document.__contains__, written(settings)):
        stored, usual = document.pop(name), getattr(settings, name)
        # What is kept for each game stands alone too.
        apart = isinstance(usual, dict) and isinstance(stored, dict)
        for key, part in ((key, {key: stored[key]}) for key in stored) if apart else [("", stored)]:
            try:
                value = _read_setting(name, part, kinds_in(Settings)[name], CHOICES.get(name, ()))
                usual.update(value) if apart else setattr(settings, name, value)
            except SaveError as error:
                faults.append(f"in {name!r} for {quoted(key)}, {error}" if apart else str(error))
    for it in of_games:
        if it.name in document:
            try:
                stored = document.pop(it.name)
                settings[it] = _read_setting(it.name, stored, type(it.default), it.choices.values())
            except SaveError as error:
                faults.append(str(error))
    return Reading(settings, faults, document)


def _read_setting(name: str, stored: object, kind: Any, choices: Collection[Value]) -> Any:
    if choices and isinstance(stored, str):
        stored = stored.strip().lower()  # as the Settings screen spells it, too
    value = read_field({name: stored}, name, kind)
    if choices and value not in choices:
        raise SaveError(f"its {name!r} must be {listed(map(str, choices))}, not {quoted(value)}")
    return value


def written(settings: Settings) -> Document:
    """The games' settings stand beside the others."""
    document: Document = to_json(settings)
    document |= document.pop("of_games")
    return document


def _merged(theirs: Document, before: Document, ours: Document) -> Document:
    """Their values, but for those that we have changed since `before`."""
    changed = {name for name in {*before, *ours} if before.get(name) != ours.get(name)}
    merged = theirs | {name: ours[name] for name in changed if name in ours}
    return {name: value for name, value in merged.items() if name in ours or name not in changed}


class SettingsFile:
    def __init__(
        self, folder: Folder, writer: Writer, notices: Notices, of_games: Sequence[GameSetting[Any]]
    ) -> None:
        self._read = partial(read_settings, of_games=of_games)
        self._file = KeptFile(folder, NAME, notices, "The settings are back to the usual ones.")
        self._writer = writer
        self._notices = notices
        self.settings, faults, _ = self._file.load(self._read) or Reading(Settings(), [], {})
        self._saved = written(self.settings)
        if faults:
            with suppress(OSError), folder.locked():
                self._write(self._saved)
            self._tell(faults, "")

    def save(self) -> None:
        write = partial(self._write, written(self.settings))
        self._writer.submit(self, write, lambda: "changes to the settings")

    def _write(self, ours: Document) -> None:
        """Only what was changed here is written, so another copy's changes stand."""
        try:
            reading = self._file.current(self._read)
        except NewerSaveError:
            return
        if reading and reading.faults:
            self._tell(reading.faults, f" The old file was kept as {self._file.keep_aside()}.")
        theirs = written(reading.settings) | reading.other_keys if reading else ours
        merged = _merged(theirs, self._saved, ours)
        for name, value in ours.items():
            if isinstance(value, dict):
                merged[name] = _merged(theirs[name], self._saved[name], value)
        self._file.write(json.dumps({"format": FORMAT} | merged, indent=2))
        self._saved = ours

    def _tell(self, faults: list[str], kept: str) -> None:
        one = len(faults) == 1
        self._notices.fault(
            f"{NAME} has {'a bad setting' if one else f'{len(faults)} bad settings'}",
            "; ".join(faults),
            f"Only {'that one was' if one else 'those were'} reset.{kept}",
            topic=str(faults),
        )
