"""Pentagon's tables and house rules."""

from dataclasses import dataclass

from engine.options import Form, Option, Preset


@dataclass(frozen=True)
class HouseRules:
    """The options of one match, by name."""

    draw_one: bool
    queen_passes_turn: bool
    match_rank: bool
    target: int = 100


_SWITCHES = (
    Option(
        name="draw_one",
        label="Draw one only",
        explanation="If you cannot cover, draw one card. Lay it if it covers, or else pass.",
        default=False,
    ),
    Option(
        name="queen_passes_turn",
        label="Queen passes turn",
        explanation="The next player does not miss their turn after a queen.",
        default=False,
    ),
    Option(
        name="match_rank",
        label="Match by rank",
        explanation="Any card is also covered by a card of the same rank.",
        default=False,
    ),
)
_TARGET = Option(
    name="target",
    label="Play to",
    explanation="The match ends when a score reaches this, and the lowest wins.",
    default=100,
    values=range(20, 301, 10),
)
OPTIONS = (*_SWITCHES, _TARGET)

CLASSIC = Preset(
    name="Classic",
    explanation="The traditional game: draw until you can cover.",
    options={option.name: False for option in _SWITCHES},
)
QUICK = Preset(
    name="Quick",
    explanation="Much shorter rounds, which are hardly ever blocked.",
    options={option.name: True for option in _SWITCHES},
)

# Classic blocks one round in three at the larger tables.
FORMS = (
    Form("2 players", "A duel, with long chains of missed turns", 2, 2, OPTIONS, proposed=CLASSIC),
    Form("3 players", "Each alone; the lowest score wins", 3, 3, OPTIONS, proposed=QUICK),
    Form("4 players", "Each alone, at a full table", 4, 4, OPTIONS, proposed=QUICK),
)
