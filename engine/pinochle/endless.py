"""House rules under which every deal would be passed out, so that a match would never end."""

from functools import lru_cache

from engine.cards import FOUR_SUITS
from engine.pinochle.deck import full_deck
from engine.pinochle.rules import Rules
from engine.sentences import Points, say
from engine.shuffle import Shuffler

_DEALS = 50
_GOOD_DEALS = 5  # of those: a meld that comes less often is nothing to wait for


@lru_cache(maxsize=4)  # a page of house rules asks at every frame
def why_endless(rules: Rules) -> str | None:
    """A dealer who is stuck always scores or is set. With none, somebody must want to bid."""
    if rules.stick_dealer or rules.two_handed:
        return None
    tricks = _good_tricks(rules)
    if rules.trick_minimum > tricks:
        cause = say("hardly any hand takes the least in tricks, {}", Points(rules.trick_minimum))
    elif rules.lowest_bid > tricks + _good_meld(rules):
        cause = say("too little meld counts to make the lowest bid, {}", Points(rules.lowest_bid))
    else:
        return None
    return say("Nobody would bid: {}. Lower that, or stick the dealer.", cause)


def _good_tricks(rules: Rules) -> float:
    """What a declarer can count on in the best deal of twenty, as computer players bid them."""
    if rules.pass_cards and rules.hand_size <= 12:  # a pass does less for a longer hand
        return 0.85 * rules.trick_points
    return (0.78 if rules.widow_size else 0.55 if rules.sides == 4 else 0.72) * rules.trick_points


def _good_meld(rules: Rules) -> int:
    """The meld that counts for the luckiest side, in a good deal."""
    meld_in, size, best = rules.meld_in, rules.hand_size, []
    for deal in range(_DEALS):
        deck = Shuffler(deal, 1).shuffled(full_deck(rules.deck))
        hands = [deck[seat * size : (seat + 1) * size] for seat in range(rules.players)]
        melds = (
            sum(meld_in(hands[seat], trump) for seat in rules.seats_of(side))
            for side in range(rules.sides)
            for trump in FOUR_SUITS
        )
        best.append(rules.meld_that_counts(max(melds)))
    return sorted(best)[-_GOOD_DEALS]
