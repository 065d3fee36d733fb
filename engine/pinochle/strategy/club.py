"""Normal, in the forms with an auction: a club player's rules, with no search."""

from collections.abc import Sequence

from engine.cards import Card
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.strategy import bidding, card_play, passing
from engine.pinochle.strategy.memory import Memory
from engine.pinochle.strategy.rating import rate
from engine.pinochle.view import Phase, PinochleView


def advise(view: PinochleView) -> Advice:
    if view.phase is Phase.BIDDING:
        return bidding.choose_call(view, rate(view.rules, view.hand))
    if view.phase is Phase.NAMING_TRUMP:
        return bidding.choose_trump(view, rate(view.rules, view.hand))
    if view.phase is Phase.PLAYING:
        return card_play.concession(view) or card_play.choose_card(Memory(view))
    if view.seat == view.declarer:
        reason = "Keep your trump, aces and meld, and shorten a side suit"
    else:
        reason = "The declarer needs your trump and aces most"
    return parting_with(view, rest_of(view, cards_to_part_with(view)), reason)


def cards_to_part_with(view: PinochleView) -> list[Card]:
    """A whole pass or burial, from the hand as it was before any card was chosen."""
    assert view.trump is not None
    choose = passing.to_shed if view.seat == view.declarer else passing.for_declarer
    hand = sorted(view.hand + view.chosen)
    return choose(view.rules, hand, view.trump, view.to_choose + len(view.chosen))


def rest_of(view: PinochleView, plan: Sequence[Card]) -> list[Card]:
    """What is left to do of the plan. A person may have begun with other cards."""
    rest = list(plan)
    for card in view.chosen:
        if card in rest:
            rest.remove(card)
    return rest[: view.to_choose]


def parting_with(view: PinochleView, cards: Sequence[Card], reason: str) -> Advice:
    move = moves.give if view.phase is Phase.GIVING else moves.bury
    return Advice(move(cards[0]), reason, tuple(cards))
