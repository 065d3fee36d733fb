"""The fitted weights. `build/pinochle_weights.py` makes them, and their users name the features."""

import json
from pathlib import Path
from typing import Any

from engine.pinochle.rules import Rules

WEIGHTS: dict[str, dict[str, Any]] = json.loads(
    Path(__file__).with_name("weights.json").read_bytes()
)


def table_name(rules: Rules) -> str:
    """Of the weights that are fitted for each kind of table."""
    kitty = ", kitty" * rules.kitty
    return f"{rules.players} players, {rules.deck} cards, pass {rules.pass_cards}{kitty}"
