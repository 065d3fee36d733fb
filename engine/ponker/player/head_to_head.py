"""What the solved table does from a view: it follows the real betting through the table's tree."""

from collections import defaultdict
from itertools import pairwise
from operator import mul

from engine.ponker import moves
from engine.ponker.evaluator import evaluate
from engine.ponker.events import Acted, Action, DealtMore
from engine.ponker.hands import MAX_CARDS
from engine.ponker.odds import DEALT, TEN_CARD_BANDS, Bands, band_of, rankings, showdowns_won
from engine.ponker.player.duel import FOLD, Point
from engine.ponker.player.position import staying
from engine.ponker.player.solved import chances_of_first, drawn, five_card_edges, follow, plan_for
from engine.ponker.view import PonkerView, Stage


def table_moves(view: PonkerView) -> dict[str, float]:
    """How often the table makes each move with this hand. It is empty where there is no table."""
    if view.players != 2:
        return {}
    first, second = (view.seats[seat] for seat in (1 - view.dealer, view.dealer))
    cash = first.cash + first.put_in, second.cash + second.put_in
    if not (plan := plan_for(view.stakes, view.round, cash)):
        return {}

    point, tracks = Point(), plan.begin()
    for event in view.events.this_round:
        if isinstance(event, DealtMore):
            tracks = drawn(tracks)
        elif isinstance(event, Acted):
            move = point.level
            if event.action in (Action.BET, Action.RAISE):
                move -= (event.owed - event.paid) // view.ante  # a short raise is a whole one
            own = plan.choices(tracks, point) if event.seat == view.seat else {}
            tracks = own.get(move) or follow(tracks, point, move)
            point = point.after(move) or point

    mine, chances = _bands(view), defaultdict[str, float](float)
    for move, after in plan.choices(tracks, point).items():
        chances[_text(view, point, move)] += sum(sum(map(mul, mine, one.hands)) for one in after)
    if not (total := sum(chances.values())):
        return {}  # the table would not have played these cards so
    return {move: chance / total for move, chance in chances.items()}


def worth_of_cash(view: PonkerView) -> list[float] | None:
    """The table's chance of first place for this seat, by its cash in units after this round."""
    chances = chances_of_first(view.stakes, view.round + 1) if view.players == 2 else None
    if chances is None or view.seat == view.dealer:
        return chances
    return [1 - chance for chance in reversed(chances)]


def _bands(view: PonkerView) -> Bands:
    """Equal layouts are many, and may lie across several bands: the part of each that they fill."""
    if view.stage is Stage.FIVE_CARDS:
        mine = band_of(showdowns_won(view.hand), five_card_edges())
        return [float(band == mine) for band in range(len(DEALT))]
    strength, ranking = evaluate(view.hand), rankings()[MAX_CARDS]
    least = min(ranking.beaten(strength), 1 - 1e-9)
    most = max(ranking.beaten(strength + 1), least + 1e-9)
    return [
        max(0, min(most, high) - max(least, low)) / (high - low)
        for low, high in pairwise(TEN_CARD_BANDS)
    ]


def _text(view: PonkerView, point: Point, move: int) -> str:
    if move == FOLD and view.owed:
        return moves.FOLD
    if move <= point.level or not view.can_raise:
        return staying(view)
    amount = view.highest_bet + (move - point.level) * view.ante
    return moves.raise_to(min(amount, view.raise_range[-1]))
