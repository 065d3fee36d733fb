"""What a game gives the score pad: the scoring of a deal's figures."""

import csv
import io
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from engine import find_game
from engine.cards import Card
from engine.options import choose_form
from handheld.model.pads import Figures, Pad
from handheld.tables.games import GAMES

# What a spreadsheet would take for a formula, a number, a date or a truth.
_NO_TEXT = re.compile(
    r"(?i)[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d"
)


class Standing(NamedTuple):
    """How things stand after a deal."""

    scores: Sequence[int]  # by side
    dealer: int  # of the next deal
    winners: Sequence[int] = ()  # sides
    scored: int = 0  # deals so far
    note: str = ""  # what happened in this one


class Scorer(ABC):
    """A pad as it stands. One whose rules the game refuses is a ValueError."""

    unit = 1  # how many points are shown as one

    def __init__(self, pad: Pad) -> None:
        self.pad, self.names = pad, pad.names
        self.form = choose_form(find_game(pad.game).forms, len(pad.seats), pad.options)
        self.options = self.form.settle(pad.options)
        self.sides = [self.names[side :: self.form.sides] for side in range(self.form.sides)]
        self.side_names = ["+".join(side) for side in self.sides]

    @abstractmethod
    def after(self, before: Standing, deal: Figures) -> Standing:
        """Figures that cannot be are a ValueError, in a player's words."""

    @abstractmethod
    def cells(self, deal: Figures) -> dict[str, str | int]:
        """The deal's figures for a spreadsheet, by column. Every deal has the same columns."""

    def goal(self) -> str:
        return f"The match is to {self.amount(int(self.options['target']))}."

    def under_way(self, draft: Figures) -> str:
        """What there is to say of the deal that is being played."""
        return ""

    def case(self) -> int | None:
        """The case of Ask about a hand that the deal under way has settled, if any."""
        return None

    def with_hand(self, draft: Figures, seat: int, cards: Sequence[Card], case: int) -> Figures:
        """The draft, with what Ask about a hand has counted for that seat."""
        raise NotImplementedError

    @cached_property
    def standings(self) -> list[Standing]:
        """At the start, and after each deal up to the end of the match or the first fault."""
        standings = [Standing([0] * len(self.sides), self.pad.first_dealer)]
        for deal in self.pad.deals:
            if standings[-1].winners or self.fault(standings[-1], deal):
                break
            standings.append(self.after(standings[-1], deal))
        return standings

    def fault(self, before: Standing, deal: Figures) -> str:
        try:
            self.after(before, deal)
        except ValueError as error:
            return str(error)
        return ""

    def amount(self, points: int) -> str:
        return GAMES[self.pad.game].amount(points, self.unit)

    def as_csv(self) -> bytes:
        """With a byte-order mark, by which a spreadsheet knows the encoding of the names."""
        sides, text = self.side_names, io.StringIO()
        sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        totals = [f"Score: {side}" for side in sides]
        sheet.writerow(["Deal", "Dealer", *self.cells({}), *totals, "Won by"])
        for at, (before, now) in enumerate(pairwise(self.standings)):
            row = [at + 1, self.names[before.dealer], *self.cells(self.pad.deals[at]).values()]
            row += [score // self.unit for score in now.scores]
            row.append(", ".join(sides[side] for side in now.winners))
            sheet.writerow(f"'{it}" if type(it) is str and _NO_TEXT.match(it) else it for it in row)
        return text.getvalue().encode("utf-8-sig", "replace")
