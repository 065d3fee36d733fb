"""Pentagon: cover the top card of the pile, and be the first to hold none."""

from engine.game import Game
from engine.pentagon import moves
from engine.pentagon.events import (
    CardDrawn,
    CardLaid,
    Dealt,
    Passed,
    PileTurnedOver,
    RoundEnded,
    TurnMissed,
)
from engine.pentagon.forms import CLASSIC, FORMS, QUICK, HouseRules
from engine.pentagon.rules import PentagonRound
from engine.pentagon.view import PentagonView

GAME = Game(
    name="pentagon",
    title="Pentagon",
    rules_version=1,
    forms=FORMS,
    default_players=2,
    first_round=PentagonRound.first,
    presets=(CLASSIC, QUICK),
    lowest_wins=True,
)

__all__ = [
    "CardDrawn",
    "CardLaid",
    "Dealt",
    "HouseRules",
    "Passed",
    "PentagonView",
    "PileTurnedOver",
    "RoundEnded",
    "TurnMissed",
    "moves",
]
