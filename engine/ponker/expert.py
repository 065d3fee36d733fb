"""Expert: read the rivals, search the rest of the round, and play for first place."""

from math import exp
from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.ponker import moves
from engine.ponker.advice import how_often, on_the_odds, price_of, raising, why_check, you_win
from engine.ponker.betting import UNIT
from engine.ponker.equity import equity, prospects
from engine.ponker.reading import read_match
from engine.ponker.search import Search
from engine.ponker.view import PonkerView

_SHUFFLES = 30
_CLOSING_ROUNDS = 3
_DISGUISED = 0.25
# Moves are mixed when their worth differs by about this share of what the pot is worth.
_MIXING = 0.01
# How often a bluff is even weighed, as a bet and as a raise: one that always comes gets called.
_BLUFFS_WEIGHED = (0.85, 0.2)


def expert(view: PonkerView, dice: Random, pulse: Pulse) -> Advice:
    reading = read_match(view, pulse)
    mine = prospects(view.hand, _SHUFFLES, dice, pulse)
    search = Search(view, reading, mine, pulse)
    stay = moves.CALL if view.owed else moves.CHECK
    worth = {stay: mine.mean(search.call(search.now))}
    folded = search.fold(search.now)[0]
    if view.owed:
        worth[moves.FOLD] = folded
    chance = equity(mine, reading)
    strong = chance > 1 / (len(reading.rivals) + 1)
    may_raise = view.can_raise and (strong or dice.random() < _BLUFFS_WEIGHED[bool(view.owed)])
    amounts = _raises(view, search, dice) if may_raise else {}
    for move, amount in amounts.items():
        worth[move] = mine.mean(search.raise_by(search.now, amount - view.highest_bet))

    best = max(worth.values())
    heat = _MIXING * abs(search.won(search.now) - folded) + 1e-12
    (move,) = dice.choices(list(worth), [exp((value - best) / heat) for value in worth.values()])

    if move in amounts:
        all_fold = search.all_fold(search.now, amounts[move] - view.highest_bet)
        return raising(amounts[move], _why_raise(chance, strong, all_fold))
    if move == moves.CHECK:
        return Advice(move, why_check(chance, len(reading.rivals)))
    return _call_or_fold(move, chance, price_of(view), worth)


def _raises(view: PonkerView, search: Search, dice: Random) -> dict[str, int]:
    """The raises to weigh.

    If the cards always chose the size, the size would give them away. So now and then the dice
    choose it, except in the last rounds, where the amount may decide the match.
    """
    shares = [dice.uniform(0.15, 0.45), dice.uniform(0.45, 0.8), 1]
    if view.rounds - view.round >= _CLOSING_ROUNDS and dice.random() < _DISGUISED:
        shares = [dice.uniform(0.4, 1.1)]
    most = view.highest_bet + max(UNIT, search.most_called(search.now))
    amounts = [min(most, view.raise_by_pot(share)) for share in shares]
    return {moves.raise_to(amount): amount for amount in amounts}


def _why_raise(chance: float, strong: bool, all_fold: float) -> str:
    if strong and chance < all_fold:
        return f"{you_win(chance)}, and they will probably fold"
    if strong:
        return f"{you_win(chance)}, so build the pot"
    if all_fold >= 0.15:
        return f"A bluff: it takes the pot at once {how_often(all_fold)}"
    return "A gamble: a big pot is your best chance of first place"


def _call_or_fold(move: str, chance: float, price: float, worth: dict[str, float]) -> Advice:
    """The pot odds are the reason, unless the search went against them."""
    calling = move == moves.CALL
    if (chance >= price) == calling:
        return on_the_odds(move, chance, price)
    called, folded = (round(100 * worth[one]) for one in (moves.CALL, moves.FOLD))
    if called == folded or (called > folded) != calling:
        return Advice(move, f"{you_win(chance)}, and it is close either way")
    return Advice(move, f"Your chance of first place: {called}% if you call, {folded}% if you fold")
