"""A progress bar for the console."""

import time
from typing import TextIO

_BAR_WIDTH = 30
_REDRAW_SECONDS = 0.1
_LINES_IN_A_LOG = 4


class ProgressBar:
    """On a terminal, one line that is redrawn and then wiped; in a log, a few lines in all."""

    def __init__(self, stream: TextIO | None, unit: str, in_a_log: bool = True) -> None:
        self._stream = stream  # a program with no console has None
        self._unit = unit
        self._terminal = stream is not None and stream.isatty()
        self._started = time.monotonic()
        self._drawn_at = 0.0
        self._drawn_width = 0
        self._lines = 0 if in_a_log else _LINES_IN_A_LOG

    def show(self, done: int, total: int) -> None:
        now = time.monotonic()
        filled = _BAR_WIDTH * done // total
        line = f"[{'#' * filled:.<{_BAR_WIDTH}}] {done:,}/{total:,} {self._unit}"
        if 0 < done < total:
            line += f", {_duration((now - self._started) * (total - done) / done)} left"
        if not self._terminal:
            if (lines := _LINES_IN_A_LOG * done // total) > self._lines:
                self._lines = lines
                self._write(line + "\n")
        elif now - self._drawn_at >= _REDRAW_SECONDS or done in (0, total):
            self._write("\r" + line.ljust(self._drawn_width))
            self._drawn_at, self._drawn_width = now, len(line)

    def close(self) -> None:
        if self._drawn_width:
            # Two more for the "^C" that a terminal echoes.
            self._write("\r" + " " * (self._drawn_width + 2) + "\r")

    def _write(self, text: str) -> None:
        if self._stream:
            self._stream.write(text)
            self._stream.flush()


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 90 else f"{seconds / 60:,.0f} min"
