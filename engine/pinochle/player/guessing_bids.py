"""Guesses at the hidden hands before any card is shown, in keeping with the calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.cards import ACE, HEARTS, SPADES, Card, Suit
from engine.pinochle.deck import full_deck, without
from engine.pinochle.player.rating import Rating, count_for, rate, usual_at
from engine.pinochle.rules import Rules
from engine.pinochle.signals import (
    SHOWING,
    STEP,
    Auction,
    Call,
    Meaning,
    System,
    system_for,
)
from engine.pinochle.view import PinochleView

_CARD = 40  # the misfit, in points, of a trump or an ace too few
_SLACK = 0.14  # of the points in tricks: by how much another player's count may differ from ours
_NO_LIMIT = 1_000_000
_TRIES, _SWAPS = 6, 24


@dataclass
class Story:
    """What one seat's calls say of its hand."""

    least: int = 0  # its limit, if it asked for the contract
    most: int = _NO_LIMIT  # its limit, if it let an opponent's bid stand
    trumps: int = 0  # the least in a suit to name
    meld: int = 0  # the least, in any trump
    meld_below: int = _NO_LIMIT
    aces_around: bool = False
    helped: bool | None = None  # None unless it passed while a partner could use the news
    trump: Suit | None = None

    def misfit(self, rating: Rating, rules: Rules) -> int:
        """How far, in points, a hand is from one that would have called so."""
        best, meld = rating.limit, rating.plain_meld
        limit = best if self.trump is None else rating.limits[self.trump]
        misfit = max(0, self.least - limit, limit - self.most) + 2 * (best - limit)
        misfit += max(0, self.meld - meld, meld + STEP - self.meld_below)
        if self.trumps and rating.sure_meld < self.least:
            misfit += _CARD * max(0, self.trumps - rating.suit_length)
        if self.aces_around:
            misfit += _CARD * (4 - rating.ace_suits)
        if self.helped is not None and self.helped != rating.has_help(rules):
            misfit += _CARD
        return misfit

    def misfit_as_help(self, hand: Sequence[Card], rules: Rules, system: System) -> int:
        """The same, more quickly, for only the meld and the aces."""
        meld = min(rules.meld_in(hand, SPADES), rules.meld_in(hand, HEARTS))
        misfit = max(0, self.meld - meld, meld + STEP - self.meld_below)
        if self.helped is not None:
            aces = len([card for card in hand if card >> 3 == ACE])
            misfit += _CARD * (self.helped != system.is_help(meld, aces))
        return misfit


_SILENT = Story()


def stories(view: PinochleView) -> list[Story]:
    rules, auction = view.rules, Auction(view)
    system, slack = auction.system, round(_SLACK * rules.trick_points)
    told = [Story() for _ in range(view.players)]
    high: Call | None = None
    for call in auction.calls:
        story, meaning, partners = told[call.seat], call.meaning, rules.partners_of(call.seat)
        shown = sum(max(0, told[seat].meld - usual_at(rules).meld) for seat in partners)
        last = high.amount if high else rules.lowest_bid
        if meaning in SHOWING:
            story.meld, story.aces_around = call.meld, meaning is Meaning.ACES
            if meaning is Meaning.MELD and call.amount + STEP < system.ceiling:
                story.meld_below = call.meld + system.meld_step
        elif meaning in (Meaning.SAVE, Meaning.TAKE_OVER):
            story.trumps = system.trumps - 1
        elif call.amount:
            story.trumps = system.trumps + (meaning is Meaning.INSIST)
            story.least = call.amount - shown - slack * (meaning is Meaning.ASK)
        else:
            if meaning in (Meaning.HELP, Meaning.NO_HELP):
                story.helped = meaning is Meaning.HELP
                if auction.calls_of(call.seat) == [call] and last + 2 * STEP < system.ceiling:
                    story.meld_below = 2 * system.meld_step
            if not (high and high.seat in partners):
                story.most = last + 2 * slack
        high = call if call.amount else high
    if view.declarer is not None:
        told[view.declarer].trump = view.trump
    return told


