"""Holds a process that we started to a share of one core, by stopping it for the rest of the time.

The holding is done by this file run as a program, so that nothing of ours can make it late.
"""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from tests.benchmarks.window.processes import cpu_seconds

RUN = 0.0006  # seconds at a time


@contextmanager
def throttled(process, share=0.1):
    # One core for all its threads. Those that it starts later inherit that.
    core = {max(os.sched_getaffinity(0))}
    for thread in os.listdir(f"/proc/{process.pid}/task"):
        with suppress(ProcessLookupError):
            os.sched_setaffinity(int(thread), core)
    command = [sys.executable, "-m", __name__, str(process.pid), str(share)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        yield


def hold(pid, share):
    """Until our input is closed, as it is too if the benchmark is killed."""
    # A late stop means a long rest after it, so keep out of the process's way and of all others'.
    if spare := os.sched_getaffinity(0) - os.sched_getaffinity(pid):
        os.sched_setaffinity(0, spare)
    with suppress(PermissionError):
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    print("holding", flush=True)
    used = cpu_seconds(pid)
    try:
        while True:
            began = time.monotonic()
            os.kill(pid, signal.SIGCONT)
            time.sleep(RUN)
            os.kill(pid, signal.SIGSTOP)
            time.sleep(2 * RUN)  # its clock is exact only once it has stopped
            before, used = used, cpu_seconds(pid)
            # It pays for what it used, so other programs cost it little. It can save nothing up.
            rest = began + (used - before) / share - time.monotonic()
            if select.select([sys.stdin], [], [], max(0, rest))[0]:
                return
    finally:
        os.kill(pid, signal.SIGCONT)


if __name__ == "__main__":
    with suppress(ProcessLookupError, KeyboardInterrupt):
        hold(int(sys.argv[1]), float(sys.argv[2]))
