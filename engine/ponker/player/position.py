"""What the players and the coach all reckon from a view."""

from engine.game import Advice
from engine.ponker import moves
from engine.ponker.player.first_place import FirstPlace
from engine.ponker.view import Player, PonkerView


def first_place_of(view: PonkerView) -> FirstPlace:
    return FirstPlace(sum(view.scores) + view.pot, view.stakes, view.round)


def rivals_of(view: PonkerView) -> dict[int, Player]:
    """Those still in, by seat."""
    return {seat: one for seat, one in enumerate(view.seats) if one.still_in and seat != view.seat}


def is_strong(view: PonkerView, wins: float) -> bool:
    """Whether that chance of winning a showdown is more than an even share."""
    return wins > 1 / (len(rivals_of(view)) + 1)


def acts_last(view: PonkerView) -> bool:
    return all(rival.last_action for rival in rivals_of(view).values())


def cost_of(view: PonkerView, move: str) -> int:
    if amount := moves.amount_of(move):
        return amount - view.highest_bet + view.owed
    return view.call_cost if move == moves.CALL else 0


def risks_the_match(view: PonkerView, move: str) -> bool:
    """Whether to lose what the move costs would bring a safe lead back within reach."""
    assert view.seat is not None
    return first_place_of(view).at_risk(view.scores[view.seat], cost_of(view, move))


def is_cornered(view: PonkerView) -> bool:
    """Whether losing this pot would give a rival a lead that cannot be caught."""
    first = first_place_of(view)
    return any(
        first.decided_by_pot(rival.cash + rival.put_in, rival.cash + view.pot)
        for rival in rivals_of(view).values()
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


def advised(move: str, reason: str) -> Advice:
    return Advice(move, reason, amount=moves.amount_of(move))
