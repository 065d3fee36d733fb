"""What happens in a round of Ponker.

The order is `Dealt`, `Anted`, an `Acted` for each move, `DealtMore`, more `Acted`, `Showdown`, a
`PotWon` for each pot, and `RoundEnded`. `BetReturned` may close either round of betting. When all
but one fold, the round goes straight on to its one `PotWon`. When the antes leave nobody able to
act there is no `Acted`, and the `BetReturned` is the part of an ante that nobody could match.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from engine.cards import Card
from engine.events import Event, RoundEnd, RoundStart
from engine.ponker.layout import Hand, lay_out, layout_text
from engine.ponker.odds import share_beaten
from engine.sentences import listed

Deal = tuple[tuple[Card | None, ...], ...]


class Action(Enum):
    CHECK = "check"
    CALL = "call"
    FOLD = "fold"
    BET = "bet"  # the first raise in a round of betting
    RAISE = "raise"


def dollars(amount: int) -> str:
    return f"${amount:,}"


def percent(share: float) -> str:
    """An estimate, so it is never none or all."""
    return f"{min(99, max(1, round(100 * share)))}%"


def _face_down(hands: Deal, but: int | None) -> Deal:
    return tuple(hand if seat == but else (None,) * len(hand) for seat, hand in enumerate(hands))


@dataclass(frozen=True)
class Dealt(RoundStart):
    """The first five cards, by seat. A player who is out gets none."""

    dealer: int
    hands: Deal

    def seen_by(self, seat: int | None) -> Dealt:
        return replace(self, hands=_face_down(self.hands, seat))

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.dealer]} dealt five cards each."


@dataclass(frozen=True)
class Anted(Event):
    seats: tuple[int, ...]
    amount: int  # the round's ante
    all_in: tuple[int, ...]  # those whose last cash it was
    short: tuple[tuple[int, int], ...] = ()  # each seat that had less, and what it had

    @property
    def paid(self) -> dict[int, int]:
        """By seat."""
        return dict.fromkeys(self.seats, self.amount) | dict(self.short)

    def tell(self, names: Sequence[str]) -> str:
        text = f"{len(self.seats)} players anted {dollars(self.amount)} each"
        if self.short:
            text = f"The ante was {dollars(self.amount)}"
        if self.all_in:
            text += f"; {listed((names[seat] for seat in self.all_in), 'and')} went all in"
        if self.short:
            text += f" for {listed((dollars(self.paid[seat]) for seat in self.all_in), 'and')}"
        return text + "."


@dataclass(frozen=True)
class DealtMore(Event):
    """The second five cards, by seat, for those still in. The bets so far go into the pot."""

    hands: Deal

    def seen_by(self, seat: int | None) -> DealtMore:
        return replace(self, hands=_face_down(self.hands, seat))

    def tell(self, names: Sequence[str]) -> str:
        seats = (names[seat] for seat, hand in enumerate(self.hands) if hand)
        return f"{listed(seats, 'and')} got five more cards."


@dataclass(frozen=True)
class Acted(Event):
    seat: int
    action: Action
    owed: int  # before the move
    paid: int  # by the move
    bet: int  # the seat's whole bet in this round of betting, after the move
    pot: int  # all that is on the table, after the move
    all_in: bool

    @property
    def label(self) -> str:
        """For a seat's place at the table: "Raise $60"."""
        word = "All in" if self.all_in else self.action.value.capitalize()
        return f"{word} {dollars(self.bet)}" if self.paid else word

    def tell(self, names: Sequence[str]) -> str:
        deed = {
            Action.CHECK: "checked",
            Action.CALL: f"called {dollars(self.paid)}",
            Action.FOLD: "folded",
            Action.BET: f"bet {dollars(self.bet)}",
            Action.RAISE: f"raised to {dollars(self.bet)}",
        }[self.action]
        return f"{names[self.seat]} {deed}{', all in' if self.all_in else ''}."


@dataclass(frozen=True)
class BetReturned(Event):
    """The part of a bet or an ante that nobody matched goes back to its owner. It is no win."""

    seat: int
    amount: int

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} took back {dollars(self.amount)} that nobody called."


@dataclass(frozen=True)
class Shown:
    """One player's cards at a showdown."""

    seat: int
    cards: tuple[Card, ...]
    place: int  # 1 for the best layout; equal layouts share a place

    @cached_property
    def layout(self) -> tuple[Hand, ...]:
        return lay_out(self.cards)

    @property
    def share_beaten(self) -> float:
        return share_beaten(self.cards)


@dataclass(frozen=True)
class Showdown(Event):
    shown: tuple[Shown, ...]  # from the dealer's left

    def tell(self, names: Sequence[str]) -> str:
        shows = (f"{names[one.seat]} showed {layout_text(one.layout)}" for one in self.shown)
        return "; ".join(shows) + "."


@dataclass(frozen=True)
class PotWon(Event):
    number: int  # 0 for the main pot, then the side pots from 1
    pots: int  # how many the round has
    amount: int
    contenders: tuple[int, ...]  # those still in who paid it in full; one alone if all else folded
    winners: tuple[int, ...]  # from the dealer's left
    shares: tuple[int, ...]  # one for each winner

    @property
    def name(self) -> str:
        if self.number == 0:
            return "pot" if self.pots == 1 else "main pot"
        return "side pot" if self.pots == 2 else f"side pot {self.number}"

    def tell(self, names: Sequence[str]) -> str:
        winners = listed((names[seat] for seat in self.winners), "and")
        verb = "won" if len(self.winners) == 1 else "split"
        article = "" if self.name[-1].isdigit() else "the "
        return f"{winners} {verb} {article}{self.name} of {dollars(self.amount)}."


@dataclass(frozen=True)
class RoundEnded(RoundEnd):
    """How the cash moved. `put_in`, `won`, `gains` and `scores` are by seat."""

    shown: tuple[Shown, ...]  # empty without a showdown
    pots: tuple[PotWon, ...]
    put_in: tuple[int, ...]  # less any bet that came back
    won: tuple[int, ...]
    gains: tuple[int, ...]  # won, less put in
    scores: tuple[int, ...]
    knocked_out: tuple[int, ...]  # the seats that lost their last cash in this round
    winners: tuple[int, ...]  # of the match; empty unless this round ended it

    def tell(self, names: Sequence[str]) -> str:
        news = [
            f"{names[seat]} gained {dollars(gain)}"
            for seat, gain in enumerate(self.gains)
            if gain > 0
        ]
        if self.knocked_out:
            broke = listed((names[seat] for seat in self.knocked_out), "and")
            news.append(f"{broke} ran out of cash")
        return "; ".join(news or ["Everybody broke even"]) + "."
