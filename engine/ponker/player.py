"""Ponker's computer players. Easy and normal are here, and expert has a file of its own."""

from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.ponker import moves
from engine.ponker.advice import (
    on_the_odds,
    price_of,
    race_of,
    raising,
    risks_the_match,
    why_check,
    you_win,
)
from engine.ponker.equity import equity, prospects
from engine.ponker.expert import expert
from engine.ponker.odds import share_beaten
from engine.ponker.reading import read_round
from engine.ponker.view import Player, PonkerView, Stage, State

_SHUFFLES = 8
_SITTING_TIGHT = "Nobody can catch you now, so do not risk your lead"

# Normal's chance of winning, head to head, at which it bets five cards, bets ten, and raises.
_BET_FIVE, _BET_TEN, _RAISE = 0.45, 0.66, 0.75
_BLUFFS = 0.2
# It calls at this many times the pot odds: more with five cards, when more bets may follow.
_MARGIN_FIVE, _MARGIN_TEN = 1.28, 1.18


def advise(view: PonkerView, level: str, dice: Random, pulse: Pulse) -> Advice:
    assert view.seat is not None
    if level == "easy":
        return easy(view, dice)
    # With first place sure there is nothing to search for, and normal never risks it.
    if level == "normal" or race_of(view).out_of_reach(view.scores[view.seat]):
        return normal(view, dice, pulse)
    return expert(view, dice, pulse)


def easy(view: PonkerView, dice: Random) -> Advice:
    """A beginner, who looks at nothing but their own cards, and likes to see the next five."""
    beaten = share_beaten(view.hand)
    reason = f"Your cards beat {beaten:.0%} of deals"
    liking = beaten + dice.uniform(-0.1, 0.1)
    if view.can_raise and liking > (0.92 if view.owed else 0.75):
        return raising(view.raise_by_pot(liking - 0.35), reason)
    if view.can_check:
        return Advice(moves.CHECK, reason)
    # The bigger the sum, the more it frightens, whatever the pot offers for it.
    fright = view.call_cost / (view.call_cost + 300)
    needed = fright + (0.15 if view.stage is Stage.TEN_CARDS else -0.1)
    return Advice(moves.CALL if liking > min(needed, 0.75) else moves.FOLD, reason)


def normal(view: PonkerView, dice: Random, pulse: Pulse) -> Advice:
    """A club player: equity against what the bets show, pot odds, position, and some bluffs."""
    if risks_the_match(view, view.call_cost):
        return Advice(moves.FOLD, _SITTING_TIGHT)
    reading = read_round(view)
    chance = equity(prospects(view.hand, _SHUFFLES, dice, pulse), reading)
    rivals = [view.seats[seat] for seat in reading.rivals]
    cornered = any(
        race_of(view).decided_by_pot(rival.cash + rival.put_in, rival.cash + view.pot)
        for rival in rivals
    )
    if view.can_raise and (advice := _normal_raise(view, chance, rivals, cornered, dice)):
        return advice
    if view.can_check:
        sitting = risks_the_match(view, view.pot)
        return Advice(moves.CHECK, _SITTING_TIGHT if sitting else why_check(chance, len(rivals)))
    if cornered:
        return Advice(moves.CALL, "A fold would leave you too far behind to catch up")
    price = price_of(view) * (_MARGIN_TEN if view.stage is Stage.TEN_CARDS else _MARGIN_FIVE)
    return on_the_odds(moves.CALL if chance >= price else moves.FOLD, chance, price)


def _normal_raise(
    view: PonkerView, chance: float, rivals: list[Player], cornered: bool, dice: Random
) -> Advice | None:
    # The size is drawn first, so that it is the same for good hands and for bluffs.
    amount = view.raise_by_pot(dice.uniform(0.6, 1.1))
    if risks_the_match(view, amount - view.highest_bet + view.owed):
        return None
    ten_cards = view.stage is Stage.TEN_CARDS
    last = all(rival.last_action for rival in rivals)
    bar = _RAISE if view.owed else (_BET_TEN if ten_cards else _BET_FIVE) - 0.04 * last
    bar *= (2 / (len(rivals) + 1)) ** (0.3 if ten_cards or view.owed else 0.8)
    if chance > bar and dice.random() < 0.9:
        return raising(amount, f"{you_win(chance)}, so build the pot")
    if cornered and not view.owed:
        return raising(amount, "You must win this pot, so make it count")
    bluffs = _BLUFFS * (1.2 if last else 0.8) * (0.2 if view.owed else 1) / len(rivals) ** 2
    can_fold = all(rival.state is State.IN for rival in rivals)
    if can_fold and chance < bar / 2 + 0.15 * (not ten_cards) and dice.random() < bluffs:
        return raising(amount, "A bluff, so that your bets do not give your hand away")
    return None
