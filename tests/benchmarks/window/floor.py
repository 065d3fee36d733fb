"""Runs the bare window, and says what it took."""

import time
from typing import NamedTuple

from tests.benchmarks.window import processes

NAME = "a bare window"


class Floor(NamedTuple):
    start: float  # seconds to its first frame
    costs: list  # the CPU time of each frame
    peak: int  # bytes


def bare_window(desk, frames=1):
    began = time.monotonic()
    process = desk.python("-m", "tests.benchmarks.window.bare", frames)
    try:
        lines = [list(map(float, process.stdout.readline().split())) for _ in range(frames)]
        peak = processes.memory(process, "VmHWM")
    finally:
        process.kill()
        process.communicate()
    return Floor(lines[0][0] - began, [cost for _, cost in lines], peak)
