"""settings.json. Each setting stands alone: in being damaged, and in being changed."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from functools import partial
from typing import NamedTuple

from engine import GAMES
from engine.cards import quoted
from engine.options import listed
from engine.saves import NewerSaveError, SaveError, check_version, field
from handheld.settings import CHOICES, LastChoice, Settings
from handheld.storage.disk import Document
from handheld.storage.folder import Folder
from handheld.storage.kept_file import KeptFile
from handheld.storage.match_file import read_seats, seats_document
from handheld.storage.notices import Notices
from handheld.storage.writer import Writer

NAME = "settings.json"
FORMAT = 1

_LAST = "last_choices"
_PLAIN = tuple(setting.name for setting in fields(Settings) if setting.name != _LAST)


class Reading(NamedTuple):
    settings: Settings
    faults: list[str]  # one for each setting that had to be reset
    strangers: Document  # keys that are no setting; they are written back as they are


def settings_document(settings: Settings) -> Document:
    last_choices = {
        game: {
            "players": choice.players,
            "options": dict(choice.options),
            "seats": seats_document(choice.seats),
        }
        for game, choice in settings.last_choices.items()
    }
    plain = {name: getattr(settings, name) for name in _PLAIN}
    return {"format": FORMAT, **plain, _LAST: last_choices}


def read_settings(document: Document) -> Reading:
    check_version(document, "format", FORMAT)
    settings = Settings()
    faults: list[str] = []

    def attempt(read: Callable[[], None], prefix: str = "") -> None:
        try:
            read()
        except SaveError as error:
            faults.append(f"{prefix}{error}")

    def read_plain(name: str) -> None:
        value = field(document, name, type(getattr(settings, name)))
        if name in CHOICES and value not in CHOICES[name]:
            allowed = listed(map(str, CHOICES[name]))
            raise SaveError(f"its {name!r} must be {allowed}, not {quoted(value)}")
        setattr(settings, name, value)

    def read_choice(game: str) -> None:
        settings.last_choices[game] = _read_choice(field(document[_LAST], game, dict))

    def read_choices() -> None:
        for game in filter(field(document, _LAST, dict).__contains__, GAMES):
            attempt(partial(read_choice, game), f"in the last choice for {game.title()}, ")

    for name in filter(document.__contains__, _PLAIN):
        attempt(partial(read_plain, name))
    if _LAST in document:
        attempt(read_choices)
    known = ("format", *_PLAIN, _LAST)
    return Reading(settings, faults, {k: v for k, v in document.items() if k not in known})


def _read_choice(choice: Document) -> LastChoice:
    players = field(choice, "players", int)
    options = field(choice, "options", dict)
    for name, value in options.items():
        if not isinstance(value, bool | int | str):
            raise SaveError(f"option {quoted(name)} cannot be {quoted(value)}")
    return LastChoice(players, options, read_seats(field(choice, "seats", list), players))


def _merged(theirs: Document, before: Document, ours: Document) -> Document:
    """Their values, but for those that we have changed since `before`."""
    changed = {name for name in {*before, *ours} if before.get(name) != ours.get(name)}
    merged = theirs | {name: ours[name] for name in changed if name in ours}
    return {name: value for name, value in merged.items() if name in ours or name not in changed}


class SettingsFile:
    def __init__(self, folder: Folder, writer: Writer, notices: Notices) -> None:
        self._file = KeptFile(folder, NAME, notices, "The settings are back to the usual ones.")
        self._writer = writer
        self._notices = notices
        self.settings, faults, _ = self._file.load(read_settings) or Reading(Settings(), [], {})
        self._saved = settings_document(self.settings)
        if faults:
            with suppress(OSError), folder.locked():
                self._write(self._saved)
            self._tell(faults, "")

    def save(self) -> None:
        self._writer.submit(NAME, partial(self._write, settings_document(self.settings)))

    def _write(self, ours: Document) -> None:
        """Only what was changed here is written, so another copy's changes stand."""
        try:
            reading = self._file.current(read_settings)
        except NewerSaveError:
            return
        if reading and reading.faults:
            self._tell(reading.faults, f" The old file was kept as {self._file.keep_aside()}.")
        theirs = settings_document(reading.settings) | reading.strangers if reading else ours
        merged = _merged(theirs, self._saved, ours)
        merged[_LAST] = _merged(theirs[_LAST], self._saved[_LAST], ours[_LAST])
        self._file.write(json.dumps(merged, indent=2))
        self._saved = ours

    def _tell(self, faults: list[str], kept: str) -> None:
        one = len(faults) == 1
        self._notices.fault(
            f"{NAME} has {'a bad setting' if one else f'{len(faults)} bad settings'}",
            "; ".join(faults),
            f"Only {'that one was' if one else 'those were'} reset.{kept}",
            topic=str(faults),
        )
