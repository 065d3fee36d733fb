"""Prices a lay for `engine.review`, in points: the others' mean less one's own."""

from random import Random

from engine.cards import SUIT_NAMES, card_label, parse_card, parse_suit
from engine.computer import Pulse
from engine.pentagon.cards import is_queen
from engine.pentagon.player import reasons
from engine.pentagon.player.judgement import GOES_OUT, merits_in
from engine.pentagon.player.position import Lay
from engine.pentagon.player.search import Search, Trial, gain_of, lead_of
from engine.pentagon.view import PentagonView
from engine.prices import Price

_MATTERS = {True: 2.0, False: 3.0}  # by `draw_one`: without it, rounds are longer and cost more
# The search's effort: to find the best lay, and then for each look at its lead.
_FINDING, _LOOKING = 2, 1.5
_LOOKS = 5


def choice_length(view: PentagonView) -> int:
    return 1


def price(view: PentagonView, made: tuple[str, ...], dice: Random, pulse: Pulse) -> Price:
    matters = _MATTERS[view.options.draw_one]
    if len(view.hand) == 1:
        return Price(made, 0, 0, matters, reasons.LAST_CARD)
    merits = merits_in(view)
    search = Search(view, merits, dice, pulse)
    chosen = _lay_of(made[0], list(merits))
    first = next(iter(merits))
    if merits[chosen][GOES_OUT]:
        rival = next(lay for lay in merits if lay is not chosen)
        return Price(made, 0, 0, matters, reasons.from_merits(view, merits, chosen, rival))
    trials = search.try_out(list(merits), _FINDING)
    ours = next(trial for trial in trials if trial.lay is chosen)
    rival = first if merits[first][GOES_OUT] else next(t.lay for t in trials if t is not ours)
    expected = sum(ending.gain for ending in ours.endings) / len(ours.endings)

    ours, theirs = _head_to_head(search, chosen, rival, matters)
    cost, noise = lead_of(theirs, ours)
    if cost > noise or (cost > 0 and trials[0].lay is rival):
        reason = reasons.from_search(search, theirs, ours)
        return Price((rival.move,), cost, noise, matters, reason, expected=expected)
    clear = -cost > max(matters, 2 * noise)
    reason = reasons.from_search(search, ours, theirs, chosen=True)
    return Price(made, 0, noise, matters, reason, -cost * clear, expected)


def result(view: PentagonView) -> float:
    assert view.result is not None and view.seat is not None
    return gain_of(view.result.points, view.seat)


def describe(view: PentagonView, moves: tuple[str, ...]) -> str:
    _, card, *order = moves[0].split()
    ordered = "".join(f" for {SUIT_NAMES[parse_suit(suit)]}" for suit in order)
    return f"Lay {card_label(parse_card(card))}{ordered}"


def _lay_of(move: str, lays: list[Lay]) -> Lay:
    """Queens are alike, so the one among the lays stands for whichever was laid."""
    _, card, *order = move.split()
    if order:
        return next(lay for lay in lays if is_queen(lay.card) and lay.suit == parse_suit(order[0]))
    return next(lay for lay in lays if lay.card == parse_card(card))


def _head_to_head(search: Search, chosen: Lay, rival: Lay, matters: float) -> tuple[Trial, Trial]:
    """On fresh deals, since the rival was picked for doing well on the others.

    It looks again only while the rival seems to be ahead by enough to matter, and not clearly.
    """
    pair = {chosen: Trial(chosen), rival: Trial(rival)}
    for _ in range(_LOOKS):
        for trial in search.try_out([chosen, rival], _LOOKING):
            pair[trial.lay].endings += trial.endings
        cost, noise = lead_of(pair[rival], pair[chosen])
        if cost + noise / 2 < matters or cost > max(matters, 3 * noise):
            break
    return pair[chosen], pair[rival]
