"""What a choice does, in a player's words. Only the view is used."""

from collections.abc import Sequence

from engine.cards import (
    FOUR_SUITS,
    QUEEN,
    SUIT_NAMES,
    Card,
    Suit,
    card_label,
    of_suit,
    rank_of,
    suit_of,
)
from engine.pinochle import moves
from engine.pinochle.deck import STRENGTH, without
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player import etiquette
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.passing import BURIAL, GIFT, RETURN, is_wanted, meld_after, purpose_of
from engine.pinochle.player.playout import ACE, KING
from engine.pinochle.player.rating import Rating
from engine.pinochle.player.search import PinochleRow
from engine.pinochle.tricks import beats, suit_led, winning_play
from engine.pinochle.view import PinochleView
from engine.sentences import Points, say

_TELLING = 0.08  # a difference in the chance of making the bid, or of saving the meld


def why_trump(rating: Rating, suit: Suit) -> str:
    lengths = [held.length for held in rating.suits]
    if lengths[suit] == max(lengths):
        why = "are your longest suit"
    elif rating.meld_with(suit) > rating.meld_with(lengths.index(max(lengths))):
        why = "meld more than your longest suit"
    else:
        why = "are your strongest suit"
    meld = Points(rating.meld_with(suit))
    return say("{} {}; you meld {} with them", SUIT_NAMES[suit].capitalize(), why, meld)


def why_cards(view: PinochleView, cards: Sequence[Card]) -> str:
    """Of a pass or a burial, from the view at its first card."""
    assert view.trump is not None
    rules, trump, purpose, kept = (
        view.rules,
        view.trump,
        purpose_of(view),
        without(view.hand, cards),
    )
    if purpose == GIFT:
        return _why_gift(cards, kept, trump, rules.meld_in(kept, trump))
    shortened = _shortened(cards, kept, trump)
    joins = purpose == RETURN and any(
        it in PINOCHLE_CARDS and not is_wanted(it, trump) for it in cards
    )
    lost = rules.meld_in(view.hand, trump) - meld_after(rules, kept, cards, trump, purpose)
    if lost > 0:
        hoped = "send your partner a pinochle card" if joins else "keep better cards for the tricks"
        return say("Give up {} of meld, to {}", Points(lost), shortened or hoped)
    if purpose == RETURN and (sent := rules.meld_in(cards, trump)):
        return say("These meld {} in your partner's hand too, and clear yours", Points(sent))
    if joins:
        return "Your partner has kept any pinochle cards: send yours to join them"
    if shortened:
        return f"Part with these, to {shortened}"
    if purpose == BURIAL and (points := rules.points_in(cards)):
        return say("The {} that you bury count for you", Points(points))
    return "Keep your trump, aces and meld, and shorten a side suit"


def _why_gift(cards: Sequence[Card], kept: Sequence[Card], trump: Suit, meld: int) -> str:
    wanted = [card for card in cards if is_wanted(card, trump)]
    if any(is_wanted(card, trump) for card in kept) and len(wanted) < len(cards):
        return say("Send what you can without breaking your {} meld", Points(meld))
    if any(card in PINOCHLE_CARDS for card in wanted):
        return f"With {SUIT_NAMES[trump]} the declarer wants the pinochle, trump and aces"
    if any(rank_of(card) >= QUEEN and card not in wanted for card in cards):
        return "Send any trump and aces; a spare king or queen may find a marriage"
    if len(wanted) < len(cards):
        return "Send any trump and aces, and then what you can best spare"
    return "The declarer needs your trump and aces most"


def _shortened(cards: Sequence[Card], kept: Sequence[Card], trump: Suit) -> str:
    """What parting with the cards does for the side suits; or nothing."""
    losers = [card for card in kept if STRENGTH[card] < ACE]
    rid = [
        it for it in FOUR_SUITS if it != trump and of_suit(cards, it) and not of_suit(losers, it)
    ]
    names = [SUIT_NAMES[suit] for suit in rid[:2]]
    if any(of_suit(kept, suit) for suit in rid[:2]):
        return f"have no loser in {' or '.join(names)}"
    return f"be able to trump {' and '.join(names)}" if names else ""


def left_in_tricks(view: PinochleView) -> int:
    """Before the first lead: all their points, but for those that the declarer has buried."""
    return view.rules.trick_points - sum(view.side_points)


def why_not_lead(view: PinochleView, move: str) -> str:
    need, left = Points(view.needed or 0), Points(left_in_tricks(view))
    if move == moves.SHOOT:
        return "Your side should take every trick: shoot the moon"
    if need > left:
        return say("You need {}, and all the tricks together hold {}", need, left)
    if need < left / 2:
        return "Conceding keeps the tricks from the others, and the score needs no more"
    return say("You need {} of the {} in tricks: too many for this hand", need, left)


def edge(view: PinochleView, best: PinochleRow, other: PinochleRow) -> str:
    """What the best card plainly does more than the other, beyond taking points; or nothing."""
    assert view.bid is not None
    made = best.made - other.made
    if view.declarer in (view.seat, *view.partners):
        aim = "the moon" if view.shooting else Points(view.bid)
        return say("makes {} more often", aim) if made > _TELLING else ""
    if made < -_TELLING:
        return f"{'stops the moon' if view.shooting else 'sets the bid'} more often"
    return "saves your meld more often" if best.kept_meld - other.kept_meld > _TELLING else ""


def why_rather(view: PinochleView, best: PinochleRow, other: PinochleRow, card: Card) -> str:
    found = edge(view, best, other)
    return found and say("This {} than {}", found, card_label(card))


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
