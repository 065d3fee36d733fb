"""The line above the strip, which does a Pinochle player's sums for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.cards import FOUR_SUITS, SUIT_SYMBOLS, Suit
from engine.pinochle import Phase, PinochleView

if TYPE_CHECKING:
    from handheld.tables.pinochle.board import PinochleBoard


def sums(board: PinochleBoard) -> str:
    view = board.shown
    if view.seat is None or view.to_move is None:
        return ""
    if view.trump is None:
        melds = view.meld_by_trump
        each = (f"{SUIT_SYMBOLS[suit]}{board.amount(melds[suit])}" for suit in FOUR_SUITS)
        return f"Meld if trump:  {'  '.join(each)}"
    if view.phase in (Phase.NAMING_TRUMP, Phase.GIVING, Phase.BURYING):
        return _meld_kept(board, view.trump)
    if view.meld_offers and board.play.waiting:
        best = max((offer.meld for offer in view.meld_offers), key=lambda meld: meld.points)
        return f"{best.name}: tap its cards to meld it"
    return _standing(board, view.rules.side_of(view.seat))


def out_of_reach(view: PinochleView) -> bool:
    """Whether the declarer's side needs more than all the tricks still to come are worth."""
    return (view.needed or 0) > view.rules.trick_points - sum(view.side_points)


def _meld_kept(board: PinochleBoard, trump: Suit) -> str:
    raised = board.hand.raised
    kept = [card for at, card in enumerate(board.cards) if at not in raised and card is not None]
    meld = board.amount(board.shown.rules.meld_in(kept, trump))
    return f"Your meld{' without these' * bool(raised)}: {meld}"


def _standing(board: PinochleBoard, side: int) -> str:
    view = board.shown
    meld, tricks = view.side_meld[side], view.side_points[side]
    ours = f"Meld {board.amount(meld)} + tricks {board.amount(tricks)}"
    if view.needed is None or view.declarer is None:
        return ours
    declaring = view.rules.side_of(view.declarer)
    if out_of_reach(view):
        news, theirs = "too far short", "cannot make it"
    elif view.needed:
        news = theirs = f"need {board.amount(view.needed)} more"
    elif not view.side_tricks[declaring]:
        news = theirs = "need a trick"
    else:
        news, theirs = "bid made", "have made it"
    if side == declaring:
        return f"{ours}: {news}"
    return f"You have {board.amount(meld + tricks)}. They {theirs}"
