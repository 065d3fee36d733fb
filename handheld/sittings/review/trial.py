"""Playing on from a point of a review. Nothing of it is stored or counted."""

from dataclasses import replace

from handheld.model.sitting import Sitting
from handheld.sittings.live_table import LiveTable
from handheld.tables.table import Table
from handheld.ui.app import App
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

BACK = "Back to review"


class Trial(LiveTable):
    def __init__(self, app: App, real: Sitting, seat: int, index: int) -> None:
        """The computer stands in for the other people."""
        seats = tuple(
            replace(each, level="normal") if each.is_person and at != seat else each
            for at, each in enumerate(real.seats)
        )
        match = real.match.copy(index)
        # The later deals of a match that is still going on must stay unseen.
        last = real.last_round if real.over else match.round
        sitting = Sitting(match, seats, helped=True, guest=True, undo_floor=index, last_round=last)
        super().__init__(app, sitting, stored=False)
        self._real = app.sitting

    def begin(self) -> None:
        self.app.open(self)
        self.live.start(fresh=False)

    def subtitle(self) -> str:
        return "" if self.moment else "a try"

    def closed(self) -> None:
        super().closed()
        self.app.sitting = self._real

    def go_on(self) -> None:
        if self.sitting.over:
            self.close()
        else:
            super().go_on()

    def left_key(self) -> SoftKey:
        if self.moment and self.sitting.over:
            return SoftKey(BACK, self.close, focusable=True)
        return super().left_key()

    def middle_key(self) -> None:
        return None

    def menu(self) -> list[Item]:
        return [*self.round_items(), Item(BACK, self.close, ruled=True)]

    def round_items(self) -> list[Item]:
        undo = Item("Undo", self.live.undo if self.live.can_undo else None)
        return [undo, Item("Hint", self.scene.hint, "hint"), *Table.round_items(self)]
