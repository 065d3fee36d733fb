"""Ponker: bet on ten cards from eight suits, laid out into hands that total 21."""

from engine.game import Game
from engine.options import Form
from engine.ponker import moves
from engine.ponker.decision import Decision, decide
from engine.ponker.evaluator import evaluate
from engine.ponker.events import (
    Acted,
    Action,
    Anted,
    BetReturned,
    Dealt,
    DealtMore,
    PotWon,
    RoundEnded,
    Showdown,
    Shown,
    dollars,
    percent,
)
from engine.ponker.hands import COLOUR_NAMES, HANDS, Kind, colour_of
from engine.ponker.layout import Hand, lay_out
from engine.ponker.odds import share_beaten, showdowns_won
from engine.ponker.rules import first_round
from engine.ponker.stakes import KITCHEN_TABLE, OPTIONS, POT_LIMIT, Stakes
from engine.ponker.view import Player, PonkerView, Stage, State

_SUMMARIES = {
    2: "Head to head: bet often, and bluff",
    3: "A small table, where most hands play",
    4: "The usual table",
    5: "Bigger pots, and better hands to beat",
    6: "A crowd: wait for good cards",
    7: "A full table, with 70 cards in play",
}

GAME = Game(
    name="ponker",
    title="Ponker",
    rules_version=1,
    forms=tuple(
        Form(f"{players} players", summary, players, players, OPTIONS, proposed=KITCHEN_TABLE)
        for players, summary in _SUMMARIES.items()
    ),
    default_players=4,
    first_round=first_round,
    amount=lambda amount: dollars(round(amount)),
    presets=(KITCHEN_TABLE, POT_LIMIT),
)

__all__ = [
    "COLOUR_NAMES",
    "HANDS",
    "Acted",
    "Action",
    "Anted",
    "BetReturned",
    "Dealt",
    "DealtMore",
    "Decision",
    "Hand",
    "Kind",
    "Player",
    "PonkerView",
    "PotWon",
    "RoundEnded",
    "Showdown",
    "Shown",
    "Stage",
    "Stakes",
    "State",
    "colour_of",
    "decide",
    "evaluate",
    "lay_out",
    "moves",
    "percent",
    "share_beaten",
    "showdowns_won",
]
