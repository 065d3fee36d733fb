"""A card while the moon is at stake: points count for nothing, and one trick decides."""

from engine.cards import Card, of_suit, suit_of
from engine.pinochle.deck import STRENGTH
from engine.pinochle.player.etiquette import is_partners, lowest_first
from engine.pinochle.player.memory import Memory
from engine.pinochle.tricks import beats, suit_led, winning_play
from engine.pinochle.view import PinochleView


def is_at_stake(view: PinochleView) -> bool:
    if not view.shooting or view.declarer is None:
        return False
    return view.side_tricks[view.rules.side_of(view.declarer)] == sum(view.side_tricks)


def choose_card(memory: Memory) -> tuple[Card, str]:
    """The card, and why."""
    view, trump, cards = memory.view, memory.trump, lowest_first(memory)
    if not view.trick:
        return _lead(memory, cards)
    _, winning = winning_play(view.trick, trump)
    winners = [card for card in cards if beats(card, winning, trump)]
    if winners and (winners == cards or not is_partners(memory)):
        later = memory.yet_to_play(memory.opponents)
        safe = (card for card in winners if memory.holds(card, suit_led(view.trick), later))
        aim = (
            "One trick stops the moon" if view.declarer in memory.opponents else "You need them all"
        )
        return next(safe, winners[-1]), f"{aim}: try for this trick"
    # The card least likely to take a trick, or to guard one that may.
    losers = [card for card in cards if card not in winners]
    card = min(losers, key=lambda card: (_guards(memory, card), STRENGTH[card]))
    return card, "Only tricks count under the moon: keep the cards that may take one"


def worth_trying(memory: Memory, usual: Card) -> list[Card]:
    """For a search, whose playouts are for points and so do not know what a guard is for."""
    cards, trick = lowest_first(memory), memory.view.trick
    if not trick:
        draws_trump = suit_of(usual) == memory.trump and not _above(memory, usual)
        return [usual] if draws_trump else cards
    _, winning = winning_play(trick, memory.trump)
    return [
        c for c in cards if c == usual or beats(c, winning, memory.trump) or not _guards(memory, c)
    ]


def _lead(memory: Memory, cards: list[Card]) -> tuple[Card, str]:
    trump = memory.trump
    sure = [card for card in cards if not _above(memory, card)]
    if trumps := of_suit(sure, trump):
        if any(memory.may_hold(seat, trump) for seat in memory.opponents):
            return trumps[-1], "Draw their trump first: you need every trick"
        if len(sure) < len(cards):
            return trumps[-1], "Run your trump: they may throw away the card that stops you"
    if sure:
        return sure[0], "Nothing left is higher, and you need every trick"
    for card in cards:
        for partner in memory.view.partners:
            if any(
                not _above(memory, top) for top in of_suit(memory.known[partner], suit_of(card))
            ):
                return card, "Lead to your partner's winner: you need every trick"
    return min(cards[::-1], key=lambda card: _above(memory, card)), "This is your likeliest winner"


def _above(memory: Memory, card: Card) -> int:
    """The most higher cards that one opponent may hold."""
    held = (memory.may_hold(seat, suit_of(card)) for seat in memory.opponents)
    return max(sum(strength > STRENGTH[card] for strength in strengths) for strengths in held)


def _guards(memory: Memory, card: Card) -> bool:
    """Whether its suit is just long enough for the best card in it to outlast the higher ones."""
    held = of_suit(memory.view.hand, suit_of(card))
    return len(held) == 1 + _above(memory, max(held, key=STRENGTH.__getitem__))
