"""The rest of the round, against the hands and habits that expert has read.

A line of play is worth the chance of first place that it leaves, and also gains some dollars. The
two are averaged together, so they are one complex number: `real` the chance, which alone decides,
and `imag` the dollars. Values are lists, with one for each hand that the seat may end up with, so
one pass through the second round of betting serves every draw.

Head to head the tree is the game's own, with fewer sizes of raise. With more rivals they answer a
bet all at once, and whoever raises is played on against alone.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from operator import add, attrgetter, mul, sub
from typing import NamedTuple

from engine.computer import Pulse
from engine.ponker import moves
from engine.ponker.odds import Bands, after_draw
from engine.ponker.player.equity import Prospects
from engine.ponker.player.habits import PRESSURE_KEPT, Chances, Spot, pressure_of
from engine.ponker.player.head_to_head import worth_of_cash
from engine.ponker.player.position import first_place_of
from engine.ponker.player.reading import Reading, scaled
from engine.ponker.stakes import MAX_RAISES, UNIT
from engine.ponker.view import PonkerView, Stage, State

Values = list[complex]

_CHANCE = attrgetter("real")
_RIVALS_RAISE = 0.85  # of the pot
_HELD_BACK = 0.3
_UNLIKELY = 0.004  # a raise that is rarer than this is taken for a call
_A_DOLLAR = 3e-5  # so that cash still counts when first place is sure, or all but hopeless


class Rival(NamedTuple):
    seat: int
    bands: Bands  # they add up to the chance that this rival is still in
    waiting: bool  # has yet to act


class Line(NamedTuple):
    """A point in the betting. The first rival is surely still in."""

    ten_cards: bool
    rivals: tuple[Rival, ...]
    put_in: tuple[float, ...]  # by seat; for a rival who may have folded, on average
    level: int  # the total that it takes to stay in
    raises: int
    pressure: float


class Lines:
    def __init__(self, view: PonkerView, reading: Reading, mine: Prospects, pulse: Pulse) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self._reads, self._mine, self._pulse = reading.rivals, mine, pulse
        self._stacks = [player.cash + player.put_in for player in view.seats]
        self._first, self._solved = first_place_of(view), worth_of_cash(view)
        self._highest_bet = view.highest_bet
        self._fixed_raise = 0 if view.stakes.pot_limit else view.ante
        self._sitting = max(read.minds_score for read in reading.rivals.values())
        self._turns = [(seat - view.dealer - 1) % view.players for seat in range(view.players)]
        self._chances: dict[tuple[int, Spot], Chances] = {}
        self._endings: dict[tuple[tuple[float, ...], int], complex] = {}
        self._worths: dict[str, complex] = {}
        rivals = []
        for seat, read in reading.rivals.items():
            player = view.seats[seat]
            waiting = not player.last_action or player.bet < view.highest_bet
            rivals.append(Rival(seat, read.bands, waiting and player.state is State.IN))
        self.now = Line(
            view.stage is Stage.TEN_CARDS,
            tuple(sorted(rivals, key=lambda rival: -view.seats[rival.seat].put_in)),
            tuple(player.put_in for player in view.seats),
            level=max(player.put_in for player in view.seats),
            raises=MAX_RAISES - view.raises_left,
            pressure=reading.pressure,
        )

    def worth(self, move: str) -> complex:
        """Of making that move now."""
        if move not in self._worths:
            if amount := moves.amount_of(move):
                values = self.raise_by(self.now, amount - self._highest_bet)
            else:
                values = (self.fold if move == moves.FOLD else self.call)(self.now)
            self._worths[move] = self._mean(values)
        return self._worths[move]

    def won_and_lost(self) -> tuple[float, float]:
        """The chances after calling and winning the pot as it stands, and after giving it up."""
        won = self._worth(self._paid(self.now, self.seat), self.seat)
        return won.real, self.fold(self.now)[0].real

    def fair(self, chance: float) -> float:
        """As it would be among equals."""
        level = 0.5 if self._solved else None
        return self._first.fair(chance, sum(map(bool, self._stacks)), self._sitting, level)

    def _mean(self, values: Values) -> complex:
        return sum(map(mul, self._mine.chances, values), 0j)

    def fold(self, line: Line) -> Values:
        return [self._worth(line, line.rivals[0].seat)] * len(self._mine.chances)

    def call(self, line: Line) -> Values:
        return self._answers(self._paid(line, self.seat), self._close)

    def raise_by(self, line: Line, amount: int) -> Values:
        return self._answers(self._raised_on(line, amount), self._close)

    def most_called(self, line: Line) -> int:
        """The largest raise that anybody can match, if there is one."""
        richest = max(self._stacks[rival.seat] for rival in line.rivals)
        return min(self._stacks[self.seat], richest) - line.level

    def _my_turn(self, line: Line) -> Values:
        owed = min(line.level, self._stacks[self.seat]) - line.put_in[self.seat]
        options = [self.call(line), self.fold(line)] if owed else [self.call(line)]
        most = self.most_called(line)
        if line.raises < MAX_RAISES and most > 0:
            pot = sum(line.put_in) + owed
            amounts = {min(most, self._size(share, pot)) for share in ((1,) if owed else (0.5, 1))}
            quiet = self._best(options, line)
            for amount in sorted(amounts):
                # Expert mixes, so it makes only a part of the dollars that a raise could.
                options.append(
                    [
                        complex(raised.real, raised.imag + _HELD_BACK * (calm - raised).imag)
                        for raised, calm in zip(self.raise_by(line, amount), quiet, strict=True)
                    ]
                )
        return self._best(options, line)

    def _best(self, options: list[Values], line: Line) -> Values:
        if line.ten_cards:
            return [max(values, key=_CHANCE) for values in zip(*options, strict=True)]
        return max(options, key=lambda values: self._mean(values).real)

    def _answers(self, line: Line, then: Callable[[Line], Values]) -> Values:
        """The waiting rivals act. If some stay and none raises, play goes on with `then`."""
        self._pulse()
        if not any(rival.waiting for rival in line.rivals):
            return then(line)
        splits = [self._split(line, rival) for rival in line.rivals]
        raising = [sum(raises) for _, raises in splits]
        quiet = prod(1 - chance for chance in raising)
        outcomes = []
        if 1 - quiet > _UNLIKELY:
            keenest = raising.index(max(raising))
            raiser = Rival(line.rivals[keenest].seat, scaled(splits[keenest][1]), waiting=False)
            outcomes.append((1 - quiet, self._my_turn(self._raised_by(line, raiser))))
            calls = [
                [weight / (1 - chance) for weight in called]
                for (called, _), chance in zip(splits, raising, strict=True)
            ]
        else:
            quiet, calls = 1, [list(map(add, *split)) for split in splits]
        all_fold = max(0, prod(1 - sum(called) for called in calls))
        outcomes.append((quiet * (1 - all_fold), then(self._called(line, calls, 1 - all_fold))))
        total = [quiet * all_fold * self._worth(line, self.seat)] * len(self._mine.chances)
        for chance, values in outcomes:
            total = [so_far + chance * value for so_far, value in zip(total, values, strict=True)]
        return total

    def _close(self, line: Line) -> Values:
        """The round of betting is over."""
        if line.ten_cards:
            return self._showdown(line)
        my_turn = self._turns[self.seat]
        betting = self.most_called(line) > 0
        drawn = [(rival.seat, after_draw(rival.bands)) for rival in line.rivals]

        def all_checked(line: Line) -> Values:
            behind = (r._replace(waiting=self._turns[r.seat] > my_turn) for r in line.rivals)
            return self._my_turn(line._replace(rivals=tuple(behind)))

        rivals = tuple(Rival(seat, bands, self._turns[seat] < my_turn) for seat, bands in drawn)
        line = Line(True, rivals, line.put_in, line.level, 0, line.pressure * PRESSURE_KEPT)
        return self._answers(line, all_checked) if betting else self._showdown(line)

    def _showdown(self, line: Line) -> Values:
        wins = self._mine.beating(line.rivals[0].bands)
        for rival in line.rivals[1:]:
            gone = 1 - sum(rival.bands)
            beaten = self._mine.beating(rival.bands)
            wins = [chance * (gone + more) for chance, more in zip(wins, beaten, strict=True)]
        won, lost = self._worth(line, self.seat), self._worth(line, line.rivals[0].seat)
        return [lost + chance * (won - lost) for chance in wins]

    def _worth(self, line: Line, winner: int) -> complex:
        """If that seat takes all that it can from the pot."""
        ending = line.put_in, winner
        if ending not in self._endings:
            self._endings[ending] = self._ending_worth(*ending)
        return self._endings[ending]

    def _ending_worth(self, put_in: Sequence[float], winner: int) -> complex:
        most = put_in[winner]
        lost = [paid if paid < most else most for paid in put_in]
        cash: list[float] = list(map(sub, self._stacks, lost))
        cash[winner] += sum(lost)
        mine = cash.pop(self.seat)
        solved = self._solved[round(mine / UNIT)] if self._solved else None
        chance = self._first.chance_of_first(mine, cash, self._sitting, solved)
        return complex(chance + _A_DOLLAR * mine, mine - self._stacks[self.seat])

    def _split(self, line: Line, rival: Rival) -> tuple[Bands, Bands]:
        """A rival's hands that stay quietly, and those that raise."""
        stack, level = self._stacks[rival.seat], line.level
        if not rival.waiting or stack <= line.put_in[rival.seat]:
            return rival.bands, [0.0] * len(rival.bands)
        pot, my_stack = sum(line.put_in), self._stacks[self.seat]
        cost = (min(level, stack) - line.put_in[rival.seat]) if line.raises else 0
        spot = Spot(
            line.ten_cards,
            rivals=round(sum(sum(other.bands) for other in line.rivals)),
            price=round(cost / (pot + cost), 2) or 0.01 * bool(cost),
            pressure=round(line.pressure, 1),
            can_raise=line.raises < MAX_RAISES and min(stack, my_stack) > level,
            safe=self._first.at_risk(stack - line.put_in[rival.seat], cost or self._size(1, pot)),
            cornered=self._first.decided_by_pot(my_stack, my_stack - line.put_in[self.seat] + pot),
        )
        if (rival.seat, spot) not in self._chances:
            self._chances[rival.seat, spot] = self._reads[rival.seat].chances(spot)
        calls, raises = self._chances[rival.seat, spot]
        return list(map(mul, rival.bands, calls)), list(map(mul, rival.bands, raises))

    def _paid(self, line: Line, seat: int, chance: float = 1) -> Line:
        put_in = list(line.put_in)
        put_in[seat] += chance * (min(line.level, self._stacks[seat]) - put_in[seat])
        return line._replace(put_in=tuple(put_in))

    def _raised(self, line: Line, seat: int, amount: int, rivals: Sequence[Rival]) -> Line:
        pot = sum(line.put_in) + line.level - line.put_in[seat]
        level, pressure = line.level + amount, line.pressure + pressure_of(amount, pot)
        put_in = (*line.put_in[:seat], level, *line.put_in[seat + 1 :])
        return Line(line.ten_cards, tuple(rivals), put_in, level, line.raises + 1, pressure)

    def _raised_on(self, line: Line, amount: int) -> Line:
        rivals = [Rival(rival.seat, rival.bands, waiting=True) for rival in line.rivals]
        return self._raised(line, self.seat, amount, rivals)

    def _raised_by(self, line: Line, raiser: Rival) -> Line:
        pot = sum(line.put_in) + line.level - line.put_in[raiser.seat]
        amount = min(self._size(_RIVALS_RAISE, pot), self._stacks[raiser.seat] - line.level)
        return self._raised(line, raiser.seat, amount, [raiser])

    def _called(self, line: Line, calls: Sequence[Bands], some_call: float) -> Line:
        """The line in which somebody stays. The likeliest surely does, and the rest may."""
        staying = [sum(called) for called in calls]
        first = staying.index(max(staying))
        others = sum(staying) - staying[first]
        scale = max(1e-9, sum(staying) / some_call - 1) / others if others else 0
        rivals: list[Rival] = []
        for place, (rival, called) in enumerate(zip(line.rivals, calls, strict=True)):
            chance = 1 if place == first else min(1, staying[place] * scale)
            line = self._paid(line, rival.seat, chance) if line.raises else line
            rivals.insert(
                0 if place == first else place, Rival(rival.seat, scaled(called, chance), False)
            )
        return line._replace(rivals=tuple(rivals))

    def _size(self, share: float, pot: float) -> int:
        return self._fixed_raise or max(1, round(share * pot / UNIT)) * UNIT
