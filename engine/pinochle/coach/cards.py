"""What was wrong with a card, and what kind of mistake that is."""

from engine.cards import ACE, Card, card_label, rank_of, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.player import card_hints, etiquette, moon, two_handed_hints
from engine.pinochle.player.card_hints import points_of, threat_to
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.stock import StockMemory
from engine.pinochle.player.two_handed_hints import higher_than, hoped_for, ready_melds
from engine.pinochle.tricks import beats
from engine.pinochle.view import PinochleView
from engine.sentences import Points, say


def of_card(view: PinochleView, card: Card, better: Card) -> tuple[str, str]:
    """The kind, and the words. Failing a plain fault, they are a merit that only the better has."""
    kind = "follow" if view.trick else "lead"
    if view.rules.two_handed:
        seen = StockMemory(view)
        ours, theirs = (two_handed_hints.why_card(seen, it) for it in (card, better))
        fault = card != better and _two_handed_fault(seen, card, better)
    elif moon.is_at_stake(view):
        usual, words = moon.choose_card(Memory(view))
        return kind, words if usual == better else ""
    else:
        memory = Memory(view)
        ours, theirs = (card_hints.why_card(memory, it) for it in (card, better))
        fault = card != better and _fault(memory, card, better)
    alike = getattr(ours, "template", ours) == getattr(theirs, "template", theirs)
    return fault or (kind, "" if alike and card != better else theirs)


def _fault(memory: Memory, card: Card, better: Card) -> tuple[str, str] | None:
    view, trump, label = memory.view, memory.trump, card_label(card)
    dearer = points_of(memory, card) > points_of(memory, better)
    if view.winning is None or beats(card, view.winning[1], trump):
        threat = threat_to(memory, card)
        if threat and points_of(memory, card) and (dearer or not threat_to(memory, better)):
            return "counter" if view.trick else "lead", say(
                "{}, so your {} may be lost", threat, label
            )
    if view.winning is None:
        declarer = view.declarer
        if suit_of(card) == trump != suit_of(better) and declarer in memory.opponents:
            return "lead", say(
                "{} draws your own side's trump, which is the declarer's work", label
            )
        return None
    winning = view.winning[1]
    if beats(card, winning, trump):
        enough = beats(better, winning, trump) and not threat_to(memory, better)
        if enough and STRENGTH[card] > STRENGTH[better]:
            return "follow", say(
                "{} should win too, and save {} for another trick", card_label(better), label
            )
    elif dearer and etiquette.is_lost(memory):
        gift = points_of(memory, card)
        return "counter", say(
            "Their {} has the trick, so {} hands them {}", card_label(winning), label, gift
        )
    elif etiquette.is_partners(memory) and points_of(memory, better) > points_of(memory, card):
        return "counter", card_hints.why_card(memory, better)
    elif rank_of(card) == ACE != rank_of(better):
        return "follow", say("{} cannot win this trick: keep it for one of its own", label)
    return None


def _two_handed_fault(memory: StockMemory, card: Card, better: Card) -> tuple[str, str] | None:
    label, led, points = card_label(card), memory.led, memory.stock.points
    left = ready_melds(memory, card)
    for meld in ready_melds(memory, better):
        if meld not in left:
            return "meld", say("{} was part of a meld worth {}", label, Points(meld.points))
    if (hope := hoped_for(memory, card)) and not hoped_for(memory, better):
        worth, lacking = Points(hope[0].points), card_label(hope[1])
        return "meld", say("{} could still meld {}, if you draw {}", label, worth, lacking)
    if led is not None and beats(better, led, memory.trump):
        if not beats(card, led, memory.trump):
            return None
        if suit_of(card) == suit_of(better) and STRENGTH[card] > STRENGTH[better]:
            return "follow", say(
                "{} wins too, and saves {} for another trick", card_label(better), label
            )
    if points[card] >= 10 > points[better]:
        if led is not None and not beats(card, led, memory.trump):
            return "counter", say(
                "{} cannot beat {}, so it hands them {}",
                label,
                card_label(led),
                Points(points[card]),
            )
        if led is None and (over := higher_than(memory, card)) is not None:
            return "lead", say("{} is still out, so your {} may be lost", card_label(over), label)
    if memory.view.stock_size and suit_of(card) == memory.trump != suit_of(better):
        return "follow" if led else "lead", say(
            "{} is trump, worth most once the stock is gone and suit must be followed", label
        )
    return None
