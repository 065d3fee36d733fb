"""What normal and expert both reckon from a view, and their reasons in a player's words."""

from engine.game import Advice
from engine.ponker import moves
from engine.ponker.standing import Race
from engine.ponker.view import PonkerView


def race_of(view: PonkerView) -> Race:
    return Race(sum(view.scores) + view.pot, view.rounds - view.round)


def risks_the_match(view: PonkerView, cost: int) -> bool:
    """Whether losing that much more would bring a lead that is out of reach back within it."""
    assert view.seat is not None
    race, cash = race_of(view), view.scores[view.seat]
    return race.out_of_reach(cash) and not race.out_of_reach(cash - cost)


def how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "nearly always" if tenths else "hardly ever"
    return f"about {tenths} time{'s' * (tenths > 1)} in 10"


def you_win(chance: float) -> str:
    words = how_often(chance)
    return f"You win {words}" if words.startswith("about") else f"You {words} win"


def price_of(view: PonkerView) -> float:
    """The chance at which a call breaks even. Bets beyond the seat's cash cannot be won."""
    assert view.seat is not None
    total = view.seats[view.seat].put_in + view.call_cost
    return view.call_cost / (view.call_cost + sum(min(one.put_in, total) for one in view.seats))


def raising(amount: int, reason: str) -> Advice:
    return Advice(moves.raise_to(amount), reason, amount=amount)


def why_check(chance: float, rivals: int) -> str:
    if chance > 1.3 / (rivals + 1):
        return f"{you_win(chance)}, and a check hides it"
    return f"{you_win(chance)}, so keep the pot small"


def on_the_odds(move: str, chance: float, price: float) -> Advice:
    link = "and a call needs only" if move == moves.CALL else "but a call needs"
    return Advice(move, f"You win about {chance:.0%} of the time, {link} {price:.0%}")
