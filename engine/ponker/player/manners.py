"""What a regular's manner does to the move that their level chose.

It goes by the table's meter, so a person can learn it: a trait of 1 or -1 always tells, and a
smaller one that often.
"""

from random import Random

from engine.game import Advice
from engine.ponker import moves
from engine.ponker.odds import showdowns_won
from engine.ponker.player.position import acts_last, advised, is_cornered, staying
from engine.ponker.view import PonkerView, Stage
from engine.regulars import NO_MANNER, Manner

# On the meter.
_POOR, _FAIR, _SURE, _GREAT = 0.4, 0.55, 0.7, 0.85
# How often even the strongest trait acts, where always would be no way to play.
_OFTEN, _SOMETIMES = 0.6, 0.2


def in_manner(
    view: PonkerView, advice: Advice, manner: Manner, dice: Random, counts: bool = False
) -> Advice:
    """One who `counts` the cash forgets their manner when the match hangs on the pot."""
    if manner == NO_MANNER:
        return advice
    if counts and is_cornered(view):
        manner = Manner(bluffing=min(0, manner.bluffing))
    beaten = showdowns_won(view.hand)

    def acts(trait: float) -> bool:
        return dice.random() < trait

    def raising(share: float, reason: str) -> Advice:
        return advised(moves.raise_to(view.raise_by_pot(share)), reason)

    # Ten cards that are checked by the last to act have no later chance to bet.
    may_wait = view.stage is Stage.FIVE_CARDS or not acts_last(view)

    if amount := advice.amount:
        if beaten < _FAIR and acts(max(-manner.bluffing, -manner.loose)):
            advice = Advice(staying(view), "These cards are not good enough to bet")
        elif beaten < _GREAT and acts(-manner.bold * _OFTEN):
            advice = Advice(staying(view), "A small pot is enough")
        elif beaten >= _FAIR and view.can_check and may_wait and acts(manner.hoarding):
            return Advice(moves.CHECK, "A check hides good cards")
        else:
            end = view.raise_range[-1 if manner.bold > 0 else 0]
            step = view.raise_range.step
            shift = round(abs(manner.bold) * (end - amount) / step) * step
            return advised(moves.raise_to(amount + shift), advice.reason)
    elif view.can_raise:
        if beaten < _POOR and acts(manner.bluffing * (_SOMETIMES if view.owed else _OFTEN)):
            return raising(0.8, "A bluff, for the fun of it")
        if beaten >= (_SURE if view.owed else _POOR) and acts(manner.bold * _OFTEN):
            return raising(1, "These cards deserve a bigger pot")
        if beaten >= _FAIR and view.can_check and acts(-manner.hoarding):
            return raising(0.8, "Good cards are for betting at once")

    if advice.move == moves.FOLD and acts(manner.loose):
        return Advice(moves.CALL, "It is worth a call, just to see")
    if advice.move == moves.CALL and beaten < _SURE and acts(-manner.loose):
        return Advice(moves.FOLD, "These cards are no sure thing")
    return advice
