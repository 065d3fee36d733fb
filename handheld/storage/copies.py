"""Files that are handed about: a copy of a match, or a set of house rules."""

import json
import os
import re
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.saves import SaveError, check_version, field, read_json
from engine.shuffle import MAX_GAME_NUMBER
from handheld.model.settings import KeptRules
from handheld.model.sitting import VISITOR, Sitting, checked_game, new_id
from handheld.storage import disk
from handheld.storage.disk import FORMAT, Document, encoded
from handheld.storage.folder import LOCK, Folder
from handheld.storage.match_file import KEY, match_document, read_sitting, without_name
from handheld.storage.matches import FINISHED, PLAYING
from handheld.storage.notices import cause_of
from handheld.storage.shapes import read_object, to_json

MOST_LOOKED_AT = 100  # files in a folder, the newest first
_RULES = "house_rules"
_SHEET = re.compile(r"\w+-pad(-\d+)?\.csv")
_SCRAP = re.compile(r"((match|finished)-.*|people|pads|settings)\.json\.(bak|damaged).*")


class SharedRules(NamedTuple):
    game: str
    name: str
    rules: KeptRules


class Found(NamedTuple):
    path: str
    game: str
    is_match: bool
    saved: int  # milliseconds since 1970


def write_copy(folder: Folder, shared: Sitting | SharedRules) -> str:
    """Returns its path; or `OSError`."""
    if isinstance(shared, Sitting):
        match = shared.match
        mark = match.seed if match.seed <= MAX_GAME_NUMBER else time.strftime("%Y%m%d-%H%M")
        return folder.create(f"{match.game}-{mark}", encoded(match_document(shared)))
    words = re.findall(r"\w+", shared.name.replace("'", ""))
    held = {"name": shared.name} | to_json(shared.rules)
    document = {"format": FORMAT, "game": shared.game, _RULES: held}
    return folder.create("-".join([shared.game, "rules", *words]), encoded(document))


def read_copy(path: str) -> Sitting | SharedRules:
    """Anybody's match file, save, report or rules; or `SaveError`.

    A match comes as a new one that counts for nobody: its people, ladder and day are not ours.
    Nor are its phones, so it never beams.
    """
    document = _document(path)
    if _RULES in document:
        check_version(document, "format", FORMAT)
        held = field(document, _RULES, dict)
        game = checked_game(field(document, "game", str))
        return SharedRules(game, field(held, "name", str), read_object(KeptRules, held))
    read = read_sitting(document, new_id())
    seats = tuple(
        replace(it, person=VISITOR if it.is_person else None, phone=False) for it in read.seats
    )
    return replace(read, seats=seats, helped=True, rung=None, day=None, begun_by=None)


def _document(path: str) -> Document:
    try:
        document = read_json(disk.read_bytes(path))
    except OSError as error:
        raise SaveError(f"it cannot be read: {cause_of(error)}") from None
    if "game" not in document:
        raise SaveError("it holds no match, and no set of house rules")
    return document


def found_in(folder: str) -> list[Found]:
    """The files there that look as if they would open."""
    found = []
    for saved, path in sorted(_json_files(folder), reverse=True)[:MOST_LOOKED_AT]:
        with suppress(SaveError):
            document = _document(path)
            if "moves" in document or _RULES in document:
                game = checked_game(field(document, "game", str))
                found.append(Found(path, game, _RULES not in document, saved))
    return found


def forget_name(folder: Folder, person: str, name: str) -> None:
    """Take it out of the files that the app has left in the data folder. It needs the lock."""
    for _, path in _json_files(folder.path):
        with suppress(SaveError):
            document = _document(path)
            check_version(field(document, KEY, dict), "format", FORMAT)
            if (nameless := without_name(document, person, name)) != document:
                disk.replace(path, encoded(nameless))
    files = folder.names() if name else []
    spares = {f"{it}.bak" for it in files}  # each is written again with its file
    for kind, rub_out in ((_SHEET, _from_sheet), (_SCRAP, _from_scrap)):
        for file in filter(kind.fullmatch, {*files} - spares):
            with suppress(SaveError):
                data = disk.read_bytes(path := folder.path_of(file))
                if (rest := rub_out(data, name)) != data:
                    disk.replace(path, rest)


def _from_scrap(data: bytes, name: str) -> bytes:
    """It may not parse, so the name is looked for as the app or an editor would write it."""
    for escaped in (True, False):
        written = json.dumps(name, ensure_ascii=escaped).encode(errors="replace")
        data = re.sub(rb'("name":\s*)' + re.escape(written), rb'\1"Somebody"', data)
    return data


def _from_sheet(data: bytes, name: str) -> bytes:
    """A quoted cell has a name alone, after a heading, or in a list of sides such as Ann+Cy."""
    written = re.escape(name.replace('"', '""').encode(errors="replace"))
    theirs = re.compile(rb"""(^"'?|\+|[:,] )%b(?="$|\+|, )""" % written)
    return re.sub(rb'("[^"]*")+', lambda cell: theirs.sub(rb"\1Somebody", cell[0]), data)


def _json_files(folder: str) -> list[tuple[int, str]]:
    """With their times. The matches that the app keeps for itself are left out."""
    files = []
    ours = (PLAYING, FINISHED) if os.path.exists(os.path.join(folder, LOCK)) else ()
    with suppress(OSError), os.scandir(folder) as entries:
        for it in entries:
            if it.name.lower().endswith(".json") and not it.name.startswith(ours):
                with suppress(OSError):
                    files.append((it.stat().st_mtime_ns // 1_000_000, it.path))
    return files
