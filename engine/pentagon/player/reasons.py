"""Why one lay was preferred to the next best, in a line that a player can learn from."""

from engine.cards import QUEEN, RANK_NAMES, SEVEN, SIX, SUIT_NAMES, card_label, of_suit, rank_of
from engine.pentagon.cards import DECK, is_queen
from engine.pentagon.player import judgement
from engine.pentagon.player.judgement import Merits
from engine.pentagon.player.position import Lay
from engine.pentagon.player.search import Search, Trial, lead_of
from engine.pentagon.view import PentagonView

_WHY_KEEP = {
    QUEEN: "Keep your queen for later: she covers any card",
    SIX: "Keep your six for later: it costs nothing, and covers any six",
    SEVEN: "Keep your seven for later: it costs nothing, and takes a turn",
}
_PLAIN_LEAD = 4.0  # in merit: a reason that a player can see for themselves
LAST_CARD = "Your last card wins the round"
# By the field of `Ending`. No chance is quoted: the playouts are too few to give a true one.
_WHAT_PLAYOUTS_SHOW = {
    "went_out": "You go out first more often than after {}",
    "shed": "You are caught with fewer points than after {}",
    "spared": "You will have to draw fewer cards than after {}",
    "loaded": "The others will have to draw more cards than after {}",
    "match": "The match is at stake, and you win it more often than after {}",
}


def from_merits(view: PentagonView, merits: dict[Lay, Merits], best: Lay, rival: Lay) -> str:
    """The thing in which the best lay leads its rival by most."""
    if merits[best][judgement.GOES_OUT]:
        return "Start here, and you go out in one chain of missed turns"
    leads = [ours - theirs for ours, theirs in zip(merits[best], merits[rival], strict=True)]
    if max(leads) <= 0:
        return f"There is nothing to choose between this and {_named(rival, best)}"
    match leads.index(max(leads)):
        case judgement.STOPS:
            return f"The next player has one card left: your {_rank(best)} stops them"
        case judgement.SHEDS:
            near = min(view.other_hand_sizes) <= 2
            danger = "somebody is close to going out" if near else "you have the chance"
            return f"Shed these {best.points} points while {danger}"
        case judgement.SPENDS:
            return _spends(best, rival)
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


def from_search(search: Search, best: Trial, rival: Trial, chosen: bool = False) -> str:
    """The judgement's reason, or what memory and the playouts showed: whichever did more.

    A lay that a player has `chosen` need not be ahead at all.
    """
    merits, memory = search.merits, search.memory
    judged = search.judged(best.lay) - search.judged(rival.lay)
    lead, noise = lead_of(best, rival)
    if chosen and lead <= noise and judged <= 0:
        return f"It is about as good as {_named(rival.lay, best.lay)}"
    ours, theirs = merits[best.lay], merits[rival.lay]
    by_rule = any(ours[rule] > theirs[rule] for rule in (judgement.GOES_OUT, judgement.STOPS))
    if not by_rule and memory.stumps_next(best.lay) and not memory.stumps_next(rival.lay):
        return "From what they drew and laid, the next to move has no card to cover it"
    if by_rule or judged >= min(_PLAIN_LEAD, (search.worth(best) - search.worth(rival)) / 2) > 0:
        return from_merits(search.view, merits, best.lay, rival.lay)
    leads = {measure: lead_of(best, rival, measure) for measure in _WHAT_PLAYOUTS_SHOW}
    clearest = max(leads, key=lambda measure: leads[measure][0] / (leads[measure][1] + 1e-9))
    if leads[clearest][0] <= 0:
        return f"It is about as good as {_named(rival.lay, best.lay)}"
    return _WHAT_PLAYOUTS_SHOW[clearest].format(_named(rival.lay, best.lay))


def _spends(best: Lay, rival: Lay) -> str:
    if rank_of(rival.card) in _WHY_KEEP:
        return _WHY_KEEP[rank_of(rival.card)]
    if best.penalty:
        return f"Your {_rank(best)} makes the next player draw, and miss a turn"
    if best.skips:
        return f"Your {_rank(best)} makes the next player miss a turn"
    if is_queen(best.card):
        return "Your queen costs 20 if you are caught with her"
    return "Keep your ace for later: it takes a turn"


def _rank(lay: Lay) -> str:
    return RANK_NAMES[rank_of(lay.card)]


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
