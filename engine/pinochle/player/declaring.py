"""The declarer's own choices: which trump to name, and whether to concede or shoot the moon."""

from collections.abc import Callable, Sequence
from random import Random

from engine.cards import SUIT_NAMES, Card, Suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.events import MeldShown
from engine.pinochle.player.bidding import DEALS
from engine.pinochle.player.guessing import PlayGuesser
from engine.pinochle.player.guessing_bids import PartnerGuesser
from engine.pinochle.player.match_worth import MatchWorth
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import Playout, in_suits
from engine.pinochle.player.prospects import Prospects, Worth, worth_of
from engine.pinochle.player.rating import rate
from engine.pinochle.player.tricks_expected import chance_above, judge_for, share_of
from engine.pinochle.view import PinochleView
from engine.sentences import Points, say

PLAY_ON = "play"  # beside the moves CONCEDE and SHOOT
_MOON_IN_SIGHT = 0.8  # the share of the tricks' points from which a shot is worth trying out
_MOON_DEALS = {"easy": 12, "normal": 16, "expert": 120, "coach": 60}

# As Worth, and whether the declarer shot the moon.
ShotWorth = Callable[[Sequence[int], int | None, int, bool, bool], float]


def trump_worths(
    view: PinochleView,
    level: str,
    dice: Random,
    pulse: Pulse,
    worth: Worth,
    trumps: Sequence[Suit] = (),
) -> dict[Suit, float]:
    """Of those trumps, or else of the likely ones, the best by a quick count first."""
    assert view.bid is not None
    rating = rate(view.rules, view.hand)
    prospects = Prospects(view, rating, PartnerGuesser(view, dice), pulse, trumps)
    if len(prospects.all) == 1:
        return {rating.trump: 0}
    prospects.guess(DEALS[level][-1] if view.partners else 1)
    return {
        prospect.trump: worth_of(view.rules, prospect.at(view.bid), worth)
        for prospect in prospects.all
        if prospect.trump is not None
    }


def choose_trump(view: PinochleView, level: str, dice: Random, pulse: Pulse) -> Advice:
    worths = trump_worths(view, level, dice, pulse, MatchWorth(view).after)
    suit = max(worths, key=worths.__getitem__)
    return Advice(moves.trump(suit), why_trump(view, suit))


def why_trump(view: PinochleView, suit: Suit) -> str:
    rating = rate(view.rules, view.hand)
    if rating.lengths[suit] == max(rating.lengths):
        why = "are your longest suit"
    elif rating.melds[suit] > rating.melds[rating.lengths.index(max(rating.lengths))]:
        why = "meld more than your longest suit"
    else:
        why = "are your strongest suit"
    meld = Points(rating.melds[suit])
    return say("{} {}; you meld {} with them", SUIT_NAMES[suit].capitalize(), why, meld)


def known_at_lead(view: PinochleView) -> tuple[Sequence[Card], list[Card], list[Card]]:
    """The declarer's hand, and what its partners and its opponents have shown."""
    partners: list[Card] = []
    rivals: list[Card] = []
    for event in view.events.this_round:
        if isinstance(event, MeldShown) and event.seat != view.seat:
            (partners if event.seat in view.partners else rivals).extend(event.cards)
    return view.hand, partners, rivals


class LeadOutlook:
    """What the tricks should bring, as the declarer sees them before the first lead."""

    def __init__(self, view: PinochleView, level: str, dice: Random, pulse: Pulse) -> None:
        assert view.trump is not None and view.seat is not None
        self._view, judge, points = view, judge_for(view.rules), view.rules.trick_points
        self._need, self._left = max(10, view.needed or 0), _left_in_tricks(view)
        self._doubt = judge.lead_doubt * points
        share = share_of(judge.at_lead.sum_for(view.trump, *known_at_lead(view)))
        self._taken = min(self._left, share * points)
        self._sweeps = 0.0  # the chance of every trick
        if view.may_shoot and self._taken >= _MOON_IN_SIGHT * self._left:
            self._sweeps = _chance_of_every_trick(view, _MOON_DEALS[level], dice, pulse)

    def worths(self, worth: ShotWorth) -> dict[str, float]:
        """Of playing on, of conceding, and of shooting where that is allowed."""
        view, rules, need, left = self._view, self._view.rules, self._need, self._left
        assert view.bid is not None and view.seat is not None
        seat, bid, melds, side = view.seat, view.bid, view.side_meld, rules.side_of(view.seat)

        def ending(taken: float, made: bool, shot: bool = False) -> float:
            each = (left - taken) / (rules.sides - 1)
            saved = each and chance_above(each - max(rules.trick_minimum, 20) + 5, self._doubt / 2)
            totals = [round(saved * (meld + each)) for meld in melds]
            totals[side] = round(melds[side] + view.side_points[side] + taken)
            return worth(totals, seat, bid, made, shot)

        def endings(least: float, most: float, made: bool, shot: bool = False) -> float:
            likely = (self._taken + luck * self._doubt for luck in (-1.2, 0, 1.2))
            return sum([ending(min(left, most, max(least, t)), made, shot) for t in likely]) / 3

        chance = chance_above(self._taken - need + 5, self._doubt) if need <= left else 0
        played = chance * endings(need, left, True) + (1 - chance) * endings(0, need - 10, False)
        # A side that takes every trick does so whether it has said that it will or not.
        played += self._sweeps * max(0, ending(left, need <= left) - played)
        worths = {PLAY_ON: played, moves.CONCEDE: worth(melds, seat, bid, False, False)}
        if view.may_shoot:
            missed = endings(0, left - 20, False, True)
            worths[moves.SHOOT] = missed + self._sweeps * (ending(left, True, True) - missed)
        return worths


def _left_in_tricks(view: PinochleView) -> int:
    """All their points, but for those that the declarer has buried."""
    assert view.seat is not None
    return view.rules.trick_points - view.side_points[view.rules.side_of(view.seat)]


def _chance_of_every_trick(view: PinochleView, deals: int, dice: Random, pulse: Pulse) -> float:
    assert view.trump is not None and view.seat is not None
    rules, seat = view.rules, view.seat
    guesser = PlayGuesser(Memory(view), dice)
    sweeps = 0
    for _ in range(deals):
        pulse()
        playout = Playout(rules, view.trump, seat, list(map(in_suits, guesser.deal()[: rules.players])))
        playout.play_quickly(seat)
        tricks = playout.tricks
        sweeps += tricks[rules.side_of(seat)] == sum(tricks)
    # One miss is added, so that a few lucky deals do not pass for certainty.
    return sweeps / (deals + 1)


def before_leading(view: PinochleView, level: str, dice: Random, pulse: Pulse) -> Advice | None:
    """Concede or shoot, if either is better than the first lead."""
    if not view.may_concede or view.needed is None:
        return None
    worths = LeadOutlook(view, level, dice, pulse).worths(MatchWorth(view).after)
    if level == "easy" and view.needed <= _left_in_tricks(view):
        del worths[moves.CONCEDE]  # it plays on while there is any hope
    best = max(worths, key=worths.__getitem__)
    return None if best == PLAY_ON else Advice(best, why_at_lead(view, best))


def why_at_lead(view: PinochleView, choice: str) -> str:
    need, left = Points(view.needed or 0), _left_in_tricks(view)
    if choice == moves.SHOOT:
        return "Your side should take every trick: shoot the moon"
    if choice == PLAY_ON:
        return say("You need only {} in tricks: play on", need) if need else "Play on for a trick"
    if need > left:
        return say("You need {}, and all the tricks together hold {}", need, Points(left))
    return say("You need {} of the {} in tricks: too many for this hand", need, Points(left))
