"""What a game gives the score pad: the scoring of a deal's figures, and a screen to enter them."""

from __future__ import annotations

import csv
import io
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from engine import find_game
from engine.cards import Card
from engine.options import choose_form
from handheld.model.pads import Figures, Pad
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.dialog import Dialog, sentence
from handheld.ui.menu import Item
from handheld.ui.screen import Screen, SoftKey

WRITE = "Write it down"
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

    @abstractmethod
    def after(self, before: Standing, deal: Figures) -> Standing:
        """Figures that cannot be are a ValueError, in a player's words."""

    @abstractmethod
    def cells(self, deal: Figures) -> dict[str, str | int]:
        """The deal's figures for a spreadsheet, by column. Every deal has the same columns."""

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

    def side_name(self, side: int) -> str:
        return "+".join(self.sides[side])

    def as_csv(self) -> bytes:
        """With a byte-order mark, by which a spreadsheet knows the encoding of the names."""
        sides = [self.side_name(side) for side in range(len(self.sides))]
        text = io.StringIO()
        sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(
            ["Deal", "Dealer", *self.cells({}), *(f"Score: {it}" for it in sides), "Won by"]
        )
        for at, now in enumerate(self.standings[1:]):
            row = [
                at + 1,
                self.names[self.standings[at].dealer],
                *self.cells(self.pad.deals[at]).values(),
            ]
            row += [
                *(score // self.unit for score in now.scores),
                ", ".join(sides[it] for it in now.winners),
            ]
            sheet.writerow(f"'{it}" if type(it) is str and _NO_TEXT.match(it) else it for it in row)
        return text.getvalue().encode("utf-8-sig", "replace")


def _module(game: str) -> Any:
    """It has the game's `SCORER`, and its `DEAL_SCREEN`."""
    return import_module(f"handheld.tables.{game}.pad")


def with_names(app: App, pad: Pad) -> Pad:
    """With the people under the names that they have now."""
    names = {id_: person.name for id_, person in app.store.people.people.items()}
    seats = (replace(seat, name=names.get(seat.person or "") or seat.name) for seat in pad.seats)
    return replace(pad, seats=tuple(seats))


def scorer_of(app: App, id_: str) -> Scorer:
    pad = with_names(app, app.store.pads.value.pads[id_])
    if not GAMES[pad.game].has_pad:
        raise ValueError(f"{GAMES[pad.game].title} has no score pad")
    scorer: Scorer = _module(pad.game).SCORER(pad)
    scorer.unit = GAMES[pad.game].unit(app.settings, scorer.options)
    return scorer


def enter_deal(app: App, id_: str, at: int | None) -> None:
    """Correct that deal, or with None enter the next."""
    scorer = scorer_of(app, id_)
    app.open(_module(scorer.pad.game).DEAL_SCREEN(app, scorer, id_, at))


def change_pad(app: App, id_: str, change: Callable[[Pad], Pad]) -> None:
    """Store the change, and who has won by it."""

    def settled(pad: Pad) -> Pad:
        scorer = _module(pad.game).SCORER(pad := change(pad))
        won, sides = scorer.standings[-1].winners, len(scorer.sides)
        return replace(pad, winners=tuple(it for it in range(len(pad.seats)) if it % sides in won))

    app.store.pads.change(lambda pads: pads.changed(id_, settled))


S = TypeVar("S", bound=Scorer)


class DealScreen(Screen, Generic[S]):
    """The next deal is stored figure by figure. A correction is stored whole, or not at all."""

    closer = "x"

    def __init__(self, app: App, scorer: S, id_: str, at: int | None) -> None:
        super().__init__(app)
        self.scorer, self.id, pad = scorer, id_, scorer.pad
        self.at = len(pad.deals) if at is None else at
        self.old = None if at is None else pad.deals[at]
        self.deal = pad.draft if self.old is None else self.old
        self.before = scorer.standings[: self.at + 1][-1]
        self.complaint = ""

    def title(self) -> str:
        return f"Deal {self.at + 1}"

    def left_key(self) -> SoftKey:
        return SoftKey("Back" if self.old is None else "Cancel", self.close)

    def menu(self) -> list[Item]:
        if self.old is None:
            return [Item("Begin this deal again", lambda: self.enter({})), *super().menu()]
        answers = {"Rub out": lambda: self._store(None), "Cancel": None}
        ask = Dialog(self.app, f"Rub out deal {self.at + 1}?", "The later ones move up.", answers)
        return [Item("Rub out this deal…", lambda: self.app.open(ask)), *super().menu()]

    def enter(self, deal: Figures) -> None:
        self.deal, self.complaint = deal, ""
        self.app.sound("tap")
        if self.old is None:
            change_pad(self.app, self.id, lambda pad: replace(pad, draft=deal))

    def complain(self, error: ValueError) -> None:
        self.complaint = sentence(error)
        self.app.sound("refuse")

    def write_down(self) -> None:
        try:
            self.scorer.after(self.before, self.deal)
            self._store(self.deal)
        except ValueError as error:
            self.complain(error)

    def _store(self, deal: Figures | None) -> None:
        change_pad(self.app, self.id, lambda pad: pad.with_deal(self.at, self.old, deal))
        self.close()
