"""How hard to contest an opponent's bid, at a table for four.

A bid is weighed as if it were the last, but often it is not: it may push the others too high, or
take the contract from a partner with a better hand. The calls also tell how sound their bid is.
All that comes to one number, which `build/pinochle_contest.py` fits by self-play.
"""

from operator import mul

from engine.pinochle.player.card_tables import family_of
from engine.pinochle.player.rating import Rating, usual_at
from engine.pinochle.player.weights import CONTEST
from engine.pinochle.signals import SHOWING, Auction, Meaning


def urge(auction: Auction, seat: int, rating: Rating) -> float:
    """What to add to the chance that the opponents make their bid, in weighing a pass."""
    weights = CONTEST.get(family_of(auction.rules))
    if not weights or auction.rules.one_call or not auction.high or auction.partners_bid(seat):
        return 0
    return float(sum(map(mul, weights, signs(auction, seat, rating))))


def signs(auction: Auction, seat: int, rating: Rating) -> list[float]:
    """Each is on the table's own scale, so that the weights hold under house rules."""
    assert auction.high
    rules, high, usual = auction.rules, auction.high, usual_at(auction.rules)
    partners, others = auction.calls_of((seat + 2) % 4), auction.calls_of((high.seat + 2) % 4)
    partner_asked, other_asked = (
        any(call.amount and call.meaning not in SHOWING for call in calls)
        for calls in (partners, others)
    )
    partner_in = bool(auction.partners_in(seat))
    height = max(-2, min(2, (high.amount - usual.limit) / usual.spread))
    return [
        1,
        height,
        max(0, height),
        partner_in,
        partner_in and partner_asked,
        high.meaning in SHOWING,
        len(auction.rivals_in(seat)) > 1,
        other_asked,
        any(call.meaning is Meaning.NO_HELP for call in others),
        min(1, rating.plain_meld / rules.trick_points),
        min(3, rating.suit_length - auction.system.trumps) / 2,
    ]
