"""What a card does in the two-handed game; or nothing, where no sentence fits the position."""

from engine.cards import SUIT_NAMES, TEN, Card, card_label, of_suit, rank_of, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.named_melds import Meld
from engine.pinochle.player.stock import StockMemory
from engine.pinochle.tricks import beats
from engine.sentences import Points, say


def why_card(memory: StockMemory, card: Card) -> str:
    if memory.led is not None:
        return _why_reply(memory, card, memory.led)
    return (_why_lead if memory.view.stock_size else _why_last_lead)(memory, card)


def ready_melds(memory: StockMemory, without: Card | None = None) -> list[Meld]:
    """Those that could be laid after this trick, the best first, if that card is played to it."""
    if not memory.view.stock_size:
        return []
    _, ready = memory.keeping.prospects(memory.draws, len(memory.unseen))
    held = memory.keeping.held
    return [it for it in ready if without is None or it.cards.count(without) < held[without]]


def hoped_for(memory: StockMemory, card: Card) -> tuple[Meld, Card] | None:
    """The best meld that needs this card and lacks only one, which may yet be drawn."""
    for kind, meld, cards, copies in memory.stock.melds if memory.draws else ():
        free = memory.keeping.free[kind]
        lacking = [it for it in cards for _ in range(copies - free[it])]
        if (
            len(lacking) == 1
            and lacking[0] in memory.unseen
            and card in cards
            and 0 < free[card] <= copies
        ):
            return meld, lacking[0]
    return None


def higher_than(memory: StockMemory, card: Card) -> Card | None:
    """The best of its suit that the other hand has or may have, if that beats it."""
    theirs = of_suit(memory.known + memory.unseen, suit_of(card))
    top = max(theirs, key=STRENGTH.__getitem__, default=card)
    return top if STRENGTH[top] > STRENGTH[card] else None


def _cheap(memory: StockMemory, card: Card) -> str:
    """What makes it a card to part with, if anything."""
    points = Points(memory.stock.points[card])
    if points >= 10 or len(ready_melds(memory, card)) < len(ready_melds(memory)):
        return ""
    cheapest = min(memory.stock.points[it] for it in memory.view.playable)
    if not memory.view.stock_size and points > cheapest:
        return ""
    counts = say("counts only {}", points) if points else "counts nothing"
    if not memory.view.stock_size or hoped_for(memory, card):
        return say("{} {}", card_label(card), counts)
    use = "has been melded" if card in memory.keeping.face_up else "is near no meld"
    return say("{} {}, and {}", card_label(card), counts, use)


def _why_lead(memory: StockMemory, card: Card) -> str:
    label = card_label(card)
    ready = ready_melds(memory, card)
    if not higher_than(memory, card):
        but = "Nothing" if suit_of(card) == memory.trump else "Only a trump"
        if ready:
            return say(
                "{} beats {}: win the trick, and meld {}", but, label, Points(ready[0].points)
            )
        points = Points(memory.stock.points[card])
        return (
            say("{} beats {}, so it should bring its {} home", but, label, points) if points else ""
        )
    if suit_of(card) == memory.trump and ready:
        meld = Points(ready[0].points)
        return say("Only a higher trump beats {}, and a win lets you meld {}", label, meld)
    if rank_of(card) == TEN and suit_of(card) != memory.trump:
        return say("{} is in no meld, and it costs them an ace or a trump to take it", label)
    cheap = _cheap(memory, card)
    return cheap and say("{}: a safe lead", cheap)


def _why_reply(memory: StockMemory, card: Card, led: Card) -> str:
    label, theirs, points = card_label(card), card_label(led), memory.stock.points
    if beats(card, led, memory.trump):
        if ready := ready_melds(memory, card):
            return say("{} takes {}, and lets you meld {}", label, theirs, Points(ready[0].points))
        if pot := points[card] + points[led]:
            return say("{} beats {}: you take {}, and lead next", label, theirs, Points(pot))
        return say("{} counts nothing, and wins you the lead", label)
    winners = [it for it in memory.view.playable if beats(it, led, memory.trump)]
    if winners and points[led] < 10:
        least = min(winners, key=lambda it: (suit_of(it) == memory.trump, STRENGTH[it]))
        worth = say("only {}", Points(points[led])) if points[led] else "nothing"
        return say("{} counts {}, so keep {} for a better trick", theirs, worth, card_label(least))
    cheap = _cheap(memory, card)
    return cheap and say("{} {}: {}", "Let go of" if winners else "You cannot beat", theirs, cheap)


def _why_last_lead(memory: StockMemory, card: Card) -> str:
    """With the stock gone, the other hand is all that has not been seen."""
    label, suit, trump = card_label(card), suit_of(card), memory.trump
    replies = memory.view.rules.playable(
        memory.unseen + memory.known, ((memory.seat, card),), trump
    )
    takers = [reply for reply in replies if beats(reply, card, trump)]
    if not takers:
        if suit == trump == suit_of(replies[0]):
            return say("They have no trump above {}, and it draws one of theirs", label)
        return say("By the cards gone, they have nothing that may take {}", label)
    if suit_of(takers[0]) != suit:
        return say("They have no {}, so {} forces out a trump", SUIT_NAMES[suit], label)
    least = min(takers, key=STRENGTH.__getitem__)
    better = " or better" * (len(set(takers)) > 1)
    return say("They must spend {}{} to take {}", card_label(least), better, label)
