"""Prices a choice for `engine.review`: which module answers, by form and phase."""

from random import Random

from engine.cards import SUIT_NAMES, Card, card_label, parse_card, parse_suit
from engine.computer import Pulse
from engine.pinochle import moves
from engine.pinochle.coach import auction_prices, play_prices, two_handed_prices
from engine.pinochle.events import RoundEnded
from engine.pinochle.scoring import lead_of
from engine.pinochle.view import PinochleView
from engine.prices import Price
from engine.sentences import Points, say

_ORDERS = {
    moves.HELP: "Pass with help",
    moves.MISDEAL: "Call a misdeal",
    moves.SHOOT: "Shoot the moon",
    moves.DIX: "Show the dix",
}


def choice_length(view: PinochleView) -> int:
    return view.to_choose or 1


def price(view: PinochleView, made: tuple[str, ...], dice: Random, pulse: Pulse) -> Price:
    if view.rules.two_handed:
        return two_handed_prices.price(view, made[0], dice, pulse)
    if auction_prices.prices_it(view, made[0]):
        return auction_prices.price(view, made[0], dice, pulse)
    if view.to_choose:
        return play_prices.pass_price(view, _cards_of(made), dice, pulse)
    instead = auction_prices.playing_on(view, dice, pulse)
    return instead or play_prices.card_price(view, _cards_of(made)[0], dice, pulse)


def result(view: PinochleView) -> float:
    """By how much the round moved the seat's side ahead of the others."""
    ended = view.events[-1]
    assert isinstance(ended, RoundEnded) and view.seat is not None
    return lead_of(view.rules.side_of(view.seat), [side.change for side in ended.sides])


def describe(view: PinochleView, made: tuple[str, ...]) -> str:
    verb, _, rest = made[0].partition(" ")
    if verb == "bid":
        return say("Bid {:,}", Points(int(rest)))
    if verb == "trump":
        return f"Name {SUIT_NAMES[parse_suit(rest)]}"
    order = "Lead" if verb == "play" and not view.trick else _ORDERS.get(verb, verb.capitalize())
    return " ".join([order, *map(card_label, _cards_of(made))])


def _cards_of(made: tuple[str, ...]) -> list[Card]:
    return [parse_card(word) for move in made for word in move.split()[1:]]
