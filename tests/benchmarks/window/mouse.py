"""The display's own pointer, as xdotool moves it, but with no process to start for a click."""

import ctypes

from tests.benchmarks.figures import CannotRun


class Mouse:
    def __init__(self, desk):
        try:
            self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        except OSError:
            raise CannotRun("it needs libXtst, which comes with xdotool") from None
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(desk.display.encode()))
        if not self._display:
            raise CannotRun(f"display {desk.display} cannot be opened")

    def move(self, x, y):
        self._send(self._test.XTestFakeMotionEvent, -1, x, y, ctypes.c_ulong(0))

    def button(self, down):
        self._send(self._test.XTestFakeButtonEvent, 1, down, ctypes.c_ulong(0))

    def minimise(self, window):
        """A window manager minimises a window by unmapping it."""
        self._send(self._x.XUnmapWindow, ctypes.c_ulong(window))

    def restore(self, window):
        self._send(self._x.XMapWindow, ctypes.c_ulong(window))

    def close(self):
        self._x.XCloseDisplay(self._display)

    def _send(self, request, *arguments):
        request(self._display, *arguments)
        self._x.XFlush(self._display)
