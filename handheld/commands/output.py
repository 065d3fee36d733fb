"""Standard output that may be a closed pipe or a full disk."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO


class OutputFailed(BaseException):
    """Not an Exception: nothing that survives faults may go on printing to nobody."""


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with self._failing():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._failing():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            with suppress(OSError):  # or Python would try what is left again as it exits
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise OutputFailed from error


@contextmanager
def guarded_output() -> Iterator[None]:
    """All that is printed in the block has been written at its end, or else `OutputFailed`."""
    if sys.stdout is None:  # a program with no console
        yield
        return
    with redirect_stdout(_Guarded(sys.stdout)) as stream:
        try:
            yield
        finally:
            stream.flush()
