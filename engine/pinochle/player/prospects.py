"""What a contract is likely to bring: the seat's own, on guessed deals, or another's."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from engine.cards import FOUR_SUITS, Suit
from engine.computer import Pulse
from engine.pinochle.deck import COPIES
from engine.pinochle.player.guessing_bids import PartnerGuesser
from engine.pinochle.player.rating import Rating, count_for, rate, usual_at
from engine.pinochle.player.tricks_expected import chance_above, gathered, judge_for, share_of
from engine.pinochle.rules import Rules
from engine.pinochle.scoring import changes_of, lead_of
from engine.pinochle.signals import meld_scale
from engine.pinochle.view import PinochleView

# What a round's result is worth to the seat: from the totals, the declarer, the bid, and whether
# it was made. It is a chance of winning the match for a player, and points for the coach.
Worth = Callable[[Sequence[int], int | None, int, bool], float]

# These are shares of the points in the tricks.
_LIKELY_TRUMP = 0.16  # how far below the best suit another is still worth judging
_WINDFALL = 1.6  # beyond the bid, more meld is too rare to count on
_LUCK = 0.2  # how far a side's total falls from what it expected
_CAUTION = 0.08  # by how much a hand's limit is above the most that it bids
_SET_BY = 0.08  # what a side that is set lacks in tricks
_USUAL_WORK = 80  # in a deal of twelve cards each, judged for three trumps
_MEAN_MELD = 1.25  # times the middle one


class Contract(NamedTuple):
    """A contract's two ends."""

    declarer: int
    bid: int
    chance: float
    total: float  # of the declarer's side, when it is made
    taken: float  # in tricks, when it is made


