"""Normal's and expert's call: what the system lets the hand say, and whether a bid is worth it."""

from bisect import bisect
from functools import cached_property
from itertools import pairwise
from random import Random

from engine.cards import SUIT_NAMES
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.player.contest import urge
from engine.pinochle.player.guessing_bids import PartnerGuesser
from engine.pinochle.player.match_worth import MatchWorth
from engine.pinochle.player.prospects import (
    Contract,
    Prospect,
    Prospects,
    Worth,
    anothers,
    break_even,
    chance_of_a_bid,
    chance_when_stuck,
    defence,
    worth_of,
)
from engine.pinochle.player.rating import rate, usual_at
from engine.pinochle.rules import Rules
from engine.pinochle.signals import SHOWING, STEP, Auction, Meaning
from engine.pinochle.view import PinochleView
from engine.regulars import NO_MANNER, Manner
from engine.sentences import Points, say

# By level: how many deals to judge at first, and how many if that leaves the call close.
DEALS = {"normal": (15, 54), "expert": (60, 450), "coach": (60, 150)}

_RIVALS_MARGIN = 0.11  # how far above breaking even an opponent's last bid is taken to be
_HURRY = 0.012  # the chance of making the bid that a jump may give up, on average
_SOUND = 0.62  # the least chance of making a jump, which promises a strong hand
_STRIDE = 5 * STEP
_COMFORT = 0.3  # the share of the risk at breaking even that a needlessly high bid does without
# Shares of the points in the tricks.
_NERVE = 0.13  # what the boldest manner adds to a hand
_LEAVE_TO_PARTNER = 0.04  # what is taken off a hand, while a partner may have a better
_CLOSE = 0.1  # a call that this much more or less would change deserves more deals
_HOPELESS = 0.45  # a quick count this far below the bid needs no judging
_RISKED_TO_SHOW = 0.2  # by how much a meld bid may pass what a usual partner would make with it
_GREAT_MELD = 3
# How far above the usual hand, in standard deviations, is one that a partner should hear of.
_GOOD, _STRONG = 0.4, 1.0


def nerve_of(rules: Rules, manner: Manner) -> int:
    """The points that a manner adds to every hand."""
    return round(_NERVE * rules.trick_points * (manner.bold + 0.25 * manner.loose))


def bidding(amount: int, reason: str) -> Advice:
    return Advice(moves.bid(amount), reason, amount=amount)


