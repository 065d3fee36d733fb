"""The app as a screen sees it: a stack of layers, and the few services that they share."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol

from pygame import Surface

from handheld.art.icons import draw_wheel
from handheld.model.settings import Settings
from handheld.model.sitting import Sitting
from handheld.storage import Store
from handheld.ui.canvas import Action, Canvas
from handheld.ui.guard import Guard
from handheld.ui.jobs import Background, Runner
from handheld.ui.scroller import Scroller
from handheld.ui.stylus import Stylus

if TYPE_CHECKING:
    from engine.options import Form, Value

Chore = Callable[[], object]


class Display(Protocol):
    """Where an app draws: the window, or a surface that is shown somewhere else."""

    screen: Surface
    visible: bool
    stays_awake: bool

    def show(self) -> None: ...
    def wake(self) -> None: ...


class Sounds(Protocol):
    def play(self, name: str) -> None: ...


class Duty(Protocol):
    """What the loop serves at every turn, whichever layer is on top: another app, for one."""

    def turn(self) -> None: ...
    def longest_sleep(self) -> int: ...


class Ways(Protocol):
    """Where any screen can go. They are given from above, so that no screen imports them all."""

    def start_menu(self) -> None: ...
    def help(self, page: str = "index") -> None: ...
    def about(self) -> None: ...
    def settings(self) -> None: ...
    def statistics(self) -> None: ...
    def finished(self) -> None: ...
    def unfinished(self, game: str) -> None: ...
    def files(self) -> None: ...
    def open_file(self, path: str) -> None: ...
    def review(
        self, sitting: Sitting, round_: int | None = None, seat: int | None = None
    ) -> None: ...
    def practice(self) -> None: ...
    def lessons(self, game: str | None = None, begin: bool = False) -> None: ...
    def people(self) -> None: ...
    def ladder(self, game: str | None = None, after: Sitting | None = None) -> None: ...
    def daily(self, finished: Sitting | None = None) -> None: ...
    def new_game(self, game: str) -> None: ...
    def rules(self, game: str, form: Form, options: Mapping[str, Value]) -> None: ...
    def pads(self) -> None: ...
    def ask(self, pad: str | None = None) -> None: ...
    def demo(self, game: str) -> None: ...
    def table(self, sitting: Sitting, fresh: bool = True) -> None: ...


class Layer:
    """A screen, menu or dialog. Only the top one gets input and time, so a game waits under it."""

    opaque = False

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: Hashable = None
        self.scroller = Scroller()
        self.background = Background(app.runner)  # answered on top, and stopped on closing

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def moving(self) -> bool:
        """Whether `draw_motion` has something new for each frame."""
        return False

    @property
    def rushing(self) -> bool:
        """Whether it changes faster than anybody could watch, so that frames may be left out."""
        return False

    @property
    def thinking(self) -> bool:
        """Whether it waits for a job."""
        return self.background.busy

    @property
    def at_rest(self) -> bool:
        """Whether it is there to be looked at: nothing is under way."""
        return not self.thinking

    def draw_motion(self, canvas: Canvas) -> None:
        """Draw what moves, over a kept picture of what `draw` drew."""

    def tick(self) -> int | None:
        """Get on with things. Returns the time at which to be called again, if there is one."""
        return None

    def key(self, name: str) -> bool:
        """Take a key before the focus does. Returns whether it was taken."""
        if name == "back":
            self.close()
        return name == "back"

    def typed(self, text: str) -> None:
        """Take letters from the real keyboard."""

    def close(self) -> None:
        self.app.close(self)

    def leave(self, then: Action) -> None:
        """Do something that closes it, after any question that it has."""
        then()

    def closed(self) -> None:
        """Called once, on leaving the stack."""


class App:
    def __init__(
        self,
        device: Display,
        store: Store,
        ways: Callable[[App], Ways],
        runner: Runner,
        speaker: Sounds | None,
        settings: Settings | None = None,
    ) -> None:
        self.device, self.store, self.runner, self.speaker = device, store, runner, speaker
        self.settings = settings or store.settings  # only the store's are kept
        self.go = ways(self)
        self.stack: list[Layer] = []  # the first stays for good
        self.canvas = Canvas(device.screen, self.settings.back)
        self.sitting: Sitting | None = None  # the match on the table, for an error's report
        self.picture: Surface | None = None  # the player's own table, once it has been read
        self.chores: list[Chore] = []  # the loop does one between each two turns
        self.beamed = False  # to a guest, who is shown nothing that is the host's own
        self.listen: str | None = None  # where to beam from, if the command line has said
        self.duties: list[Duty] = []
        self.now = 0
        self.woken = False
        self.running = self.stale = True
        self.warned = False  # of what switching off will lose
        self.guard = Guard()
        self.stylus = Stylus(self)

    @property
    def top(self) -> Layer:
        return self.stack[-1]

    def open(self, layer: Layer) -> None:
        self.stylus.cancel()
        self.stack.append(layer)
        self.wake()

    def open_afresh(self, screen: Layer) -> None:
        """Open a screen in place of another of its kind, so that the stack cannot grow."""
        for layer in [layer for layer in self.stack if type(layer) is type(screen)]:
            self.close(layer)
        self.open(screen)

    def close(self, layer: Layer) -> None:
        """Close the layer, and all that lies over it."""
        while layer in self.stack[1:]:
            self.stylus.cancel()
            self.top.background.stop()
            self.stack.pop().closed()
        self.wake()

    def go_home(self) -> None:
        if len(self.stack) > 1:
            self.close(self.stack[1])

    def leaving(self, then: Action) -> Action:
        """For a way that goes home first, so that a table which others share can ask."""
        return partial(self.stack[:2][-1].leave, then)

    def sound(self, name: str) -> None:
        if self.speaker and self.settings.sound:
            self.speaker.play(name)

    def redraw(self) -> None:
        self.stale = True

    def wake(self) -> None:
        """Give the top layer another turn at once, and draw it again."""
        self.woken = self.stale = True

    def surprise(self) -> None:
        """Controls have come up that no tap asked for: the keys start afresh, and not at once."""
        self.top.focus = None
        self.guard.surprise(self.now, self.canvas.targets)
        self.redraw()

    def show_wheel(self) -> None:
        """Answer a tap at once, before work that would take a slow machine a while."""
        draw_wheel(self.device.screen)
        self.device.show()
        self.redraw()

    def quit(self, anyway: bool = False) -> None:
        """Unless `anyway`, the loop asks first if that would lose anything."""
        self.running, self.warned = False, anyway
