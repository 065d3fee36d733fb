"""Pentagon's computer players."""

from random import Random

from engine.cards import FOUR_SUITS, of_suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pentagon import moves
from engine.pentagon.cards import is_queen, points_of, skips
from engine.pentagon.view import PentagonView


def advise(view: PentagonView, level: str, dice: Random, pulse: Pulse) -> Advice:
    if not view.playable:
        return Advice(view.legal_moves[0], "You have no card that covers")
    card = max(
        view.playable,
        key=lambda card: (not is_queen(card), skips(card, view.options), points_of([card])),
    )
    if is_queen(card):
        rest = [other for other in view.hand if not is_queen(other)]
        suit = max(FOUR_SUITS, key=lambda suit: len(of_suit(rest, suit)))
        return Advice(moves.play(card, suit), "Order your longest suit", (card,))
    reason = "It takes the next turn" if skips(card, view.options) else "No plain card sheds more"
    return Advice(moves.play(card), reason, (card,))
