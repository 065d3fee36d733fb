"""Timing small things on a machine that may be doing others."""

import gc
import sys
import time
from statistics import median

# CPU time leaves out other programs; but Windows counts it in steps of 16 ms.
clock = time.perf_counter if sys.platform == "win32" else time.thread_time


def seconds(work, *arguments):
    """One run, with the collector off as in `timeit`."""
    gc.disable()
    try:
        began = clock()
        work(*arguments)
        return clock() - began
    finally:
        gc.enable()


def each_call(function, cases):
    """The mean time of `function(case)`, with that of the loop around it."""

    def call_all():
        for case in cases:
            function(case)

    return seconds(call_all) / len(cases)


def in_turns(turns, *measures):
    """The median of each measure. They take turns, so that a busy spell slows all alike."""
    results = [[measure() for measure in measures] for _ in range(turns)]
    return [median(column) for column in zip(*results, strict=True)]
