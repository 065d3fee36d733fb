"""The bidding system: what each call promises.

The computer's calls, its reading of everybody else's, the table's captions and the help page are
all made from what is declared here.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.pinochle import moves
from engine.pinochle.events import NUMBERS, Bid, Passed
from engine.pinochle.rules import Rules
from engine.pinochle.view import PinochleView
from engine.sentences import Points, say

STEP = 10  # between bids, wherever a bid can show meld


class System(NamedTuple):
    """The amounts in the promises, at one table."""

    meld_step: int  # the meld that each step of a jump shows
    ceiling: int  # no meld bid reaches this; 0 where no bid shows meld
    trumps: int  # the length of a suit to name
    help_meld: int  # a pass with help has this much meld,
    help_aces: int  # or this many aces
    saves: bool = False  # whether the dealer's partner opens only to save the dealer

    def is_help(self, meld: int, aces: int) -> bool:
        return meld >= self.help_meld or aces >= self.help_aces


# By players and deck, at the form's own lowest bid and table of meld.
_SYSTEMS = {
    (4, 48): System(40, 300, 4, 60, 3),
    (4, 64): System(40, 300, 5, 60, 3),
    (4, 80): System(100, 600, 6, 150, 6, saves=True),
    (4, 96): System(100, 600, 7, 150, 6, saves=True),
    (6, 96): System(50, 600, 5, 70, 4, saves=True),
    (8, 96): System(30, 300, 4, 40, 3),
    (3, 48): System(0, 0, 4, 0, 0),
}


class Meaning(Enum):
    """Each with its caption, which fits a line of the screen."""

    ASK = "Asks to name trump"
    SAVE = "Saves the dealer: may be a weak hand"
    TAKE_OVER = "Takes over, with a suit to name"
    INSIST = "Insists, with a far better suit"
    ACES = "Shows aces around"
    MELD = "Shows {} meld or more"
    SHUT_OUT = "Wants the contract: a strong hand"
    HELP = "Has {}"
    NO_HELP = "Has little meld, and few aces"
    NO_SUIT = "Has no suit to name"
    OUT = "Drops out, and promises nothing"


SHOWING = (Meaning.ACES, Meaning.MELD)  # the bids that do not ask for the contract


class Call(NamedTuple):
    seat: int
    amount: int  # 0 for a pass
    meaning: Meaning
    meld: int = 0  # that it shows


@lru_cache(maxsize=16)
def system_for(rules: Rules) -> System:
    usual = _SYSTEMS[rules.players, rules.deck]
    ceiling = 0
    if usual.ceiling and not rules.one_call:
        ceiling = rules.lowest_bid + 5 * STEP
        if rules.bids_high:  # its steps widen at the usual ceiling
            ceiling = min(rules.lowest_bid + 10 * STEP, usual.ceiling)
    scale = meld_scale(rules)
    return usual._replace(
        meld_step=_in_tens(usual.meld_step * scale),
        ceiling=ceiling,
        help_meld=_in_tens(usual.help_meld * scale),
    )


def _in_tens(points: float) -> int:
    return max(10, 10 * round(points / 10))


def meld_scale(rules: Rules) -> float:
    """How rich the table of meld is beside the usual one, in the melds that need no trump."""
    table = rules.meld_table
    arounds = table.aces[1] + table.kings[1] + table.queens[1] + table.jacks[1]
    # Each counts about as often as it is held.
    return float(12 * table.marriage[1] + 4 * table.pinochle[1] + arounds) / 680


class Auction:
    """The calls of the round so far, each with what it meant when it was made."""

    def __init__(self, view: PinochleView) -> None:
        self.rules, self.dealer = view.rules, view.dealer
        self.system = system_for(view.rules)
        self.calls: list[Call] = []
        self.high: Call | None = None
        self._out: set[int] = set()
        for event in _call_events(view):
            if isinstance(event, Bid):
                self.add(self.bid_by(event.seat, event.amount))
            else:
                self.add(self.pass_by(event.seat, event.help))

    def add(self, call: Call) -> None:
        self.calls.append(call)
        if call.amount:
            self.high = call
        if not call.amount or self.rules.one_call:
            self._out.add(call.seat)

    def is_in(self, seat: int) -> bool:
        return seat not in self._out

    def calls_of(self, seat: int) -> list[Call]:
        return [call for call in self.calls if call.seat == seat]

    def partners_in(self, seat: int) -> list[int]:
        """Those who may yet call."""
        return [other for other in self.rules.partners_of(seat) if other not in self._out]

    def rivals_in(self, seat: int) -> list[int]:
        sides, seats = self.rules.sides, range(self.rules.players)
        return [other for other in seats if (other - seat) % sides and other not in self._out]

    def partners_bid(self, seat: int) -> Call | None:
        """The highest bid, if it is a partner's."""
        return self.high if self.high and self.high.seat in self.rules.partners_of(seat) else None

    def bid_by(self, seat: int, amount: int) -> Call:
        """What that bid would mean, as the next call."""
        rules, system = self.rules, self.system
        last = self.high.amount if self.high else 0
        if amount > rules.bids_above(last)[0] and not rules.one_call:
            if self.calls_of(seat) or amount >= system.ceiling:
                return Call(seat, amount, Meaning.SHUT_OUT)
            steps = (amount - (last or rules.lowest_bid)) // STEP
            if steps == 1:
                return Call(seat, amount, Meaning.ACES, rules.meld_table.aces[1])
            return Call(seat, amount, Meaning.MELD, steps * system.meld_step)
        if partners := self.partners_bid(seat):
            if partners.meaning in SHOWING:
                return Call(seat, amount, Meaning.TAKE_OVER)
            if partners.meaning is not Meaning.SAVE and not self.rivals_in(seat):
                return Call(seat, amount, Meaning.INSIST)
        last_to_save = system.saves and (seat + rules.sides) % rules.players == self.dealer
        if last_to_save and rules.stick_dealer and not last and amount == rules.lowest_bid:
            return Call(seat, amount, Meaning.SAVE)
        return Call(seat, amount, Meaning.ASK)

    def pass_by(self, seat: int, with_help: bool) -> Call:
        """What that pass would mean, as the next call."""
        partners = self.partners_bid(seat)
        if with_help:
            return Call(seat, 0, Meaning.HELP)
        if partners and partners.meaning in SHOWING:
            return Call(seat, 0, Meaning.NO_SUIT)
        settled = partners and not self.rivals_in(seat)
        shown = any(call.meld for call in self.calls_of(seat))
        heard = self.partners_in(seat) and not settled and not shown
        return Call(seat, 0, Meaning.NO_HELP if heard else Meaning.OUT)


