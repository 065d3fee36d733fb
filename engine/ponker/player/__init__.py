"""Ponker's computer players. Easy and normal are here, and expert plays from `search`."""

from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.ponker import moves
from engine.ponker.odds import share_beaten
from engine.ponker.player.equity import equity, prospects
from engine.ponker.player.manners import in_manner
from engine.ponker.player.position import (
    acts_last,
    advised,
    is_cornered,
    price_of,
    risks_the_match,
    rivals_of,
    staying,
)
from engine.ponker.player.reading import read_round
from engine.ponker.player.reasons import why
from engine.ponker.player.search import search
from engine.ponker.view import PonkerView, Stage, State
from engine.regulars import Manner

# Normal's chance of winning, head to head, at which it bets five cards, bets ten, and raises.
_BET_FIVE, _BET_TEN, _RAISE = 0.45, 0.66, 0.75
_BLUFFS = 0.2
# It calls at this many times the pot odds: more with five cards, when more bets may follow.
_MARGIN_FIVE, _MARGIN_TEN = 1.28, 1.18


def advise(view: PonkerView, level: str, dice: Random, pulse: Pulse, manner: Manner) -> Advice:
    if level == "easy":
        return in_manner(view, easy(view, dice), manner, dice)
    if level == "normal":
        move, wins = normal(view, dice)
    else:
        table = search(view, pulse)
        (move,), wins = table.pick(dice).moves, table.wins
    advice = advised(move, why(view, move, wins)[1])
    safe = view.safe_leader == view.seat  # no manner risks that
    return advice if safe else in_manner(view, advice, manner, dice, counts=True)


def easy(view: PonkerView, dice: Random) -> Advice:
    """A beginner, who looks at nothing but their own cards, and likes to see the next five."""
    beaten = share_beaten(view.hand)
    reason = f"As they stand, your cards beat {beaten:.0%} of deals"
    liking = beaten + dice.uniform(-0.1, 0.1)
    if view.can_raise and liking > (0.92 if view.owed else 0.75):
        return advised(moves.raise_to(view.raise_by_pot(liking - 0.35)), reason)
    if view.can_check:
        return Advice(moves.CHECK, reason)
    # The bigger the sum, the more it frightens, whatever the pot offers for it.
    fright = view.call_cost / (view.call_cost + 300)
    needed = fright + (0.15 if view.stage is Stage.TEN_CARDS else -0.1)
    return Advice(moves.CALL if liking > min(needed, 0.75) else moves.FOLD, reason)


def normal(view: PonkerView, dice: Random) -> tuple[str, float]:
    """A club player: the chance of winning against what the bets show, pot odds, position, and
    some bluffs. Returns the move, and that chance."""
    wins = equity(prospects(view.hand), read_round(view))
    if risks_the_match(view, staying(view)):
        return moves.FOLD, wins
    if view.can_raise and (amount := _normal_raise(view, wins, dice)):
        return moves.raise_to(amount), wins
    price = price_of(view) * (_MARGIN_TEN if view.stage is Stage.TEN_CARDS else _MARGIN_FIVE)
    return staying(view) if is_cornered(view) or wins >= price else moves.FOLD, wins


def _normal_raise(view: PonkerView, chance: float, dice: Random) -> int | None:
    # The size is drawn first, so that it is the same for good hands and for bluffs.
    amount = view.raise_by_pot(dice.uniform(0.6, 1.1))
    if risks_the_match(view, moves.raise_to(amount)):
        return None
    rivals, last = rivals_of(view).values(), acts_last(view)
    ten_cards = view.stage is Stage.TEN_CARDS
    bar = _RAISE if view.owed else (_BET_TEN if ten_cards else _BET_FIVE) - 0.04 * last
    bar *= (2 / (len(rivals) + 1)) ** (0.3 if ten_cards or view.owed else 0.8)
    if (chance > bar and dice.random() < 0.9) or (is_cornered(view) and not view.owed):
        return amount
    bluffs = _BLUFFS * (1.2 if last else 0.8) * (0.2 if view.owed else 1) / len(rivals) ** 2
    # A small bet makes few fold, so fewer bluffs go with it.
    bluffs *= min(1, 1.5 * (amount - view.highest_bet) / (view.pot + view.owed))
    can_fold = all(rival.state is State.IN for rival in rivals)
    poor = chance < bar / 2 + 0.15 * (not ten_cards)
    return amount if can_fold and poor and dice.random() < bluffs else None
