"""What a player can do to the device. Positions are in the screen's 240x320 pixels."""

Point = tuple[int, int]


class _Record:
    """Like a frozen dataclass, of which ten would add several milliseconds to the start."""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


class _AtPoint(_Record):
    __match_args__ = ("pos",)
    pos: Point

    def __init__(self, pos: Point) -> None:
        vars(self)["pos"] = pos


class StylusDown(_AtPoint):
    """The stylus touched the screen."""


class StylusMove(_AtPoint):
    """The stylus was dragged, perhaps off the screen."""


class StylusUp(_AtPoint):
    """The stylus was lifted, perhaps off the screen."""


class StylusLost(_Record):
    """The stylus is no longer down, and what it began must not count as a tap."""


class Hold(_AtPoint):
    """A right click, which stands for tap-and-hold."""


class Wheel(_Record):
    """Positive steps scroll down."""

    __match_args__ = ("steps",)
    steps: int

    def __init__(self, steps: int) -> None:
        vars(self)["steps"] = steps


class Key(_Record):
    """A button on the case or a key on the keyboard; `controls.KEYS` has the names."""

    __match_args__ = ("name",)
    name: str

    def __init__(self, name: str) -> None:
        vars(self)["name"] = name


class Typed(_Record):
    __match_args__ = ("text",)
    text: str

    def __init__(self, text: str) -> None:
        vars(self)["text"] = text


class Dropped(_Record):
    """A file was dropped on the window."""

    __match_args__ = ("path",)
    path: str

    def __init__(self, path: str) -> None:
        vars(self)["path"] = path


class Quit(_Record):
    """The window was closed, the power button pressed, or the process told to stop."""


Input = (
    StylusDown | StylusMove | StylusUp | StylusLost | Hold | Wheel | Key | Typed | Dropped | Quit
)
