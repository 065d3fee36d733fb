"""Expert: read the rivals, search the rest of the round, and play for first place.

Head to head it starts from the solved table, which no habit can beat, and leans from it towards
what the search finds best against this rival.
"""

from math import exp
from random import Random

from engine.computer import Pulse
from engine.game import Advice
from engine.ponker import moves
from engine.ponker.player.equity import equity, prospects
from engine.ponker.player.head_to_head import table_moves
from engine.ponker.player.lines import Lines
from engine.ponker.player.position import Outlook, explained, staying
from engine.ponker.player.reading import read_match
from engine.ponker.stakes import UNIT
from engine.ponker.view import PonkerView

SHUFFLES = 30
_CLOSING_ROUNDS = 3
_DISGUISED = 0.25
# Moves are mixed when their worth differs by about this share of what the pot is worth.
_MIXING = 0.01
# How often a bluff is even weighed, as a bet and as a raise: one that always comes gets called.
_BLUFFS_WEIGHED = (0.85, 0.2)
# A move that the search finds better by this share of the pot is e times as likely as in the table.
_LEANING = 0.05
_NEVER = 0.002  # how likely a move is, before leaning, that the table never makes
_SURE = 0.97  # a move that the table makes this often needs no search


def expert(view: PonkerView, dice: Random, pulse: Pulse) -> Advice:
    reading = read_match(view, pulse)
    mine = prospects(view.hand, SHUFFLES, dice, pulse)
    outlook = Outlook(mine.promise, equity(mine, reading), len(reading.rivals))
    table = table_moves(view, mine.promise)
    if table:
        (rival,) = reading.rivals.values()
        likeliest = max(table, key=table.__getitem__)
        if table[likeliest] > _SURE and rival.blatant < 0.5:
            return explained(view, likeliest, outlook)

    lines = Lines(view, reading, mine, pulse)
    weights = dict.fromkeys([staying(view), *[moves.FOLD] * view.can_fold], _NEVER)
    mixing = _MIXING
    if table:
        mixing = max(_MIXING, _LEANING * (1 - rival.blatant))
        weights |= {move: chance + _NEVER for move, chance in table.items()}
        if view.can_raise and rival.blatant > 0.5:
            weights.setdefault(moves.raise_to(_callable(view, lines, 1)), _NEVER)
    elif view.can_raise and (outlook.strong or dice.random() < _BLUFFS_WEIGHED[bool(view.owed)]):
        weights |= dict.fromkeys(map(moves.raise_to, _raises(view, lines, dice)), _NEVER)

    worth = {move: lines.worth(move) for move in weights}
    best, heat = max(worth.values()), mixing * lines.pot_worth + 1e-12
    leaning = [weight * exp((worth[move] - best) / heat) for move, weight in weights.items()]
    (move,) = dice.choices(list(weights), leaning)
    return explained(view, move, outlook)


def _raises(view: PonkerView, lines: Lines, dice: Random) -> list[int]:
    """The amounts to weigh.

    If the cards always chose the size, the size would give them away. So now and then the dice
    choose it, except in the last rounds, where the amount may decide the match.
    """
    shares = [dice.uniform(0.15, 0.45), dice.uniform(0.45, 0.8), 1]
    if view.rounds - view.round >= _CLOSING_ROUNDS and dice.random() < _DISGUISED:
        shares = [dice.uniform(0.4, 1.1)]
    return [_callable(view, lines, share) for share in shares]


def _callable(view: PonkerView, lines: Lines, share: float) -> int:
    """A raise by that share of the pot, or by as much as anybody can match."""
    most = view.highest_bet + max(UNIT, lines.most_called(lines.now))
    return max(view.raise_range[0], min(most, view.raise_by_pot(share)))
