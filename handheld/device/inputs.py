"""What a player can do to the device. Positions are in the screen's 240x320 pixels."""

from dataclasses import dataclass

Point = tuple[int, int]


@dataclass(frozen=True)
class _AtPoint:
    pos: Point


class StylusDown(_AtPoint):
    """The stylus touched the screen."""


class StylusMove(_AtPoint):
    """The stylus was dragged, perhaps off the screen."""


class StylusUp(_AtPoint):
    """The stylus was lifted, perhaps off the screen."""


class Hold(_AtPoint):
    """A right click, which stands for tap-and-hold."""


@dataclass(frozen=True)
class StylusLost:
    """The stylus is no longer down, and what it began must not count as a tap."""


@dataclass(frozen=True)
class Wheel:
    """Positive steps scroll down."""

    steps: int


@dataclass(frozen=True)
class Key:
    """A button on the case or a key on the keyboard; `controls.KEYS` has the names."""

    name: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    """A file was dropped on the window."""

    path: str


@dataclass(frozen=True)
class Quit:
    """The window was closed, the power button pressed, or the process told to stop."""


Input = (
    StylusDown | StylusMove | StylusUp | StylusLost | Hold | Wheel | Key | Typed | Dropped | Quit
)
