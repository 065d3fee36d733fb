"""What a card does in a form with an auction. Each sentence is said only where the seat can tell
that it is so, and where none fits the text is empty."""

from collections.abc import Sequence

from engine.cards import QUEEN, SUIT_NAMES, TEN, Card, Suit, card_label, of_suit, rank_of, suit_of
from engine.pinochle.deck import CARD_POINTS, COPIES, STRENGTH
from engine.pinochle.player import etiquette
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ACE, KING, card_from
from engine.pinochle.tricks import beats, suit_led, winning_play
from engine.sentences import Points, say


def why_card(memory: Memory, card: Card) -> str:
    view = memory.view
    if not view.trick:
        return (_trump_lead if suit_of(card) == memory.trump else _side_lead)(memory, card)
    seat, winning = winning_play(view.trick, memory.trump)
    if beats(card, winning, memory.trump):
        return _taking(memory, card, winning)
    return (_to_them if seat in memory.opponents else _to_partner)(memory, card, winning)


def threat_to(memory: Memory, card: Card) -> str:
    """What may yet beat a card that is winning the trick, as the start of a sentence."""
    view, trump, suit = memory.view, memory.trump, suit_of(card)
    led, later = suit_led(view.trick) if view.trick else suit, memory.yet_to_play(memory.opponents)
    if memory.holds(card, led, later):
        return ""
    for seat in later:
        if suit != trump and _must_trump(memory, seat, led):
            return f"{_who(memory, seat)} has no {SUIT_NAMES[led]}"
    for seat in later:
        higher = [it for it in of_suit(memory.known[seat], suit) if STRENGTH[it] > STRENGTH[card]]
        if higher and suit == led:
            return f"{_who(memory, seat)} has shown {card_label(higher[0])}"
    if (top := _top_against(memory, suit, later)) > STRENGTH[card]:
        over = card_from(suit, top)
        other = COPIES[view.rules.deck] == 2 and _out(memory, suit).count(over) == 1
        which = "The other " if other else "Another " * (over in view.hand)
        return f"{which}{card_label(over)} is still out"
    return _few_out(memory, led)


def points_of(memory: Memory, card: Card) -> Points:
    return Points(CARD_POINTS[memory.view.rules.card_points][card])


def _who(memory: Memory, seat: int) -> str:
    view = memory.view
    if seat == view.declarer and seat in memory.opponents:
        return "The declarer"
    if seat in view.partners:
        return "Your partner" if len(view.partners) == 1 else "A partner"
    return "The next player" if seat == (memory.seat + 1) % view.players else "An opponent"


def _out(memory: Memory, suit: Suit) -> list[Card]:
    """Neither played nor in this hand."""
    known = (it for seat, cards in enumerate(memory.known) if seat != memory.seat for it in cards)
    return of_suit([*memory.unseen, *known], suit)


def _few_out(memory: Memory, suit: Suit) -> str:
    count, name = len(_out(memory, suit)), SUIT_NAMES[suit]
    return f"Only one {name[:-1]} is still out" if count == 1 else f"Only {count} {name} are out"


def _top_against(memory: Memory, suit: Suit, seats: Sequence[int]) -> int:
    return max((it for seat in seats for it in memory.may_hold(seat, suit)), default=0)


def _must_trump(memory: Memory, seat: int, suit: Suit) -> bool:
    """It surely has none of the suit, and may have a trump."""
    return not memory.may_hold(seat, suit) and bool(memory.may_hold(seat, memory.trump))


def _trump_lead(memory: Memory, card: Card) -> str:
    label, trump = card_label(card), memory.trump
    top = _top_against(memory, trump, memory.opponents)
    if not top:
        return say("No opponent has a trump, so {} cannot lose to them", label)
    if top <= STRENGTH[card]:
        out = len(_out(memory, trump))
        return say("No opponent can beat {}, and it draws trump: {} still out", label, out)
    threat, best = (
        threat_to(memory, card),
        max(memory.view.hand, key=lambda it: (suit_of(it) == trump, STRENGTH[it])),
    )
    if STRENGTH[best] > STRENGTH[card]:
        return say("{}: draw high trump with {}, and keep {}", threat, label, card_label(best))
    return say("{}: whoever can beat {} must spend a higher trump", threat, label)


