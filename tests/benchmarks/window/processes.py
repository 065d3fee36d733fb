"""What Linux knows of a process that we started, and how to end one."""

import ctypes
import subprocess
import time


def memory(process, name):
    """In bytes: "VmRSS" is what the process has resident, and "VmHWM" the most that it has had."""
    with open(f"/proc/{process.pid}/status", encoding="utf-8") as status:
        return 1024 * next(int(line.split()[1]) for line in status if line.startswith(f"{name}:"))


def cpu_seconds(pid):
    """Of all its threads, to the nanosecond."""
    clock = ctypes.c_int()
    if ctypes.pythonapi.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(f"process {pid} has ended")
    return time.clock_gettime(clock.value)


def end(process):
    process.terminate()
    try:
        process.communicate(timeout=5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.communicate()
