"""The cash on the table in one round: who must act, what they may bet, and the pots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.ponker.stakes import ANTE, MAX_RAISES, UNIT


class Pot(NamedTuple):
    amount: int
    contenders: tuple[int, ...]


class Betting:
    """Knows no cards. Its lists are by seat, and it changes the `cash` that it is given."""

    def __init__(
        self, cash: list[int], dealer: int, ante: int = ANTE, pot_limit: bool = True
    ) -> None:
        self.cash, self.ante, self.pot_limit = cash, ante, pot_limit
        clockwise = [(dealer + step) % len(cash) for step in range(1, len(cash) + 1)]
        self.still_in = [seat for seat in clockwise if cash[seat]]  # from the dealer's left
        self.put_in = [0] * len(cash)
        self.bets = [0] * len(cash)
        self.raises = 0
        self.waiting: list[int] = []  # those who have yet to act, in order
        for seat in self.still_in:
            self._pay(seat, min(ante, cash[seat]))

    @property
    def pot(self) -> int:
        return sum(self.put_in)

    @property
    def can_act(self) -> list[int]:
        return [seat for seat in self.still_in if self.cash[seat]]

    def start(self) -> None:
        """Begin a round of betting."""
        self.clear()
        self.waiting = self.can_act

    def clear(self) -> None:
        self.bets = [0] * len(self.cash)
        self.raises = 0

    def to_act(self) -> int | None:
        """Whose move it is, or None when this round of betting is over."""
        if not self.waiting or len(self.still_in) == 1:
            return None
        seat = self.waiting[0]
        return seat if self.owed(seat) or len(self.can_act) > 1 else None

    def owed(self, seat: int) -> int:
        return max(self.bets) - self.bets[seat]

    def why_no_raise(self, seat: int) -> str | None:
        if self.raises == MAX_RAISES:
            return "a round of betting has only a bet and three raises"
        if self.can_act == [seat]:
            return "every other player still in is all in"
        if self.cash[seat] <= self.owed(seat):
            return "a call takes all your cash"
        return None

    def raise_range(self, seat: int) -> range:
        """Every amount that the seat may raise to."""
        if self.why_no_raise(seat):
            return range(0)
        highest, owed = max(self.bets), self.owed(seat)
        most = min(self.pot + owed if self.pot_limit else self.ante, self.cash[seat] - owed)
        least = UNIT if self.pot_limit else most
        return range(highest + least, highest + most + UNIT, UNIT)

    def call(self, seat: int) -> None:
        """Pay what is owed, or all the seat's cash if that is less. A check pays nothing."""
        self._pay(seat, min(self.owed(seat), self.cash[seat]))
        self.waiting.remove(seat)

    def fold(self, seat: int) -> None:
        self.still_in.remove(seat)
        self.waiting.remove(seat)

    def raise_to(self, seat: int, amount: int) -> None:
        order = self.can_act
        place = order.index(seat)
        self.waiting = order[place + 1 :] + order[:place]
        self.raises += 1
        self._pay(seat, amount - self.bets[seat])

    def return_uncalled(self) -> tuple[int, int]:
        """Give back what nobody matched of a bet or an ante. Returns its seat and that amount."""
        second, highest = sorted(self.put_in)[-2:]
        seat = self.put_in.index(highest)
        self._pay(seat, second - highest)
        return seat, highest - second

    def pots(self) -> list[Pot]:
        """The main pot and the side pots, cut at the totals put in by the players still in."""
        pots = []
        floor = 0
        for total in sorted({self.put_in[seat] for seat in self.still_in}):
            amount = sum(min(paid, total) - min(paid, floor) for paid in self.put_in)
            pots.append(Pot(amount, tuple(s for s in self.still_in if self.put_in[s] >= total)))
            floor = total
        return pots

    def _pay(self, seat: int, amount: int) -> None:
        self.cash[seat] -= amount
        self.bets[seat] += amount
        self.put_in[seat] += amount


def best_of(contenders: Sequence[int], strengths: Mapping[int, int]) -> tuple[int, ...]:
    best = max(strengths[seat] for seat in contenders)
    return tuple(seat for seat in contenders if strengths[seat] == best)


def split(amount: int, ways: int) -> tuple[int, ...]:
    """Shares in whole units. The odd units go one each to the first winners."""
    each, odd = divmod(amount // UNIT, ways)
    return tuple(UNIT * (each + (place < odd)) for place in range(ways))
