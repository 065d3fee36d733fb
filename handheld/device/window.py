"""The window: a 240x320 screen, enlarged, in its case."""

import os
import signal
import threading
from time import monotonic

import pygame

from handheld.device.case import BARE, CASES, SCREEN_SIZE
from handheld.device.controls import Controls
from handheld.device.inputs import Input, Point, Quit
from handheld.device.layout import Layout, Size, layout_in, opening_layout
from handheld.device.pictures import draw_case, point_with_stylus
from handheld.device.sleep import Sleeper
from handheld.files import asset

TITLE = "Pocket Cards"
# SDL falls back on these without a word when there is no display.
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
# These can show a surface only through the graphics card.
_ACCELERATED_DRIVERS = ("cocoa", "wayland", "kmsdrm")
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class NoDisplay(Exception):
    """No window can be opened. The message says why, in words for the player."""


class Device:
    """Draw on `screen`, `show` it, and `wait` for the player."""

    def __init__(
        self,
        scale: int | None = None,
        fullscreen: bool = False,
        bare: bool = False,
        unseen: bool = False,
    ) -> None:
        self.visible = True
        self._cases = (BARE,) if bare or fullscreen or unseen else CASES
        self._controls = Controls()
        self._sleeper = Sleeper()
        self.asleep = self._sleeper.asleep  # set only while `wait` has nothing at all to do
        self._painted: tuple[Layout, str | None] | None = None  # the case, and its pressed button
        self._exposed = False
        self._signalled = False
        try:
            _start_video(unseen)
            self.layout = self._open(1 if unseen else scale, fullscreen and not unseen)
        except pygame.error as error:
            pygame.display.quit()
            raise NoDisplay(f"cannot open a window: {error}") from None
        point_with_stylus(self.layout.scale)
        self.screen = pygame.Surface(SCREEN_SIZE).convert()
        self._old_handlers = {}
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._old_handlers[number] = signal.signal(number, self._hear_signal)

    def show(self) -> None:
        """Put `screen` on the window."""
        if not self.visible:
            return
        window = self._fit()
        case = self.layout, self._controls.pressed
        if case != self._painted:
            draw_case(window, *case)
            self._painted, self._exposed = case, True
        area = self.layout.screen
        # A subsurface only points at the window's pixels. It is not kept: a resize frees them.
        if self.layout.scale == 1:
            window.blit(self.screen, area)
        elif self.layout.scale > 1:
            pygame.transform.scale(self.screen, area.size, window.subsurface(area))
        else:
            window.blit(pygame.transform.smoothscale(self.screen.convert(32), area.size), area)
        pygame.display.update(window.get_rect() if self._exposed else area)
        self._exposed = False

    def wait(self, timeout_ms: int, lend: bool = True) -> list[Input]:
        """Sleep until there is input, `wake` is called or the time is up. 0 only looks.

        With `lend`, `asleep` is set meanwhile, so that another thread may have the core.
        """
        deadline = monotonic() + timeout_ms / 1000
        while True:
            until = min(deadline, self._controls.next_repeat or deadline)
            self._hear(self._sleeper.events(until - monotonic(), lend))
            inputs = self._controls.take()
            if self._signalled:
                self._signalled = False
                inputs.append(Quit())
            if self._sleeper.take_wake() or inputs or monotonic() >= deadline:
                return inputs

    def wake(self) -> None:
        """End the present `wait`, or else the next. Any thread may call this."""
        self._sleeper.wake()

    def to_window(self, pos: Point) -> Point:
        """Where a pixel of the screen is in the window."""
        self._fit()
        return self.layout.to_window(pos)

    def resize(self, size: Size) -> None:
        """Change the window's size, as dragging its corner would."""
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self._painted = None
        self.show()

    def close(self) -> None:
        for number, handler in self._old_handlers.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
        self._old_handlers.clear()
        pygame.display.quit()

    def _open(self, scale: int | None, fullscreen: bool) -> Layout:
        pygame.display.set_caption(TITLE)
        pygame.display.set_allow_screensaver(True)
        pygame.display.set_icon(pygame.image.load(asset("icon.png")))
        if fullscreen:
            window = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            return layout_in(window.get_size(), self._cases)
        layout = opening_layout(pygame.display.get_desktop_sizes()[0], self._cases, scale)
        pygame.display.set_mode(layout.window, pygame.RESIZABLE)
        return layout

    def _fit(self) -> pygame.Surface:
        """The window's surface, with the layout brought up to its size."""
        window = pygame.display.get_surface()
        assert window is not None, "the device is closed"
        if window.get_size() != self.layout.window:
            self.layout = layout_in(window.get_size(), self._cases)
            # What was under the stylus has moved.
            self._controls.lift()
        return window

    def _hear(self, events: list[pygame.event.Event]) -> None:
        if not events:
            return
        self._fit()
        was_visible, was_pressed = self.visible, self._controls.pressed
        for event in events:
            if event.type in _HIDING:
                self.visible = False
            elif event.type in _SHOWING:
                self.visible = self._exposed = True
            elif event.type == pygame.WINDOWEXPOSED:
                self._exposed = True
            elif event.type == pygame.WINDOWSIZECHANGED:
                self._painted, self._exposed = None, True
            self._controls.hear(event, self.layout)
        if self._exposed or self._controls.pressed != was_pressed:
            self.show()
        if self.visible and not was_visible:
            # The caller may have left the screen undrawn while nobody could see it.
            self.wake()

    def _hear_signal(self, number: int, frame: object) -> None:
        self._signalled = True


def _start_video(unseen: bool) -> None:
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if unseen:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
    finally:
        if unseen and asked_for:
            os.environ["SDL_VIDEODRIVER"] = asked_for
        elif unseen:
            del os.environ["SDL_VIDEODRIVER"]
    driver = pygame.display.get_driver().lower()
    if driver in _ACCELERATED_DRIVERS:
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "1"
    if not (unseen or asked_for) and driver in _UNSEEN_DRIVERS:
        raise pygame.error("there is no display (is DISPLAY or WAYLAND_DISPLAY set?)")
