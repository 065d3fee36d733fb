"""Guesses at the hidden hands before any card is shown, in keeping with the calls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.pinochle.deck import full_deck, without
from engine.pinochle.player.rating import Rating, rater_for, usual_at
from engine.pinochle.signals import SHOWING, STEP, Auction, Call, Meaning
from engine.pinochle.view import PinochleView


class _Habits(NamedTuple):
    """A player's reach is the most that it bids on a hand. In shares of the tricks' points:"""

    caution: float  # how far a reach is below the hand's limit
    whim: float  # the most by which players differ in that
    to_spare: float  # what a jump has in hand
    pushing: float  # the share by which a weak hand's reach is drawn up to the usual limit


# By whether cards are passed, which makes a bid more of a gamble.
_HABITS = {False: _Habits(0.04, 0.25, 0, 0), True: _Habits(-0.02, 0.3, 0.1, 0.4)}
_FIRST_JUMP = 0.12  # what a jump has in hand, beyond that, if it is the seat's first bid
# A player who comes back into the auction seldom holds back more than this of its limit.
_HELD_BACK, _SELDOM = {Meaning.ASK: 0.12, Meaning.SHUT_OUT: 0.3}, 0.1
FOR_PARTNER = 0.14  # what a player takes off its reach while a partner is still in
_SUPPORT = {Meaning.HELP: 0.08, Meaning.NO_HELP: -0.05}  # what a partner's pass adds to a hand

_CARD = 40  # the misfit, in points, of a trump or an ace too few
_NO_LIMIT = 1_000_000
_TRIES = {False: 5, True: 9}  # by whether the opponents' hands are guessed too
_SWAPS, _NEAR_ENOUGH = 24, 10
_RATING_WORK = 0.13  # for each card


@dataclass
class Story:
    """What one seat's calls say of its hand."""

    least: int = 0  # its own reach, if it asked for the contract
    most: int = _NO_LIMIT  # its own reach, if it let an opponent's bid stand
    trumps: int = 0  # the least in a suit to name
    limit_from: int = 0
    limit_below: float = _NO_LIMIT
    no_suit: bool = False
    meld: int = 0  # the least, in any trump
    meld_below: int = _NO_LIMIT
    aces_around: bool = False
    helped: bool | None = None  # None unless it passed while a partner could use the news
    trump: Suit | None = None


def support(auction: Auction, seat: int, calls: Sequence[Call]) -> int:
    """What its partners have shown by those calls, beyond what is usual."""
    rules, points = auction.rules, 0.0
    for call in calls:
        if call.seat != seat and not (call.seat - seat) % rules.sides:
            points += max(0, call.meld - usual_at(rules).meld)
            points += _SUPPORT.get(call.meaning, 0) * rules.trick_points
    return round(points)


def stories(auction: Auction) -> list[Story]:
    rules, system = auction.rules, auction.system
    habits = _HABITS[rules.pass_cards > 0]
    told = [Story() for _ in range(rules.players)]
    high: Call | None = None
    for at, call in enumerate(auction.calls):
        story, meaning, partners = told[call.seat], call.meaning, rules.partners_of(call.seat)
        shown, last = support(auction, call.seat, auction.calls[:at]), high.amount if high else 0
        earlier = auction.calls[:at]
        could_show = (
            (last or rules.lowest_bid) + 2 * STEP < system.ceiling
            and not any(it.seat == call.seat for it in earlier)
            and sum(it.seat in partners and not it.amount for it in earlier) < len(partners)
        )
        if meaning in SHOWING:
            story.meld, story.aces_around = call.meld, meaning is Meaning.ACES
            if meaning is Meaning.MELD and call.amount + STEP < system.ceiling:
                story.meld_below = call.meld + system.meld_step
        elif meaning in (Meaning.SAVE, Meaning.TAKE_OVER):
            story.trumps = system.trumps
        elif call.amount:
            story.trumps = system.trumps + (meaning is Meaning.INSIST)
            if meaning is not Meaning.ASK:
                spare = habits.to_spare + _FIRST_JUMP * (not story.least)
                story.limit_from = round(call.amount - shown + spare * rules.trick_points)
            if story.least and meaning in _HELD_BACK:
                story.limit_below = call.amount - shown + _HELD_BACK[meaning] * rules.trick_points
            elif rules.bids_high and could_show:
                story.meld_below = 2 * system.meld_step
            story.least = max(story.least, call.amount - shown)
        else:
            story.no_suit = meaning is Meaning.NO_SUIT
            if meaning in (Meaning.HELP, Meaning.NO_HELP):
                story.helped = meaning is Meaning.HELP
                if could_show:
                    story.meld_below = 2 * system.meld_step
            if not (high and high.seat in partners) and (higher := rules.bids_above(last)):
                # With a partner who has asked, it may be leaving the contest to them.
                left = any(told[seat].least for seat in partners) * usual_at(rules).spread
                left += FOR_PARTNER * rules.trick_points * (meaning is not Meaning.OUT)
                story.most = max(story.least, round(higher[0] - shown + left))
        high = call if call.amount else high
    return told


class Hands(NamedTuple):
    """One guess. Each list is by seat."""

    ratings: list[Rating | None]  # None for a seat that was not guessed
    reaches: list[int]  # the most that it would bid, with a usual partner
    owed: list[int]  # meld that it has shown, and that the guess falls short of
    widow: list[Card]


class _Try(NamedTuple):
    misfit: int
    whims: list[float]
    cards: list[Card]  # those of the seats first
    found: list[tuple[int, Rating, int]]  # each seat, its rating and its reach


_NO_TRY = _Try(_NO_LIMIT, [], [], [])


