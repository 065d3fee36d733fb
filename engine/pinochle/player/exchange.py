"""Normal's pass or burial, and the reason for one. It is one choice, made in several moves."""

from collections.abc import Sequence

from engine.cards import ACE, FOUR_SUITS, KING, QUEEN, SUIT_NAMES, Card, of_suit, rank_of, suit_of
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import without
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player import passing
from engine.pinochle.player.passing import BURIAL, GIFT, RETURN, Plan, is_wanted
from engine.pinochle.view import Phase, PinochleView
from engine.sentences import Points, say

_WIDTH = 5  # how many plans it keeps in mind


def choose_cards(view: PinochleView) -> Advice:
    plan = plans_for(view, _WIDTH)[0]
    if not is_begun(view, plan.cards):
        plan = plans_for(view, _WIDTH, view.chosen)[0]
    return going_on_with(view, plan.cards)


def purpose_of(view: PinochleView) -> str:
    if view.phase is Phase.BURYING:
        return BURIAL
    return RETURN if view.seat == view.declarer else GIFT


def plans_for(view: PinochleView, width: int, begun: Sequence[Card] = ()) -> list[Plan]:
    """From the hand as it was before any card was chosen."""
    assert view.trump is not None
    hand, count = sorted(view.hand + view.chosen), view.to_choose + len(view.chosen)
    return passing.plans(view.rules, hand, view.trump, count, purpose_of(view), width, begun)


def is_begun(view: PinochleView, cards: Sequence[Card]) -> bool:
    """Whether the cards chosen so far are among these. A person may have begun with others."""
    return not without(view.chosen, cards)


def going_on_with(view: PinochleView, cards: Sequence[Card]) -> Advice:
    return parting_with(view, without(cards, view.chosen), why_cards(view, cards))


def parting_with(view: PinochleView, cards: Sequence[Card], reason: str) -> Advice:
    return Advice(move_for(view, cards[0]), reason, tuple(cards))


def move_for(view: PinochleView, card: Card) -> str:
    return moves.give(card) if view.phase is Phase.GIVING else moves.bury(card)


def kept_after(view: PinochleView, cards: Sequence[Card]) -> list[Card]:
    return without(view.hand + view.chosen, cards)


def why_cards(view: PinochleView, cards: Sequence[Card]) -> str:
    assert view.trump is not None
    rules, trump, purpose, kept = view.rules, view.trump, purpose_of(view), kept_after(view, cards)
    pinochle = any(card in PINOCHLE_CARDS for card in cards)
    if purpose == GIFT:
        wanted = [card for card in cards if is_wanted(card, trump)]
        if any(is_wanted(card, trump) for card in kept) and len(wanted) < len(cards):
            return say(
                "Send what you can without breaking your {} meld",
                Points(rules.meld_in(kept, trump)),
            )
        if pinochle and any(card in PINOCHLE_CARDS for card in wanted):
            return f"With {SUIT_NAMES[trump]} the declarer wants the pinochle, trump and aces"
        if any(rank_of(card) in (KING, QUEEN) and card not in wanted for card in cards):
            return "Send any trump and aces; a spare king or queen may find a marriage"
        if len(wanted) < len(cards):
            return "Send any trump and aces, and then what you can best spare"
        return "The declarer needs your trump and aces most"
    if purpose == RETURN and pinochle and not any(is_wanted(c, trump) for c in PINOCHLE_CARDS):
        return "Your partner has kept any pinochle cards: send yours to join them"
    if purpose == RETURN and (sent := rules.meld_in(cards, trump)):
        return say("These meld {} in your partner's hand too, and clear yours", Points(sent))
    for suit in FOUR_SUITS:
        if suit != trump and suit in map(suit_of, cards):
            if not (left := of_suit(kept, suit)):
                return f"This leaves you no {SUIT_NAMES[suit]}, so you can trump them"
            if all(rank_of(card) == ACE for card in left):
                return f"This leaves you no loser in {SUIT_NAMES[suit]}"
    if purpose == BURIAL and (points := rules.points_in(cards)):
        return say("The {} that you bury count for you", Points(points))
    return "Keep your trump, aces and meld, and shorten a side suit"
