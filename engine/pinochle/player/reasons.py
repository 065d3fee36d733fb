"""What a card does, in a player's words, and what was wrong with another. Only the view is used."""

from engine.cards import QUEEN, RANK_NAMES, SUIT_NAMES, Card, card_label, of_suit, rank_of, suit_of
from engine.pinochle.deck import CARD_POINTS, STRENGTH
from engine.pinochle.player import etiquette
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ACE, KING
from engine.pinochle.tricks import beats, suit_led, winning_play


def why_card(memory: Memory, card: Card) -> str:
    return _why_follow(memory, card) if memory.view.trick else _why_lead(memory, card)


def _why_lead(memory: Memory, card: Card) -> str:
    view, trump, opponents, suit = memory.view, memory.trump, memory.opponents, suit_of(card)
    name, holds = SUIT_NAMES[suit], memory.holds(card, suit, opponents)
    trumps_out = any(memory.may_hold(seat, trump) for seat in opponents)
    if suit == trump:
        if holds:
            return "No opponent can beat this trump" + ", and it draws theirs" * trumps_out
        return "This drives out a higher trump, and makes your others good"
    if holds:
        if card in etiquette.bare_aces(memory) and ACE in map(
            STRENGTH.__getitem__, of_suit(memory.unseen, suit)
        ):
            return "Cash a bare ace, before it falls under another"
        return f"Cash your winner in {name}" + " before it is trumped" * trumps_out
    if any(memory.will_trump(seat, suit) for seat in opponents):
        return f"An opponent looks out of {name}: make them spend a trump"
    if any(memory.will_trump(seat, suit) for seat in view.partners):
        return f"Your partner may be able to trump {name}"
    if any(STRENGTH[c] == ACE for seat in view.partners for c in of_suit(memory.known[seat], suit)):
        return f"Lead to your partner's ace of {name}"
    if len(of_suit(view.hand, suit)) == 1 and of_suit(view.hand, trump):
        return f"Lead your last {name[:-1]}, and you can trump the next"
    if rank_of(card) == QUEEN:
        return "It takes a counter to beat a queen, so this drives out good cards"
    if STRENGTH[card] >= KING:
        return f"This drives out the high {name}"
    return f"A low {name[:-1]} risks nothing, and keeps your good cards"


def _why_follow(memory: Memory, card: Card) -> str:
    view, trump = memory.view, memory.trump
    led, later = suit_led(view.trick), memory.yet_to_play(memory.opponents)
    _, winning = winning_play(view.trick, trump)
    counts = STRENGTH[card] >= KING
    if beats(card, winning, trump):
        lower = [
            other
            for other in view.playable
            if beats(other, winning, trump) and STRENGTH[other] < STRENGTH[card]
        ]
        if not memory.holds(card, led, later):
            if lower:
                return "Play high: they must spend a better card to beat it"
            return "The trick may yet be lost, so spend as little as you can"
        if not any(memory.holds(other, led, later) for other in lower):
            return "This is your lowest card that should take the trick"
        return (
            "Take the trick with a counter, while it can still be brought home"
            if counts
            else ("This takes the trick, and keeps a low card to lead")
        )
    if etiquette.is_partners(memory):
        if counts:
            return "Your partner's trick looks safe: add a counter to it"
        return "Your partner should take this, and you have no counter to spare"
    if counts and etiquette.asks_for_the_ace(memory):
        return "Your partner should have the other ace of trump: add a counter"
    if counts and any(STRENGTH[other] < KING for other in view.playable):
        if etiquette.is_lost(memory):
            return "The trick is lost: this is the card that you can best spare"
        return "Your partner has a good chance of this trick: risk a counter"
    if counts:
        return "Every card that you may play counts: this is the least use"
    if suit_of(card) != led:
        return (
            f"Throw a {SUIT_NAMES[suit_of(card)][:-1]} that counts least, and keep your good cards"
        )
    if any(beats(other, winning, trump) for other in view.playable):
        return "Let this trick go, and keep your high card for a richer one"
    return "You cannot take this trick: give it a low card"


def named(card: Card, beside: Card) -> str:
    """ "ten", or "10♥" where the other card is of another suit."""
    return RANK_NAMES[rank_of(card)] if suit_of(card) == suit_of(beside) else card_label(card)


def fault_of(memory: Memory, card: Card, better: Card) -> str:
    """What went wrong with the card, as a short sentence without its stop."""
    view, trump, ours = memory.view, memory.trump, named(card, better)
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
        return f"Your {ours} could have waited"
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