class CallGuesser:
    """Deals each seat hands until one fits its calls, or else mends the nearest.

    Each shuffle is dealt right out, guess after guess, so that a card that matters turns up as
    often as it should even in a few guesses.
    """

    def __init__(self, view: PinochleView, dice: Random, seats: Sequence[int]) -> None:
        rules, auction = view.rules, Auction(view)
        self._view, self._dice, self._system = view, dice, auction.system
        self._rate, self._points = rater_for(rules).rate, rules.trick_points
        self._habits, self._usual = _HABITS[rules.pass_cards > 0], usual_at(rules).limit
        self._own, self._stories = self._rate(view.hand), stories(auction)
        if view.declarer is not None:
            self._stories[view.declarer].trump = view.trump
        # The seat that has said most gets the first pick.
        told = self._stories
        self._seats = sorted(
            seats, key=lambda seat: (told[seat].trump is None, -told[seat].meld, -told[seat].least)
        )
        seen = view.hand + (view.widow if view.declarer != view.seat else ())
        self._unseen = without(full_deck(rules.deck), seen)
        self._thorough = len(seats) > len(view.partners)
        self._firsts = self._hands(0, self._unseen)
        self.work = 0.0

    def deal(self) -> Hands:
        view, cards, size = self._view, self._unseen, self._view.rules.hand_size
        assert view.seat is not None
        hands = Hands([None] * view.players, [0] * view.players, [0] * view.players, [])
        hands.ratings[view.seat], at = self._own, 0
        while at < len(self._seats):
            _, _, cards, found = next(self._hands(at, cards) if at else self._firsts)
            for seat, rating, reach in found:
                hands.owed[seat] = owed = max(0, self._stories[seat].meld - rating.plain_meld)
                hands.ratings[seat], hands.reaches[seat] = rating, reach and reach + owed
            cards, at = cards[size * len(found) :], at + len(found)
        hands.widow.extend(self._dice.sample(cards, view.widow_size) if view.widow_size else ())
        return hands

    def _hands(self, at: int, cards: list[Card]) -> Iterator[_Try]:
        """For the next seat, or for the last two together."""
        size, random = self._view.rules.hand_size, self._dice.random
        seats = self._seats[at : at + 1 + (len(cards) == 2 * size)]
        nearest, tries, (caution, whim, _, _) = _NO_TRY, 0, self._habits
        while True:
            cards = sorted(cards, key=lambda _: random())
            for _ in range(len(cards) // size):
                cards, tries = cards[size:] + cards[:size], tries + 1
                whims = [self._points * (whim * (random() - random()) - caution) for _ in seats]
                nearest = self._tried(seats, whims, cards, nearest)
                if nearest.misfit <= _NEAR_ENOUGH or tries == _TRIES[self._thorough]:
                    yield self._mended(seats, nearest)
                    nearest, tries = _NO_TRY, 0

    def _mended(self, seats: list[int], nearest: _Try) -> _Try:
        """A strong hand may be too rare to be dealt by chance, so change one card at a time."""
        size, random, story = self._view.rules.hand_size, self._dice.random, self._stories[seats[0]]
        spare = len(nearest.cards) - size
        rare = story.least or (story.meld and self._view.declarer is not None)
        for _ in range(_SWAPS if spare and rare and self._thorough else 0):
            if nearest.misfit <= _NEAR_ENOUGH:
                break
            cards, a, b = nearest.cards[:], int(random() * size), size + int(random() * spare)
            cards[a], cards[b] = cards[b], cards[a]
            nearest = self._tried(seats, nearest.whims, cards, nearest)
        return nearest

    def _tried(self, seats: list[int], whims: list[float], cards: list[Card], rival: _Try) -> _Try:
        """The seats with the first of these cards; or the rival, if that fits better."""
        view, size, misfit, found = self._view, self._view.rules.hand_size, 0, []
        for at, seat in enumerate(seats):
            self.work += _RATING_WORK * size
            hand = cards[at * size : (at + 1) * size]
            rating = self._rate([*hand, *view.widow] if seat == view.declarer else hand)
            weakness = self._usual - rating.limit if rating.limit < self._usual else 0
            reach = rating.limit and rating.limit + int(whims[at] + self._habits.pushing * weakness)
            if rating.suit_length < self._system.trumps:
                by_meld = rating.sure_meld + self._points // 2
                reach = min(reach, max(by_meld, reach - self._points))
            misfit += self._misfit(self._stories[seat], rating, reach)
            if misfit > rival.misfit:
                return rival
            found.append((seat, rating, reach))
        return _Try(misfit, whims, cards, found)

    def _misfit(self, story: Story, rating: Rating, reach: int) -> int:
        """How far, in points, a hand is from one that would have called so."""
        meld, system, misfit = rating.plain_meld, self._system, 0
        if reach < story.least:
            misfit += story.least - reach
        elif reach > story.most:  # a pass promises less than a signal does
            misfit += min(reach - story.most, _CARD // 2)
        if rating.limit < story.limit_from:
            misfit += story.limit_from - rating.limit
        elif rating.limit > story.limit_below and self._dice.random() > _SELDOM:
            misfit += _CARD // 2
        if not story.meld <= meld < story.meld_below:
            misfit += STEP + max(story.meld - meld, meld + STEP - story.meld_below)
        if story.trump is not None:
            misfit += 2 * (rating.limit - rating.limits[story.trump])
        if story.trumps > rating.suit_length and rating.sure_meld < max(story.least, self._points):
            misfit += _CARD * (story.trumps - rating.suit_length)
        if story.no_suit and rating.suit_length >= system.trumps:
            misfit += _CARD
        if story.aces_around:
            misfit += _CARD * (4 - rating.ace_suits)
        if story.helped is not None and story.helped != system.is_help(meld, rating.aces):
            misfit += _CARD
        return misfit
