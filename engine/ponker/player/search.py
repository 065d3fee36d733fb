"""The one search: each move with its worth, and how often expert makes it.

Expert reads the rivals, follows the rest of the round, and plays for first place. Head to head it
starts from the solved table, which no habit can beat, and leans from it towards what is best
against this rival. It mixes moves that are close, or its cards could be read from them.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from engine.computer import Pulse
from engine.ponker import moves
from engine.ponker.hands import FIRST_CARDS
from engine.ponker.player.equity import equity, prospects
from engine.ponker.player.head_to_head import table_moves
from engine.ponker.player.lines import Lines
from engine.ponker.player.position import is_cornered, is_strong, risks_the_match, staying, to_win
from engine.ponker.player.reading import read_match
from engine.ponker.stakes import UNIT
from engine.ponker.view import PonkerView
from engine.search_table import Row, SearchTable

_SIZES = (0.3, 0.65, 1)  # of the pot
# If the cards always chose the size, it would give them away. So this often they do not, except in
# the last rounds, where the amount may decide the match.
_DISGUISED, _CLOSING_ROUNDS = 0.25, 3
# How often a bluff is even weighed, as a bet and as a raise: one that always comes gets called.
_BLUFFS_WEIGHED = (0.85, 0.2)
# These four are shares of what the pot is worth. A move is e times as likely for being better by
# `_MIXING`, or against the solved table by `_LEANING`. A read of the rivals is out by `_ERROR`.
_MIXING, _LEANING, _ERROR, _MATTERS = 0.01, 0.05, 0.04, 0.12
_SLIGHT = 0.01  # of the match: no fault, in a move that loses no dollars
_NEVER = 0.002  # how likely a move is, before leaning, that the solved table never makes
_SURE = 0.97  # from a move that it makes this often there is no leaning
_RARE = 0.02  # a move that comes out rarer than this is never made

Weights = Mapping[str, float]  # by move


@dataclass(frozen=True, kw_only=True)
class Choices(SearchTable[Row]):
    wins: float  # the chance of winning a showdown, in the light of the bets


def search(view: PonkerView, pulse: Pulse, also: tuple[str, ...] = ()) -> Choices:
    reading, mine = read_match(view, pulse), prospects(view.hand)
    lines, wins = Lines(view, reading, mine, pulse), equity(mine, reading)
    strong, quiet = is_strong(view, wins), [staying(view), *[moves.FOLD] * view.can_fold]
    if solved := table_moves(view):
        (rival,) = reading.rivals.values()
        mix = _leaning(view, lines, solved, rival.blatant)
    else:
        mix = _mixing(view, lines, strong)
    weights = {move: weight for move, weight in mix.items() if weight > _RARE}

    # It is no fault not to bluff, so a bluff is never what a move is held against.
    honest = quiet if not (strong or is_cornered(view)) else weights
    best = max(weights, key=lambda move: (move in honest, lines.worth(move).real))
    enough = max(lines.worth(move).real for move in honest)
    obvious = moves.FOLD if view.owed and (view.share_beaten or 0) < 0.5 else staying(view)
    won, lost = map(lines.fair, lines.won_and_lost())
    # However little is left of the match, to lose most of that is a mistake.
    scale = min(abs(won - lost), 2 * lines.fair(lines.worth(best).real))
    early = view.rounds - view.round >= _CLOSING_ROUNDS and not is_cornered(view)

    # Nor is it one to bet good cards, where a check might have trapped somebody.
    trapping = early and best == moves.CHECK and wins > 0.55 and len(view.hand) == FIRST_CARDS

    def row(move: str) -> Row:
        worth, top = lines.worth(move), lines.worth(best)
        behind, dollars = lines.fair(top.real) - lines.fair(worth.real), (top - worth).imag
        # Far from the end, what cash is worth is a guess: trust a loss that the dollars bear out.
        unborne = behind - dollars * abs(won - lost) / to_win(view)
        doubt = unborne * 0.6 * (early and not risks_the_match(view, move))
        return Row(
            moves=(move,),
            chance=lines.fair(worth.real),
            points=worth.imag,
            error=max(_ERROR * scale, doubt, min(behind, _SLIGHT) * (dollars <= 0)),
            weight=weights.get(move, 0),
            excused=(trapping or worth.real >= enough) and not risks_the_match(view, move),
            obvious=move == obvious,
        )

    rows = map(row, dict.fromkeys([best, *quiet, *weights, *also]))
    return Choices(tuple(rows), _MATTERS * scale, -view.seats[lines.seat].put_in, wins=wins)


def _leaning(view: PonkerView, lines: Lines, solved: Weights, blatant: float) -> Weights:
    """`blatant` is the chance that the rival never folds, or always raises."""
    likeliest = max(solved, key=solved.__getitem__)
    if solved[likeliest] > _SURE and blatant < 0.5:
        return {likeliest: 1}
    others = [_raise(view, lines, 1)] if view.can_raise and blatant > 0.5 else []
    priors = dict.fromkeys(others, _NEVER) | {move: one + _NEVER for move, one in solved.items()}
    return _among(view, lines, priors, max(_MIXING, _LEANING * (1 - blatant)))


def _mixing(view: PonkerView, lines: Lines, strong: bool) -> Weights:
    raises = [_raise(view, lines, share) for share in _SIZES] if view.can_raise else []
    weighed = 1 if strong else _BLUFFS_WEIGHED[bool(view.owed)]
    disguised = weighed * _DISGUISED * (view.rounds - view.round >= _CLOSING_ROUNDS)
    mix = defaultdict[str, float](float)
    for often, offered in (
        (1 - weighed, []),
        (weighed - disguised, raises),
        (disguised / 2, raises[1:2]),
        (disguised / 2, raises[2:]),
    ):
        for move, weight in _among(view, lines, dict.fromkeys(offered, _NEVER), _MIXING).items():
            mix[move] += often * weight
    return mix


def _among(view: PonkerView, lines: Lines, priors: Weights, mixing: float) -> Weights:
    """How often to make each of those moves, or to stay or fold instead."""
    priors = {
        staying(view): _NEVER,
        **dict.fromkeys([moves.FOLD] * view.can_fold, _NEVER),
        **priors,
    }
    worth = {move: lines.worth(move).real for move in priors if not risks_the_match(view, move)}
    won, lost = lines.won_and_lost()
    best, heat = max(worth.values()), mixing * abs(won - lost) + 1e-12
    weights = {move: priors[move] * exp((worth[move] - best) / heat) for move in worth}
    return {move: weight / sum(weights.values()) for move, weight in weights.items()}


def _raise(view: PonkerView, lines: Lines, share: float) -> str:
    """By that share of the pot, or by as much as anybody can match."""
    most = view.highest_bet + max(UNIT, lines.most_called(lines.now))
    return moves.raise_to(max(view.raise_range[0], min(most, view.raise_by_pot(share))))
