"""Pentagon's coach. A round is worth the others' mean points, less one's own."""

from engine.cards import SUIT_NAMES, card_label
from engine.coaching import Reason
from engine.pentagon.cards import DECK, is_queen, points_of
from engine.pentagon.player.position import lay_of
from engine.pentagon.player.reasons import KINDS, by_search
from engine.pentagon.player.scores import chance_of, gain_of
from engine.pentagon.player.search import LayRow, search
from engine.pentagon.view import PentagonView
from engine.search_table import SearchTable

__all__ = ["KINDS", "search"]


def choice_length(view: PentagonView) -> int:
    return 1


def reason(view: PentagonView, table: SearchTable[LayRow], made: LayRow, faulted: bool) -> Reason:
    found = by_search(view, table, made)
    return found if faulted else found._replace(idea="")


def describe(view: PentagonView, moves: tuple[str, ...]) -> str:
    lay = lay_of(moves[0], view.options)
    return f"Lay {card_label(lay.card)}" + f" for {SUIT_NAMES[lay.suit]}" * is_queen(lay.card)


def result(view: PentagonView) -> float:
    assert view.result is not None and view.seat is not None
    return gain_of(view.result.points, view.seat)


def most_at_stake(view: PentagonView) -> float:
    return points_of(DECK)


def chance(view: PentagonView) -> float:
    return chance_of(view, view.scores)
