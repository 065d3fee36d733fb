"""What can be won against Ponker's table: python -m tests.benchmarks.best_response_ponker

Nothing is played: the chance of first place is summed over every line of every round. The best
response knows the table, may raise by any legal amount, and tells its own hands apart three times
as finely as the table does. Like the table, it takes the two hands to be independent.
"""

from bisect import bisect_right
from functools import cache
from itertools import accumulate, pairwise
from operator import add, mul, truediv
from random import Random
from typing import NamedTuple

from engine.ponker import GAME, evaluate
from engine.ponker.odds import DEALT, TEN_CARD_BANDS, after_draw, rankings
from engine.ponker.player.duel import FOLD, Point
from engine.ponker.player.reading import scaled
from engine.ponker.player.solved import ALL_CASH, drawn, follow, plan_for
from engine.ponker.stakes import MAX_RAISES, STARTING_CASH, stakes_of

TARGET = 0.57
PARTS = 3  # of each ten-card band
CELLS = [
    low + (high - low) * part / PARTS
    for low, high in pairwise(TEN_CARD_BANDS)
    for part in range(PARTS)
] + [1]


class Hands(NamedTuple):
    """Equally likely groups of five cards."""

    beaten: list  # the share of five-card deals that each beats
    draws: list  # each one's chance of ending in each of the ten-card cells


@cache
def five_card_hands(by_promise, groups=24, each=150):
    dice, hands = Random(0), []
    for _ in range(groups * each):
        deck = dice.sample(range(104), 104)
        first, shares = deck[:5], []
        for _ in range(12):
            rest = dice.sample(deck[5:], 95)
            for start in range(0, 95, 5):
                strength = evaluate(first + rest[start : start + 5])
                shares.append(dice.uniform(*map(rankings()[10].beaten, (strength, strength + 1))))
        beaten = rankings()[5].beaten(evaluate(first))
        hands.append((sum(shares) if by_promise else beaten, dice.random(), beaten, shares))
    hands.sort()
    found = Hands([], [])
    for start in range(0, len(hands), each):
        counts = [0] * (len(CELLS) - 1)
        for *_, shares in hands[start : start + each]:
            for share in shares:
                counts[bisect_right(CELLS, share) - 1] += 1
        found.beaten.append(hands[start + each // 2][2])
        found.draws.append(counts)
    # A sample is a little lucky or unlucky. Scale it until it is dealt just what the table is.
    dealt = [band / PARTS for band in after_draw(DEALT) for _ in range(PARTS)]
    for _ in range(30):
        scales = list(map(truediv, dealt, map(sum, zip(*found.draws, strict=True))))
        found.draws[:] = [scaled(list(map(mul, row, scales))) for row in found.draws]
    return found


class Challenge:
    """A match against the table: by a fixed style, or with None by the best response."""

    def __init__(self, stakes, style=None):
        self.stakes, self.style = stakes, style
        self.hands = five_card_hands(by_promise=style is None)
        self.chance = cache(self._chance)

    def result(self, number=1):
        """From level cash before the round of that number."""
        return sum(self.chance(number, position, STARTING_CASH) for position in (0, 1)) / 2

    def _chance(self, number, position, cash):
        """The challenger's, before that round's antes."""
        both = (ALL_CASH - cash, cash) if position else (cash, ALL_CASH - cash)
        plan = plan_for(self.stakes, number, both)
        if plan is None:
            return 0.5 if cash == STARTING_CASH else float(cash > STARTING_CASH)
        values = _Round(self, plan, number, position, cash).values(Point(), plan.begin())
        return sum(values) / len(values)


class _Round:
    def __init__(self, challenge, plan, number, position, cash):
        self.challenge, self.plan, self.number = challenge, plan, number
        self.position, self.cash = position, cash
        self.ante = challenge.stakes.ante(number)

    def payoff(self, level):
        """After winning that level; below zero, losing it."""
        most = min(self.cash, ALL_CASH - self.cash)
        cash = self.cash + max(-most, min(most, level * self.ante))
        return self.challenge.chance(self.number + 1, 1 - self.position, cash)

    def values(self, point, tracks):
        """For each of the challenger's hands: its chance, times that of the table's coming here."""
        if point.position != self.position:
            total = [0] * self.width(point)
            for move, after in self.plan.choices(tracks, point).items():
                if after := [track for track in after if sum(track.hands) > 1e-9]:
                    total = list(map(add, total, self.after(point, move, after)))
            return total
        top = max(point.level, max(self.plan.duel.caps))
        most = min(top, 3 * point.level if self.plan.duel.pot_limit else point.level + 1)
        legal = [FOLD] * (point.put_in[self.position] < point.level)
        legal += range(point.level, (most if point.raises < MAX_RAISES else point.level) + 1)
        picks = self.challenge.style and self.picks(point, legal)
        values = {
            move: self.after(point, move, tracks if move == FOLD else follow(tracks, point, move))
            for move in set(picks or legal)
        }
        if picks:
            return [values[move][hand] for hand, move in enumerate(picks)]
        return [max(each) for each in zip(*values.values(), strict=True)]

    def picks(self, point, legal):
        challenge, level, put_in = self.challenge, point.level, point.put_in[self.position]
        safe = challenge.stakes.safe_cash(self.number, ALL_CASH)
        play = challenge.style.playing(
            point.ten_cards,
            point.raises,
            checked_to=bool(point.turns),
            price=(level - put_in) / (2 * level),
            lead=(self.cash - put_in * self.ante - STARTING_CASH) / (safe - STARTING_CASH),
        )
        raised = min(legal[-1], level + max(1, round(2 * level * challenge.style.size)))
        moves = {"fold": legal[0], "call": level, "raise": raised}
        middles = [(low + high) / 2 for low, high in pairwise(CELLS)]
        return [
            moves[play(one)] for one in (middles if point.ten_cards else challenge.hands.beaten)
        ]

    def width(self, point):
        return len(CELLS) - 1 if point.ten_cards else len(self.challenge.hands.draws)

    def after(self, point, move, tracks):
        following = point.after(move)
        if following and following.ten_cards == point.ten_cards:
            return self.values(following, tracks)
        if following:
            values = self.values(following, drawn(tracks))
            return [sum(map(mul, draws, values)) for draws in self.challenge.hands.draws]
        bands = [sum(band) for band in zip(*(track.hands for track in tracks), strict=True)]
        total = sum(bands)
        if move == FOLD:
            level = min(point.put_in) * (-1 if point.position == self.position else 1)
            return [total * self.payoff(level)] * self.width(point)
        lost, won = self.payoff(-move), self.payoff(move)
        return [
            total * lost + (won - lost) * (below + band * (part + 0.5) / PARTS)
            for below, band in zip(accumulate(bands, initial=0), bands, strict=False)
            for part in range(PARTS)
        ]


def main():
    print("| Preset | A best response wins | Target |\n|---|---|---|")
    for preset in GAME.presets:
        result = Challenge(stakes_of(preset.options)).result()
        missed = "" if result <= TARGET else ": missed"
        print(f"| {preset.name} | {result:.1%} | at most {TARGET:.0%}{missed} |", flush=True)


if __name__ == "__main__":
    main()
