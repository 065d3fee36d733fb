"""What kind of mistake a move was, and what shows it."""

from engine.coaching import Reason
from engine.ponker import moves
from engine.ponker.events import Acted, Action, dollars, percent
from engine.ponker.player.position import cost_of, is_strong, risks_the_match, rivals_of
from engine.ponker.player.reasons import why, you_win
from engine.ponker.player.search import Choices
from engine.ponker.view import PonkerView
from engine.search_table import Row

KINDS = {
    "loose call": "Calling without the odds",
    "timid fold": "Folding with the odds",
    "missed bet": "Not betting good cards",
    "rash bet": "Betting too boldly",
    "bet size": "The size of a bet",
    "risked lead": "Risking a safe lead",
}
_DECISIVE = ("call", "fold", "value")  # the other ideas allow a move, and rule none out
_ALLOWING_BOTH = ("close", "thin", "bluff")
_SLIP = 0.2  # of the pot: a fine move that costs less is told by its own merit
_A_HABIT = 6  # turns, before one is spoken of


def reason(view: PonkerView, table: Choices, made: Row, faulted: bool) -> Reason:
    (move,), (best,) = made.moves, table.best.moves
    if made.sound or (not faulted and table.par - made.points < _SLIP * view.pot):
        return Reason(why(view, move, table.wins)[1], "")
    kind = _kind_of(view, move, best)
    return Reason(_fault(view, kind, move, best, table.wins), kind, kind)


def _fault(view: PonkerView, kind: str, move: str, best: str, wins: float) -> str:
    idea, text = why(view, best, wins)
    if idea in ("safe", "cornered", "behind"):
        return text
    if habit := _habit(view, kind, wins):
        return habit
    if kind == "bet size":
        return _wrong_size(view, move, best, wins)
    if kind == "rash bet" and not is_strong(view, wins + 0.03):
        return f"{you_win(view, wins)}: too little to put in {dollars(cost_of(view, move))}"
    if kind == "rash bet":
        return f"{you_win(view, wins)}, but less against hands that call" * (wins < 0.85)
    behind, left = max(view.scores) - view.scores[view.seat or 0], view.rounds - view.round
    if idea not in _DECISIVE and behind and left < 3 and cost_of(view, best) > cost_of(view, move):
        when = ("in the last round", "with a round to come", "with two rounds to come")[left]
        return f"You are {dollars(behind)} behind {when}, and need to win pots"
    return "" if idea in _ALLOWING_BOTH else text


def _kind_of(view: PonkerView, move: str, best: str) -> str:
    if risks_the_match(view, move):
        return "risked lead"
    if moves.amount_of(move):
        return "bet size" if moves.amount_of(best) else "rash bet"
    if move == moves.FOLD:
        return "timid fold"
    return "loose call" if best == moves.FOLD else "missed bet"


def _wrong_size(view: PonkerView, move: str, best: str, wins: float) -> str:
    cost, better = cost_of(view, move), cost_of(view, best)
    if cost > better:
        too_much = wins < 0.8 and cost >= 1.5 * better
        return f"{you_win(view, wins)}: {dollars(cost)} is too much to risk on that" * too_much
    if is_strong(view, wins):
        return f"{you_win(view, wins)}: charge {dollars(better)} for it, not {dollars(cost)}"
    owed = cost - view.owed
    needed = owed / (view.pot + cost + owed)
    cheap = f"To call {dollars(owed)} a rival need win only {percent(needed)}, so few will fold"
    return cheap * (needed < 0.2)


def _habit(view: PonkerView, kind: str, wins: float) -> str:
    """What a lone rival has been seen to do, where that is the cause."""
    rival, *others = rivals_of(view)
    deeds = [it for it in view.events if isinstance(it, Acted) and it.seat == rival and not others]
    folds = [deed.action is Action.FOLD for deed in deeds if deed.owed]
    bets = [deed.action is Action.BET for deed in deeds if not deed.owed]
    bluffed = kind == "rash bet" and not is_strong(view, wins)
    if bluffed and len(folds) >= _A_HABIT and sum(folds) <= len(folds) / 8:
        return (
            f"This rival has folded to {sum(folds)} of {len(folds)} bets, so a bluff seldom works"
        )
    if kind == "timid fold" and len(bets) >= _A_HABIT and sum(bets) >= 0.8 * len(bets):
        return f"This rival has bet at {sum(bets)} of {len(bets)} chances, so a bet shows little"
    return ""
