"""Ponker's computer player."""

from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.ponker import moves
from engine.ponker.odds import share_beaten
from engine.ponker.view import PonkerView


def advise(view: PonkerView, level: str, dice: Random, pulse: Pulse) -> Advice:
    rivals = sum(player.still_in for player in view.seats) - 1
    beaten = share_beaten(view.hand)
    chance = (beaten if len(view.hand) == 10 else 0.4 + beaten / 4) ** rivals
    reason = f"Your cards beat {beaten:.0%} of deals"
    if view.can_raise and chance > 0.65 + view.owed / view.pot / 2:
        amount = view.raise_by_pot(dice.uniform(0.4, 1))
        return Advice(moves.raise_to(amount), reason, amount=amount)
    if view.can_check:
        return Advice(moves.CHECK, reason)
    worth_it = chance * (view.pot + view.call_cost) > view.call_cost
    return Advice(moves.CALL if worth_it else moves.FOLD, reason)
