"""The tables of a beamed match: a guest's, and the host's, which may be an onlooker's."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, transform

from engine.sentences import listed
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import RED, WHITE
from handheld.beam.party import Party
from handheld.beam.seats import Phones
from handheld.sittings.live_table import LiveTable
from handheld.tables.ending import Ending
from handheld.tables.plates import PLATE
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas
from handheld.ui.dialog import Dialog
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

TITLE = 148  # pixels
LOOK_MS = 4000  # for which the table in the middle shows the melds or a score, at the least


class BeamedTable(LiveTable):
    def __init__(self, app: App, party: Party, seats: Sequence[int]) -> None:
        assert party.referee
        self.party = party
        super().__init__(app, party.referee, seats)

    @property
    def has_everybody(self) -> bool:
        """Not even a lone guest is sent the computer's cards before the end."""
        return False

    def offer(self) -> None:
        if not self.shared:  # a cover has its own sound
            self.app.sound("turn")
        super().offer()

    def ask_for_deal(self) -> None:
        if self.moment:
            self.moment.tap_anywhere = False  # there is nothing more to tap for
        super().ask_for_deal()

    def round_items(self) -> list[Item]:
        never = ("Undo",) if self.referee.terms.hints else ("Undo", "Hint")
        return [item for item in super().round_items() if item.label not in never]

    def thinking_words(self) -> str:
        seat = self.cursor.to_move
        if seat in self.party.away and not self.reel.beat and seat not in self.referee.stand_ins:
            return f"Waiting for {self.board.names[seat]}, who is away"
        return super().thinking_words()

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        for seat in () if self.moment else self.party.away:
            if plate := self.board.plates_drawn.get(seat):
                # It is on its side, to lie over the face and hide no name or score.
                tag = Rect(plate.x, plate.bottom - PLATE, LINE + 1, PLATE)
                canvas.box(tag, RED, RED, 3)
                canvas.centred(transform.rotate(REGULAR.render("away", WHITE), 90), tag.center)
                canvas.describe(f"{self.board.names[seat]} is away", tag)

    def title(self) -> str:
        """Whoever has asked for the next round, or the next match, is told who has not."""
        again = self.party.want_again
        undecided = [it for it in self.sitting.people if self.viewer in again and it not in again]
        if not (seats := self.referee.unready if self.ready else undecided):
            return super().title()
        names = listed([self.board.names[it] for it in seats], "and")
        words = f"Away: {names}" if {*seats} <= {*self.party.away} else f"Waiting for {names}"
        return words if BOLD.width(words) <= TITLE else f"Waiting for {len(seats)} more"


class GuestTable(BeamedTable):
    closer = ""

    def __init__(self, app: App, party: Party, seat: int) -> None:
        super().__init__(app, party, [seat])

    def menu(self) -> list[Item]:
        return [item for item in super().menu() if item.label != "Match"]

    def middle_key(self) -> SoftKey | None:
        return None if isinstance(self.moment, Ending) else super().middle_key()

    def end_match(self) -> None:
        super().end_match()
        assert isinstance(self.moment, Ending)
        self.moment.other = "Review", self.review

    def play_again(self) -> None:
        self.party.want_again.update(self.seats)
        self.app.redraw()


class HostTable(BeamedTable):
    def __init__(self, app: App, party: Party) -> None:
        sitting = party.sitting
        super().__init__(app, party, [at for at in sitting.people if not sitting.seats[at].phone])

    def close(self) -> None:
        self.leave(super().close)

    def leave(self, then: Action) -> None:
        words = "The phones lose their tables."
        if not self.sitting.over:
            words = "The match is kept, and the phones come back to it when you continue."
        self.app.open(Dialog(self.app, "Stop beaming?", words, {"Stop": then, "Cancel": None}))

    def closed(self) -> None:
        super().closed()
        self.party.screens.left(self)

    def idle(self) -> int | None:
        """Nobody taps the table in the middle, so it goes on by itself."""
        due = super().idle()
        if self.seats or not self.moment or self.ready or isinstance(self.moment, Ending):
            return due
        if self.app.now < (looked := self.since + LOOK_MS):
            return due or looked
        self.go_on()
        return self.app.now

    def left_key(self) -> SoftKey:
        key = super().left_key()
        return key if key.label or self.moment else SoftKey("Phones", self._show_phones)

    def waiting_key(self) -> SoftKey:
        return SoftKey("Deal now", self.referee.deal)

    def menu(self) -> list[Item]:
        return [Item("Phones", self._show_phones), *super().menu()]

    def match_items(self) -> list[Item]:
        """Not those that deal known cards."""
        return [it for it in super().match_items() if it.label.startswith(("New", "Save"))]

    def end_match(self) -> None:
        super().end_match()
        assert isinstance(self.moment, Ending)
        self.moment.other = "Today", self.close

    def play_again(self) -> None:
        self.party.screens.play_again()

    def _show_phones(self) -> None:
        self.app.open(Phones(self.app, self.party))