def _side_lead(memory: Memory, card: Card) -> str:
    view, trump, suit = memory.view, memory.trump, suit_of(card)
    label, name, held = card_label(card), SUIT_NAMES[suit], of_suit(view.hand, suit)
    if memory.holds(card, suit, memory.opponents):
        if card in etiquette.bare_aces(memory) and card in _out(memory, suit):
            return say("{} is bare, and would fall under another ace: cash it now", label)
        if _top_against(memory, trump, memory.opponents):
            return say(
                "No opponent has a higher {}: cash {} before it is trumped", name[:-1], label
            )
        return say("No opponent can beat or trump {}", label)
    for seat in view.partners:
        if _must_trump(memory, seat, suit):
            return say("{} has no {}, and may trump {}", _who(memory, seat), name, label)
    for seat in memory.opponents:
        if _must_trump(memory, seat, suit):
            return say("{} has no {}: make them spend any trump", _who(memory, seat), name)
    for seat in view.partners:
        if card_from(suit, ACE) in memory.known[seat]:
            return say("{} has the ace of {}: lead to it", _who(memory, seat), name)
    if len(held) == 1 and of_suit(view.hand, trump) and _out(memory, suit):
        return say("{} is your last {}, so you can trump the next", label, name[:-1])
    top = _top_against(memory, suit, memory.opponents)
    if top <= STRENGTH[card]:
        return say("{}, so {} wins or draws a trump", _few_out(memory, suit), label)
    if top == ACE and rank_of(card) != TEN and TEN in map(rank_of, held):
        return say("{} may draw out the ace, and make your ten good", label)
    if rank_of(card) == QUEEN:
        return say("Only a counter beats a queen, so {} draws out their good {}", label, name)
    if STRENGTH[card] >= KING:
        over = "an ace" if rank_of(card) == TEN else "an ace or a ten"
        return say("In {} only {} beats {}, so it may draw one out", name, over, label)
    if points_of(memory, card) > min(points_of(memory, other) for other in view.hand):
        return ""
    return say("{}: give up the lead cheaply, with {}", threat_to(memory, card), label)


def _taking(memory: Memory, card: Card, winning: Card) -> str:
    view, label, under = memory.view, card_label(card), card_label(winning)
    winners = [it for it in view.playable if beats(it, winning, memory.trump)]
    lower = sorted(
        (it for it in winners if STRENGTH[it] < STRENGTH[card]), key=STRENGTH.__getitem__
    )
    if threat := threat_to(memory, card):
        if not lower:
            return say("{}, so beat {} as cheaply as you can", threat, under)
        over = {ACE: "a trump", ACE - 1: "an ace or a trump"}.get(STRENGTH[card], "a better card")
        over = "a higher trump" if suit_of(card) == memory.trump else over
        return say("{} may be beaten, but it costs them {}", label, over)
    if not lower:
        higher = max(winners, key=STRENGTH.__getitem__)
        if higher == card:
            return say("{} is your only card that beats {}", label, under)
        return say("{} is enough to beat {}, so keep {}", label, under, card_label(higher))
    if threat := threat_to(memory, lower[-1]):
        return say("{}, so {} could lose: play {}", threat, card_label(lower[-1]), label)
    if points_of(memory, card) > points_of(memory, lower[0]):
        return say(
            "{} should take {}, and bring its own {} home", label, under, points_of(memory, card)
        )
    return say(
        "{} and {} should both take {}, and count the same", label, card_label(lower[0]), under
    )


def _to_partner(memory: Memory, card: Card, winning: Card) -> str:
    label, theirs, points = card_label(card), card_label(winning), points_of(memory, card)
    richest = max(memory.view.playable, key=lambda it: (points_of(memory, it), -STRENGTH[it]))
    if threat := threat_to(memory, winning):
        if points == min(points_of(memory, it) for it in memory.view.playable):
            return say("{}: your partner's {} may lose, so play low", threat, theirs)
        return say("Your partner's {} may well hold: risk {} on it", theirs, label)
    if points and (card == richest or STRENGTH[card] >= KING):
        return say("Your partner's {} should win: add {}, for {} more", theirs, label, points)
    if not points_of(memory, richest):
        return say("Your partner's {} should win, but you have no counter to add", theirs)
    if STRENGTH[richest] == ACE or beats(richest, winning, memory.trump):
        keep = card_label(richest)
        return say("Your partner's {} should win: keep {} for a trick of its own", theirs, keep)
    return ""


def _to_them(memory: Memory, card: Card, winning: Card) -> str:
    view, label, theirs = memory.view, card_label(card), card_label(winning)
    if winners := [it for it in view.playable if beats(it, winning, memory.trump)]:
        return say("You need not beat {}: keep {} for later", theirs, card_label(winners[0]))
    points, playable = points_of(memory, card), [points_of(memory, it) for it in view.playable]
    if points == min(playable):
        if not points:
            return say("You cannot beat {}, and {} gives them nothing", theirs, label)
        best = max(view.playable, key=STRENGTH.__getitem__)
        if STRENGTH[best] > STRENGTH[card]:
            return say(
                "You cannot beat {}: give up {}, and keep {}", theirs, label, card_label(best)
            )
        return say("You cannot beat {}, and no card that you may play counts less", theirs)
    if etiquette.asks_for_the_ace(memory):
        return "The declarer leads low, so your partner may have the ace: add a counter"
    for seat in memory.yet_to_play(view.partners):
        higher = _top_against(memory, suit_of(winning), [seat]) > STRENGTH[winning]
        ruffs = suit_of(winning) != memory.trump and memory.will_trump(seat, suit_of(winning))
        if higher or ruffs:
            return say(
                "{} plays later, and may beat {}: risk a counter", _who(memory, seat), theirs
            )
    return ""
