"""One score pad: its sheet, whose deal it is, and the way to each line."""

import time
from dataclasses import replace
from functools import partial

from engine.sentences import listed
from handheld.art.theme import GREEN, NAVY, RED
from handheld.model.names import alike
from handheld.model.pads import MOST_OPEN, Pad
from handheld.model.sitting import Seat, new_id
from handheld.storage.notices import cause_of
from handheld.tables.board import LEARNT_AFTER
from handheld.tables.games import GAMES
from handheld.tables.pad import change_pad, enter_deal, scorer_of
from handheld.tables.records import Sheet, SheetRow
from handheld.ui.app import App, Layer
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import Dialog, sentence, tell
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item
from handheld.ui.screen import HelpPage


def begin_pad(app: App, pad: Pad, instead_of: Layer) -> None:
    if len(app.store.pads.value.open) >= MOST_OPEN:
        tell(app, "Too many pads", f"{MOST_OPEN} are open. Finish one, or throw one away.")
        return
    people = {} if app.settings.guest else app.store.people.people
    seats = []
    for seat in pad.seats:  # whoever has the name of one of the device's people gets a record
        known = (id_ for id_, it in people.items() if it.name and alike(it.name, seat.name))
        seats.append(Seat(seat.name, person=next(known, None)))
    pad = replace(pad, seats=tuple(seats), begun=int(1000 * time.time()))
    id_ = new_id()
    app.store.pads.change(lambda pads: pads.with_pad(id_, pad))
    app.close(instead_of)
    open_pad(app, id_)


def open_pad(app: App, id_: str) -> None:
    try:
        app.open_afresh(PadSheet(app, id_))
    except ValueError as error:  # its file has been edited
        answers = {"Throw away": partial(_throw_away, app, id_), "Cancel": None}
        app.open(Dialog(app, "This pad cannot be used", sentence(error), answers, "warning"))


def _throw_away(app: App, id_: str) -> None:
    app.store.pads.change(lambda pads: pads.thrown_away(id_))


class PadSheet(Sheet):
    help_page = HelpPage("About the pad", "pad", "pad")

    def __init__(self, app: App, id_: str) -> None:
        self._id, self._scorer = id_, scorer_of(app, id_)
        super().__init__(app, self._scorer.pad.game, lambda points: self._scorer.amount(points))

    def title(self) -> str:
        return f"{GAMES[self._scorer.pad.game].title} pad"

    def menu(self) -> list[Item]:
        app, scorer, pad = self.app, self._scorer, self._scorer.pad

        def deal_first(seat: int) -> None:
            change_pad(app, self._id, lambda pad: replace(pad, first_dealer=seat))

        dealers = [
            Item(name, partial(deal_first, seat), ticked=seat == pad.first_dealer)
            for seat, name in enumerate(scorer.names)
        ]
        rules = partial(app.go.rules, pad.game, scorer.form, scorer.options)
        ask = partial(app.go.ask, self._id) if GAMES[pad.game].answers else None
        return [
            Item("Who dealt first", items=dealers),
            *[Item("Ask about a hand", ask, "ask")] * bool(ask),
            Item("Rules at this table", rules),
            Item("Save for a spreadsheet", self._export),
            Item("Throw this pad away…", self._ask_to_throw_away),
            *super().menu(),
        ]

    def tick(self) -> None:
        if self._id not in self.app.store.pads.value.pads:
            self.close()

    def draw_body(self, canvas: Canvas) -> None:
        if self._id in self.app.store.pads.value.pads:  # another copy may have thrown it away
            deals, self._scorer = len(self._scorer.pad.deals), scorer_of(self.app, self._id)
            if len(self._scorer.pad.deals) > deals:
                self.scroller.start_at_end()
        scorer, pad, standings = self._scorer, self._scorer.pad, self._scorer.standings
        now, counted = standings[-1], len(standings) - 1
        enter = partial(enter_deal, self.app, self._id)
        label, tap = f"Enter deal {len(pad.deals) + 1}", partial(enter, None)
        words, ink = f"{scorer.names[now.dealer]} deals. {scorer.under_way(pad.draft)}", NAVY
        if now.winners:
            names = [name for side in now.winners for name in scorer.sides[side]]
            words, ink = f"{listed(names, 'and')} {'win' if names[1:] else 'wins'}!", GREEN
            label, tap = "Play again", partial(self._again, now.dealer)
        elif counted < len(pad.deals):
            words, ink = f"Deal {counted + 1}: {scorer.fault(now, pad.deals[counted])}", RED
            label, tap = f"Correct deal {counted + 1}", partial(enter, counted)
        page = draw_foot(canvas, {label: tap}, words, ink, marked=label)
        lines = [(it.note, it.scores) for it in standings[1:]]
        lines += [("Not counted", ())] * (len(pad.deals) - counted)
        rows = [SheetRow(*line, partial(enter, at)) for at, line in enumerate(lines)]
        hint = "Tap a line to correct it." if rows else "The menu can change who deals first."
        foot = scorer.goal() + f"\n{hint}" * (len(rows) <= LEARNT_AFTER)
        self.draw_sheet(canvas, scorer.sides, rows, foot, page.bottom)

    def _again(self, dealer: int) -> None:
        pad = self._scorer.pad
        begin_pad(self.app, Pad(pad.game, pad.options, pad.seats, dealer), self)

    def _export(self) -> None:
        scorer = self._scorer
        try:
            path = self.app.store.create_file(f"{scorer.pad.game}-pad", scorer.as_csv(), ".csv")
        except OSError as error:
            tell(self.app, "Not saved", f"The file could not be written: {cause_of(error)}.")
        else:
            tell(self.app, "Sheet saved", f"It is at\n{path}", "info")

    def _ask_to_throw_away(self) -> None:
        lost = "Its scores will be erased. A finished pad leaves the record too."
        answers = {"Throw away": partial(_throw_away, self.app, self._id), "Cancel": None}
        self.app.open(Dialog(self.app, "Throw this pad away?", lost, answers))
