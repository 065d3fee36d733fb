"""Pentagon, Pinochle and Ponker: rules, saving and computer players, in the standard library.

The public names are those in `__all__`, here and in each game's package.
"""

import typing as _typing
from importlib import import_module as _import_module

from engine.cards import (
    ACE,
    AXES,
    CLUBS,
    DIAMONDS,
    DOVES,
    EIGHT,
    FIVE,
    FOUR,
    HEARTS,
    JACK,
    KING,
    NINE,
    QUEEN,
    ROSES,
    SEVEN,
    SIX,
    SPADES,
    TEN,
    THREE,
    TRIDENTS,
    TWO,
    card_name,
    card_of,
    card_text,
    cards_text,
    parse_cards,
    parse_suit,
    rank_of,
    suit_of,
    suit_text,
)
from engine.computer import LEVELS, advise, computer_move
from engine.games import GAMES, find_game
from engine.regulars import REGULARS, Manner, Regular, find_regular
from engine.saves import NewerSaveError, SaveError

if _typing.TYPE_CHECKING:
    import engine.pentagon as pentagon
    import engine.pinochle as pinochle
    import engine.ponker as ponker
    from engine.events import Event, History, RoundEnd, RoundStart
    from engine.game import Advice, Game, IllegalMove, View
    from engine.match import Match, load_match, new_match
    from engine.options import Form, Option, Preset
    from engine.reviews import MatchReview, Remark, Summary, review, review_match, summarise
else:

    def __getattr__(name):
        # These are imported on first use, so that nobody waits for what they do not need.
        if name in GAMES:
            find_game(name)
        elif name in __all__:
            modules = ("events", "options", "game", "match", "reviews")
            found = (vars(_import_module(f"engine.{it}")) for it in modules)
            globals()[name] = next(names[name] for names in found if name in names)
        else:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        return globals()[name]


__all__ = [
    "ACE",
    "AXES",
    "CLUBS",
    "DIAMONDS",
    "DOVES",
    "EIGHT",
    "FIVE",
    "FOUR",
    "GAMES",
    "HEARTS",
    "JACK",
    "KING",
    "LEVELS",
    "NINE",
    "QUEEN",
    "REGULARS",
    "ROSES",
    "SEVEN",
    "SIX",
    "SPADES",
    "TEN",
    "THREE",
    "TRIDENTS",
    "TWO",
    "Advice",
    "Event",
    "Form",
    "Game",
    "History",
    "IllegalMove",
    "Manner",
    "Match",
    "MatchReview",
    "NewerSaveError",
    "Option",
    "Preset",
    "Regular",
    "Remark",
    "RoundEnd",
    "RoundStart",
    "SaveError",
    "Summary",
    "View",
    "advise",
    "card_name",
    "card_of",
    "card_text",
    "cards_text",
    "computer_move",
    "find_game",
    "find_regular",
    "load_match",
    "new_match",
    "parse_cards",
    "parse_suit",
    "pentagon",
    "pinochle",
    "ponker",
    "rank_of",
    "review",
    "review_match",
    "suit_of",
    "suit_text",
    "summarise",
]
