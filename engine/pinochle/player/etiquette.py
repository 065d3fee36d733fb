"""Which cards a partner would forgive. Normal and expert choose only among those."""

from engine.cards import Card, of_suit, suit_of
from engine.pinochle.deck import CARD_POINTS, COPIES, STRENGTH
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ACE, KING
from engine.pinochle.tricks import beats, suit_led, winning_play


def lowest_first(memory: Memory) -> list[Card]:
    trump = memory.trump
    return sorted(memory.view.playable, key=lambda card: (suit_of(card) == trump, STRENGTH[card]))


def mannerly(memory: Memory) -> list[Card]:
    """The lowest first, and trump last."""
    cards = lowest_first(memory)
    if memory.view.trick:
        return counters_for_partner(memory, cards) or _without_waste(memory, cards)
    declarer, trump = memory.view.declarer, memory.trump
    if declarer in memory.opponents and memory.may_hold(declarer, trump):
        cards = [card for card in cards if suit_of(card) != trump] or cards
    if aces := bare_aces(memory):
        if COPIES[memory.view.rules.deck] > 2:  # where a long suit's aces are trumped as soon
            aces = [card for card in cards if STRENGTH[card] == ACE]
        return [c for c in cards if c in aces or STRENGTH[c] < KING or suit_of(c) == trump]
    return cards


def bare_aces(memory: Memory) -> list[Card]:
    """The side aces with nothing under them, that should take a trick if they are led now."""
    return [
        card
        for card in memory.view.hand
        if STRENGTH[card] == ACE
        and suit_of(card) != memory.trump
        and set(of_suit(memory.view.hand, suit_of(card))) == {card}
        and memory.holds(card, suit_of(card), memory.opponents)
    ]


def counters_for_partner(memory: Memory, cards: list[Card]) -> list[Card]:
    """Those of the cards that add points to a trick that a partner should take. Aces stay."""
    _, winning = winning_play(memory.view.trick, memory.trump)
    counters = [
        card
        for card in cards
        if KING <= STRENGTH[card] < ACE and not beats(card, winning, memory.trump)
    ]
    return counters if counters and (is_partners(memory) or asks_for_the_ace(memory)) else []


def is_partners(memory: Memory) -> bool:
    """Whether a partner is winning the trick, and should still be at its end."""
    trick = memory.view.trick
    seat, winning = winning_play(trick, memory.trump)
    later = memory.yet_to_play(memory.opponents)
    return seat not in memory.opponents and memory.holds(winning, suit_led(trick), later)


def asks_for_the_ace(memory: Memory) -> bool:
    """The declarer has cashed one ace of trump and leads low for the other, and this defender has
    no trump. A declarer's partner gives up its trump, so the trick should be the defenders'."""
    view, trump = memory.view, memory.trump
    leader, led = view.trick[0]
    if leader != view.declarer or leader not in memory.opponents or COPIES[view.rules.deck] > 2:
        return False
    if suit_of(led) != trump or STRENGTH[led] == ACE or of_suit(view.hand, trump):
        return False
    if not any(STRENGTH[card] == ACE for card in of_suit(memory.played[leader], trump)):
        return False
    seat, winning = winning_play(view.trick, trump)
    return seat in view.partners or any(
        STRENGTH[winning] < ACE and ACE in memory.may_hold(partner, trump)
        for partner in memory.yet_to_play(view.partners)
    )


def is_lost(memory: Memory) -> bool:
    """Whether an opponent is winning the trick, and no partner is left who could take it."""
    view, trump = memory.view, memory.trump
    seat, winning = winning_play(view.trick, trump)
    unbeatable = suit_of(winning) == trump and STRENGTH[winning] == ACE
    return seat in memory.opponents and (unbeatable or not memory.yet_to_play(view.partners))


def _without_waste(memory: Memory, cards: list[Card]) -> list[Card]:
    """A card that does not win is the lowest of its suit and count, and on a lost trick the
    cheapest of all. An ace that could be kept is thrown only to a partner."""
    points = CARD_POINTS[memory.view.rules.card_points]
    _, winning = winning_play(memory.view.trick, memory.trump)
    winners = [card for card in cards if beats(card, winning, memory.trump)]
    losers = [card for card in cards if card not in winners]
    if losers and is_lost(memory):
        least = min(points[card] for card in losers)
        losers = [card for card in losers if points[card] == least]
    if losers and not is_partners(memory):
        losers = [card for card in losers if STRENGTH[card] < ACE] or losers
    last = len(memory.view.trick) == memory.view.players - 1
    lowest: dict[tuple[int, ...], Card] = {}
    for card in cards:
        if card in losers or card in winners:
            kind = (card in winners, points[card] if last or card in losers else STRENGTH[card])
            lowest.setdefault((suit_of(card), *kind), card)
    return list(lowest.values())
