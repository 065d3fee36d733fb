"""The declarer's own choices: which trump to name, and whether to concede or shoot the moon."""

import math
from collections.abc import Iterator
from dataclasses import replace

from engine.cards import parse_suit
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.player import hints
from engine.pinochle.player.card_play import CardSearch, Deal
from engine.pinochle.player.contracts import forecast_for
from engine.pinochle.player.guess_calls import CallGuesser, Hands
from engine.pinochle.player.outlook import PROSPECT_WORK, likely_trumps, prospect_of
from engine.pinochle.player.playout import Playout, copied
from engine.pinochle.player.rating import rate
from engine.pinochle.player.search import Effort, Guess, Moves, PinochleRow, Search
from engine.pinochle.player.worth import Ending, mean_of
from engine.pinochle.view import PinochleView
from engine.search_table import SearchTable

_TRUMP_WORK = {"normal": 560, "expert": 8000}
_LEAD_WORK = {"easy": 400, "normal": 450, "expert": 3500}
_MISHAP = 0.06  # how often a shot fails that every guess made, since the guesses are few
_EASY_TO_MAKE = 0.45  # of the points in the tricks


class TrumpSearch(Search):
    playout_work = PROSPECT_WORK + 3

    def __init__(self, view: PinochleView, pulse: Pulse, level: str = "expert") -> None:
        super().__init__(view, pulse)
        self._rating, points = rate(view.rules, view.hand), view.rules.trick_points
        self._forecast = forecast_for(view.rules)
        work = _TRUMP_WORK[level]
        self.effort = Effort(work, work // 100, 2.3, 1e6, points, 0.005 * points, 0.16 * points)
        self.likely = {(moves.trump(suit),): 0 for suit in likely_trumps(view, self._rating)}

    def guesses(self) -> Iterator[Guess]:
        guesser = CallGuesser(self.view, self.dice, self.view.partners)
        while True:
            before, hands = guesser.work, guesser.deal()
            yield Guess(hands, 1, guesser.work - before)

    def play_out(self, named: Moves, deal: Hands) -> Ending:
        assert self.view.seat is not None and self.view.bid is not None
        prospect = prospect_of(self._forecast, deal, self.view.seat, parse_suit(named[0][-1]))
        return self._forecast.ending(prospect, self.view.bid, self.worth)

    def advice(self) -> Advice:
        (move,) = self.best
        return Advice(move, hints.why_trump(self._rating, parse_suit(move[-1])))


class ContractSearch(CardSearch):
    """Before the first lead: to play on, with the usual card, to concede, or to shoot."""

    def __init__(self, view: PinochleView, pulse: Pulse, level: str = "expert") -> None:
        super().__init__(view, pulse)
        points, left = view.rules.trick_points, hints.left_in_tricks(view)
        deals = 12 if level == "expert" else 6
        self.effort = Effort(_LEAD_WORK[level], deals, 2, 1e6, points, 0, 0.16 * points)
        self.likely = {(moves.play(self.usual),): 0}
        need = view.needed or 0
        # A few deals cannot show that there is no hope, so the match is never given up on them.
        doubtful = level == "expert" or need > _EASY_TO_MAKE * points or self._conceded.chance == 1
        if need > left or (level != "easy" and doubtful and self._conceded.chance):
            self.likely[moves.CONCEDE,] = 0
        if view.may_shoot:
            self.likely[moves.SHOOT,] = 0
        self.playout_work /= len(self.likely)

    @property
    def _conceded(self) -> Ending:
        return self.worth.after(self.view.side_meld, self.worth.side, self.view.bid or 0, False)

    def alike(self, choice: Moves) -> Moves:
        return choice

    def expected(self, choice: Moves) -> float:
        return 0

    def play_out(self, choice: Moves, deal: Deal) -> Ending:
        if choice == (moves.CONCEDE,):
            ending = self._conceded
        elif choice == (moves.SHOOT,):
            ending = self._shot(deal)
        else:
            ending = super().play_out(choice, deal)
        return Ending(*ending[:4], ending.points)

    def _shot(self, deal: Deal) -> Ending:
        view, side = self.view, self.worth.side
        assert view.trump is not None and view.seat is not None and view.bid is not None
        playout = Playout(view.rules, view.trump, view.seat, copied(deal.hands))
        playout.play_quickly(view.seat)
        playout.taken[side] += deal.buried
        ending = self.worth.played(view.side_meld, playout.taken, playout.tricks, shot=True)
        missed = self.worth.after(view.side_meld, side, view.bid, False, True)
        return mean_of([(1 - _MISHAP, ending), (_MISHAP, missed)]) if ending.made else ending

    @property
    def plays_on(self) -> bool:
        return self.best[0] not in (moves.CONCEDE, moves.SHOOT)

    def advice(self) -> Advice:
        rows = self.table().rows
        on = next(row for row in rows if row.moves[0].startswith("play"))
        return Advice(self.best[0], hints.why_not_lead(self.view, rows[0], on))

    def with_leads(self, also: Moves) -> SearchTable[PinochleRow]:
        """Its table, with the rows of the cards' own search for the one that plays on."""
        plays_on, is_lead = self.plays_on, bool(also) and also[0].startswith("play")
        leads = CardSearch(self.view, self.pulse, spent=self.spent).table(also if is_lead else ())
        rows = self.table(() if is_lead else also).rows
        on = next(row for row in rows if row.moves[0].startswith("play"))
        chance, points = on.chance - leads.best.chance, on.points - leads.best.points
        moved = [
            replace(
                row,
                chance=min(1, max(0, row.chance + chance)),
                points=row.points + points,
                error=math.hypot(row.error, on.error),
                weight=row.weight * on.weight,
            )
            for row in leads.rows
        ]
        others = [row for row in rows if row is not on]
        if plays_on:
            return SearchTable((*moved, *others), leads.matters)
        return SearchTable((*others, *moved), self.effort.matters * self.worth.slope)
