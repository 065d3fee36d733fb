"""Entering a deal on a stored pad. A game's module `pad` has its `SCORER` and `DEAL_SCREEN`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from handheld.model.pads import Figures, Pad
from handheld.tables.games import GAMES, part_of
from handheld.tables.scorer import Scorer
from handheld.ui.app import App
from handheld.ui.dialog import Dialog, sentence
from handheld.ui.menu import Item
from handheld.ui.screen import Screen, SoftKey

S = TypeVar("S", bound=Scorer)
WRITE = "Write it down"


def with_names(app: App, pad: Pad) -> Pad:
    """With the people under the names that they have now."""
    names = {id_: person.name for id_, person in app.store.people.people.items()}
    seats = (replace(seat, name=names.get(seat.person or "") or seat.name) for seat in pad.seats)
    return replace(pad, seats=tuple(seats))


def scorer_of(app: App, id_: str) -> Scorer:
    pad = with_names(app, app.store.pads.value.pads[id_])
    if not GAMES[pad.game].has_pad:
        raise ValueError(f"{GAMES[pad.game].title} has no score pad")
    scorer: Scorer = part_of(pad.game, "pad").SCORER(pad)
    scorer.unit = GAMES[pad.game].unit(app.settings, scorer.options)
    return scorer


def enter_deal(app: App, id_: str, at: int | None) -> None:
    """Correct that deal, or with None enter the next."""
    scorer = scorer_of(app, id_)
    app.open(part_of(scorer.pad.game, "pad").DEAL_SCREEN(app, scorer, id_, at))


def change_pad(app: App, id_: str, change: Callable[[Pad], Pad]) -> None:
    """Store the change, and who has won by it."""

    def settled(pad: Pad) -> Pad:
        scorer = part_of(pad.game, "pad").SCORER(pad := change(pad))
        won, sides = scorer.standings[-1].winners, len(scorer.sides)
        return replace(pad, winners=tuple(it for it in range(len(pad.seats)) if it % sides in won))

    app.store.pads.change(lambda pads: pads.changed(id_, settled))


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
