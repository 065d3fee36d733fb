"""A club player's card in a form with an auction, and the manners that expert keeps too."""

from engine.cards import ACE, FOUR_SUITS, SUIT_NAMES, Card, of_suit, rank_of, suit_of
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import CARD_POINTS, STRENGTH
from engine.pinochle.strategy.memory import Memory
from engine.pinochle.strategy.playout import KING
from engine.pinochle.tricks import beats, suit_led, winning_play
from engine.pinochle.view import PinochleView


def playing(card: Card, reason: str) -> Advice:
    return Advice(moves.play(card), reason, (card,))


def concession(view: PinochleView) -> Advice | None:
    """Give up a bid that every trick would not make."""
    if view.may_concede and view.needed is not None and view.seat is not None:
        left = view.rules.trick_points - view.side_points[view.rules.side_of(view.seat)]
        if view.needed > left:
            return Advice(moves.CONCEDE, f"You need {view.needed}, and the tricks hold only {left}")
    return None


def mannerly(memory: Memory) -> list[Card]:
    """The playable cards, weakest first, without those that a partner would not forgive."""
    view, trump = memory.view, memory.trump
    cards = sorted(view.playable, key=lambda card: (suit_of(card) == trump, STRENGTH[card]))
    if view.trick:
        return _counters_for_partner(memory, cards) or cards
    if view.declarer in memory.opponents and memory.may_hold(view.declarer, trump):
        return [card for card in cards if suit_of(card) != trump] or cards
    return cards


def choose_card(memory: Memory) -> Advice:
    cards = mannerly(memory)
    return _follow(memory, cards) if memory.view.trick else _lead(memory, cards)


def _still_to_play(memory: Memory) -> list[int]:
    done = [seat for seat, _ in memory.view.trick]
    return [seat for seat in memory.opponents if seat not in done]


def _counters_for_partner(memory: Memory, cards: list[Card]) -> list[Card]:
    """Those of the cards that add points to a trick that a partner is sure of. Aces stay."""
    view = memory.view
    seat, winning = winning_play(view.trick, memory.trump)
    if seat in memory.opponents:
        return []
    counters = [
        card
        for card in cards
        if STRENGTH[card] >= KING
        and rank_of(card) != ACE
        and not beats(card, winning, memory.trump)
    ]
    if counters and memory.holds(winning, suit_led(view.trick), _still_to_play(memory)):
        return counters
    return []


def _follow(memory: Memory, cards: list[Card]) -> Advice:
    view, trump = memory.view, memory.trump
    led, later = suit_led(view.trick), _still_to_play(memory)
    seat, winning = winning_play(view.trick, trump)
    if _counters_for_partner(memory, cards):
        card = max(cards, key=CARD_POINTS[view.rules.card_points].__getitem__)
        return playing(card, "Your partner's trick looks safe: add a counter to it")
    winners = [card for card in cards if beats(card, winning, trump)]
    ours = seat not in memory.opponents and memory.holds(winning, led, later)
    if not (ours and len(winners) < len(cards)):
        for card in winners:
            if memory.holds(card, led, later):
                return playing(card, "This is your lowest card that should take the trick")
    if len(winners) == len(cards):
        return playing(cards[0], "The trick may yet be lost, so spend as little as you can")
    card = next(card for card in cards if card not in winners)
    if ours:
        return playing(card, "Your partner should take this, and you have no counter to spare")
    return playing(card, "You are unlikely to take this trick: give it your lowest card")


def _lead(memory: Memory, cards: list[Card]) -> Advice:
    view, trump, opponents = memory.view, memory.trump, memory.opponents
    suits = [held for suit in FOUR_SUITS if suit != trump and (held := of_suit(cards, suit))]
    suits.sort(key=lambda held: len(of_suit(view.hand, suit_of(held[0]))))
    for held in suits:
        if memory.holds(held[-1], suit_of(held[-1]), opponents):
            return playing(
                held[-1], f"Cash your best {SUIT_NAMES[suit_of(held[0])][:-1]} before it is trumped"
            )
    trumps = of_suit(cards, trump)
    longest = len(of_suit(view.hand, suit_of(suits[-1][0]))) if suits else 0
    drawing = view.seat == view.declarer and any(memory.may_hold(s, trump) for s in opponents)
    if not suits or (drawing and len(of_suit(view.hand, trump)) > longest):
        if memory.holds(trumps[-1], trump, opponents):
            return playing(trumps[-1], "No opponent can beat this trump")
        return playing(_forcing(trumps), "A low trump drives out the high ones")
    for held in suits:
        suit = suit_of(held[0])
        if any(memory.will_trump(partner, suit) for partner in view.partners) and not any(
            memory.will_trump(seat, suit) for seat in opponents
        ):
            return playing(held[0], f"Your partner may be able to trump {SUIT_NAMES[suit]}")
    return playing(
        _forcing(suits[-1]), "Lead low in your longest side suit, to drive out good cards"
    )


def _forcing(held: list[Card]) -> Card:
    """The best card that is no counter, or else the lowest."""
    return next((card for card in reversed(held) if STRENGTH[card] < KING), held[0])
