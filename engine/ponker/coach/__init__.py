"""Ponker's coach: what a choice gave away, in dollars, judged from what its seat could see.

Expert's search values each move twice: against the rivals as their play so far suggests, and
against sound strangers. The two disagree by about as much as a guess at a rival can be wrong, and
that is the noise. Values are chances of first place, turned into dollars at the rate that this pot
has, so a fold that gives up the match is dear however small the pot.
"""

from random import Random

from engine.computer import Pulse
from engine.ponker import moves
from engine.ponker.events import RoundEnded, dollars
from engine.ponker.player.equity import equity, prospects
from engine.ponker.player.expert import SHUFFLES
from engine.ponker.player.head_to_head import table_moves
from engine.ponker.player.lines import Lines
from engine.ponker.player.position import (
    SITTING_TIGHT,
    Outlook,
    explained,
    is_cornered,
    risks_the_match,
    staying,
    to_win,
    you_beat,
)
from engine.ponker.player.reading import read_match, read_round
from engine.ponker.view import PonkerView
from engine.prices import Price

_SIZES = (0.5, 1)  # of the pot
_SOUND = 0.1  # a move that the solved table makes this often is no fault
# Shares of the pot after a call: the least that matters, and the noise that any search has.
_MATTERS, _LEAST_NOISE = 0.12, 0.03


def choice_length(view: PonkerView) -> int:
    return 1


def result(view: PonkerView) -> float:
    ended = view.events[-1]
    assert isinstance(ended, RoundEnded) and view.seat is not None
    return ended.gains[view.seat]


def describe(view: PonkerView, made: tuple[str, ...]) -> str:
    (move,) = made
    if amount := moves.amount_of(move):
        return f"{'Raise to' if view.highest_bet else 'Bet'} {dollars(amount)}"
    return f"Call {dollars(view.call_cost)}" if move == moves.CALL else move.capitalize()


def price(view: PonkerView, made: tuple[str, ...], dice: Random, pulse: Pulse) -> Price:
    (move,) = made
    pot, paid = to_win(view) + view.call_cost, _paid(view, move)
    reading, mine = read_match(view, pulse), prospects(view.hand, 2 * SHUFFLES, dice, pulse)
    outlook = Outlook(mine.promise, equity(mine, reading), len(reading.rivals))
    matters, noise = _MATTERS * pot, _LEAST_NOISE * pot
    expected = Lines(view, reading, mine, pulse, for_cash=True).worth(move)

    if view.safe_leader == view.seat:
        if risks_the_match(view, paid):
            cost = (1 - outlook.chance) * (pot + paid)
            best = moves.FOLD if view.owed else moves.CHECK
            return Price((best,), cost, noise, matters, SITTING_TIGHT, expected=expected)
        reason = "Nobody can catch you, and this keeps it so"
        return Price(made, 0, noise, matters, reason, expected=expected)

    sound = [one for one, chance in table_moves(view, mine.promise).items() if chance >= _SOUND]
    # What somebody would do who thinks of nothing but their cards.
    obvious = moves.FOLD if view.owed and mine.promise < 0.5 else staying(view)
    choices = [move] if move in sound else [move, *(sound or _choices(view, outlook))]
    searches = [Lines(view, each, mine, pulse) for each in (reading, read_round(view))]
    worth = {
        one: [search.worth(one) / search.pot_worth * to_win(view) for search in searches]
        for one in dict.fromkeys([*choices, obvious])
    }

    def lead(better: str, worse: str) -> tuple[float, float]:
        """With its noise. No move can lose more than the pot and what it adds."""
        most = pot + max(_paid(view, better), _paid(view, worse))
        first, second = (
            max(-most, min(most, ours - theirs))
            for ours, theirs in zip(worth[better], worth[worse], strict=True)
        )
        return (first + second) / 2, noise + abs(first - second) / 2

    best = max(choices, key=lambda one: lead(one, move)[0])
    cost, doubt = lead(best, move)
    if cost > 0 and move == moves.FOLD and outlook.rivals == 1 and is_cornered(view):
        matters, doubt = min(cost, matters), 0  # any chance is better than none
    if cost > doubt:
        reason = _why_better(view, best, move, outlook)
        return Price((best,), cost, doubt, matters, reason, expected=expected)
    saved, its_doubt = lead(move, obvious)
    clear = saved >= max(matters, 2 * its_doubt)
    reason = explained(view, move, outlook).reason
    return Price(made, 0, doubt, matters, reason, saved * clear, expected)


def _paid(view: PonkerView, move: str) -> int:
    if amount := moves.amount_of(move):
        return amount - view.highest_bet + view.owed
    return view.call_cost if move == moves.CALL else 0


def _choices(view: PonkerView, outlook: Outlook) -> list[str]:
    """It is no fault not to bluff."""
    choices = [staying(view), *[moves.FOLD] * view.can_fold]
    if view.can_raise and (outlook.strong or is_cornered(view)):
        choices += [moves.raise_to(view.raise_by_pot(share)) for share in _SIZES]
    return choices


def _why_better(view: PonkerView, best: str, made: str, outlook: Outlook) -> str:
    better, amount = moves.amount_of(best), moves.amount_of(made)
    cards = you_beat(view, outlook.promise)
    if better and amount and not is_cornered(view):
        if better < amount:
            return "A smaller bet does the same work, and risks less"
        return f"{cards}, so bet more" if outlook.strong else "So small a bet makes nobody fold"
    if amount and best == moves.CALL:
        return f"{cards}: call, but do not raise"
    if amount and best == moves.CHECK and not outlook.strong:
        return f"{cards}, and better ones will call"
    return explained(view, best, outlook).reason
