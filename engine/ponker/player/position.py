"""What normal, expert and the coach all reckon from a view, and their reasons in a player's words.

A reason quotes only what holds whoever the rivals are: the deals that ten cards beat, and dollars.
A chance of winning, or of making a rival fold, rests on a guess at their habits, so none is given.
"""

from typing import NamedTuple

from engine.game import Advice
from engine.ponker import moves
from engine.ponker.events import dollars, percent
from engine.ponker.player.first_place import FirstPlace
from engine.ponker.view import PonkerView, Stage

SITTING_TIGHT = "Nobody can catch you now, so do not risk your lead"


class Outlook(NamedTuple):
    promise: float  # the share of ten-card deals that the hand beats, or will on average
    chance: float  # of winning a showdown, in the light of the bets
    rivals: int

    @property
    def strong(self) -> bool:
        return self.chance > 1 / (self.rivals + 1)


def first_place_of(view: PonkerView) -> FirstPlace:
    return FirstPlace(sum(view.scores) + view.pot, view.stakes, view.round)


def risks_the_match(view: PonkerView, cost: int) -> bool:
    """Whether losing that much more would bring a lead that is out of reach back within it."""
    assert view.seat is not None
    first, cash = first_place_of(view), view.scores[view.seat]
    return first.out_of_reach(cash) and not first.out_of_reach(cash - cost)


def is_cornered(view: PonkerView) -> bool:
    """Whether losing this pot would give a rival a lead that cannot be caught."""
    first = first_place_of(view)
    return any(
        first.decided_by_pot(rival.cash + rival.put_in, rival.cash + view.pot)
        for seat, rival in enumerate(view.seats)
        if rival.still_in and seat != view.seat
    )


def staying(view: PonkerView) -> str:
    return moves.CALL if view.owed else moves.CHECK


def to_win(view: PonkerView) -> int:
    """What a call stands to win. Bets beyond the seat's cash cannot be won."""
    assert view.seat is not None
    total = view.seats[view.seat].put_in + view.call_cost
    return sum(min(one.put_in, total) for one in view.seats)


def price_of(view: PonkerView) -> float:
    """The chance at which a call breaks even."""
    return view.call_cost / (view.call_cost + to_win(view))


def you_beat(view: PonkerView, promise: float) -> str:
    return f"You win {percent(view.share_beaten or 0)} against one hand"


def advised(move: str, reason: str) -> Advice:
    return Advice(move, reason, amount=moves.amount_of(move))


def explained(view: PonkerView, move: str, outlook: Outlook) -> Advice:
    return advised(move, _why(view, move, outlook))


def _why(view: PonkerView, move: str, outlook: Outlook) -> str:
    cards, pays = you_beat(view, outlook.promise), outlook.chance >= price_of(view)
    if moves.amount_of(move):
        if outlook.strong:
            return f"{cards}, so build the pot"
        if is_cornered(view):
            return "You must win this pot, so make it count"
        if view.safe_leader is not None and view.safe_leader != view.seat:
            return "Only a big pot can bring you back into the match"
        if view.stage is Stage.FIVE_CARDS:
            return "Partly a bluff: they may fold, and your cards may improve"
        if outlook.promise > 0.5:
            return f"{cards}, and a better hand may fold"
        return "A bluff: these cards seldom win, unless a better hand folds"
    if move == moves.CHECK:
        if risks_the_match(view, view.pot):
            return SITTING_TIGHT
        hidden = outlook.chance > 1.3 / (outlook.rivals + 1)
        return f"{cards}, and a check hides it" if hidden else f"{cards}, so keep the pot small"
    bargain = f"{dollars(view.call_cost)} to win {dollars(to_win(view))}"
    if move == moves.CALL:
        if is_cornered(view):
            return "A fold would leave you too far behind to catch up"
        return f"{cards}: worth {bargain}" if pays else f"{cards}; the bet may be a bluff"
    if outlook.promise > 0.6:
        return f"{cards}, but the bets show better"
    return f"{cards}: not worth {bargain}"
