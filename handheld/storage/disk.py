"""Reading a file that anybody may have made, and writing one that no power cut can tear."""

import json
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from engine.saves import MAX_SIZE, SaveError

FORMAT = 3  # of every file that is written here

DRAFT = ".pocket-cards-draft-"
_BINARY = getattr(os, "O_BINARY", 0)
_NO_WAITING = getattr(os, "O_NONBLOCK", 0)  # opening a pipe would wait for ever
_RENAME_PAUSES = (0.01, 0.05, 0.2, 0.5) if sys.platform == "win32" else ()

Document = dict[str, Any]


def encoded(document: Document, indent: int | None = None) -> bytes:
    return f"{json.dumps(document, indent=indent)}\n".encode()


def read_bytes(path: str) -> bytes:
    if not stat.S_ISREG(os.stat(path).st_mode):
        raise SaveError("it is a folder" if os.path.isdir(path) else "it is not an ordinary file")
    with open(os.open(path, os.O_RDONLY | _BINARY | _NO_WAITING), "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > MAX_SIZE:
            raise SaveError(f"it is too large: the limit is {MAX_SIZE:,} bytes")
        return file.read(size)


def replace(path: str, data: bytes) -> None:
    """Afterwards the file is all new; after an error or a power cut, all new or all old."""
    draft = os.path.join(os.path.dirname(path), DRAFT + os.urandom(4).hex())
    _write_new(draft, data)
    try:
        rename(draft, path)
    except OSError:
        with suppress(OSError):
            os.remove(draft)
        raise


def create(folder: str, stem: str, data: bytes, ending: str = ".json") -> str:
    """Write a file under a name that nothing has yet. Returns its path."""
    names = numbered(stem, ending)
    while True:
        path = os.path.join(folder, next(names))
        with suppress(FileExistsError):
            _write_new(path, data)
            sync_folder(folder)
            return path


def numbered(stem: str, ending: str = "") -> Iterator[str]:
    yield stem + ending
    for number in count(2):
        yield f"{stem}-{number}{ending}"


def rename(source: str, target: str) -> None:
    # Windows refuses while a reader, such as a virus scanner, has either file open.
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            os.replace(source, target)
            break
        time.sleep(pause)
    else:
        os.replace(source, target)
    _sync(target, os.O_RDWR)  # on FAT32, a power cut could else leave it all zeros


def sync_folder(folder: str) -> None:
    """Make new names last."""
    _sync(folder, os.O_RDONLY)


def _sync(path: str, flags: int) -> None:
    with suppress(OSError):  # Windows and some file systems cannot do it for a folder
        handle = os.open(path, flags | _NO_WAITING)
        try:
            _flush(handle)
        finally:
            os.close(handle)


def _flush(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync goes no further than the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive may refuse
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _write_new(path: str, data: bytes) -> None:
    handle = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY, 0o666)
    try:
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[os.write(handle, rest) :]
            _flush(handle)
        finally:
            os.close(handle)
    except OSError:
        with suppress(OSError):
            os.remove(path)
        raise
