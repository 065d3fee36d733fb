"""The Windows executable has no console of its own, so it borrows that of whoever started it."""

import ctypes
import os
import sys

assert sys.platform == "win32"

_BASIC_INFORMATION = 0
_QUERY_LIMITED_INFORMATION = 0x1000
_kernel, _native = map(ctypes.WinDLL, ("kernel32", "ntdll"))
_kernel.OpenProcess.restype = ctypes.c_void_p


def borrow_console() -> None:
    """Give standard output and error somewhere to go. One that is redirected stays as it is."""
    # The one-file form runs under a launcher, which has no console either.
    parent = os.getppid()
    attached = _kernel.AttachConsole(parent) or _kernel.AttachConsole(_parent_of(parent))
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            path = "CONOUT$" if attached else os.devnull
            stream = open(path, "w", 1, "utf-8", "backslashreplace")  # noqa: SIM115
            setattr(sys, name, stream)


def _parent_of(process: int) -> int:
    """0, which is no process, if Windows will not say."""
    details = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends with the parent
    handle = ctypes.c_void_p(_kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
    if handle:
        query = _native.NtQueryInformationProcess
        query(handle, _BASIC_INFORMATION, details, ctypes.sizeof(details), None)
        _kernel.CloseHandle(handle)
    return int(details[-1])
