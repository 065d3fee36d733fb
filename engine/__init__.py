"""Pentagon, Pinochle and Ponker: rules, saving and computer players, in the standard library.

The public names are those in `__all__`, here and in each game's package.
"""

import typing as _typing

from engine.cards import card_name, card_text, parse_cards, parse_suit, suit_text
from engine.computer import LEVELS, advise, computer_move
from engine.events import Event
from engine.game import Advice, IllegalMove, View
from engine.games import GAMES, find_game
from engine.match import Match, load_match, new_match
from engine.saves import SaveError

if _typing.TYPE_CHECKING:
    import engine.pentagon as pentagon
    import engine.pinochle as pinochle
    import engine.ponker as ponker
else:

    def __getattr__(name):
        # A game is imported on first use, so that nobody waits for another game's tables.
        if name not in GAMES:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        find_game(name)
        return globals()[name]


__all__ = [
    "GAMES",
    "LEVELS",
    "Advice",
    "Event",
    "IllegalMove",
    "Match",
    "SaveError",
    "View",
    "advise",
    "card_name",
    "card_text",
    "computer_move",
    "find_game",
    "load_match",
    "new_match",
    "parse_cards",
    "parse_suit",
    "pentagon",
    "pinochle",
    "ponker",
    "suit_text",
]
