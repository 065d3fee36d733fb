"""Fits the weights of `engine/pinochle/player/contest.py` by self-play.

    python build/pinochle_contest.py [FAMILY ...]

The computer bids against itself. Wherever a call is close, both the bid and the pass are played on
to the end of the round, on the true cards. After each batch of deals the weights move to those that
would have gained most so far. Half the sides never jump, as many people do not. It needs numpy.
"""

from __future__ import annotations

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from pinochle_deals import exchange, families_and_share, first_lead, view_of, write_weights

from engine import computer_move, new_match
from engine.cards import parse_suit
from engine.computer import carry_on
from engine.match import Match
from engine.pinochle import Phase, PinochleView, moves
from engine.pinochle.player.bidding import Bidder
from engine.pinochle.player.card_tables import family_of, tables_of
from engine.pinochle.player.contest import signs
from engine.pinochle.player.contract import Result
from engine.pinochle.player.guessing_bids import stories
from engine.pinochle.player.match_worth import MatchWorth
from engine.pinochle.player.prospects import Prospects, anothers, lead_gained
from engine.pinochle.player.tricks_expected import chance_above
from engine.pinochle.player.weights import CONTEST
from engine.pinochle.scoring import still_needed, totals_of

# The options of the tables that are played.
FAMILIES: dict[str, list[dict[str, Any]]] = {
    "single": [{}] * 8 + [{"deck": 64}, {"pass_cards": 0, "lowest_bid": 190}],
    "double": [{"deck": 80}] * 9 + [{"deck": 96}],
}
BATCHES, DEALS, SIGNS = 10, 800, 11
MEMORY = 0.75  # how much the batches so far still count after another
CLOSE, SOFT = 0.4, 0.08  # in chance: a call worth trying both ways, and one that could go either
CAUTION = 4.0  # in points a deal, for the square of each weight
LUCK = 0.03  # of the points in the tricks: a total so near the bid is part made and part set
HOPELESS = 0.92  # of the same: a need that is conceded


class Rememberer(Bidder):
    """It pushes as expert does, and judges its hand once for each promise of its partner's."""

    def __init__(self, view: PinochleView, deal: Deal) -> None:
        super().__init__(view, "normal", deal.dice, carry_on)
        self._deal, self.pushes = deal, True

    @cached_property
    def prospects(self) -> Prospects:
        story = stories(self._view)[self._view.partners[0]]
        key = (self._seat, story.meld, story.meld_below, story.helped)
        if key not in self._deal.prospects:
            self._deal.prospects[key] = super().prospects
        return self._deal.prospects[key]

    def _jump(self) -> int:
        return super()._jump() if self._deal.jumps[self._seat % 2] else 0


