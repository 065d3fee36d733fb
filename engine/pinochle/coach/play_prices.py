"""For the coach: what a card, a pass or a burial gave away, in the forms with an auction.

The best choice is expert's. The cost is what the side's own score loses on average, or what the
others' gain if that is more: a counter thrown away costs 10, and a bid thrown away far more.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.cards import Card, card_label, suit_of
from engine.computer import Pulse
from engine.pinochle import moves
from engine.pinochle.deck import without
from engine.pinochle.named_melds import PINOCHLE_CARDS
from engine.pinochle.player import exchange, expert_passing, moon
from engine.pinochle.player.expert_play import CardSearch
from engine.pinochle.player.passing import BURIAL, GIFT, is_wanted, meld_after
from engine.pinochle.player.reasons import fault_of, named
from engine.pinochle.player.trials import Candidate, Choice, Trials
from engine.pinochle.view import PinochleView
from engine.prices import Price
from engine.sentences import Points, say

_CARD_MATTERS, _PASS_MATTERS = 8, 25  # points
# Beside expert's own effort: to find the best choice, and then to compare it on fresh deals.
_FINDING, _COMPARING = 0.5, 0.9
_LEAST_DEALS = 18


class _Duel(NamedTuple):
    """The choice made against the best of the others."""

    cost: float  # negative, if the choice made was the better
    noise: float
    points: float  # of the cost, in meld and tricks
    expected: float


def card_price(view: PinochleView, card: Card, dice: Random, pulse: Pulse) -> Price:
    search, made = CardSearch(view, dice, pulse), (moves.play(card),)
    kind = search.kind_of(card)
    expected = {it: worth for it, worth in search.likely.items() if search.kind_of(it) != kind}
    ours = Candidate(card, search.expected[card], search.trials.doubt)
    if not expected:
        return Price(made, 0, 0, _CARD_MATTERS, search.why(ours, ours))
    theirs, duel = _compared(search.trials, ours, expected, _CARD_MATTERS)
    if duel.cost <= duel.noise / 2:
        obvious = kind == search.kind_of(search.usual)
        saved = _saved(duel, _CARD_MATTERS) * (not obvious or bool(search.edge(ours, theirs)))
        reason = search.why(ours, theirs)
        return Price(made, 0, duel.noise, _CARD_MATTERS, reason, saved, duel.expected)
    better = theirs.choice
    name = f"The {named(better, card)}" if suit_of(better) == suit_of(card) else card_label(better)
    if duel.cost < _CARD_MATTERS / 2:
        reason = say("Close: {} was a shade better", card_label(better))
    else:
        gain = search.edge(theirs, ours) or _more(duel, "takes")
        reason = say("{}. {} {}", fault_of(search.memory, card, better), name, gain)
        if moon.is_at_stake(view):
            reason = say("Only tricks count under the moon. {} {}", name, gain)
    best = (moves.play(better),)
    return Price(best, duel.cost, duel.noise, _CARD_MATTERS, reason, expected=duel.expected)


def pass_price(view: PinochleView, cards: Sequence[Card], dice: Random, pulse: Pulse) -> Price:
    trials, made = (
        expert_passing.trials_for(view, dice, pulse),
        [exchange.move_for(view, c) for c in cards],
    )
    (plan,), expected = exchange.plans_for(view, 1, cards), expert_passing.likely_plans(view)
    obvious = plan.cards == next(iter(expected))
    expected.pop(plan.cards, None)
    if not expected:
        return Price(tuple(made), 0, 0, _PASS_MATTERS, exchange.why_cards(view, cards))
    # Manners are not points, so both are expected to make only what they are worth without them.
    theirs = trials.run(expected, _FINDING)[0]
    (rival,) = exchange.plans_for(view, 1, theirs.choice)
    ours = Candidate(plan.cards, plan.worth - plan.manners, trials.doubt)
    theirs, duel = _compared(
        trials, ours, {rival.cards: rival.worth - rival.manners}, _PASS_MATTERS
    )
    if duel.cost <= duel.noise / 2:
        reason, saved = exchange.why_cards(view, cards), _saved(duel, _PASS_MATTERS) * (not obvious)
        if plan.manners < rival.manners:
            reason = "Not what a partner expects, but it costs nothing here"
        return Price(tuple(made), 0, duel.noise, _PASS_MATTERS, reason, saved, duel.expected)
    reason = say(
        "{}. The better choice {}", _fault_in(view, cards, rival.cards), _more(duel, "makes")
    )
    if duel.cost < _PASS_MATTERS / 2:
        reason = say("Close: the other cards were a shade better")
    best = tuple(exchange.move_for(view, card) for card in rival.cards)
    return Price(best, duel.cost, duel.noise, _PASS_MATTERS, reason, expected=duel.expected)


def _compared(
    trials: Trials[Choice], ours: Candidate[Choice], others: Mapping[Choice, float], matters: float
) -> tuple[Candidate[Choice], _Duel]:
    """On fresh deals, since the rival was picked for doing well on the others. It stops once the
    cost is plainly small or plainly large."""
    found = trials.run(others, _FINDING)[0]
    theirs, left = (
        Candidate(found.choice, found.expected, trials.doubt),
        _COMPARING * trials.playouts,
    )
    while True:
        left -= trials.deal_to([ours, theirs])
        leads = (theirs.lead(ours, measure) for measure in ("ours", "theirs"))
        mean, noise, scale = max(leads, key=lambda lead: abs(lead.mean * lead.scale))
        cost, noise = mean * scale, noise * scale
        plain = cost + noise < matters / 2 or cost - 4 * noise > matters
        if len(ours.endings) >= _LEAST_DEALS and (plain or left <= 0):
            break
    # What loses points may still be right for the match.
    if cost > 0 and theirs.lead(ours).mean <= 0:
        cost = 0
    expected = sum(ending.ours + ending.theirs for ending in ours.endings) / len(ours.endings)
    return theirs, _Duel(cost, noise, theirs.lead(ours, "points").mean, expected)


def _saved(duel: _Duel, matters: float) -> float:
    return -duel.cost if -duel.cost > max(matters, 2 * duel.noise) else 0


def _more(duel: _Duel, verb: str) -> str:
    """Most of a cost may be the risk to a bid, and then the points would seem to deny it."""
    if (points := duel.points) < max(1, duel.cost / 2):
        return "is safer for the score"
    return say("{} about {} more", verb, Points(round(points, -1 if points > 25 else 0)))


def _fault_in(view: PinochleView, cards: Sequence[Card], better: Sequence[Card]) -> str:
    """What the cards did wrong, as a short sentence without its stop."""
    assert view.trump is not None
    trump, purpose = view.trump, exchange.purpose_of(view)
    ours, theirs = (
        meld_after(view.rules, exchange.kept_after(view, plan), plan, trump, purpose)
        for plan in (cards, better)
    )
    sent, kept = without(cards, better), without(better, cards)
    if purpose == GIFT and (wanted := [card for card in kept if is_wanted(card, trump)]):
        return f"The declarer needed your {card_label(wanted[0])}"
    if ours < theirs:
        return say("You broke up {} of meld", Points(theirs - ours))
    if purpose != GIFT:
        if good := [card for card in sent if is_wanted(card, trump) and card not in PINOCHLE_CARDS]:
            return f"You needed your {card_label(good[0])}"
        if purpose != BURIAL and (spare := [card for card in kept if card in PINOCHLE_CARDS]):
            return f"Your partner could have used {card_label(spare[0])}"
    return f"{card_label(kept[0])} should go before {card_label(sent[0])}"