def _unseen(view: PinochleView) -> list[Card]:
    seen = view.hand + view.chosen + (view.widow if view.declarer != view.seat else ())
    return without(full_deck(view.rules.deck), seen)


class PartnerGuesser:
    """Guesses only what a declarer gains from: its partners' hands, and the widow.

    Each shuffle is dealt right out, guess after guess, so that a card that matters turns up as
    often as it should even in a few guesses. It minds the meld and the aces that the calls
    promised, and may fall short of a promise that is rare.
    """

    def __init__(self, view: PinochleView, dice: Random) -> None:
        self._rules, self._dice, self._system = view.rules, dice, system_for(view.rules)
        self._unseen, self._widow_size = _unseen(view), view.widow_size
        self._left: list[Card] = []
        told = stories(view)
        self.stories = [told[seat] for seat in view.partners]

    def deal(self) -> tuple[list[list[Card]], list[Card]]:
        size, least = self._rules.hand_size, _NO_LIMIT
        wanted, random = size * len(self.stories) + self._widow_size, self._dice.random
        for _ in range(_TRIES):
            if len(self._left) < wanted:
                self._left = sorted(self._unseen, key=lambda _: random())
            cards, self._left = self._left[:wanted], self._left[wanted:]
            hands = [cards[at * size : (at + 1) * size] for at in range(len(self.stories))]
            if (misfit := sum(map(self._misfit, self.stories, hands))) < least:
                least, best = misfit, (hands, cards[wanted - self._widow_size :])
            if not least:
                break
        return best

    def _misfit(self, story: Story, hand: list[Card]) -> int:
        return 0 if story == _SILENT else story.misfit_as_help(hand, self._rules, self._system)


class AuctionGuesser:
    """Deals each other seat a few hands, and keeps the one that best fits what it has called."""

    def __init__(self, view: PinochleView, dice: Random) -> None:
        self._view, self._dice, self._count = view, dice, count_for(view.rules)
        self._hand, self._unseen = sorted(view.hand + view.chosen), _unseen(view)
        self._stories = told = stories(view)
        # The seat that has said most gets the first pick.
        self._seats = sorted(
            (seat for seat in range(view.players) if seat != view.seat),
            key=lambda seat: (told[seat].trump is None, -told[seat].meld, -told[seat].least),
        )

    def deal(self) -> list[list[Card]]:
        """By seat, and then the widow if it is unseen."""
        view = self._view
        deal, left = [self._hand] * view.players, self._unseen[:]
        for seat in self._seats:
            known = view.widow if seat == view.declarer else ()
            deal[seat] = [*self._draw(self._stories[seat], left, known), *known]
        return [*deal, left] if left else deal

    def _draw(self, story: Story, left: list[Card], known: Sequence[Card]) -> list[Card]:
        """Take a hand out of the cards that are left."""
        rules, random = self._view.rules, self._dice.random
        size, spare = rules.hand_size, len(left) - rules.hand_size

        def misfit(at: int = 0) -> int:
            return story.misfit(rate(rules, [*left[at : at + size], *known], self._count), rules)

        left.sort(key=lambda _: random())
        if spare and story != _SILENT:
            least, start = _NO_LIMIT, 0
            for at in range(0, spare + 1, max(1, spare // _TRIES)):
                if least and (new := misfit(at)) < least:
                    least, start = new, at
            left[:] = left[start:] + left[:start]
            # A large meld is too rare to be dealt by chance, so change one card at a time.
            for _ in range(_SWAPS * bool(story.least or story.meld) * (1 + story.meld // 100)):
                if not least:
                    break
                a, b = int(random() * size), size + int(random() * spare)
                left[a], left[b] = left[b], left[a]
                if (new := misfit()) <= least:
                    least = new
                else:
                    left[a], left[b] = left[b], left[a]
        hand = left[:size]
        del left[:size]
        return hand