class Deal:
    def __init__(self, seed: int, options: dict[str, Any]) -> None:
        self.match, self.dice = new_match("pinochle", seed, 4, options), Random(seed)
        self.rules = view_of(self.match, 0).rules
        self.jumps = [self.dice.random() < 0.5 for _ in "ab"]
        self.prospects: dict[object, Prospects] = {}
        self._results: dict[int, Result] = {}  # by declarer
        self._calls: dict[tuple[str, ...], str] = {}

    def close_calls(self) -> list[list[float]]:
        """For each: what the bid gained over the pass, the bid's margin, and the signs."""
        match, rows = self.match, []
        while (view := view_of(match, match.to_move)).phase is Phase.BIDDING:
            assert view.seat is not None
            bidder = Rememberer(view, self)
            if view.bid and view.bidder is not None and (view.bidder - view.seat) % 2:
                made, lost = (anothers(self.rules, view.bidder, view.bid, end) for end in (1, 0))
                worth = partial(bidder.worth_of, worth=MatchWorth(view).after)
                has_suit = bidder.rating.suit_length >= bidder.auction.system.trumps
                if has_suit and not bidder.meld_does_it:
                    margin = bidder.gain_of(view.bids[0]) / (worth(lost) - worth(made))
                    if abs(margin) < CLOSE:
                        calls = moves.bid(view.bids[0]), bidder.drop_out("").move
                        bid, passed = (self._lead_after(call, view.seat) for call in calls)
                        seen = signs(bidder.auction, view.seat, bidder.rating)
                        rows.append([bid - passed, margin, *seen])
            match.play(self._call(match, view))
        return rows

    def _call(self, match: Match, view: PinochleView) -> str:
        if match.moves not in self._calls:
            self._calls[match.moves] = Rememberer(view, self).choose().move
        return self._calls[match.moves]

    def _lead_after(self, call: str, seat: int) -> float:
        """The points that the seat's side gains on the other in this round."""
        match, rules = self.match.copy(), self.rules
        match.play(call)
        while (view := view_of(match, match.to_move)).phase is Phase.BIDDING:
            match.play(self._call(match, view))
        assert view.declarer is not None and view.bid is not None
        melds, taken, tricks = self._result(view)
        side = view.declarer % 2
        need = still_needed(rules, view.bid, melds[side])
        chance = chance_above(taken[side] - need + 5, LUCK * rules.trick_points)
        totals = totals_of(rules, melds, taken, tricks)
        if_set = melds if need > HOPELESS * rules.trick_points else totals[:]
        totals[side] = max(view.bid, totals[side])
        made = lead_gained(rules, seat, totals, view.declarer, view.bid, True)
        lost = lead_gained(rules, seat, if_set, view.declarer, view.bid, False)
        return lost + (need <= rules.trick_points) * chance * (made - lost)

    def _result(self, view: PinochleView) -> Result:
        assert view.declarer is not None
        rules, declarer = self.rules, view.declarer
        if declarer not in self._results:
            hands = [list(self.match.view(seat).hand) for seat in range(4)]
            named = computer_move(view).partition(" ")[2]
            trump = parse_suit(named or "S")
            passed = exchange(rules, hands, declarer, trump)
            shown = [sum(rules.meld_in(hand, trump) for hand in hands[side::2]) for side in (0, 1)]
            if not named:  # no marriage
                shown[declarer % 2] = 0
            end = first_lead(rules, tables_of(family_of(rules)), hands, declarer, trump, passed)
            end.play_out()
            melds = list(map(rules.meld_that_counts, shown))
            self._results[declarer] = Result(melds, end.taken, end.tricks)
        return self._results[declarer]


def fitted(family: str, share: float) -> list[float]:
    tables, deals = FAMILIES[family], round(DEALS * share)
    weights, rows, dealt = np.zeros(SIGNS), np.zeros((0, 2 + SIGNS)), 0.0
    for batch in range(BATCHES):
        CONTEST[family] = list(weights)
        seeds = range(batch * deals, (batch + 1) * deals)
        new = np.array([r for s in seeds for r in Deal(s, tables[s % len(tables)]).close_calls()])
        new[:, 1] -= new[:, 2:] @ weights
        rows[:, 0] *= MEMORY
        rows, dealt = np.vstack([rows, new]), dealt * MEMORY + deals
        gains, margins, seen = rows[:, 0] / dealt, rows[:, 1], rows[:, 2:]
        best = weights.copy()
        for _ in range(1500):
            bids = 1 / (1 + np.exp(-(margins + seen @ best) / SOFT))
            best += 0.0004 * (seen.T @ (gains * bids * (1 - bids)) / SOFT - 2 * CAUTION * best)
        # Only half way, since the others' calls change with the weights too.
        weights = (weights + best) / 2
        print(family, batch, np.round(weights, 2).tolist(), flush=True)
    return [round(float(weight), 3) for weight in weights]


def main() -> None:
    about = "Fits how hard Pinochle's players contest a bid."
    families, share = families_and_share(about, FAMILIES)
    with ProcessPoolExecutor() as pool:
        found = pool.map(partial(fitted, share=share), families)
        write_weights("CONTEST", CONTEST | dict(zip(families, found, strict=True)))


if __name__ == "__main__":
    main()
