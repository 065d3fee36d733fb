"""The computer's players: which module answers, by form, level and phase."""

from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.player import (
    bidding,
    card_play,
    declaring,
    easy,
    exchange,
    expert_passing,
    expert_play,
    two_handed,
)
from engine.pinochle.player.memory import Memory
from engine.pinochle.view import Phase, PinochleView
from engine.regulars import Manner


def advise(view: PinochleView, level: str, dice: Random, pulse: Pulse, manner: Manner) -> Advice:
    if view.legal_moves == (moves.CONCEDE,):
        return Advice(moves.CONCEDE, "You have no marriage to name as trump")
    if len(view.legal_moves) == len(view.playable) == 1:
        return Advice(view.legal_moves[0], "It is the only card that you may play", view.playable)
    if view.rules.two_handed:
        return two_handed.advise(view, level, dice, pulse, manner)
    if instead := declaring.before_leading(view, level, dice, pulse):
        return instead
    if level == "easy":
        return easy.advise(view, dice, manner)
    if view.phase is Phase.BIDDING:
        return bidding.choose_call(view, level, dice, pulse, manner)
    if view.phase is Phase.NAMING_TRUMP:
        return declaring.choose_trump(view, level, dice, pulse)
    if view.to_choose:
        return (
            exchange.choose_cards(view)
            if level == "normal"
            else expert_passing.choose_cards(view, pulse)
        )
    if level == "normal":
        return card_play.choose_card(Memory(view), manner)
    return expert_play.choose_card(view, dice, pulse, manner)
