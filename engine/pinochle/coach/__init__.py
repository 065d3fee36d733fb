"""What `engine.review` asks of Pinochle: the player's table of choices, and words for its rows."""

from engine.cards import SUIT_NAMES, card_label, parse_suit
from engine.computer import carry_on
from engine.pinochle import moves
from engine.pinochle.coach.reasons import KINDS, reason
from engine.pinochle.events import RoundEnded
from engine.pinochle.player import table_for as search
from engine.pinochle.player.card_play import CardSearch
from engine.pinochle.player.exchange import cards_of
from engine.pinochle.player.worth import MatchWorth
from engine.pinochle.scoring import lead_of
from engine.pinochle.view import PinochleView
from engine.sentences import Points, say

__all__ = ["KINDS", "reason", "search"]

_ORDERS = {
    moves.HELP: "Pass with help",
    moves.MISDEAL: "Call a misdeal",
    moves.SHOOT: "Shoot the moon",
    moves.DIX: "Show the dix",
}


def choice_length(view: PinochleView) -> int:
    if view.playable and not (view.may_concede or view.rules.two_handed):
        return int(len(set(map(CardSearch(view, carry_on).kind_of, view.playable))) > 1)
    return view.to_choose or 1


def result(view: PinochleView) -> float:
    """By how much the round moved the seat's side ahead of the others."""
    assert view.seat is not None
    return lead_of(view.rules.side_of(view.seat), [side.change for side in _ended(view).sides])


def most_at_stake(view: PinochleView) -> float:
    """From taking every trick and making the bid, to taking none and being set."""
    ended, rules = _ended(view), view.rules
    melds = sum(side.meld_shown for side in ended.sides)
    return melds + 2 * rules.trick_points + (ended.bid or 0) + rules.moon * view.shooting


def chance(view: PinochleView) -> float:
    return MatchWorth(view).as_it_stands().chance


def describe(view: PinochleView, made: tuple[str, ...]) -> str:
    verb, _, rest = made[0].partition(" ")
    if verb == "bid":
        return say("Bid {:,}", Points(int(rest)))
    if verb == "trump":
        return f"Name {SUIT_NAMES[parse_suit(rest)]}"
    order = "Lead" if verb == "play" and not view.trick else _ORDERS.get(verb, verb.capitalize())
    return " ".join([order, *map(card_label, cards_of(made))])


def _ended(view: PinochleView) -> RoundEnded:
    ended = view.events[-1]
    assert isinstance(ended, RoundEnded)
    return ended
