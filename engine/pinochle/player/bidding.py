"""A turn in the auction: what the system lets the hand say, and whether normal finds a bid sound.

Expert keeps to the same system, and searches where it leaves a choice: see `calls.py`.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from engine.cards import SUIT_NAMES, Card, Suit, cards_text
from engine.computer import Pulse
from engine.game import Advice
from engine.match import new_match
from engine.pinochle import moves
from engine.pinochle.forms import FORMS
from engine.pinochle.player.hints import in_ten
from engine.pinochle.player.outlook import Outlook
from engine.pinochle.player.rating import chance_of_a_bid, rate, usual_at
from engine.pinochle.player.worth import Ending, MatchWorth, mean_of
from engine.pinochle.rules import Rules
from engine.pinochle.signals import SHOWING, STEP, Auction, Meaning
from engine.pinochle.view import PinochleView
from engine.regulars import NO_MANNER, Manner
from engine.search_table import dice_for
from engine.sentences import Points, say

# The work of an outlook: at first, and in all where that leaves a call close.
NORMAL_WORK, EXPERT_WORK = (140, 560), (500, 1600)
_CLOSE = 0.22  # in the chance of making a bid

# How much more often than to break even an opponent's bid is taken to be made. Less is more
# careful: where cards are passed a bid often hangs on one, and a concession is a wasted deal.
_THEIR_MARGIN, _THEIR_MARGIN_IF_PASSING = 0.06, -0.01
_COMFORTABLE = 0.72  # the least chance for a bid that is higher than it need be
_STRONG_HAND = 0.62  # and for a jump, which promises one
_HURRY = 0.012  # the chance of making the bid that a jump may give up, on average
_STRIDE = 5 * STEP
# Shares of the points in the tricks.
_NERVE = 0.13  # what the boldest manner adds to a hand
_HOPELESS = 0.45  # a quick count this far below the bid needs no outlook
_RISKED_TO_SHOW = 0.2  # by how much a meld bid may pass what a usual partner would make with it
# By the sides: what each takes against a contract, and what one that is made has to spare.
_DEFENCE_AND_SPARE = {2: (1 / 3, 1 / 4), 3: (1 / 6, 1 / 4), 4: (1 / 5, 1 / 8)}
_GREAT_MELD = 3
# How far above the usual hand, in standard deviations, is one that a partner should hear of.
GOOD, STRONG = 0.4, 1.0


def nerve_of(rules: Rules, manner: Manner) -> int:
    """The points that a manner adds to every hand."""
    return round(_NERVE * rules.trick_points * (manner.bold + 0.25 * manner.loose))


def bidding(amount: int, reason: str) -> Advice:
    return Advice(moves.bid(amount), reason, amount=amount)


class Bidder:
    def __init__(
        self, view: PinochleView, dice: Random, pulse: Pulse, manner: Manner, work: tuple[int, int]
    ) -> None:
        assert view.seat is not None
        self._view, self._rules, self._seat = view, view.rules, view.seat
        self._dice, self._pulse, self._work = dice, pulse, work
        self.nerve = nerve_of(view.rules, manner)
        self.auction, self.rating = Auction(view), rate(view.rules, view.hand)
        self._system, self._usual = self.auction.system, usual_at(view.rules)
        self._first = not self.auction.calls_of(view.seat)
        self._partners = self.auction.partners_in(view.seat)
        self._rivals = self.auction.rivals_in(view.seat)
        self._shown = sum(call.meld for call in self.auction.calls if call.seat in view.partners)

    def choose(self) -> Advice:
        if settled := self.by_the_system():
            return settled
        amount = self._view.bids[0]
        if self.auction.partners_bid(self._seat):
            if self._better_than(GOOD) and self.makes(amount, _COMFORTABLE):
                return self.bid(amount)
        elif self.makes(amount, self.needed):
            return self.bid(self.jump() or amount)
        return self.decline()

    def bid(self, amount: int) -> Advice:
        if self.auction.partners_bid(self._seat):
            return bidding(amount, f"Tell your partner, once, that you have good {self._suit} too")
        if amount > self._view.bids[0]:
            return bidding(amount, say("{}: go straight to {}", self.worth(amount), Points(amount)))
        if self.outlook.middle(amount) >= amount:
            return bidding(amount, self.worth(amount))
        why = "the score calls for a risk" if self.desperate else self._if_passed
        return bidding(amount, say("{}, but {}", self.odds(amount), why))

    def decline(self) -> Advice:
        """Where the system would have allowed a bid."""
        amount = self._view.bids[0]
        if self.auction.partners_bid(self._seat):
            return self.drop_out("Your partner has the bid: do not raise it")
        if self.outlook.chance(amount) < _COMFORTABLE:
            return self.drop_out(self.too_risky(amount))
        if self._partners:
            return self.drop_out("Your partner is still in, and may have the better suit")
        return self.drop_out(say("{}, but a pass does as well", self.worth(amount)))

    def drop_out(self, reason: str) -> Advice:
        denies_help = self.auction.pass_by(self._seat, False).meaning is Meaning.NO_HELP
        if denies_help and self._system.is_help(self.rating.plain_meld, self.rating.aces):
            return Advice(moves.HELP, say("{}; show help", reason))
        return Advice(moves.PASS, reason)

    # What the system asks for.

    def by_the_system(self) -> Advice | None:
        """The call, unless the system allows both a pass and a bid that asks for the contract."""
        view, rating, usual = self._view, self.rating, self._usual
        if view.may_misdeal and rating.limit < usual.limit + usual.spread / 2:
            return Advice(moves.MISDEAL, "So many nines, and little else: ask for a new deal")
        if not view.bids:
            return self.drop_out("No bid is higher")
        if partners := self.auction.partners_bid(self._seat):
            return self._answer(partners.meaning)
        return self._shut_out() or self._show() or self._save() or self._stay_out()

    def _answer(self, meaning: Meaning) -> Advice | None:
        """A partner has the bid."""
        amount = self._view.bids[0]
        if meaning in SHOWING:
            if self._has_suit:
                return bidding(
                    amount, f"Your partner has shown meld, and you have {self._suit} to name"
                )
            shown = self._show() if self._rivals else None
            return shown or self.drop_out(self._no_suit)
        if self._insists(meaning):
            return bidding(amount, f"Your {self._suit} are too good to give up")
        if self._first and meaning is not Meaning.SHUT_OUT:
            if self._rivals and (shown := self._show()):
                return shown
            if self._has_suit and (self._rivals or meaning is Meaning.SAVE):
                return None
        return self.decline()

    def _insists(self, meaning: Meaning) -> bool:
        """A side does so once at most, and so never fights."""
        rules, rating, trumps = self._rules, self.rating, self.rating.suits[self.rating.trump]
        raised = any(
            later.seat == self._seat
            and earlier.seat in self._view.partners
            and not {earlier.meaning, later.meaning} & {*SHOWING}
            for earlier, later in pairwise(call for call in self.auction.calls if call.amount)
        )
        if raised or meaning is Meaning.INSIST or not rating.limit:
            return False
        if self._has_great_meld:
            return True
        spare = trumps.length - self._system.trumps - rules.hand_size // 6
        spare += not rules.bids_high  # a run is rare there
        if self._rivals and meaning is Meaning.ASK and self._better_than(STRONG):
            outstanding = self._has_suit  # to pass would leave the contest to a weaker hand
        elif meaning is Meaning.TAKE_OVER:
            outstanding = spare >= -1
        else:
            outstanding = spare >= (meaning is Meaning.SHUT_OUT) and trumps.run_ranks == 5
        return outstanding and self.makes(self._view.bids[0], _COMFORTABLE)

    def _show(self) -> Advice | None:
        """A meld bid, or aces, if a partner can still use the news."""
        view, system, meld = self._view, self._system, self.rating.plain_meld
        if not (self._first and self._partners) or self._all_can_bid_the_most:
            return None
        if self._prefers_own_suit and not self._rules.bids_high:
            return None
        last = view.bid or self._rules.lowest_bid
        steps = min(meld // system.meld_step, (system.ceiling - last) // STEP - 1)
        aces = view.bid is None and self.rating.ace_suits == 4 and last + STEP < system.ceiling
        if aces and steps * system.meld_step <= self._rules.meld_table.aces[1]:
            amount, reason = last + STEP, "This opening shows your partner aces around"
        elif steps >= 2:
            amount = last + steps * STEP
            reason = say("Jump, to show your partner {} meld", Points(steps * system.meld_step))
        else:
            return None
        safe = self._usual.limit + meld - self._usual.meld + self.nerve
        safe += round(_RISKED_TO_SHOW * self._rules.trick_points)
        return bidding(amount, reason) if amount <= safe and self.needed < 0.95 else None

    def _shut_out(self) -> Advice | None:
        """To go straight to the ceiling leaves the others no room to show meld."""
        ceiling, view = self._system.ceiling, self._view
        if self._all_can_bid_the_most and self._rivals and self.makes(view.bids[-1], _COMFORTABLE):
            return bidding(view.bids[-1], "With so much meld about, bid the most at once")
        if not (self._rules.bids_high and self._first and self._rivals and view.bids[0] < ceiling):
            return None
        if self._prefers_own_suit and self._has_suit and self.makes(ceiling, _COMFORTABLE):
            return bidding(ceiling, say("{}: shut the others out", self.worth(ceiling)))
        return None

    def _save(self) -> Advice | None:
        rules, amount = self._rules, self._view.bids[0]
        if self.auction.bid_by(self._seat, amount).meaning is not Meaning.SAVE:
            return None
        limit = self.rating.limit + self.nerve - (amount - rules.stuck_bid)
        if self._has_suit and limit >= self._usual.limit - self._usual.spread / 2:
            return bidding(amount, "Save your partner, who would be stuck as dealer")
        return None

    def _stay_out(self) -> Advice | None:
        """An opponent has the bid, or nobody has."""
        rating, amount, points = self.rating, self._view.bids[0], self._rules.trick_points
        calls, shown = self.auction.calls, self._shown
        if not rating.limit:
            return self.drop_out("You have no marriage to name as trump")
        if self.desperate:
            return None
        if not self._has_suit and rating.sure_meld + shown + points / 2 < amount:
            return self.drop_out(self._no_suit)
        asked = {call.seat for call in calls if call.amount and call.meaning not in SHOWING}
        if asked & {*self._partners} and not (self._seat in asked or self._better_than(GOOD)):
            return self.drop_out("Your partner has asked for trump, and may bid on")
        if rating.limit + shown + self.nerve < amount - _HOPELESS * points:
            return self.drop_out(
                say(
                    "With {} meld at best, {} is far out of reach",
                    Points(rating.sure_meld),
                    Points(amount),
                )
            )
        return None

    def _better_than(self, spreads: float) -> bool:
        """Had the hand only the usual meld outside its trump."""
        limit = self.rating.limit + self.nerve - self.rating.plain_meld + self._usual.meld
        return limit >= self._usual.limit + spreads * self._usual.spread

    @property
    def _has_suit(self) -> bool:
        """Or so much meld to expect that the tricks do not matter."""
        spare = self.rating.limit - self._view.bids[0] - self._rules.trick_points
        return self.rating.suit_length >= self._system.trumps or spare >= 0

    @property
    def _has_great_meld(self) -> bool:
        """That needs its own trump."""
        return (
            self.rating.sure_meld - self.rating.plain_meld >= _GREAT_MELD * self._rules.trick_points
        )

    @property
    def _prefers_own_suit(self) -> bool:
        strong = self._has_suit and self._better_than(STRONG if self._rules.bids_high else -GOOD)
        little_to_show = self.rating.plain_meld < 4 * self._system.meld_step
        return self._has_great_meld or (strong and little_to_show)

    @property
    def _all_can_bid_the_most(self) -> bool:
        return self._usual.limit + self._usual.spread >= self._view.bids[-1]

    # Whether a bid is sound.

    @cached_property
    def outlook(self) -> Outlook:
        outlook = Outlook(self._view, self.rating, self._dice, self._pulse, self.nerve)
        outlook.look(self._work[0])
        return outlook

    def makes(self, amount: int, often: float) -> bool:
        if abs(self.outlook.chance(amount) - often) < _CLOSE:
            self.outlook.look(self._work[1])
        return self.outlook.chance(amount) >= often

    @cached_property
    def needed(self) -> float:
        """The chance at which the least bid does as well for the match as a pass."""
        view, rules, worth = self._view, self._rules, MatchWorth(self._view)
        points, amount = rules.trick_points, view.bids[0]
        meld = self._usual.meld * rules.players // rules.sides
        taken, over = _DEFENCE_AND_SPARE[rules.sides]
        defence = meld + int(points * taken)
        saved = 1 - min(0.8, 1.25 * rules.trick_minimum / points)  # against a bid that is made

        def ending(seat: int, bid: int, made: bool, spare: int) -> Ending:
            endings = []
            for luck in (0.4, 1, 1.6):
                totals = [round(defence * (2 - luck) * (saved if made else 1))] * rules.sides
                totals[rules.side_of(seat)] = round(bid + luck * max(points * over, spare))
                endings.append((1, worth.after(totals, rules.side_of(seat), bid, made)))
            return mean_of(endings)

        rival = self._seat + 1 if view.bidder in (None, *view.partners) else view.bidder
        assert rival is not None
        # Under a rich table of meld, even a usual hand makes far more than a low bid.
        spare = self._usual.limit - (view.bid or amount) - points
        made, lost = (ending(rival, view.bid or amount, end, spare) for end in (True, False))
        even = min(0.8, lost.points / max(1, lost.points - made.points))
        margin = _THEIR_MARGIN_IF_PASSING if rules.pass_cards else _THEIR_MARGIN
        passing = lost.worth + (even + margin) * (made.worth - lost.worth)
        spare = self.rating.limit + self._shown - amount
        spare = max(min(points, spare), spare - points)
        made, lost = (ending(self._seat, amount, end, spare) for end in (True, False))
        return min(0.97, max(0.03, (passing - lost.worth) / max(made.worth - lost.worth, 1e-12)))

    @property
    def desperate(self) -> bool:
        """Whether the score is such that a poor chance is better than a pass."""
        view, bidder = self._view, self._view.bidder
        theirs = bidder is not None and bidder not in view.partners and not view.rules.rounds
        if theirs and view.scores[bidder or 0] + (view.bid or 0) >= view.rules.target:
            return True
        return self.needed < 0.3

    def jump(self) -> int:
        """As high as the others are likely to push the bid anyway; or 0."""
        view, rules, usual, rivals = self._view, self._rules, self._usual, len(self._rivals)
        least = view.bids[0] + 1
        if not rivals or self.auction.partners_bid(self._seat):
            return 0
        if not rules.one_call and (view.bid is None or (self._first and self._system.ceiling)):
            # A first call waits for a contest, unless the bids are far below what hands are worth.
            contested = sum(call.amount > 0 for call in self.auction.calls) > 1
            if not contested and usual.limit - least < rules.trick_points / 2:
                return 0
            least = max(least, self._system.ceiling)
        most = usual.limit + usual.spread * (min(3, rivals) / 8 if rules.one_call else 1)
        if not rules.one_call and view.bid and view.bid > most - _STRIDE:
            most = view.bid + _STRIDE  # two strong hands should not creep up in tens

        def too_dear(amount: int) -> bool:
            """A jump costs something only if the opponents would have stopped below it."""
            if not self.makes(amount, max(_STRONG_HAND, self.needed)):
                return True
            now, then = (chance_of_a_bid(rules, rivals, bid) for bid in (view.bids[0], amount))
            lost = self.outlook.chance(view.bids[0]) - self.outlook.chance(amount)
            return not rules.one_call and (1 - then / max(now, 1e-9)) * lost / 2 > _HURRY

        higher = [amount for amount in view.bids if least <= amount <= most]
        cheap = bisect(higher, False, key=too_dear)
        return higher[cheap - 1] if cheap else 0

    def too_risky(self, amount: int) -> str:
        if self.outlook.middle(amount) < amount:
            return say("{}: {} is too risky", self.worth(amount), Points(amount))
        suit, misses = SUIT_NAMES[self.outlook.trump(amount)], 1 - self.outlook.chance(amount)
        return say(
            "Even with {} you miss {} in {}: too risky", suit, Points(amount), in_ten(misses)
        )

    def odds(self, amount: int) -> str:
        return say("You make {} in {}", Points(amount), in_ten(self.outlook.chance(amount)))

    @property
    def _if_passed(self) -> str:
        bid = self._view.bid
        return say("a pass may leave them trump for {}", Points(bid)) if bid else "it may buy trump"

    @property
    def _suit(self) -> str:
        return SUIT_NAMES[self.rating.trump]

    @property
    def _no_suit(self) -> str:
        top = "a marriage" + " or an ace" * (not self._rules.trump_marriage)
        return f"You have no suit of {self._system.trumps} with {top} to name"

    def worth(self, amount: int) -> str:
        suit, middle = self.outlook.trump(amount), Points(self.outlook.middle(amount))
        name, meld = SUIT_NAMES[suit].capitalize(), Points(self.rating.meld_with(suit))
        return say("{} ({} meld so far) should make about {}", name, meld, middle)


def worth_bidding(rules: Rules, hand: Sequence[Card], pulse: Pulse) -> tuple[int | None, Suit, str]:
    """From a hand alone, before any call: the highest sound bid, its trump, and why."""
    options = {option.name: getattr(rules, option.name) for option in FORMS[0].options}
    hands = [cards_text(hand), *[None] * (rules.players - 1)]
    match = new_match("pinochle", 0, rules.players, options, hands=hands, dealer=rules.players - 1)
    view = match.view(0)
    assert isinstance(view, PinochleView)
    bidder = Bidder(view, dice_for(view), pulse, NO_MANNER, (4 * EXPERT_WORK[1], 0))
    if not bidder.rating.limit:
        return None, bidder.rating.trump, "You have no marriage to name as trump"
    most = bidder.outlook.highest(view.bids, _STRONG_HAND)
    bid = most or view.bids[0]
    return (
        most or None,
        bidder.outlook.trump(bid),
        (bidder.worth if most else bidder.too_risky)(bid),
    )
