"""The player's settings, declared once for the Settings screen and for the file."""

from dataclasses import dataclass, field

from engine.options import Value
from handheld.sitting import Seat

# The values of each setting that is not a plain switch.
CHOICES: dict[str, tuple[Value, ...]] = {
    "speed": ("slow", "normal", "fast", "none"),
    "back": ("lattice", "sunburst", "waves", "tartan", "night"),
    "felt": ("green", "blue", "wine", "slate", "walnut", "picture"),
    "deal_by": (1, 3, 4),
}


@dataclass(frozen=True)
class LastChoice:
    """What the new-game screen was last started with, for one game."""

    players: int
    options: dict[str, Value]
    seats: tuple[Seat, ...]


@dataclass
class Settings:
    speed: str = "normal"
    sound: bool = True
    back: str = "lattice"
    felt: str = "green"
    four_colours: bool = False
    raise_first: bool = False  # the first tap raises a card, and the second plays it
    play_forced: bool = False
    tenths: bool = False  # Pinochle's scores are shown as a tenth
    deal_by: int = 3  # Pinochle's cards are seen to be dealt this many at a time
    guest: bool = False
    last_choices: dict[str, LastChoice] = field(default_factory=dict)