def caption(rules: Rules, call: Call) -> str:
    if call.meaning is Meaning.MELD:
        return say(call.meaning.value, Points(call.meld))
    if call.meaning is Meaning.HELP:
        return say(call.meaning.value, help_in(rules))
    return str(call.meaning.value)


def help_in(rules: Rules) -> str:
    """What a pass with help promises."""
    system = system_for(rules)
    return say("{} meld, or {} aces", Points(system.help_meld), NUMBERS[system.help_aces])


def meaning_of(view: PinochleView, move: str) -> str:
    """What a call by the seat to move will be taken to mean, in one line."""
    if move == moves.MISDEAL:
        return "Asks for a new deal"
    return caption(view.rules, call_made_by(view, Auction(view), move))


def call_made_by(view: PinochleView, auction: Auction, move: str) -> Call:
    assert view.to_move is not None
    if move in (moves.PASS, moves.HELP):
        return auction.pass_by(view.to_move, move == moves.HELP)
    return auction.bid_by(view.to_move, int(move.split()[1]))


def promises(view: PinochleView) -> list[tuple[Bid | Passed, str]]:
    """Every call of the round, in order, with what it promised in one line."""
    calls = zip(_call_events(view), Auction(view).calls, strict=True)
    return [(event, caption(view.rules, call)) for event, call in calls]


def _call_events(view: PinochleView) -> Iterator[Bid | Passed]:
    return (event for event in view.events.this_round if isinstance(event, Bid | Passed))