class Bidder:
    """One turn in the auction."""

    def __init__(
        self,
        view: PinochleView,
        level: str,
        dice: Random,
        pulse: Pulse,
        manner: Manner = NO_MANNER,
    ) -> None:
        assert view.seat is not None
        self._view, self._rules, self._seat = view, view.rules, view.seat
        (self._glance, self._deals), self._dice, self._pulse = DEALS[level], dice, pulse
        # To push the others up gains, but is set more often than a club partner cares to be.
        self.pushes = level != "normal"
        self._worth = MatchWorth(view).after
        self._nerve = nerve_of(view.rules, manner)
        self.auction, self.rating = Auction(view), rate(view.rules, view.hand)
        self._system, self._usual = self.auction.system, usual_at(view.rules)
        self._first = not self.auction.calls_of(view.seat)
        self._partners = self.auction.partners_in(view.seat)
        self._rivals = self.auction.rivals_in(view.seat)
        # With the meld in hand, a pass in the hope of a set would puzzle any partner.
        self._urge = 0 if self.meld_does_it else urge(self.auction, view.seat, self.rating)

    def choose(self) -> Advice:
        view, rating = self._view, self.rating
        if view.may_misdeal and rating.limit < self._usual.limit + self._usual.spread / 2:
            return Advice(moves.MISDEAL, "So many nines, and little else: ask for a new deal")
        if not view.bids:
            return self.drop_out("No bid is higher")
        if partners := self.auction.partners_bid(self._seat):
            return self._answer(partners.meaning)
        return self._shut_out() or self._show() or self._save() or self._compete()

    def drop_out(self, reason: str) -> Advice:
        denies_help = self.auction.pass_by(self._seat, False).meaning is Meaning.NO_HELP
        if denies_help and self.rating.has_help(self._rules):
            return Advice(moves.HELP, say("{}; show help", reason))
        return Advice(moves.PASS, reason)

    # What the system asks for.

    def _answer(self, meaning: Meaning) -> Advice:
        """A partner has the bid."""
        amount, rating = self._view.bids[0], self.rating
        if meaning in SHOWING:
            if self._has_suit:
                return bidding(amount, "Your partner has shown meld, and you have a suit to name")
            shown = self._show() if self._rivals else None
            return shown or self.drop_out("You have no suit to name")
        if self._insists(meaning):
            return bidding(amount, f"Your {SUIT_NAMES[rating.trump]} are too good to give up")
        if self._first and meaning is not Meaning.SHUT_OUT:
            if self._rivals and (shown := self._show()):
                return shown
            unsettled = self._rivals or meaning is Meaning.SAVE
            if (
                unsettled
                and self._has_suit
                and self._better_than(_GOOD)
                and self._comfortable(amount)
            ):
                return bidding(amount, "Tell your partner, once, that you too have a good suit")
        return self.drop_out("Your partner has the bid: do not raise it")

    def _insists(self, meaning: Meaning) -> bool:
        """A side does so once at most, and so never fights."""
        rules, rating, calls = self._rules, self.rating, self.auction.calls
        bids = [call for call in calls if call.amount]
        raised = any(
            later.seat == self._seat
            and earlier.seat in self._view.partners
            and not {earlier.meaning, later.meaning} & {*SHOWING}
            for earlier, later in pairwise(bids)
        )
        if raised or meaning is Meaning.INSIST or not rating.limit:
            return False
        if rating.sure_meld - rating.plain_meld >= _GREAT_MELD * rules.trick_points:
            return True
        spare = rating.lengths[rating.trump] - self._system.trumps - rules.hand_size // 6
        spare += not rules.bids_high  # a run is rare there
        if self._rivals and meaning is Meaning.ASK and self._better_than(_STRONG):
            outstanding = self._has_suit  # to pass would leave the contest to a weaker hand
        elif meaning is Meaning.TAKE_OVER:
            outstanding = spare >= -1
        else:
            outstanding = spare >= (meaning is Meaning.SHUT_OUT) and rating.has_run
        return outstanding and self._comfortable(self._view.bids[0])

    def _show(self) -> Advice | None:
        """A meld bid, or aces, if a partner can still use the news."""
        view, system, meld = self._view, self._system, self.rating.plain_meld
        if not (self._first and self._partners):
            return None
        last = view.bid or self._rules.lowest_bid
        steps = min(meld // system.meld_step, (system.ceiling - last) // STEP - 1)
        if self._prefers_own_suit and not self._rules.bids_high:
            return None
        aces = view.bid is None and self.rating.ace_suits == 4 and last + STEP < system.ceiling
        if aces and steps * system.meld_step <= self._rules.meld_table.aces[1]:
            amount, reason = last + STEP, "This opening shows your partner aces around"
        elif steps >= 2:
            amount = last + steps * STEP
            reason = say("Jump, to show your partner {} meld", Points(steps * system.meld_step))
        else:
            return None
        safe = self._usual.limit + meld - self._usual.meld + self._nerve
        safe += round(_RISKED_TO_SHOW * self._rules.trick_points)
        return bidding(amount, reason) if amount <= safe else None

    def _shut_out(self) -> Advice | None:
        """To go straight to the ceiling leaves the others no room to show meld."""
        ceiling, view = self._system.ceiling, self._view
        if not (self._rules.bids_high and self._first and self._rivals and view.bids[0] < ceiling):
            return None
        if self._prefers_own_suit and self._has_suit and self._comfortable(ceiling):
            return bidding(ceiling, say("{}: shut the others out", self._outlook(ceiling)))
        return None

    def _save(self) -> Advice | None:
        rules, amount = self._rules, self._view.bids[0]
        if self.auction.bid_by(self._seat, amount).meaning is not Meaning.SAVE:
            return None
        limit = self.rating.limit + self._nerve - (amount - rules.stuck_bid)
        if self._has_suit and limit >= self._usual.limit - self._usual.spread / 2:
            return bidding(amount, "Save your partner, who would be stuck as dealer")
        return None

    @property
    def _asked(self) -> bool:
        return any(call.meaning not in SHOWING for call in self.auction.calls_of(self._seat))

    @property
    def _partner_has_asked(self) -> bool:
        """One who is still in."""
        asking = (Meaning.ASK, Meaning.SHUT_OUT, Meaning.INSIST)
        return any(c.seat in self._partners and c.meaning in asking for c in self.auction.calls)

    def _better_than(self, spreads: float) -> bool:
        return self._suit_worth >= self._usual.limit + spreads * self._usual.spread

    @property
    def _has_suit(self) -> bool:
        return self.rating.suit_length >= self._system.trumps

    @property
    def _suit_worth(self) -> int:
        """The hand's limit, had it only the usual meld outside its trump."""
        return self.rating.limit + self._nerve - self.rating.plain_meld + self._usual.meld

    @property
    def _prefers_own_suit(self) -> bool:
        rating, points = self.rating, self._rules.trick_points
        if rating.sure_meld - rating.plain_meld >= _GREAT_MELD * points:
            return True
        strong = self._better_than(_STRONG if self._rules.bids_high else -_GOOD)
        return strong and self._has_suit and rating.plain_meld < 4 * self._system.meld_step

    # Whether a bid is worth it.

    def _compete(self) -> Advice:
        """An opponent has the bid, or nobody has."""
        rules, rating, amount = self._rules, self.rating, self._view.bids[0]
        if not rating.limit:
            return self.drop_out("You have no marriage to name as trump")
        if not (self._has_suit or self.meld_does_it or self._last_chance):
            return self.drop_out("You have no suit to name")
        if self._partner_has_asked and not (self._better_than(_GOOD) or self._asked):
            return self.drop_out("Your partner has asked for trump, and may bid on")
        far = rating.limit + self._shown + self._nerve < amount - _HOPELESS * rules.trick_points
        if far and not self._last_chance:
            return self.drop_out(say("Your hand is worth well under {}", Points(amount)))
        close = round(_CLOSE * rules.trick_points)
        if self.gain_of(amount, close) > 0 >= self.gain_of(amount, -close):
            self.prospects.guess(self._deals)
        if self.gain_of(amount) <= 0:
            return self.drop_out(self._why_not(amount))
        if (jump := self._jump()) > amount:
            return bidding(jump, say("{}: go straight to {}", self._outlook(jump), Points(jump)))
        if self.contract_at(amount)[0].middle < amount:
            why = "they should not have it so cheaply" if self._view.bid else "a pass does worse"
            why = "the others may go out" if self._last_chance else why
            return bidding(amount, f"It is a risk, but {why}")
        return bidding(amount, self._outlook(amount))

    @property
    def _shown(self) -> int:
        return sum(call.meld for call in self.auction.calls if call.seat in self._view.partners)

    @property
    def meld_does_it(self) -> bool:
        """Whether the side's known meld leaves no more than half the tricks to take."""
        reach = self.rating.sure_meld + self._shown + self._rules.trick_points / 2
        return bool(self._view.bids) and reach >= self._view.bids[0]

    def _why_not(self, amount: int) -> str:
        if self._urge >= 0 or self.contract_at(amount)[1].chance < _SOUND:
            return self.too_risky(amount)
        if self._partners:
            return "Your partner is still in, and may have the better suit"
        return say("At {} they may well be set: let them play it", Points(self._view.bid or 0))

    def _jump(self) -> int:
        """As high as the others are likely to push the bid anyway; or 0."""
        view, usual = self._view, self._usual
        rules, least = self._rules, view.bids[0] + 1
        if not self._rivals:
            return 0
        if not rules.one_call and (view.bid is None or (self._first and self._system.ceiling)):
            # A first call waits for a contest, unless the bids are far below what hands are worth.
            contested = sum(call.amount > 0 for call in self.auction.calls) > 1
            if not contested and usual.limit - least < rules.trick_points / 2:
                return 0
            least = max(least, self._system.ceiling)
        most = usual.limit + usual.spread * (min(3, len(self._rivals)) / 8 if rules.one_call else 1)
        if not rules.one_call and view.bid and view.bid > most - _STRIDE:
            most = view.bid + _STRIDE  # two strong hands should not creep up in tens
        higher = [amount for amount in view.bids if least <= amount <= most]
        fine = self._comfortable if rules.one_call else self._cheap
        too_high = bisect(higher, False, key=lambda amount: not fine(amount))
        return higher[too_high - 1] if too_high else 0

    def _cheap(self, amount: int) -> bool:
        """A jump costs something only if the opponents would have stopped below it."""
        rules, lowest = self._rules, self._view.bids[0]
        self.prospects.guess(self._deals)
        now, then = (chance_of_a_bid(rules, len(self._rivals), bid) for bid in (lowest, amount))
        chances = [self.contract_at(bid, self._nerve)[1].chance for bid in (lowest, amount)]
        cost = (1 - then / max(now, 1e-9)) * (chances[0] - chances[1]) / 2
        if rules.players == 4 and chances[1] < _SOUND:  # larger tables' auctions would drag
            return False
        return cost <= _HURRY and self.gain_of(amount) > 0

    @property
    def _last_chance(self) -> bool:
        """Whether the opponents' bid would end the match."""
        view, bidder = self._view, self._view.bidder
        if bidder is None or view.bid is None or self._rules.rounds:
            return False
        return view.scores[bidder] + view.bid >= self._rules.target

    def _comfortable(self, amount: int) -> bool:
        even = break_even(self._rules, amount)
        enough = even + _COMFORT * (1 - even)
        if self.contract_at(amount, self._nerve)[1].chance < enough - 0.1:
            return False
        self.prospects.guess(self._deals)
        return self.contract_at(amount, self._nerve)[1].chance >= enough

    @cached_property
    def prospects(self) -> Prospects:
        guesser = PartnerGuesser(self._view, self._dice)
        prospects = Prospects(self._view, self.rating, guesser, self._pulse)
        prospects.guess(self._glance)
        return prospects

    def contract_at(self, amount: int, nerve: int = 0) -> tuple[Prospect, Contract]:
        """With the trump that makes it most often."""
        contracts = [(prospect, prospect.at(amount, nerve)) for prospect in self.prospects.all]
        return max(contracts, key=lambda pair: pair[1].chance * (pair[1].total + amount))

    def gain_of(self, amount: int, nerve: int = 0) -> float:
        """Of that bid over a pass. They differ only if it would be the last, so take it as that."""
        nerve += self._nerve
        if self._partners and not self._rules.one_call:
            nerve -= round(_LEAVE_TO_PARTNER * self._rules.trick_points)
        return self.worth_of(self.contract_at(amount, nerve)[1], self._worth) - self._passing

    @cached_property
    def _passing(self) -> float:
        return self.worth_of_a_pass(self._worth, self._urge if self.pushes else min(0, self._urge))

    def worth_of(self, contract: Contract, worth: Worth) -> float:
        return worth_of(self._rules, contract, worth, self._seat, self.rating)

    def worth_of_a_pass(self, worth: Worth, added: float = 0) -> float:
        """`added` goes on the declarer's chance, and may take that past 0 or 1."""
        view, rules = self._view, self._rules

        def left_to(declarer: int, bid: int, chance: float) -> float:
            if (declarer - self._seat) % rules.sides:
                chance = min(0.99, max(0.01, chance - defence(view, self.rating)))
            return self.worth_of(anothers(rules, declarer, bid, chance + added), worth)

        chance = break_even(rules, view.bid or rules.lowest_bid) + _RIVALS_MARGIN
        if rules.one_call:
            chance += _COMFORT * (1 - chance)
        if view.bidder is not None and view.bid is not None:
            return left_to(view.bidder, view.bid, chance)
        if rules.stick_dealer:
            unbid = left_to(view.dealer, rules.stuck_bid, chance_when_stuck(rules))
        else:
            unbid = worth([0] * rules.sides, None, 0, False)
        if not self._rivals:
            return unbid
        opened = left_to(self._rivals[0], rules.lowest_bid, chance)
        return unbid + (opened - unbid) * chance_of_a_bid(rules, len(self._rivals), view.bids[0])

    def too_risky(self, amount: int) -> str:
        if self.contract_at(amount)[0].middle < amount:
            return say("{}: {} is too risky", self._outlook(amount), Points(amount))
        return say("Even with {} you would miss {} too often", self._suit(amount), Points(amount))

    def _outlook(self, amount: int) -> str:
        """It quotes no chance, which would turn on who plays the cards and on who bids next."""
        middle = Points(self.contract_at(amount)[0].middle)
        return say("With {} you should make about {}", self._suit(amount), middle)

    def _suit(self, amount: int) -> str:
        trump = self.contract_at(amount)[0].trump
        return SUIT_NAMES[self.rating.trump if trump is None else trump]


def choose_call(
    view: PinochleView, level: str, dice: Random, pulse: Pulse, manner: Manner
) -> Advice:
    return Bidder(view, level, dice, pulse, manner).choose()
