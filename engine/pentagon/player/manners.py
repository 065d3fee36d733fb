"""What a regular's manner means in Pentagon: a leaning towards some lays, and away from others."""

from engine.cards import FOUR_SUITS, Suit, of_suit
from engine.pentagon.cards import is_queen
from engine.pentagon.player.judgement import SHEDS, Merits
from engine.pentagon.player.position import ATTACKS, Lay
from engine.pentagon.view import PentagonView
from engine.regulars import Manner

# In the judgement's units of merit, for a whole trait.
_HOARDING = 32.0
_BOLD = 13.0
_LOOSE = 1.3  # as a share of what shedding its points is worth
_BLUFFING = 16.0


def leanings(view: PentagonView, lay: Lay, merits: Merits, manner: Manner) -> dict[str, float]:
    """How much each trait speaks for the lay, by the reason that it would give."""
    if not is_queen(lay.card):
        attack = manner.bold * _BOLD * bool(lay.bit & ATTACKS)
        shed = -manner.loose * _LOOSE * merits[SHEDS]
        return {
            "Attack while you can" if manner.bold > 0 else "Hold your attack for later": attack,
            "Points can wait" if manner.loose > 0 else "Take no risk: shed points first": shed,
        }
    spend = -manner.hoarding * _HOARDING
    # Against the other orders only, so that a bluffer lays no more queens than anybody else.
    against = (lay.suit in longest_suits(view)) == (manner.bluffing > 0)
    order = -abs(manner.bluffing) * _BLUFFING * against
    return {
        "Keep your queens" if manner.hoarding > 0 else "Play your best card first": spend,
        "A bluff: hide your long suit" if manner.bluffing > 0 else "Order your longest suit": order,
    }


def longest_suits(view: PentagonView) -> list[Suit]:
    rest = [card for card in view.hand if not is_queen(card)]
    lengths = [len(of_suit(rest, suit)) for suit in FOUR_SUITS]
    return [suit for suit in FOUR_SUITS if lengths[suit] == max(lengths)]
