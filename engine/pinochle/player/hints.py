"""Why a trump, a pass of cards or a concession, in a player's words; and two choices' figures."""

from collections.abc import Sequence

from engine.cards import (
    ACE,
    FOUR_SUITS,
    KING,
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
from engine.pinochle.player.passing import BURIAL, GIFT, RETURN, is_wanted, meld_after, purpose_of
from engine.pinochle.player.rating import Rating
from engine.pinochle.player.search import PinochleRow
from engine.pinochle.view import PinochleView
from engine.sentences import Points, listed, say


def in_ten(chance: float) -> str:
    """It is an estimate, so it is never none or all."""
    deals = round(10 * chance)
    if deals in (0, 10):
        return "nearly every deal" if deals else "hardly any deal"
    return f"{deals} deal{'s' * (deals > 1)} of 10"


def compared(view: PinochleView, names: Sequence[str], one: PinochleRow, other: PinochleRow) -> str:
    """What the first of two choices does more than the second, once there is a contract."""
    (first, second), ours = names, view.declarer in (view.seat, *view.partners)
    more, fewer = (row.made if ours else 1 - row.made for row in (one, other))
    if more - fewer > 0.08 and round(10 * more) > round(10 * fewer):
        aim = "the moon" if view.shooting else Points(view.bid or 0)
        return _how_often(names, say("{} {}", "make" if ours else "stop", aim), more, fewer)
    if round(10 * one.kept_meld) > round(10 * other.kept_meld) + 1 and not ours:
        return _how_often(names, "score", one.kept_meld, other.kept_meld)
    if (gain := round(one.points - other.points)) > 0:
        return say(
            "With {} you end about {} further ahead than with {}", first, Points(gain), second
        )
    return ""


def _how_often(names: Sequence[str], deed: str, more: float, fewer: float) -> str:
    deals = round(10 * fewer)
    less = f"{deals}" + " of 10" * (round(10 * more) == 10) if deals else "hardly any"
    return say("With {} you {} in {}; with {}, in {}", names[0], deed, in_ten(more), names[1], less)


def why_trump(rating: Rating, suit: Suit) -> str:
    held, name = rating.suits[suit], SUIT_NAMES[suit].capitalize()
    tops = ("", " with the ace,", f" with {held.aces} aces,")[min(2, held.aces)] or ","
    meld = Points(rating.meld_with(suit))
    return say("{} give you {} trump{} and {} meld", name, held.length, tops, meld)


def why_cards(view: PinochleView, cards: Sequence[Card]) -> str:
    """Of a pass or a burial, from the view at its first card."""
    assert view.trump is not None
    rules, trump, purpose = view.rules, view.trump, purpose_of(view)
    kept, whole = without(view.hand, cards), rules.meld_in(view.hand, trump)
    if purpose == GIFT:
        return _why_gift(view, cards, kept, trump)
    shortened = _shortened(cards, kept, trump)
    joining = [it for it in cards if it in PINOCHLE_CARDS and not is_wanted(it, trump)]
    joining *= purpose == RETURN
    if (lost := whole - meld_after(rules, kept, cards, trump, purpose)) > 0:
        spare = [
            it
            for it in kept
            if rules.meld_in(without(kept, [it]), trump) == rules.meld_in(kept, trump)
        ]
        spare.sort(key=lambda it: (suit_of(it) != trump, -STRENGTH[it]))
        if shortened or spare:
            bought = shortened or f"keep {_labels(spare[:2])} for the tricks"
            return say("Give up {} of meld, to {}", Points(lost), bought)
        return say("Every card that you keep is in a meld, so {} of it must go", Points(lost))
    if moved := whole - rules.meld_in(kept, trump):
        bought = shortened or "keep your cards for the tricks"
        return say("Let your partner lay {} of your meld, to {}", Points(moved), bought)
    if joining:
        return say("Your partner keeps pinochle cards, and {} may join one", card_label(joining[0]))
    if shortened:
        return say("These are in no meld: part with them, to {}", shortened)
    if purpose == BURIAL and (points := rules.points_in(cards)):
        return say("These break no meld, and the {} that you bury count for you", Points(points))
    if any(is_wanted(card, trump) for card in cards):
        return say("These leave your {} meld whole", Points(whole))
    return say("Part with losers, and keep every trump, every ace and your {} meld", Points(whole))


def _why_gift(view: PinochleView, cards: Sequence[Card], kept: Sequence[Card], trump: Suit) -> str:
    wanted, meld_in = [card for card in cards if is_wanted(card, trump)], view.rules.meld_in
    what = "trump, aces and the pinochle" if set(wanted) & {*PINOCHLE_CARDS} else "trump and aces"
    if len(wanted) == len(cards):
        kinds = {
            "trump": of_suit(cards, trump),
            "aces": [it for it in cards if rank_of(it) == ACE],
            "pinochle cards": [it for it in cards if it in PINOCHLE_CARDS and suit_of(it) != trump],
        }
        sent = listed([kind for kind, held in kinds.items() if held], "and")
        return say("The declarer needs {}, for meld and for tricks", sent)
    for card in kept:
        if is_wanted(card, trump):
            meld = Points(meld_in(kept, trump) - meld_in(without(kept, [card]), trump))
            if meld:
                return say(
                    "Send what you can, but {} is worth {} in your own meld", card_label(card), meld
                )
            return say("The declarer needs {}: these have {}", what, len(wanted))
    sent = (
        f"Send the {_labels(wanted)} that the declarer needs"
        if wanted
        else "You have no trump or ace"
    )
    if royals := [it for it in without(cards, wanted) if rank_of(it) in (KING, QUEEN)]:
        return say("{}; {} may find a marriage", sent, card_label(royals[0]))
    return say("{}; fill up with what you can spare", sent)


def _labels(cards: Sequence[Card]) -> str:
    return " ".join(map(card_label, cards))


def _shortened(cards: Sequence[Card], kept: Sequence[Card], trump: Suit) -> str:
    """What parting with the cards does for the side suits; or nothing."""
    losers = [card for card in kept if rank_of(card) != ACE]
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


def the_task(view: PinochleView, made: float) -> str:
    """Before the first lead. `made` is the chance of the bid, if the round is played."""
    need, left = Points(view.needed or 0), Points(left_in_tricks(view))
    if need > left:
        return say("You need {}, and all the tricks together hold {}", need, left)
    task = say("{} of the {} in tricks", need, left) if need else "only a trick"
    return say("You need {}, and get it in {}", task, in_ten(made))


def why_not_lead(view: PinochleView, best: PinochleRow, playing_on: PinochleRow) -> str:
    if best.moves == (moves.SHOOT,):
        moon = Points(view.rules.moon)
        return say("You take every trick in {}, and that adds {}", in_ten(best.made), moon)
    if best.chance == 1:
        return "You win the match even if you concede, so give them no tricks"
    return the_task(view, playing_on.made)
