"""Why a move is made, from the figures that decide it. Each is said only where it holds.

`wins` is the chance of winning a showdown, against the hands that the rivals' bets suggest. It is
an estimate, so it is given to the nearest twentieth.
"""

from engine.ponker import moves
from engine.ponker.events import dollars, percent
from engine.ponker.player.position import (
    acts_last,
    cost_of,
    is_cornered,
    is_strong,
    price_of,
    risks_the_match,
    rivals_of,
    staying,
    to_win,
)
from engine.ponker.view import PonkerView, Stage, State

Why = tuple[str, str]  # the idea, and its words

_GREAT = 0.75
_NEAR = 0.6  # of the pot odds: a call with less is not made for the showdown


def why(view: PonkerView, move: str, wins: float) -> Why:
    assert view.seat is not None
    cash, quiet = view.scores[view.seat], move in (moves.CHECK, moves.FOLD)
    dearer = [staying(view), *map(moves.raise_to, view.raise_range[-1:])][: 2 - view.can_fold]
    if quiet and any(risks_the_match(view, other) for other in dearer):
        return "safe", f"Nobody can catch you on {dollars(cash)}, if you only check and fold"
    if not quiet and view.safe_leader is None and is_cornered(view) and not is_strong(view, wins):
        most = max(rival.cash for rival in rivals_of(view).values()) + view.pot
        return (
            "cornered",
            f"This pot would put a rival out of reach on {dollars(most)}: fight for it",
        )
    pays = is_strong(view, wins) or (move == moves.CALL and wins > price_of(view))
    if not quiet and not pays and view.safe_leader in rivals_of(view):
        behind = dollars(max(view.scores) - cash)
        return "behind", f"You are {behind} behind, and only big pots can make that up"
    if moves.amount_of(move):
        return _why_raise(view, move, wins)
    return _why_check(view, wins) if move == moves.CHECK else _why_answer(view, move, wins)


def you_win(view: PonkerView, wins: float) -> str:
    rivals = len(rivals_of(view))
    against = f"{rivals} rivals" if rivals > 1 else "such a bet" if view.owed else "this rival"
    return f"You win {_about(wins)} against {against}"


def _beside_even(view: PonkerView, wins: float) -> str:
    players = len(rivals_of(view)) + 1
    return you_win(view, wins) + f" ({percent(1 / players)} is even)" * (players > 2)


def _about(wins: float) -> str:
    if not 0.05 < wins < 0.95:
        return "under 5%" if wins < 0.5 else "over 95%"
    return f"about {percent(round(20 * wins) / 20)}"


def _why_raise(view: PonkerView, move: str, wins: float) -> Why:
    rivals, cost = rivals_of(view), cost_of(view, move)
    if is_strong(view, wins - 0.025):
        return "value", f"{_beside_even(view, wins)}, so make worse hands pay"
    all_in = any(rival.state is State.ALL_IN for rival in rivals.values())
    if wins > 0.2 or all_in or is_strong(view, wins):
        return "half a bluff", f"{you_win(view, wins)}, and more if a better hand folds"
    who = "your rival folds" if len(rivals) == 1 else "all fold"
    odds = f"{dollars(cost)} for {dollars(view.pot)}"
    return (
        "bluff",
        f"A bluff of {odds} pays if {who} {percent(cost / (cost + view.pot))} of the time",
    )


def _why_check(view: PonkerView, wins: float) -> Why:
    if not is_strong(view, wins + 0.03):
        free = "draw for free" if view.stage is Stage.FIVE_CARDS else "pay no more"
        return "weak", f"{_beside_even(view, wins)}, so {free}"
    if wins > _GREAT and (view.stage is Stage.FIVE_CARDS or not acts_last(view)):
        return "trap", f"{you_win(view, wins)}, and a check may tempt a bet"
    return "thin", f"{you_win(view, wins)}, but less against hands that call"


def _why_answer(view: PonkerView, move: str, wins: float) -> Why:
    """Why call, or fold."""
    price, five_cards = price_of(view), view.stage is Stage.FIVE_CARDS
    odds = f"{dollars(view.call_cost)} to win {dollars(to_win(view))} needs {percent(price)}"
    close = abs(round(20 * wins) / 20 - price) < 0.03
    if close and wins > 0.05:
        return "close", f"{odds}, and you win about that: it is close"
    if (wins > price) == (move == moves.CALL):
        return move, f"{odds}. {you_win(view, wins)}"
    rivals = rivals_of(view).values()
    more_bets = five_cards and view.call_cost < view.scores[view.seat or 0]
    if move == moves.CALL:
        if wins < _NEAR * price and more_bets and all(it.cash for it in rivals):
            short = f"you win {_about(wins)} and need {percent(price)}"
            return "float", f"A gamble: {short}, so plan to bet after the draw"
        if sum(it.bet == view.highest_bet or not it.cash for it in rivals) < len(rivals):
            return "loose", f"{odds}. You win {_about(wins)}, and more if some fold"
        more = "a good draw can win more" if five_cards else "folding invites bluffs"
        return "loose", f"{odds}. You win {_about(wins)}, but {more}"
    if more_bets:
        return "tight", f"{odds}. You win {_about(wins)}, but more bets may come"
    if view.raises_left and any(it.cash and it.bet < view.highest_bet for it in rivals):
        return "tight", f"{odds}. You win {_about(wins)}, but others may raise"
    return "cash", f"{odds}. You win {_about(wins)}, but keep cash for the match"
