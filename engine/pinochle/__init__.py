"""Pinochle, in nine forms: two with a stock, and seven over one set of auction rules."""

from engine.game import Game, Round
from engine.options import Setup
from engine.pinochle import moves
from engine.pinochle.auction import AuctionRound
from engine.pinochle.endless import why_endless
from engine.pinochle.events import (
    AuctionWon,
    Bid,
    CardDrawn,
    CardPlayed,
    CardsBuried,
    CardsGiven,
    Conceded,
    Cut,
    Dealt,
    DixShown,
    DrewForDealer,
    MeldLaid,
    MeldShown,
    MisdealCalled,
    MoonShot,
    Passed,
    RoundEnded,
    TrickWon,
    TrumpNamed,
    TrumpTurned,
    WidowTaken,
)
from engine.pinochle.face_up import LaidCard, MeldOffer
from engine.pinochle.forms import FORMS, PRESETS, rules_for
from engine.pinochle.meld import count_meld
from engine.pinochle.named_melds import Kind, Meld, list_melds
from engine.pinochle.rules import Rules
from engine.pinochle.scoring import Forfeit, Outcome, SideScore
from engine.pinochle.tricks import beats
from engine.pinochle.two_handed import TwoHandedRound
from engine.pinochle.view import Phase, PinochleView
from engine.sentences import in_points


def _first_round(setup: Setup) -> Round:
    return TwoHandedRound(setup) if setup.players == 2 else AuctionRound(setup)


GAME = Game(
    name="pinochle",
    title="Pinochle",
    rules_version=1,
    forms=FORMS,
    default_players=4,
    first_round=_first_round,
    presets=PRESETS,
    amount=in_points,
    why_endless=lambda form, options: why_endless(rules_for(form, options)),
)

__all__ = [
    "AuctionWon",
    "Bid",
    "CardDrawn",
    "CardPlayed",
    "CardsBuried",
    "CardsGiven",
    "Conceded",
    "Cut",
    "Dealt",
    "DixShown",
    "DrewForDealer",
    "Forfeit",
    "Kind",
    "LaidCard",
    "Meld",
    "MeldLaid",
    "MeldOffer",
    "MeldShown",
    "MisdealCalled",
    "MoonShot",
    "Outcome",
    "Passed",
    "Phase",
    "PinochleView",
    "RoundEnded",
    "Rules",
    "SideScore",
    "TrickWon",
    "TrumpNamed",
    "TrumpTurned",
    "WidowTaken",
    "beats",
    "count_meld",
    "list_melds",
    "moves",
]
