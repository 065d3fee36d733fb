"""Pentagon's computer players.

Easy plays as a beginner does. Normal weighs each card by `judgement`. Expert starts from that
judgement, and lets `search` overrule it with what `memory` knows of the other hands.
"""

from random import Random

from engine.cards import FOUR_SUITS, SUIT_NAMES, of_suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pentagon import moves, reasons
from engine.pentagon.cards import is_queen, points_of, skips
from engine.pentagon.judgement import GOES_OUT, Merits, judge_for
from engine.pentagon.memory import Memory
from engine.pentagon.position import QUEENS, Lay, packed
from engine.pentagon.search import try_out
from engine.pentagon.view import PentagonView

_EASY_WASTES_A_QUEEN = 0.15
# What one unit of merit counts against the points summed over all playouts. Playouts are noisy,
# so the search overrules the judgement only when they show a clear difference.
_TRUST = 15.0


def advise(view: PentagonView, level: str, dice: Random, pulse: Pulse) -> Advice:
    if view.can_draw:
        return Advice(moves.DRAW, "You have no card that covers, so you must draw")
    if view.can_pass:
        return Advice(moves.PASS, "You have no card that covers, and may not draw")
    if len(view.hand) == 1:
        return Advice(view.legal_moves[0], "Your last card wins the round", view.hand)
    if len(view.legal_moves) == 1:
        return Advice(view.legal_moves[0], "It is your only card that covers", view.playable)
    if level == "easy":
        return _beginner(view, dice)

    merits = _merits(view)
    best, rival, *_ = merits
    if merits[best][GOES_OUT]:
        return _lay(best, "Start here, and you go out in one chain of missed turns")
    if level == "normal":
        return _lay(best, reasons.from_merits(view, merits, best, rival))
    return _expert(view, merits, dice, pulse)


def _beginner(view: PentagonView, dice: Random) -> Advice:
    """Attack at once or shed the dearest card, with no thought for the next turn."""
    queens = [card for card in view.playable if is_queen(card)]
    others = [card for card in view.playable if not is_queen(card)]
    if queens and (not others or dice.random() < _EASY_WASTES_A_QUEEN):
        rest = [card for card in view.hand if not is_queen(card)]
        suit = max(FOUR_SUITS, key=lambda suit: len(of_suit(rest, suit)))
        reason = f"You have no longer suit than {SUIT_NAMES[suit]}"
        return Advice(moves.play(queens[0], suit), reason, (queens[0],))
    attacks = [card for card in others if skips(card, view.options)]
    if attacks and dice.random() < 0.5:
        card = dice.choice(attacks)
        return Advice(moves.play(card), "It makes the next player miss a turn", (card,))
    card = max(others, key=lambda card: points_of([card]))
    return Advice(moves.play(card), "Only a queen would shed more points", (card,))


def _merits(view: PentagonView) -> dict[Lay, Merits]:
    """The lays to choose from, best first. Queens are alike, so one stands for all."""
    judge = judge_for(view.options, view.players)
    hand, in_pile, playable = packed(view.hand), packed(view.pile), packed(view.playable)
    queens = playable & QUEENS
    lays = judge.lays(playable ^ queens | queens & -queens)
    shortest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    merits = {lay: judge.merits(lay, hand, in_pile, shortest) for lay in lays}
    return dict(sorted(merits.items(), key=lambda item: -sum(item[1])))


def _expert(view: PentagonView, merits: dict[Lay, Merits], dice: Random, pulse: Pulse) -> Advice:
    assert view.seat is not None
    memory = Memory(view, view.seat)
    judge = judge_for(view.options, view.players)
    trials = try_out(view, memory, judge, list(merits), dice, pulse)
    trials.sort(key=lambda trial: -trial.value - _TRUST * sum(merits[trial.lay]))
    best, rival, *_ = trials
    # The reason is the judgement's or the search's, whichever did more to decide.
    judged = _TRUST * (sum(merits[best.lay]) - sum(merits[rival.lay]))
    if judged >= best.value - rival.value:
        return _lay(best.lay, reasons.from_merits(view, merits, best.lay, rival.lay))
    stumps = memory.stumps_next(best.lay) and not all(map(memory.stumps_next, merits))
    return _lay(best.lay, reasons.from_trials(best, rival, stumps))


def _lay(lay: Lay, reason: str) -> Advice:
    return Advice(lay.move, reason, (lay.card,))
