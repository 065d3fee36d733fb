"""Pentagon's computer players.

Easy plays as a beginner does. Normal weighs each card by `judgement`. Expert starts from that
judgement, and lets `search` overrule it with what `memory` knows of the other hands.
"""

from random import Random

from engine.cards import FOUR_SUITS, SUIT_NAMES
from engine.computer import Pulse
from engine.game import Advice
from engine.pentagon import moves
from engine.pentagon.cards import is_queen, points_of, skips
from engine.pentagon.player import manners, reasons, search
from engine.pentagon.player.judgement import GOES_OUT, STOPS, Merits, merits_in
from engine.pentagon.player.position import Lay
from engine.pentagon.view import PentagonView
from engine.regulars import NO_MANNER, Manner

_EASY_WASTES_A_QUEEN = 0.15


def advise(view: PentagonView, level: str, dice: Random, pulse: Pulse, manner: Manner) -> Advice:
    if view.can_draw:
        return Advice(moves.DRAW, "You have no card that covers, so you must draw")
    if view.can_pass:
        return Advice(moves.PASS, "You have no card that covers, and may not draw")
    if len(view.hand) == 1:
        return Advice(view.legal_moves[0], reasons.LAST_CARD, view.hand)
    if len(view.legal_moves) == 1:
        return Advice(view.legal_moves[0], "It is your only card that covers", view.playable)
    if level == "easy":
        return _beginner(view, dice, manner)

    merits = merits_in(view)
    if level == "normal":
        worth = {lay: sum(each) for lay, each in merits.items()}
        best, second, *_ = merits
        reason = reasons.by_judgement(view, best, second)
    else:
        table = search.search(view, pulse)
        worth, row = {row.lay: row.worth for row in table.rows}, table.pick(dice)
        best, reason = row.lay, reasons.by_search(view, table, row)
    plain = _lay(best, reason.text)
    if manner == NO_MANNER or merits[best][GOES_OUT]:
        return plain
    return _in_manner(view, manner, merits, worth, plain)


def _beginner(view: PentagonView, dice: Random, manner: Manner) -> Advice:
    """Attack at once or shed the dearest card, with no thought for the next turn."""
    queens = [card for card in view.playable if is_queen(card)]
    others = [card for card in view.playable if not is_queen(card)]
    wastes = _EASY_WASTES_A_QUEEN * (1 - manner.hoarding) ** 2
    if queens and (not others or dice.random() < wastes):
        longest = manners.longest_suits(view)
        short = [suit for suit in FOUR_SUITS if suit not in longest]
        if short and manner.bluffing > 0 and dice.random() < 0.7 * manner.bluffing:
            suit, reason = dice.choice(short), "A bluff: hide your long suit"
        else:
            suit, reason = longest[0], f"You have no longer suit than {SUIT_NAMES[longest[0]]}"
        return Advice(moves.play(queens[0], suit), reason, (queens[0],))
    attacks = [card for card in others if skips(card, view.options)]
    if attacks and dice.random() < 0.5 + 0.45 * manner.bold:
        card = dice.choice(attacks)
        return Advice(moves.play(card), "It makes the next player miss a turn", (card,))
    if manner.loose > 0 and dice.random() < manner.loose:
        card = dice.choice(others)
        return Advice(moves.play(card), "Points can wait", (card,))
    card = max(others, key=lambda card: points_of([card]))
    return Advice(moves.play(card), "Only a queen would shed more points", (card,))


def _in_manner(
    view: PentagonView,
    manner: Manner,
    merits: dict[Lay, Merits],
    worth: dict[Lay, float],
    plain: Advice,
) -> Advice:
    """The level's own choice, unless the regular leans far enough towards another."""
    usual = next(lay for lay in worth if lay.move == plain.move)
    # No habit lets a player go out who could have been stopped.
    lays = [lay for lay in worth if merits[lay][STOPS] or not merits[usual][STOPS]]
    leanings = {lay: manners.leanings(view, lay, merits[lay], manner) for lay in lays}
    best = max(lays, key=lambda lay: worth[lay] + sum(leanings[lay].values()))
    if best is usual:
        return plain
    ours, theirs = leanings[best], leanings[usual]
    return _lay(best, max(ours | theirs, key=lambda why: ours.get(why, 0) - theirs.get(why, 0)))


def _lay(lay: Lay, reason: str) -> Advice:
    return Advice(lay.move, reason, (lay.card,))
