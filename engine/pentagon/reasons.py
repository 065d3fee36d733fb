"""Why one lay was preferred to the next best, in a line that a player can learn from."""

from engine.cards import QUEEN, SEVEN, SIX, SUIT_NAMES, card_label, of_suit, rank_of
from engine.pentagon import judgement
from engine.pentagon.cards import DECK, is_queen
from engine.pentagon.judgement import Merits
from engine.pentagon.position import Lay
from engine.pentagon.search import Trial
from engine.pentagon.view import PentagonView

_WHY_KEEP = {
    QUEEN: "Keep your queen for later: she covers any card",
    SIX: "Keep your six for later: it costs nothing, and covers any six",
    SEVEN: "Keep your seven for later: it costs nothing, and takes a turn",
}
_HOW_OFTEN = {1: "about once in 10", 10: "nearly always"}


def from_merits(view: PentagonView, merits: dict[Lay, Merits], best: Lay, rival: Lay) -> str:
    """The thing in which the best lay leads its rival by most."""
    leads = [ours - theirs for ours, theirs in zip(merits[best], merits[rival], strict=True)]
    if max(leads) <= 0:
        return f"There is nothing to choose between this and {_named(rival, best)}"
    match leads.index(max(leads)):
        case judgement.SHEDS:
            sizes = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
            danger = "somebody is close to going out" if min(sizes) <= 2 else "you have the chance"
            return f"Shed these {best.points} points while {danger}"
        case judgement.SPENDS:
            return _WHY_KEEP.get(rank_of(rival.card), "The ace makes the next player miss a turn")
        case judgement.SUIT if best.suit == rival.suit:
            return f"Keep {card_label(rival.card)}, to follow {SUIT_NAMES[rival.suit]} next time"
        case judgement.SUIT:
            return _suit(view, best)
        case judgement.STUCK:
            return f"After {_named(rival, best)} you would move again, with nothing to lay"
        case _ if best.card == rival.card:
            return f"Save your {SUIT_NAMES[rival.suit]} for one long chain of missed turns"
        case _:
            return f"Save {card_label(rival.card)} for one long chain of missed turns"


def from_trials(best: Trial, rival: Trial, next_cannot_cover: bool) -> str:
    """What the playouts showed."""
    other = _named(rival.lay, best.lay)
    gain = round((best.gain - rival.gain) / best.playouts)
    tenths, rival_tenths = (round(10 * trial.went_out / trial.playouts) for trial in (best, rival))
    if best.value - rival.value > 2 * (best.gain - rival.gain):
        return f"With the match at stake, this plays out better than {other}"
    if next_cannot_cover:
        return "This plays out best, and the next to move has no card to cover it"
    if tenths > rival_tenths and best.playouts >= 10:
        often = _HOW_OFTEN.get(tenths, f"about {tenths} times in 10")
        return f"You go out first {often}: better than {other}"
    if gain > 1:
        return f"Played out, this is about {gain} points better than {other}"
    return f"Played out, this is a little better than {other}"


def _suit(view: PentagonView, lay: Lay) -> str:
    held = [card for card in of_suit(view.hand, lay.suit) if not is_queen(card)]
    laid = [card for card in of_suit(view.pile, lay.suit) if not is_queen(card)]
    kept = len(held) - (lay.card in held)
    out = len(of_suit(DECK, lay.suit)) - 1 - len(held) - len(laid)  # its queen is of no suit
    suit = SUIT_NAMES[lay.suit]
    return f"Your best suit is {suit}: you keep {kept or 'none'}, with {out or 'none'} still out"


def _named(lay: Lay, beside: Lay) -> str:
    both_queens = is_queen(lay.card) and is_queen(beside.card)
    return f"ordering {SUIT_NAMES[lay.suit]}" if both_queens else card_label(lay.card)
