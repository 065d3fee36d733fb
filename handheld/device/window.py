"""The window: a 240x320 screen, enlarged, in its case."""

import signal
import threading
import warnings
from time import perf_counter

import pygame

from handheld.device import display
from handheld.device.case import BARE, CASES, SCREEN_SIZE, Case
from handheld.device.controls import Controls
from handheld.device.display import NoDisplay as NoDisplay
from handheld.device.inputs import Input, Point, Quit
from handheld.device.layout import Layout, Size, layout_in, opening_layout
from handheld.device.pictures import draw_case, draw_screen, point_with_stylus
from handheld.device.pointer import HIDING, SHOWING
from handheld.device.sleep import Sleeper
from handheld.files import asset, for_sdl

TITLE = "Pocket Cards"


class Device:
    """Draw on `screen`, `show` it, and `wait` for the player."""

    def __init__(
        self,
        scale: int | None = None,
        fullscreen: bool = False,
        bare: bool = False,
        unseen: bool = False,
        rotate: int = 0,
    ) -> None:
        self.visible = True
        self.stays_awake = False  # with no screen saver, and no sleep where SDL can hold that off
        self._cases = (BARE,) if bare or unseen else CASES
        self._scale, self._unseen = 1 if unseen else scale, unseen
        self._controls = Controls()
        self._sleeper = Sleeper()
        self.asleep = self._sleeper.asleep  # set only while `wait` has nothing at all to do
        self._painted: tuple[Layout, str | None] | None = None  # the case, and its pressed button
        self._exposed = self._begun = False  # it has begun with the first `show`
        self._signalled = self._pointer_drawn = False
        try:
            on_console = display.start(unseen) in display.WITHOUT_DESKTOP
            self._fullscreen = on_console or (fullscreen and not unseen)
            pygame.display.set_caption(TITLE)
            pygame.display.set_allow_screensaver(True)
            pygame.display.set_icon(pygame.image.load(for_sdl(asset("icon.png"))))
            self._open(rotate)
        except pygame.error as error:
            pygame.display.quit()
            raise display.explained(error) from None
        # The console would show a pointer even with no mouse, so it waits for one to move.
        self._pointer_hidden = on_console
        pygame.mouse.set_visible(not on_console)
        # 32 bits whatever the display has: colours lose their depth once, in `show`.
        self.screen = pygame.Surface(SCREEN_SIZE, depth=32)
        self._old_handlers = {}
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._old_handlers[number] = signal.signal(number, self._hear_signal)

    def show(self) -> None:
        """Put `screen` on the window."""
        self._begun = True
        if not self.visible:
            return
        window = self._fit()
        case = self.layout, self._controls.pressed
        if case != self._painted:
            draw_case(window, *case)
            self._painted, self._exposed = case, True
        draw_screen(window, self.layout, self.screen)
        pygame.display.update(window.get_rect() if self._exposed else self.layout.screen)
        self._exposed = False

    def wait(self, timeout_ms: int, lend: bool = True) -> list[Input]:
        """Sleep until there is input, `wake` is called or the time is up. 0 only looks.

        With `lend`, `asleep` is set meanwhile, so that another thread may have the core.
        """
        deadline, pads = perf_counter() + timeout_ms / 1000, self._controls.pads
        # These wait until there is something to read.
        if self._begun and not self._unseen:
            pads.listen()
            if not self._pointer_drawn:
                point_with_stylus(self.layout)
                self._pointer_drawn = True
        while True:
            until = min(deadline, self._controls.next_repeat or deadline)
            self._hear(self._sleeper.events(until - perf_counter(), lend, pads.attached))
            if inputs := self._controls.take():
                self._sleeper.expect_more()
            if (busy := pads.in_use or self.stays_awake) == pygame.display.get_allow_screensaver():
                pygame.display.set_allow_screensaver(not busy)
            if self._signalled:
                self._signalled = False
                inputs.append(Quit())
            if self._sleeper.take_wake() or inputs or perf_counter() >= deadline:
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

    def rotate(self, degrees: int) -> None:
        """Turn the picture, the stylus and the D-pad to so many degrees clockwise from upright."""
        if degrees != self.layout.rotate:
            self._controls.lift()
            self._open(degrees)

    def close(self) -> None:
        self._controls.pads.close()
        for number, handler in self._old_handlers.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
        self._old_handlers.clear()
        pygame.display.quit()

    def _open(self, rotate: int) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        layout = opening_layout(desktop, self._cases, self._scale, rotate)
        with warnings.catch_warnings():
            # pygame warns if the desktop chooses another size, which `_fit` then follows.
            warnings.simplefilter("ignore")
            if layout is None or self._fullscreen:
                # Left to choose, pygame takes the monitor under the pointer, whatever its size.
                window = pygame.display.set_mode(desktop, pygame.FULLSCREEN, display=0)
                self._fitting: tuple[Case, ...] = (BARE,)
                self.layout = layout_in(window.get_size(), self._fitting, rotate)
            else:
                pygame.display.set_mode(layout.window, pygame.RESIZABLE)
                self.layout, self._fitting = layout, self._cases
        self._pointer_drawn = False

    def _fit(self) -> pygame.Surface:
        """The window's surface, with the layout brought up to its size."""
        window = pygame.display.get_surface()
        assert window is not None, "the device is closed"
        if window.get_size() != self.layout.window:
            self.layout = layout_in(window.get_size(), self._fitting, self.layout.rotate)
            # What was under the stylus has moved.
            self._controls.lift()
        return window

    def _hear(self, events: list[pygame.event.Event]) -> None:
        self._fit()
        was_visible, was_pressed = self.visible, self._controls.pressed
        for event in events:
            if event.type in HIDING:
                self.visible = False
            elif event.type in SHOWING:
                self.visible = self._exposed = True
            elif event.type == pygame.WINDOWEXPOSED:
                self._exposed = True
            elif event.type == pygame.WINDOWSIZECHANGED:
                self._painted, self._exposed = None, True
            elif event.type == pygame.MOUSEMOTION and self._pointer_hidden and any(event.rel):
                self._pointer_hidden = False
                pygame.mouse.set_visible(True)
        self._controls.hear(events, self.layout)
        if self._begun and (self._exposed or self._controls.pressed != was_pressed):
            self.show()
        if self.visible and not was_visible:
            # The caller may have left the screen undrawn while nobody could see it.
            self.wake()

    def _hear_signal(self, number: int, frame: object) -> None:
        self._signalled = True