class Prospect:
    """The seat's own contract, as its meld and its tricks on each guessed deal."""

    def __init__(self, view: PinochleView, trump: Suit | None) -> None:
        """With no `trump`, it is named once the widow is seen."""
        assert view.seat is not None
        self.trump, self._seat, self._rules = trump, view.seat, view.rules
        self._doubt = judge_for(view.rules).before_doubt * view.rules.trick_points
        self.deals: list[tuple[int, float]] = []

    @property
    def middle(self) -> int:
        """The total that the side makes half the time, in tens."""
        totals = sorted([meld + taken for meld, taken in self.deals])
        return max(0, 10 * round(totals[len(totals) // 2] / 10))

    def at(self, bid: int, nerve: int = 0) -> Contract:
        """`nerve` is what the bidder counts on, beyond what the judge does."""
        rules, doubt = self._rules, self._doubt
        most = max(bid, min(self.deals)[0]) + _WINDFALL * rules.trick_points
        chances = totals = tricks = 1e-9
        least, points = rules.trick_minimum, rules.trick_points
        for meld, taken in self.deals:
            need = (bid - meld if bid - meld > least else least) - nerve
            if need <= points:
                chance = chance_above(taken - need + 5, doubt)
                if taken < need:  # when it is made, the tricks have gone well
                    taken = need + doubt * chance
                chances += chance
                totals += chance * (meld + taken if meld + taken < most else most)
                tricks += chance * taken
        chance = chances / len(self.deals)
        return Contract(self._seat, bid, chance, max(bid, totals / chances), tricks / chances)


class Prospects:
    """A prospect for each likely trump, all on the same deals."""

    def __init__(
        self,
        view: PinochleView,
        rating: Rating,
        guesser: PartnerGuesser,
        pulse: Pulse,
        trumps: Sequence[Suit] = (),
    ) -> None:
        self._view, self._guesser, self._pulse = view, guesser, pulse
        least = max(1, rating.limit - _LIKELY_TRUMP * view.rules.trick_points)
        suits = sorted(FOUR_SUITS, key=lambda suit: -rating.limits[suit])
        likely = trumps or [suit for suit in suits if rating.limits[suit] >= least][:3]
        self.all = [Prospect(view, trump) for trump in ([None] if view.widow_size else likely)]

    def guess(self, deals: int) -> None:
        """Judge more deals, until there are that many; or more or fewer, for as much work."""
        view, rules = self._view, self._view.rules
        cards = (rules.hand_size + 8) * (1 + len(view.partners[1:]) / 2) * (1 + len(self.all))
        deals = 3 * round(deals * _USUAL_WORK / cards / 3) or 1
        judge, count, stories = judge_for(rules), count_for(rules), self._guesser.stories
        returned = judge.returned * meld_scale(rules)
        for _ in range(deals - len(self.all[0].deals)):
            self._pulse()
            partners, widow = self._guesser.deal()
            hand = [*view.hand, *widow]
            # A guess may fall short of the meld that a partner has shown.
            owed = sum(
                max(0, story.meld - min([rules.meld_in(cards, suit) for suit in FOUR_SUITS]))
                for story, cards in zip(stories, partners, strict=True)
                if story.meld
            )
            for prospect in self.all:
                trump = prospect.trump
                if trump is None:
                    rating = rate(rules, hand, count)
                    if not rating.limit:
                        prospect.deals.append((-rules.trick_points, 0))
                        continue
                    trump = rating.trump
                held, beside, meld = gathered(rules, trump, hand, partners)
                share = share_of(judge.before.sum_for(trump, held, beside))
                meld = rules.meld_that_counts(round(meld + owed + returned))
                prospect.deals.append((meld, share * rules.trick_points))


def anothers(rules: Rules, declarer: int, bid: int, chance: float) -> Contract:
    """A contract of which little is known but how often such a one is made."""
    points = rules.trick_points
    taken = judge_for(rules).usual_share * points
    return Contract(declarer, bid, chance, bid + 1.1 * _LUCK * points, taken)


@lru_cache(maxsize=256)
def break_even(rules: Rules, bid: int) -> float:
    """The chance at which a usual contract gains nothing on the other sides."""
    contract, gain = anothers(rules, 0, bid, 0), partial(lead_gained, rules, 0)
    made, lost = (worth_of(rules, contract._replace(chance=end), gain) for end in (1, 0))
    return min(0.85, lost / (lost - max(1, made)))


def lead_gained(
    rules: Rules,
    seat: int,
    totals: Sequence[int],
    declarer: int | None,
    bid: int,
    made: bool,
    shot: bool = False,
) -> float:
    """The points by which a seat's side gains on the others. With two arguments, it is a Worth."""
    declaring = None if declarer is None else rules.side_of(declarer)
    return lead_of(rules.side_of(seat), changes_of(rules, totals, declaring, bid, made, shot))


def chance_of_a_bid(rules: Rules, hands: int, bid: int) -> float:
    """That at least one of so many unknown hands is worth that bid."""
    usual = usual_at(rules)
    short = bid - usual.limit + _CAUTION * rules.trick_points
    return 1 - chance_above(short, usual.spread) ** hands


def chance_when_stuck(rules: Rules) -> float:
    """That a dealer makes the bid, whose hand is not known to be good."""
    usual = usual_at(rules)
    margin = usual.limit - 0.4 * usual.spread - rules.stuck_bid
    return chance_above(margin, 1.2 * _LUCK * rules.trick_points)


def defence(view: PinochleView, rating: Rating) -> float:
    """What the seat's aces take from an opponent's chance, beyond what a usual hand's do."""
    rules = view.rules
    spare = rating.aces - 4 * COPIES[rules.deck] * len(view.hand) / rules.deck
    return 0.04 * spare


def worth_of(
    rules: Rules, contract: Contract, worth: Worth, seat: int = 0, rating: Rating | None = None
) -> float:
    """`rating` is of that seat's hand, whose meld is known if its side defends."""
    declarer, bid, chance, total, taken = contract
    points, usual = rules.trick_points, usual_at(rules).meld
    melds = [_MEAN_MELD * usual * rules.players / rules.sides] * rules.sides
    if rating:
        melds[rules.side_of(seat)] += sum(rating.melds) / 4 - _MEAN_MELD * usual
    if rules.meld_minimum:
        melds = [meld * chance_above(meld - rules.meld_minimum, usual + 10) for meld in melds]

    def ending(made: bool, taken: float, luck: float) -> float:
        left = max(0, points - taken) / (rules.sides - 1)
        saved = chance_above(left - max(rules.trick_minimum, 20) + 5, 0.12 * points)
        totals = [round(saved * (meld + left) * (1 - luck / 3)) for meld in melds]
        totals[rules.side_of(declarer)] = round(total + luck * (total - bid) * 0.8)
        return worth(totals, declarer, bid, made)

    made = (ending(True, taken, -1) + ending(True, taken, 0) + ending(True, taken, 1)) / 3
    if_set = min(taken, judge_for(rules).usual_share * points) - _SET_BY * points
    return chance * made + (1 - chance) * (ending(False, if_set, -1) + ending(False, if_set, 1)) / 2
