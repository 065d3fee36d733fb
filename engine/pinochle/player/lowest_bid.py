"""The lowest bid that suits a table's other rules."""

from collections.abc import Mapping

from engine.options import Form, Value
from engine.pinochle.forms import rules_for
from engine.pinochle.player.rating import chance_of_a_bid

_OFTEN_ENOUGH = 0.93  # that a hand is worth a bid; not all such hands have a suit to name
_LEAST, _WORTH_CHANGING = 100, 40


def proposed_lowest_bid(form: Form, options: Mapping[str, Value]) -> int:
    """The form's own, or the highest below it at which few deals find no bidder."""
    rules = rules_for(form, form.under(options) | {"lowest_bid": form.defaults["lowest_bid"]})
    bids = range(rules.lowest_bid, _LEAST, -10)
    enough = (bid for bid in bids if chance_of_a_bid(rules, rules.players, bid) >= _OFTEN_ENOUGH)
    return next(enough, _LEAST)


def better_lowest_bid(form: Form, options: Mapping[str, Value]) -> int | None:
    """The proposed one, if theirs is so high that many deals would find no bidder."""
    proposed = proposed_lowest_bid(form, options)
    return proposed if proposed + _WORTH_CHANGING <= int(options["lowest_bid"]) else None
