"""Why the best row of a table beats the one that was chosen; or, if that is no fault, its merit."""

from collections.abc import Sequence

from engine.cards import RANK_NAMES, Card, card_label, parse_suit, rank_of, suit_of
from engine.coaching import Reason
from engine.computer import carry_on
from engine.pinochle import moves
from engine.pinochle.deck import CARD_POINTS, STRENGTH, without
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player import etiquette, hints, moon, two_handed
from engine.pinochle.player.bidding import EXPERT_WORK, Bidder
from engine.pinochle.player.exchange import cards_of
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.passing import GIFT, is_wanted, meld_after, purpose_of
from engine.pinochle.player.playout import KING
from engine.pinochle.player.rating import rate
from engine.pinochle.player.search import PinochleRow
from engine.pinochle.player.stock import StockMemory
from engine.pinochle.signals import Meaning, call_made_by
from engine.pinochle.tricks import beats, suit_led, winning_play
from engine.pinochle.view import Phase, PinochleView
from engine.regulars import NO_MANNER
from engine.search_table import SearchTable, dice_for
from engine.sentences import Points, say

KINDS = {
    "bid": "Bidding",
    "trump": "Naming trump",
    "pass": "Passing and burying",
    "concede": "Conceding and shooting",
    "lead": "Leading",
    "follow": "Playing to a trick",
    "meld": "Melding",
}


def reason(
    view: PinochleView, table: SearchTable[PinochleRow], made: PinochleRow, faulted: bool
) -> Reason:
    best = table.best if faulted else made
    if view.phase is Phase.BIDDING:
        return Reason(_of_call(view, made.moves[0]) if faulted else "", "bid")
    if view.phase is Phase.NAMING_TRUMP:
        suit = parse_suit(best.moves[0][-1])
        return Reason(hints.why_trump(rate(view.rules, view.hand), suit), "trump")
    if view.phase is Phase.MELDING:
        return Reason(two_handed.choose_meld(view, "expert").reason if faulted else "", "meld")
    cards, better = cards_of(made.moves), cards_of(best.moves)
    if view.to_choose:
        fault = _fault_in(view, cards, better) if faulted else ""
        return Reason(fault or hints.why_cards(view, better), "pass")
    if not (cards and better):
        return Reason("" if better else hints.why_not_lead(view, best.moves[0]), "concede")
    return Reason(_of_card(view, cards[0], better[0]), "follow" if view.trick else "lead")


def _of_call(view: PinochleView, move: str) -> str:
    if move == moves.MISDEAL:
        return ""
    bidder = Bidder(view, dice_for(view), carry_on, NO_MANNER, EXPERT_WORK)
    call, rating = call_made_by(view, bidder.auction, move), bidder.rating
    if call.meaning is Meaning.ACES and rating.ace_suits < 4:
        return "That opening promised aces around"
    if call.meaning is Meaning.MELD and call.meld > rating.plain_meld:
        promised, held = Points(call.meld), Points(rating.plain_meld)
        return say("That promised {} meld in any trump, and you had {}", promised, held)
    if call.amount and rating.limit and not bidder.makes(call.amount, 0.5):
        return bidder.too_risky(call.amount)
    return ""


def _of_card(view: PinochleView, card: Card, better: Card) -> str:
    if view.rules.two_handed:
        return _with_stock(StockMemory(view), card, better) if view.stock_size else ""
    if moon.is_at_stake(view):
        return ""
    memory = Memory(view)
    return hints.why_card(memory, card) if card == better else _fault_of(memory, card, better)


def _with_stock(memory: StockMemory, card: Card, better: Card) -> str:
    _, ready = memory.keeping.prospects(memory.draws, len(memory.unseen))
    for meld in ready if card != better else ():
        if card in meld.cards and memory.keeping.held[card] == meld.cards.count(card):
            return say("{} was part of a meld worth {}", card_label(card), Points(meld.points))
    return two_handed.why_card(memory, card) if card == better else ""


def _fault_in(view: PinochleView, cards: Sequence[Card], better: Sequence[Card]) -> str:
    assert view.trump is not None
    trump, purpose = view.trump, purpose_of(view)
    ours, theirs = (
        meld_after(view.rules, without(view.hand, plan), plan, trump, purpose)
        for plan in (cards, better)
    )
    if purpose == GIFT and (wanted := [c for c in without(better, cards) if is_wanted(c, trump)]):
        return f"The declarer needed your {card_label(wanted[0])}"
    if ours < theirs:
        return say("You broke up {} of meld", Points(theirs - ours))
    good = [
        it for it in without(cards, better) if is_wanted(it, trump) and it not in PINOCHLE_CARDS
    ]
    return f"You needed your {card_label(good[0])}" if good and purpose != GIFT else ""


def _named(card: Card, beside: Card) -> str:
    """ "ten", or "10♥" where the other card is of another suit."""
    return RANK_NAMES[rank_of(card)] if suit_of(card) == suit_of(beside) else card_label(card)


def _fault_of(memory: Memory, card: Card, better: Card) -> str:
    """What went wrong with the card, if that is plain."""
    view, trump, ours = memory.view, memory.trump, _named(card, better)
    points = CARD_POINTS[view.rules.card_points]
    if not view.trick:
        suit, opponents = suit_of(card), memory.opponents
        if any(memory.will_trump(seat, suit) for seat in opponents) and points[card]:
            return f"Your {ours} was likely to be trumped"
        if suit == trump and view.declarer in opponents:
            return "A trump lead helps the declarer"
        holds = memory.holds(card, suit, opponents)
        if not holds and memory.holds(better, suit_of(better), opponents):
            return "You had a winner to cash"
        if not holds and STRENGTH[card] >= KING:
            return f"Your {ours} was likely to be beaten"
        if suit_of(better) == trump != suit:
            return "It was time to lead trump"
        return ""
    _, winning = winning_play(view.trick, trump)
    later = memory.yet_to_play(memory.opponents)
    if beats(card, winning, trump):
        if not memory.holds(card, suit_led(view.trick), later):
            return f"Your {ours} was likely to be beaten"
        if STRENGTH[card] > STRENGTH[better]:
            return f"Your {ours} was more than the trick needed"
        return "You could have brought a counter home"
    if beats(better, winning, trump):
        return "You could have tried for this trick"
    if points[better] > points[card]:
        return "Your partner could have taken a counter"
    if etiquette.is_partners(memory) or not points[card]:
        return f"Your {ours} was worth keeping"
    if etiquette.is_lost(memory):
        taker = (
            "trump" if suit_of(winning) != suit_led(view.trick) else RANK_NAMES[rank_of(winning)]
        )
        return f"Your {ours} went to their {taker}"
    return f"Your {ours} was likely to go to them"
