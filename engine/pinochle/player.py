"""The computer's players: which part of `strategy` answers, by form, level and phase."""

from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.strategy import (
    beginner,
    club,
    expert_bidding,
    expert_passing,
    expert_play,
    two_handed,
)
from engine.pinochle.view import Phase, PinochleView


def advise(view: PinochleView, level: str, dice: Random, pulse: Pulse) -> Advice:
    if view.legal_moves == (moves.CONCEDE,):
        return Advice(moves.CONCEDE, "You have no marriage to name as trump")
    if len(view.legal_moves) == len(view.playable) == 1:
        return Advice(view.legal_moves[0], "It is the only card that you may play", view.playable)
    if view.rules.two_handed:
        return two_handed.advise(view, level, dice, pulse)
    if level == "easy":
        return beginner.advise(view, dice)
    if level == "normal":
        return club.advise(view)
    if view.phase is Phase.BIDDING:
        return expert_bidding.choose_call(view, dice, pulse)
    if view.phase is Phase.NAMING_TRUMP:
        return expert_bidding.choose_trump(view, dice, pulse)
    if view.phase is Phase.PLAYING:
        return expert_play.choose_card(view, dice, pulse)
    return expert_passing.choose_cards(view, pulse)
