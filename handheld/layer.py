"""What the app stacks up: screens, and the menus and dialogs that lie over them."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from handheld.canvas import Canvas
from handheld.widgets.scroller import Scroller

if TYPE_CHECKING:
    from handheld.app import App


class Layer:
    """Only the top layer gets input and time, so a game waits while anything is over it."""

    opaque = False

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: Hashable = None
        self.scroller = Scroller()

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
        """Whether it waits for a search."""
        return False

    @property
    def at_rest(self) -> bool:
        """Whether it is there to be looked at: nothing is under way."""
        return True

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

    def closed(self) -> None:
        """Called once, on leaving the stack."""
