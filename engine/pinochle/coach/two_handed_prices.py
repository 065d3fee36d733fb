"""For the coach: what a card or a meld gave away in the two-handed game.

While there is a stock the price comes from expert's weights, and after that from its search.
"""

from random import Random

from engine.cards import Card, card_label, parse_card, suit_of
from engine.computer import Pulse
from engine.pinochle import moves
from engine.pinochle.player import two_handed
from engine.pinochle.player.endgame import Endgame
from engine.pinochle.player.stock import FITTED
from engine.pinochle.player.stock_memory import StockMemory
from engine.pinochle.tricks import beats
from engine.pinochle.view import Phase, PinochleView
from engine.prices import Price
from engine.sentences import Points, say

_MATTERS = 10
_WEIGHED, _UNSOLVED = 6, 7  # the noise in a price from the weights, and from a search cut short
_OWN_SHARE = 0.5  # of a change in the lead: the rest is the other player's gain


def price(view: PinochleView, move: str, dice: Random, pulse: Pulse) -> Price:
    if view.phase is Phase.MELDING:
        return _meld(view, move)
    memory, card = StockMemory(view), parse_card(move.split()[1])
    return (
        _with_stock(memory, card, dice, pulse) if view.stock_size else _at_end(memory, card, pulse)
    )


def _with_stock(memory: StockMemory, card: Card, dice: Random, pulse: Pulse) -> Price:
    worths = two_handed.card_worths(memory, True, dice, pulse)
    best = max(worths, key=lambda each: (worths[each], each == card))
    cost, reason = _OWN_SHARE * (worths[best] - worths[card]), two_handed.why_card(memory, best)
    if cost >= _MATTERS / 2:
        reason = say("{}. {} was better", _fault_of(memory, card, best), card_label(best))
    elif best != card:
        reason = f"Close: {card_label(best)} was a shade better"
    return Price((moves.play(best),), cost, _WEIGHED, _MATTERS, reason)


def _fault_of(memory: StockMemory, card: Card, best: Card) -> str:
    keep, ready = memory.holding.prospects(memory.draws, len(memory.unseen))
    led, trump, label = memory.led, memory.trump, card_label(card)
    for meld in ready:
        if card in meld.cards and memory.holding.held[card] == meld.cards.count(card):
            return say("{} was part of a meld worth {}", label, Points(meld.points))
    if led is not None and beats(best, led, trump) and not beats(card, led, trump):
        if ready:
            return say("This trick would have let you meld {}", Points(ready[0].points))
        return "This trick was worth taking"
    if keep[card] - memory.stock.strengths[card] > _MATTERS:
        return f"{label} could still have made a meld"
    if suit_of(card) == trump != suit_of(best):
        return "Trump is worth more once the stock is gone"
    if memory.stock.points[card] > memory.stock.points[best]:
        lost = led is not None and not beats(card, led, trump)
        return f"{label} {'went to their trick' if lost else 'was too good to risk here'}"
    return f"{label} was {'unlikely to win the trick' if led is None else 'worth keeping'}"


def _at_end(memory: StockMemory, card: Card, pulse: Pulse) -> Price:
    view = memory.view

    def search(*among: Card) -> tuple[Card, int, bool]:
        endgame = Endgame(view.rules, memory.trump, two_handed.ENDGAME_EFFORT, pulse)
        return endgame.best(list(view.hand), memory.unseen + memory.known, memory.led, among)

    best, most, certain = search()
    _, points, sure = (best, most, certain) if best == card else search(card)
    noise = 0 if certain and sure else _UNSOLVED
    if points >= most:
        return Price(
            (moves.play(card),), 0, noise, _MATTERS, two_handed.why_at_the_end(points, sure)
        )
    more = say("about {}" if noise else "{}", Points(most - points))
    reason = say("Every card could be counted: {} takes {} more", card_label(best), more)
    return Price((moves.play(best),), most - points, noise, _MATTERS, reason)


def _meld(view: PinochleView, move: str) -> Price:
    """A meld that is put off may yet be laid after another trick."""
    best = two_handed.choose_meld(view, "expert")
    points = {offer.move: offer.meld.points for offer in view.meld_offers}
    if move == moves.DIX or (view.may_dix and move != moves.DRAW):
        return Price((move,), 0, 0, _MATTERS, "The dix and a meld may be laid in either order")
    most = max(points.values(), default=0) + view.may_dix * view.rules.meld_table.dix[1]
    if move == best.move or points.get(move) == most:
        reason = best.reason if move == best.move else "No meld of yours is worth more"
        return Price((move,), 0, 0, _MATTERS, reason)
    # The chance that no later trick lets it be laid.
    lost = FITTED.patience ** (view.stock_size // 2)
    cost = (most - points.get(move, 0)) * (max(lost, 0.5) if move == moves.DRAW else lost)
    reason = say("You could have melded {}, and may not get another chance", Points(most))
    return Price((best.move,), cost, cost / 4, _MATTERS, reason)
