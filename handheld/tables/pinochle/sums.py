"""The two lines on your own plate, which do a Pinochle player's sums for them."""

from __future__ import annotations

from typing import NamedTuple

from engine.cards import FOUR_SUITS, SUIT_SYMBOLS, Suit
from engine.pinochle import Phase, PinochleView
from handheld.tables.pinochle.layout import PinochleLayout


class Sums(NamedTuple):
    figures: str = ""  # beside the name
    news: str = ""  # under it
    urgent: bool = False


def sums(board: PinochleLayout) -> Sums:
    view = board.shown
    if view.seat is None or not (view.hand or view.last_trick):
        return Sums()
    if view.trump is None:
        melds = view.meld_by_trump
        each = (f"{SUIT_SYMBOLS[suit]}{board.amount(melds[suit])}" for suit in FOUR_SUITS)
        label = "Meld if trump" if max(melds) < 1000 else "Meld"
        return Sums(news=f"{label}:  {'  '.join(each)}")
    if view.phase in (Phase.NAMING_TRUMP, Phase.GIVING, Phase.BURYING):
        return _meld_kept(board, view.trump)
    side = view.rules.side_of(view.seat)
    if not view.rules.two_handed:
        return Sums(_figures(board, side), *_standing(board, side))
    if view.meld_offers and board.waiting:
        best = max((offer.meld for offer in view.meld_offers), key=lambda meld: meld.points)
        return Sums(_figures(board, side), f"{best.name}: tap its cards to meld it", True)
    ours, theirs = (view.side_meld[it] + view.side_points[it] for it in (side, 1 - side))
    return Sums(
        _figures(board, side), f"This round: {board.amount(ours)} to {board.amount(theirs)}"
    )


def points_left(view: PinochleView) -> int:
    """In the tricks still to come, and in buried cards that this seat has not seen."""
    return view.rules.trick_points - sum(view.side_points)


def out_of_reach(view: PinochleView) -> bool:
    return (view.needed or 0) > points_left(view)


def meld_falls_short(view: PinochleView, seat: int) -> bool:
    """Whether that seat has shown meld which does not count."""
    return view.meld_points[seat] > 0 == view.side_meld[view.rules.side_of(seat)]


def _meld_kept(board: PinochleLayout, trump: Suit) -> Sums:
    view, raised = board.shown, board.hand.raised
    kept = [card for at, card in enumerate(board.cards) if at not in raised and card is not None]
    whole, meld = view.rules.meld_in(view.hand, trump), view.rules.meld_in(kept, trump)
    figures = f"Meld {board.amount(meld)}"
    if meld < whole:
        return Sums(figures, f"These cards cost you {board.amount(whole - meld)} in meld", True)
    reminding = board.melded and board.learning
    return Sums(figures, "The cards with a gold tab are your meld" if reminding else "")


def _figures(board: PinochleLayout, side: int) -> str:
    """Meld is added to tricks only once it is safe."""
    view, amount = board.shown, board.amount
    meld, taken = view.side_meld[side], view.side_points[side]
    if any(meld_falls_short(view, seat) for seat in view.sides[side]):
        return f"Meld under {amount(view.rules.meld_minimum)}, tricks {amount(taken)}"
    safe = view.rules.two_handed or (view.side_tricks[side] and taken >= view.rules.trick_minimum)
    return f"Meld {amount(meld)}{' +' if safe else ','} tricks {amount(taken)}"


def _standing(board: PinochleLayout, side: int) -> tuple[str, bool]:
    """What matters most to that side now, and whether something is at stake for it."""
    view, amount = board.shown, board.amount
    if view.needed is None or view.declarer is None:
        return "", False
    declaring = view.rules.side_of(view.declarer)
    ours = side == declaring
    if view.shooting:
        if sum(view.side_tricks) > view.side_tricks[declaring]:
            if ours:
                return "The moon is missed", False
            return _danger(board, side) or ("The moon is stopped", False)
        return ("Shoot the moon: take every trick" if ours else "One trick stops the moon"), True
    # Only the declarer knows what the buried cards count.
    up_to = "up to " * bool(view.widow and view.seat != view.declarer)
    if ours:
        if out_of_reach(view):
            return "Too little is left to make the bid", False
        if view.needed:
            return f"{up_to}{amount(view.needed)} more to make the bid".capitalize(), True
        made = bool(view.side_tricks[side])
        return ("The bid is made" if made else "Take a trick to make the bid"), not made
    who = "They need" if view.rules.sides == 2 else "The bid needs"
    if out_of_reach(view):
        news = "The bid cannot be made"
    elif view.needed:
        news = f"{who} {up_to}{amount(view.needed)} more"
    else:
        news = "Their bid is made" if view.side_tricks[declaring] else f"{who} only a trick"
    return _danger(board, side) or (news, False)


def _danger(board: PinochleLayout, side: int) -> tuple[str, bool] | None:
    """What a defending side must do before it scores anything."""
    view = board.shown
    short, meld = view.rules.trick_minimum - view.side_points[side], view.side_meld[side]
    if short > points_left(view):
        return "Too little is left for you to score", False
    if short > 0:
        return f"{board.amount(short)} more to {'save your meld' if meld else 'score at all'}", True
    return ("Take a trick to save your meld", True) if meld and not view.side_tricks[side] else None
